//! The fixtures, and the questions and answers that they are made of.

pub(crate) mod cases;
pub(crate) mod depends;
mod embedded;
pub(crate) mod files;
pub(crate) mod oracle;
pub(crate) mod plausible;
pub(crate) mod protocol;
pub(crate) mod records;
pub(crate) mod regression;
pub(crate) mod state;
