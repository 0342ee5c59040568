//! Ludo itself: boards, house rules, states, moves and turns.

mod board;
mod code;
mod colour;
mod fast_path;
mod fault;
mod hash;
mod landing;
mod lane;
mod move_list;
mod moves;
mod options;
mod piece;
mod place;
mod play;
mod position;
mod presets;
#[cfg(feature = "cli")]
mod random;
mod result;
mod roll;
mod route;
mod rules;
mod rules_text;
mod standing;
mod state;
mod step;
mod table;
mod turns;

pub(crate) use board::{Board, JUMP_SQUARES};
pub(crate) use code::Code;
pub use colour::Colour;
pub(crate) use colour::{ByColour, ColourList, ColourSet, Seats, usual_players};
pub(crate) use fault::Fault;
pub(crate) use hash::hash_of_position;
pub(crate) use move_list::MoveList;
pub(crate) use moves::Move;
pub(crate) use options::*;
pub(crate) use piece::{Piece, Pieces};
pub use place::Place;
pub(crate) use place::Spot;
pub(crate) use play::Play;
pub(crate) use position::{KeptFields, PositionError, Setup};
pub(crate) use presets::Preset;
#[cfg(feature = "cli")]
pub(crate) use random::Random;
pub use roll::Roll;
pub(crate) use route::Route;
pub use rules::{Rules, RulesError};
pub(crate) use rules_text::{Overrides, names_rules};
pub use standing::{EndReason, Ranking, Standing};
pub use state::Game;
pub(crate) use table::Table;
