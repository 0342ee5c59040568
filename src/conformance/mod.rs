//! Testing other Ludo engines: random games, `perft`, the kit of fixtures, and the runner that puts
//! questions to a program.

pub(crate) mod generate;
#[cfg(feature = "fixtures")]
pub(crate) mod kit;
pub(crate) mod perft;
#[cfg(feature = "cli")]
pub(crate) mod runner;
