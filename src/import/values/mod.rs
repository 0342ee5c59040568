//! What the text of one cell can say, before any layout gives it a place on the board.

mod dice;
mod kind;
mod phrase;
mod place;
mod player;
mod text;
mod time;

pub use kind::RowType;
pub use place::PlaceCode;

pub(super) use dice::{Dice, Faces};
pub(super) use kind::{Kind, Reason, game_heading};
pub(super) use phrase::{Phrase, is_question, phrases};
pub(super) use player::{PieceId, Who, is_same_label, piece};
pub(super) use text::{
    is_among, is_tidy, is_yes, keywords, simplified, tidied, whole_number, words,
};
pub(super) use time::{Moment, TimeUnit};
