//! A game that a program plays event by event, and that keeps its own record.
//!
//! ```
//! use ludo_replay::api::play::{LiveGame, Options, roll};
//!
//! let options = Options { players: Some(vec!["R".into(), "Y".into()]), ..Options::default() };
//! let mut game = LiveGame::new(&options)?;
//! let events = game.legal_events(roll(&[6])?)?;
//! game.play(&events[0])?;
//! assert!(game.ldn().ends_with("1. R6:yard-1\n"));
//! # Ok::<(), ludo_replay::api::Error>(())
//! ```

mod facts;
mod live_game;
mod options;
mod steps;
#[cfg(test)]
mod tests;
mod words;

pub use facts::{EventFacts, GameFacts};
pub use live_game::LiveGame;
pub use options::Options;
pub use steps::{RollSteps, Step, StepsFacts};
pub use words::{colour, end_reason, event, roll};
