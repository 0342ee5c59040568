//! A notation for games of Ludo (LDN), and a rules engine that replays them under any house rules.
//!
//! | to | use |
//! |---|---|
//! | read the games of a file | [`Reader`], which yields a [`Source`] for each |
//! | verify one | [`Source::verify`], which gives a [`Verdict`] |
//! | play event by event | [`Game::try_play`] |
//! | list the legal moves | [`Game::legal_events`] |
//! | read, build or write one record | [`Record`] |
//!
//! ```
//! let record: ludo_replay::Record = r#"
//!     [Rules "british"]
//!     [Position "R:9,20 Y:12,12 turn:R"]
//!     R3:9-12
//! "#.parse()?;
//!
//! let verdict = record.verify();
//! let fault = &verdict.faults()[0];
//! assert_eq!((fault.code(), fault.event()), ("blockade", 1));
//! assert_eq!(fault.message(), "Red cannot land on Yellow's blockade on 12");
//! assert_eq!(fault.legal()[0].to_string(), "R3:20-23");
//! # Ok::<(), ludo_replay::Finding>(())
//! ```
//!
//! The default feature `cli` builds the `ludo-replay` command. A program that embeds the library
//! can turn it off. The notation and the rules are specified in the `spec` folder of the package.

// The lower floors have parts that only the command calls.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub use diagnose::{Finding, Outcome, SetupError, Verdict};
pub use formats::{Reader, Source};
pub use game::{Colour, EndReason, Game, Place, Ranking, Roll, Rules, RulesError, Standing};
pub use record::{Event, Record};

mod diagnose;
mod formats;
mod game;
mod record;
mod replay;
mod scoring;
mod text;

#[cfg(feature = "cli")]
mod analysis;
#[cfg(feature = "cli")]
mod api;
/// Public only so that `main.rs` can call it. It is no part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod conformance;
#[cfg(feature = "cli")]
mod import;
#[cfg(feature = "cli")]
mod render;
