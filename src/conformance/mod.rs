//! Testing other Ludo engines. Random games and `perft` are always built, and the rest only for
//! the command.

#[cfg(feature = "cli")]
mod cases;
#[cfg(all(test, feature = "cli"))]
mod catalogue;
#[cfg(feature = "cli")]
mod cause;
#[cfg(feature = "cli")]
mod depends;
#[cfg(feature = "cli")]
mod difference;
#[cfg(feature = "cli")]
mod embedded;
#[cfg(feature = "cli")]
mod engine;
pub(crate) mod generate;
#[cfg(feature = "cli")]
pub(crate) mod kit;
#[cfg(feature = "cli")]
pub(crate) mod oracle;
pub(crate) mod perft;
#[cfg(feature = "cli")]
mod plausible;
#[cfg(feature = "cli")]
pub(crate) mod process;
#[cfg(feature = "cli")]
pub(crate) mod protocol;
#[cfg(feature = "cli")]
mod random;
#[cfg(feature = "cli")]
pub(crate) mod report;
#[cfg(feature = "cli")]
mod resemble;
#[cfg(feature = "cli")]
pub(crate) mod run;
#[cfg(feature = "cli")]
mod scenes;
#[cfg(feature = "cli")]
mod shrink;
#[cfg(feature = "cli")]
pub(crate) mod state;
#[cfg(all(test, feature = "cli"))]
mod tests;
