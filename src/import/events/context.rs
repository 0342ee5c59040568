//! All that is known of a log as a whole.

use super::counting::Counting;
use super::habits::Habits;
use crate::game::Rules;
use crate::import::layout::PieceIds;
use crate::import::order::{Survey, Turn};
use crate::import::values::Kind;

#[derive(Clone, Copy)]
pub(in crate::import) struct Context<'a> {
    pub rules: Rules,
    pub counting: &'a Counting,
    pub survey: &'a Survey,
    pub habits: &'a Habits,
}

impl Context<'_> {
    /// Whether the move of a turn's roll would have a row of its own.
    pub(super) fn has_move_apart(&self, turn: &Turn) -> bool {
        self.survey.splits_rolls || turn.kind == Kind::Roll
    }

    /// Where pieces count from 1, a 0 is none.
    pub(super) const fn zero_is_none(&self) -> bool {
        match self.survey.has_destinations {
            true => !self.survey.moves_piece_0,
            false => self.counts_pieces_from_1() && self.habits.may_write_zero(),
        }
    }

    /// The log's id for a player's first piece.
    pub(super) const fn first_piece_id(&self) -> u8 {
        let survey = self.survey;
        (if survey.has_origins { !survey.moves_piece_0 } else { self.counts_pieces_from_1() }) as u8
    }

    const fn counts_pieces_from_1(&self) -> bool {
        matches!(self.counting.piece_ids, PieceIds::From1 | PieceIds::Running1)
    }
}
