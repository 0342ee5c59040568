//! Formats other than LDN.

#[cfg(feature = "cli")]
mod account;
#[cfg(feature = "cli")]
mod csv_rows;
mod json;
#[cfg(feature = "cli")]
mod ldn_archive;
#[cfg(feature = "cli")]
pub(crate) mod log;
mod reader;
mod sniff;
mod verdict_json;

pub use reader::Reader;
pub(crate) use reader::Unread;
pub(crate) use verdict_json::VerdictJson;
#[cfg(feature = "cli")]
pub(crate) use {
    account::Account,
    csv_rows::Rows,
    json::RecordJson,
    ldn_archive::{LdnArchive, LdnGame},
};
