//! Games and their verdicts written out as LDN, JSON or CSV.

mod course;
mod entries;
mod event_json;
mod export;
mod ldn_archive;
mod options;
mod quick_json;
mod record_json;
mod request;
#[cfg(all(test, feature = "cli"))]
mod schema;
mod table;
#[cfg(test)]
mod tests;
mod verdict_json;

pub(crate) use export::Export;
pub(crate) use ldn_archive::{LdnArchive, LdnGame};
pub use options::{Format, Options};
pub(crate) use record_json::RecordJson;
pub use request::{Request, Target};
#[cfg(feature = "analysis")]
pub(super) use table::inert;
pub use table::{Cell, Columns, Row};
pub(crate) use verdict_json::{FindingJson, VerdictJson};
