//! A score sheet that is being written, one event at a time.

mod sheet;

pub(crate) use sheet::Sheet;
