//! A score sheet that is being written, one entry at a time.

mod additions;
mod contents;
mod layout;
mod sheet;
mod undo;
mod waiting;

pub(crate) use additions::Stood;
#[cfg(feature = "render")]
pub(crate) use contents::Ruling;
pub(crate) use contents::Written;
pub(crate) use sheet::Sheet;
#[cfg(feature = "render")]
pub(crate) use waiting::Choice;
pub(crate) use waiting::{Next, WaitingRoll};
