//! Inputs and the formats of records, LDN and JSON, to and from items. Nothing here knows what is
//! legal.

mod error;
pub(crate) mod json;
pub(crate) mod ldn;
pub(crate) mod limits;
mod reader;
mod sniff;
mod source;

pub(crate) use error::{ReadError, breaks_off};
pub(crate) use ldn::{Body, Head, Notice, RulesFrom, check_fit};
pub(crate) use reader::RawGame;
pub use reader::Reader;
pub(crate) use sniff::is_json;
pub use source::Source;
