//! LDN text to records and back. Nothing here knows what is legal.

mod body;
mod claim;
mod event;
mod fit;
mod head;
pub(super) mod lex;
mod players;
mod preamble;
mod scan;
mod split;
mod stuck;
mod tag;
mod tag_names;
mod tag_values;
mod write;

pub(crate) use body::Body;
pub(crate) use claim::read_result;
pub(crate) use event::read_event;
pub(crate) use fit::check_fit;
pub(crate) use head::{Head, Notice, RulesFrom};
pub(crate) use split::Splitter;
pub(crate) use tag::{is_tag_name, meaningful_tag};
#[cfg(feature = "render")]
pub(crate) use write::write_claim;
pub(crate) use write::{Writer, write_event, write_quoted, write_tag};
