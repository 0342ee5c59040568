//! Questions about games: how two records differ, which rules were played, whether the dice are fair,
//! who has won a season.

pub(crate) mod captures;
pub(crate) mod compare;
pub(crate) mod detect;
pub(crate) mod dice;
pub(crate) mod standings;
