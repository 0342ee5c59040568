//! A record's items meet the game. `run` is the one loop; it finds faults as data, and words
//! only why a game is unreadable.

mod any_board;
mod as_written;
pub(crate) mod claims;
mod cut_off;
mod declared;
mod digest;
mod fitting;
mod gaps;
mod judge;
mod judgement;
pub(crate) mod mending;
mod observer;
pub(crate) mod proof;
#[cfg(test)]
mod properties;
mod referee;
mod resolve;
#[cfg(test)]
mod rulings_tests;
mod settings;
mod several;

pub(crate) use any_board::is_illegal_on_every_board;
pub(crate) use declared::{Declared, draw_in};
pub(crate) use digest::digest;
pub(crate) use fitting::owned;
pub(crate) use gaps::Certainty;
pub(crate) use judge::run;
pub use judgement::Outcome;
pub(crate) use judgement::{Found, Judgement, Problem, Refused, Ruling, Warning};
pub(crate) use observer::{Observer, Played, Seen};
pub(crate) use proof::DiceProof;
pub(crate) use referee::{Referee, plays_through};
pub(crate) use resolve::{Refusal, Resolved, faulty_move, readings, resolve};
pub(crate) use settings::Settings;
pub(crate) use several::FaultyMove;
