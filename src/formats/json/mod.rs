//! Records as JSON, to tags and items. `spec/json.md` describes the format.
//!
//! `games` cuts an input into records, with `frame`. `translate` reads one in any layout, and
//! `quick` is the fast path for the layout that this program writes.

mod event;
mod fields;
mod frame;
mod games;
mod letters;
mod note;
mod quick;
mod refusal;
pub(crate) mod rules;
mod translate;
mod values;

pub(crate) use event::{BLANK, Kind};
pub(crate) use fields::is_doubt;
pub(super) use frame::{begins_record, skip_filler};
pub(crate) use games::JsonGames;
pub(super) use translate::translate;
