//! Pieces as someone has put them on a board, and the game that they stand for.

use super::error::PositionError;
use super::fields::{KeptFields, Setup};
use crate::game::state::State;
use crate::game::{Colour, ColourSet, Game, Hand, Table};

/// What a player at the board knows, but the pieces do not show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unseen {
    /// If this colour takes no turns, the first that does rolls.
    pub turn: Option<Colour>,
    pub sixes: u8,
    pub captured: ColourSet,
}

impl Setup {
    /// Works out who has finished and what is held, and drops what the rules do not keep.
    pub fn settled(mut self, table: Table, unseen: Unseen) -> Result<Game, PositionError> {
        self.check_form(&table)?;
        let mut state = State::empty(&table);
        for (slots, places) in state.pieces.0.iter_mut().zip(&self.pieces) {
            slots[..places.len()].copy_from_slice(places);
        }
        let board = Game::of(table, state);
        let kept = KeptFields::under(table.options());
        let sixes = (0..unseen.sixes).fold(Hand::default(), |hand, _| hand.with(6));
        let (mut done, left): (Vec<_>, Vec<_>) =
            board.players().partition(|&it| board.has_enough_home(it));
        if table.options().play_on && left.len() == 1 {
            done.extend(left);
        }
        self.done = Some(done.into_iter().collect());
        self.sixes = kept.sixes.then_some(unseen.sixes);
        self.hand = kept.hand.then_some(sixes);
        self.captured = kept.captured.then_some(unseen.captured);
        self.to_game(table, unseen.turn)
    }
}
