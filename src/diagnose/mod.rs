//! From a replay to a verdict that a player can check: the words, and what may explain a fault.

mod doubt;
mod fault;
mod hints;
mod known;
mod layout_hints;
mod message;
mod play;
mod rule_hints;
mod slips;
mod timeline;
mod verdict;
mod verify;
mod warning;

pub(crate) use known::{KnownEvent, Ruled};
pub(crate) use message::describe_standing;
#[cfg(feature = "render")]
pub(crate) use message::{describe_ending, describe_places};
pub use play::SetupError;
#[cfg(feature = "render")]
pub(crate) use rule_hints::rules_that_explain;
#[cfg(feature = "render")]
pub(crate) use slips::Change;
pub use slips::Slip;
pub(crate) use timeline::{PlayedEvent, Timeline, canonical_note};
#[cfg(feature = "render")]
pub(crate) use verdict::Facts;
pub(crate) use verdict::Scene;
pub use verdict::{Finding, Verdict};
pub(crate) use verify::{verify, verify_observed};
pub(crate) use warning::DOUBTFUL_ENCODING;

pub use crate::replay::Outcome;
pub(crate) use crate::replay::Settings;
