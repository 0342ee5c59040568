//! A notation for games of Ludo (LDN), and a rules engine that replays them under any house rules.
//!
//! | to | use |
//! |---|---|
//! | read the games of a file | [`Reader`], which yields a [`Source`] for each |
//! | verify one | [`Source::verify`], which gives a [`Verdict`] |
//! | verify it under other rules, or against a digest | [`Source::verify_with`] |
//! | set up a game | [`Game::new`], or [`Game::builder`] for other seats |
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
//! can turn it off, and needs none of the features `render`, `analysis`, `import` and
//! `fixtures`, which serve the command and the bindings for other languages.
//!
//! The notation and the rules are specified in the `spec` folder of the package.

pub use api::{DigestPrefix, GameBuilder, RulesOverride, VerifyOptions};
pub use diagnose::{Finding, Outcome, SetupError, Slip, Verdict};
pub use formats::{Reader, Source};
pub use game::{Colour, EndReason, Game, Place, Ranking, Roll, Rules, RulesError, Standing};
pub use record::{Event, Record};

/// Public only so that the bindings for other languages can call it. It is no part of the stable API.
#[doc(hidden)]
pub mod api;
/// Public only so that `main.rs` can call it. It is no part of the stable API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "analysis")]
mod analysis;
mod conformance;
mod diagnose;
mod formats;
mod game;
#[cfg(feature = "import")]
#[doc(hidden)]
mod import;
mod record;
#[cfg(feature = "render")]
mod render;
mod replay;
mod scoring;
mod sorting;
mod text;
