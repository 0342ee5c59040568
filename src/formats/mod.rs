//! Inputs and the formats of records, LDN and JSON, to and from items.
//!
//! A `Reader` cuts an input into a `Source` for each game. `Head::read` settles what a source's
//! tags mean, and its `Body` then gives the items one at a time. Nothing here knows what is legal.

#[cfg(feature = "analysis")]
mod bare_copy;
mod body;
mod checksum;
mod draft;
mod error;
mod fit;
mod format;
mod head;
pub(crate) mod json;
mod labels;
pub(crate) mod ldn;
pub(crate) mod limits;
mod listed;
mod players;
mod raw_game;
mod reader;
mod sniff;
mod source;
mod tag_names;
mod tag_values;
mod tags;

#[cfg(feature = "analysis")]
pub(crate) use bare_copy::BareCopy;
pub(crate) use body::Body;
pub(crate) use checksum::Checksums;
pub(crate) use draft::{Draft, DraftTag, RoundNumber};
pub(crate) use error::{ReadError, breaks_off};
pub(crate) use fit::{check_fit, fits};
pub(crate) use format::Format;
pub(crate) use head::{Head, Notice, RulesFrom};
pub(crate) use labels::Labels;
pub(crate) use listed::Listed;
pub(crate) use raw_game::RawGame;
pub use reader::Reader;
pub(crate) use sniff::is_json;
pub use source::Source;
pub(crate) use tag_names::near_miss;
pub(crate) use tags::{MEANINGFUL, Meaningful, Tag, meaningful_tag};

/// The latest version of LDN and of its JSON that this program reads.
pub(crate) const VERSION: u64 = 2;
