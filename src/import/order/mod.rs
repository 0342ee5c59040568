//! The third stage: entries become games, each a list of turns in the order of play.
//!
//! Entries are gathered by their game's id into rooms (`rooms`). A room is sorted, and split if it
//! served several games (`sorting`). Then each game is put together (`assembly`): its players get
//! seats (`players`), and its rolls are joined to their moves (`turns`, `hands`). None of this looks
//! at the board or asks what is legal.

mod assembly;
mod boundaries;
mod game;
mod hands;
mod players;
mod room;
mod rooms;
mod roughness;
mod shape;
mod sorting;
mod survey;
mod turns;

pub(super) use assembly::assemble;
pub(super) use game::{Act, Doubt, LoggedGame, Reach, Turn, Unsure};
pub(super) use room::{Part, Room};
pub(super) use rooms::Rooms;
pub(super) use roughness::unreached_origins;
pub(super) use sorting::sort;
pub(super) use survey::Survey;
