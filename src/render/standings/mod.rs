//! The standings of many games, as people see them.

mod captures;
mod grid;
mod index;
mod text;
mod words;

pub(crate) use captures::captures;
pub(crate) use index::{IndexPage, Link, SIGNATURE};
pub(crate) use text::{games, players};
pub(crate) use words::remarks;
