//! Records as JSON, both ways. `spec/json.md` describes the format.

mod fields;
mod frame;
mod games;
mod refusal;
mod rules;
#[cfg(all(test, feature = "cli"))]
mod schema;
mod translate;
mod values;
#[cfg(feature = "cli")]
mod write;

pub(super) use fields::Kind;
pub(super) use frame::{begins_record, skip_filler};
pub(super) use games::JsonGames;
pub(super) use translate::translate;
#[cfg(feature = "cli")]
pub(crate) use write::RecordJson;

/// The version of the format, which is that of LDN.
const VERSION: u64 = 1;
