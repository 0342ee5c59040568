//! Formats other than LDN.

#[cfg(feature = "cli")]
pub(crate) mod log;
mod reader;
mod verdict_json;

pub use reader::Reader;
pub(crate) use verdict_json::VerdictJson;
