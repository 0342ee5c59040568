//! The fifth stage: a game's turns become a record, under one way of counting.
//!
//! Two rules hold here. No move is written that the log does not hold. And a fault that may be the
//! log's own is never passed on as a player's: it becomes a gap, or the game is left out (`doubts`).

mod board;
mod column_order;
mod context;
mod counting;
mod doubts;
mod draft;
mod ending;
mod event_list;
mod extras;
mod habits;
mod lost_rows;
mod moves;
mod proof;
mod reading;
mod record;
mod seating;
mod victims;

pub(super) use board::code_of;
pub(super) use context::Context;
pub(super) use counting::Counting;
pub(super) use habits::Habits;
pub(super) use moves::Unread;
pub(super) use reading::Reading;
pub(super) use record::{Made, Recorder, Remark};
