//! The third stage: entries become games, each a list of turns in the order of play.
//!
//! Entries are gathered by their game's id into rooms (`rooms`). A room is sorted, and split if it
//! served several games (`sorting`). Then each game's players get seats (`players`), and its rolls
//! are joined to their moves (`turns`). None of this looks at the board or asks what is legal.

mod boundaries;
mod game;
mod players;
mod room;
mod rooms;
mod roughness;
mod sorting;
mod survey;
mod turns;

pub(super) use game::{Act, Doubt, LoggedGame, Reach, Turn, Unsure};
pub(super) use room::{Part, Room};
pub(super) use rooms::Rooms;
pub(super) use roughness::unreached_origins;
pub(super) use sorting::sort;
pub(super) use survey::Survey;
pub(super) use turns::{TurnShape, assemble};
