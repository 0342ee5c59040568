//! Questions about games: how two records differ, which rules were played, whether the dice are fair.

pub(crate) mod compare;
pub(crate) mod detect;
pub(crate) mod dice;
