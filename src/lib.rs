//! A notation, a rules engine and a verifier for Ludo.

#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod analysis;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod conformance;
mod game;
mod interchange;
mod ldn;
mod record;
#[cfg(feature = "cli")]
mod render;
mod replay;
mod text;

pub use game::{Colour, Game, Place, Roll, Rules, RulesError};
pub use interchange::Reader;
pub use ldn::Source;
pub use record::{Event, Record};
pub use replay::{Finding, Outcome, SetupError, Verdict};
