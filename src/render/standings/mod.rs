//! The standings of many games, as people see them.

mod captures;
mod grid;
mod text;
mod words;

pub(crate) use captures::captures;
pub(crate) use text::{games, players};
pub(crate) use words::remarks;
