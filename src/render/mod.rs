//! States, verdicts and analyses, as people see them.
//!
//! Text is made with its colours in it. The output takes them out again where they are not wanted,
//! so nothing may depend on colour alone.

pub(crate) mod board;
mod canvas;
pub(crate) mod compare;
pub(crate) mod conform;
pub(crate) mod detect;
pub(crate) mod dice;
pub(crate) mod diff;
pub(crate) mod geometry;
pub(crate) mod import;
pub(crate) mod report;
pub(crate) mod rules;
pub(crate) mod score_screen;
pub(crate) mod style;
pub(crate) mod summary;
pub(crate) mod svg;
pub(crate) mod verdict;
