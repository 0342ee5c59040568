//! Numbering the moves that are refused, or are not judged at all.
//!
//! Under own numbering a player who is done counts from the partner's start. A record goes on after
//! a fault, so it has to be followed to learn when that is.

use super::Judge;
use crate::game::{Game, Setup};
use crate::record::Event;
use crate::replay::as_written::make_somehow;
use crate::replay::fitting::in_board_numbers;

impl Judge<'_, '_> {
    /// An event that has just been refused in `before`, in the board's numbers.
    pub(super) fn renumber_refused(&mut self, before: &Game, event: &Event) -> Event {
        self.unjudged = Some(Box::new(before.clone()));
        let renumbered = self.renumber_unjudged(event);
        self.unjudged.take_if(|_| self.is_judging);
        renumbered
    }

    /// The next event in the board's numbers.
    pub(super) fn renumber_unjudged(&mut self, event: &Event) -> Event {
        let has_partner_moves = self.referee.game().table().options().allows_partner_moves();
        if !(has_partner_moves && self.body.has_own_numbering()) {
            return *event;
        }
        let game = self.unjudged.get_or_insert_with(|| Box::new(self.referee.game().clone()));
        let before = game.clone();
        in_board_numbers(&before, *event, &make_somehow(game, event))
    }

    /// Follows a `set:`, unless its position cannot stand.
    pub(super) fn set_unjudged(&mut self, setup: &Setup) {
        if let Ok(game) = self.body.game_set_by(setup, *self.referee.game().table()) {
            self.unjudged = Some(Box::new(game));
        }
    }
}
