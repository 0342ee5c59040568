//! Each operation once, from bytes and options to a typed result.
//!
//! The command line and the bindings for other languages are its clients. It opens no file, starts
//! no thread and reads no clock. A result serialises to the JSON that the command prints with
//! `--json`, and with the feature `render` also gives the text for people.
//!
//! It is public only so that the bindings can reach it. It is no part of the stable API, and any
//! release may change it.
//!
//! ```
//! use ludo_replay::api::{self, verify};
//!
//! let game = api::read("R6:yard-1 R2:1-4 Y4:-\n".as_bytes(), "game.ldn")?.one(None)?;
//! let verified = verify::verify(&game, &verify::Options::default());
//! assert!(!verified.passes());
//! assert_eq!(serde_json::to_value(&verified)?["faults"][0]["code"], "wrong-distance");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "render")]
pub mod board;
#[cfg(feature = "analysis")]
pub mod compare;
#[cfg(feature = "cli")]
pub(crate) mod conform;
pub mod conversion;
pub(crate) mod convert;
#[cfg(feature = "analysis")]
pub mod detect;
#[cfg(feature = "analysis")]
pub mod dice;
#[cfg(feature = "render")]
pub mod diff;
mod error;
pub mod filter;
#[cfg(feature = "fixtures")]
pub mod fixtures;
pub mod fmt;
mod game_builder;
mod game_text;
pub mod generate;
pub mod hash;
#[cfg(feature = "import")]
pub mod import;
mod input;
pub mod moment;
pub mod moves;
mod options;
pub mod perft;
pub mod play;
pub mod proof;
#[cfg(feature = "render")]
pub mod question;
#[cfg(feature = "render")]
pub mod replay;
#[cfg(feature = "render")]
pub mod report;
#[cfg(all(feature = "analysis", feature = "render"))]
pub mod report_folder;
#[cfg(feature = "render")]
pub mod rule_form;
pub mod rules;
pub mod score;
#[cfg(feature = "analysis")]
pub mod standings;
#[cfg(all(feature = "analysis", feature = "render"))]
pub mod stories;
pub mod summary;
pub mod verify;

pub use error::{Error, Result};
pub use game_builder::GameBuilder;
pub use input::{Input, Inputs, UnparsedInput, read, read_in};
pub use options::{DigestPrefix, RulesOverride, VerifyOptions};

#[cfg(feature = "render")]
pub use crate::render::style::TextFormat;
pub use crate::text::{Encoding, printable};
