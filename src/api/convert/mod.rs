//! Games and their verdicts written out as LDN, JSON or CSV.

mod csv_rows;
mod export;
mod ldn_archive;
mod record_json;
#[cfg(all(test, feature = "cli"))]
mod schema;
mod verdict_json;

pub(crate) use csv_rows::Rows;
pub(crate) use export::Export;
pub(crate) use ldn_archive::{LdnArchive, LdnGame};
pub(crate) use record_json::RecordJson;
pub(crate) use verdict_json::VerdictJson;
