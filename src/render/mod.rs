//! States, verdicts and analyses, as people see them.
//!
//! Text takes its colour and width from a `TextFormat`, so nothing may depend on colour alone.

pub(crate) mod board;
pub(crate) mod captions;
#[cfg(feature = "analysis")]
pub(crate) mod compare;
mod conclusion;
#[cfg(feature = "cli")]
pub(crate) mod conform;
#[cfg(feature = "analysis")]
pub(crate) mod detect;
#[cfg(feature = "analysis")]
pub(crate) mod dice;
pub(crate) mod diff;
pub(crate) mod geometry;
#[cfg(feature = "cli")]
pub(crate) mod import;
mod markup;
pub(crate) mod off_board;
pub(crate) mod refusal;
pub(crate) mod report;
pub(crate) mod rules;
pub(crate) mod score_screen;
mod slips;
#[cfg(feature = "analysis")]
pub(crate) mod standings;
pub(crate) mod style;
pub(crate) mod summary;
pub(crate) mod svg;
pub(crate) mod verdict;
