//! A record meets the game: the referee, the verdict, and the words for what went wrong.

mod claims;
mod cut_off;
mod digest;
mod hash;
mod hints;
mod judge;
mod layout_hints;
mod mending;
mod message;
mod play;
mod proof;
#[cfg(test)]
mod properties;
mod referee;
mod resolve;
mod score_sheet;
mod timeline;
mod verdict;
mod verify;
mod warning;

pub(crate) use digest::digest;
pub(crate) use hash::hash_of_position;

pub(crate) use message::describe_standing;
pub use play::SetupError;
pub(crate) use proof::DiceProof;
pub(crate) use referee::Referee;
pub(crate) use resolve::{Refusal, Ruling, resolve};
pub(crate) use score_sheet::Sheet;
pub(crate) use timeline::{Step, Timeline};
pub(crate) use verdict::{Facts, Scene};
pub use verdict::{Finding, Outcome, Verdict};
pub(crate) use verify::{Settings, verify};
