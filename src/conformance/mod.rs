//! Testing other Ludo engines.

mod cases;
#[cfg(test)]
mod catalogue;
mod cause;
mod depends;
mod difference;
pub(crate) mod generate;
pub(crate) mod kit;
pub(crate) mod oracle;
pub(crate) mod perft;
mod plausible;
pub(crate) mod process;
pub(crate) mod protocol;
mod random;
pub(crate) mod report;
mod resemble;
pub(crate) mod run;
mod scenes;
mod shrink;
pub(crate) mod state;
#[cfg(test)]
mod tests;
