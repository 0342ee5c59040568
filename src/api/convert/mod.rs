//! Games and their verdicts written out as LDN, JSON or CSV.

mod course;
mod csv_rows;
mod entries;
mod event_json;
mod export;
mod inert;
mod ldn_archive;
mod quick_json;
mod record_json;
#[cfg(all(test, feature = "cli"))]
mod schema;
#[cfg(test)]
mod tests;
mod verdict_json;

pub(crate) use csv_rows::Rows;
pub(crate) use export::Export;
pub(crate) use ldn_archive::{LdnArchive, LdnGame};
pub(crate) use record_json::RecordJson;
pub(crate) use verdict_json::{FindingJson, VerdictJson};
