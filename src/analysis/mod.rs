//! Questions about replays.

pub(crate) mod compare;
pub(crate) mod detect;
pub(crate) mod dice;
