//! Testing other Ludo engines.

pub(crate) mod chance;
pub(crate) mod generate;
pub(crate) mod perft;
