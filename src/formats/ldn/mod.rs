//! LDN text to tags and items, and back.

mod cursor;
mod event;
pub(super) mod lex;
mod neighbours;
mod note;
mod preamble;
mod quick;
mod scan;
mod split;
mod stuck;
mod tag;
mod write;

pub(super) use cursor::{TextCursor, Written};
pub(crate) use event::{is_numbered_round, read_event};
pub(crate) use neighbours::Neighbours;
pub(crate) use note::read_result;
pub(super) use preamble::Preamble;
pub(crate) use split::Splitter;
pub(crate) use tag::is_tag_name;
#[cfg(feature = "render")]
pub(crate) use write::write_claim;
pub(crate) use write::{Writer, write_event, write_quoted, write_statement, write_tag};
