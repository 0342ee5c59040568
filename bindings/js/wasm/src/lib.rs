//! The library's operations as WebAssembly. Options come as JSON, and results and errors go as
//! JSON. Only the package's own TypeScript calls these.

#[cfg(feature = "unstable")]
mod app;
mod exchange;
#[cfg(feature = "fixtures")]
mod fixtures;
#[cfg(feature = "core")]
mod game;
#[cfg(feature = "whole")]
mod operations;
#[cfg(feature = "unstable")]
mod printing;
#[cfg(feature = "core")]
mod queue;
#[cfg(feature = "core")]
mod reading;
#[cfg(feature = "whole")]
mod records;
#[cfg(feature = "core")]
mod verify;
