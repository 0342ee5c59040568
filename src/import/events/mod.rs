//! The fourth stage: a game's turns become a record, under one way of counting.
//!
//! Two rules hold here. No move is written that the log does not hold. And a fault that may be the
//! log's own is never passed on as a player's: it becomes a gap, or the game is left out (`doubts`).

mod board;
mod counting;
mod doubts;
mod draft;
mod ending;
mod extras;
mod habits;
mod proof;
mod reading;
mod record;
mod seating;
mod victims;

pub(super) use board::code_of;
pub(super) use counting::Counting;
pub(super) use habits::Habits;
pub(super) use reading::{Context, Reading, Unread};
pub(super) use record::{Made, Recorder, Remark};
