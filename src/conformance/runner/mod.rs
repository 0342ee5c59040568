//! Putting questions to another engine, and explaining its wrong answers. Start at `run.rs`.

#[cfg(test)]
mod catalogue;
mod cause;
mod difference;
mod engine;
mod extras;
pub(crate) mod feature;
mod players;
pub(crate) mod process;
mod random;
pub(crate) mod reply;
pub(crate) mod report;
mod resemble;
pub(crate) mod run;
mod scenes;
pub(crate) mod serve;
mod shared;
mod shrink;
#[cfg(test)]
mod tests;
