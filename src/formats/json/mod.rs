//! Records as JSON, both ways. `spec/json.md` describes the format.

mod fields;
mod frame;
mod games;
mod refusal;
pub(crate) mod rules;
mod translate;
mod values;

pub(crate) use fields::Kind;
pub(super) use frame::{begins_record, skip_filler};
pub(super) use games::JsonGames;
pub(super) use translate::translate;

/// The version of the format, which is that of LDN.
pub(crate) const VERSION: u64 = 1;
