//! Whether a state can stand under its rules. Whether play could have led to it is not asked.

use super::error::{PositionError, refuse};
use crate::game::state::State;
use crate::game::{Colour, Entry, Game, Place, Rolls, Timeouts};

impl Game {
    /// Whether a `Position` tag could give this state.
    pub(crate) fn is_sound(&self) -> bool {
        self.check_pieces().and(self.check_ending()).and(self.check_counts()).is_ok()
            && self.check_hand().is_ok()
            && self.turn().is_none_or(|colour| self.takes_turns(colour))
            && self.has_ended() == self.turn().is_none()
    }

    /// Whether the game is over, on the board or off it, whatever `turn` says.
    pub(super) fn has_ended(&self) -> bool {
        self.is_decided() || self.ended().is_some()
    }

    pub(super) fn check_pieces(&self) -> Result<(), PositionError> {
        let (done, out) = (self.done(), self.out());
        for colour in self.players() {
            for &place in self.pieces(colour) {
                let two_come_out = self.table.options().entry == Entry::CountOrTwo
                    && place == self.table.start(colour)
                    && self.count_on(colour, place) == 2;
                let is_stack = self.count_on(colour, place) > 1 && !two_come_out;
                if is_stack && self.table.holds_only_one(colour, place) {
                    refuse!(
                        "{colour} has two pieces on {place}, where these rules let only one stand"
                    );
                }
                if out.contains(colour) && place != Place::YARD && !self.table.is_home(place) {
                    refuse!("{colour} is out, so its piece on {place} would be in the yard");
                }
            }
            let was_left_alone = done.last() == Some(&colour)
                && self.state.playing.is_empty()
                && !self.table.options().has_teams();
            match (done.contains(&colour), self.has_enough_home(colour)) {
                (false, true) => {
                    refuse!("{colour} has enough pieces home to finish, but is not listed in done:")
                }
                (true, false) if !was_left_alone => {
                    refuse!("{colour} is listed in done:, but has too few pieces home")
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn check_ending(&self) -> Result<(), PositionError> {
        let (options, done) = (self.table.options(), self.done());
        let partners_among = |list: &[Colour]| {
            list.iter().any(|&colour| {
                self.table.partner(colour).is_some_and(|partner| list.contains(&partner))
            })
        };
        let went_on_after_the_end = if options.has_teams() {
            let before_last_event =
                if self.out().is_empty() { done.len().saturating_sub(1) } else { done.len() };
            self.out().len() > 1 || partners_among(&done[..before_last_event])
        } else {
            !options.play_on && done.len() > 1
        };
        if went_on_after_the_end {
            refuse!("the game would have ended before all those players were done or out");
        }
        if done.is_empty() && self.state.playing.is_empty() {
            refuse!("not everyone can be out: the last player left is done");
        }
        match self.lone_player() {
            Some(colour) => {
                refuse!("{colour} is the only player left, and so must be listed in done:")
            }
            None => Ok(()),
        }
    }

    pub(super) fn check_hand(&self) -> Result<(), PositionError> {
        let (hand, sixes) = (self.hand(), self.sixes());
        let holds_them = hand.count(6) >= sixes;
        let holds_no_more = hand.len() == usize::from(sixes);
        match self.table.options().rolls {
            _ if self.turn().is_none() && !hand.is_empty() => {
                refuse!("the game is over, so nobody has a hand")
            }
            Rolls::Each if !hand.is_empty() => refuse!("nothing is held under rolls=each"),
            Rolls::Held if !(holds_them && holds_no_more) => {
                refuse!(
                    "under rolls=held the hand is the sixes that sixes: counts, as in sixes:1 hand:6"
                )
            }
            Rolls::Pooled if !holds_them => {
                refuse!("the hand must hold the sixes that sixes: counts, as in sixes:1 hand:6,3")
            }
            _ => Ok(()),
        }
    }

    /// The board that a third six would bring back must be able to stand too.
    pub(super) fn check_before(&self) -> Result<(), PositionError> {
        let Some(pieces) = self.state.before else { return Ok(()) };
        if self.turn().is_none() {
            refuse!("the game is over, so there is no turn for before: to undo");
        }
        match Self::of(self.table, State { pieces, ..self.state }).check_pieces() {
            Ok(()) => Ok(()),
            Err(error) => refuse!("in before:, {error}"),
        }
    }

    pub(super) fn check_counts(&self) -> Result<(), PositionError> {
        let options = self.table.options();
        let State { sixes, tries, timeouts, .. } = self.state;
        if sixes > 2 || (sixes > 0 && !options.may_roll_twice()) {
            refuse!("sixes:{sixes} cannot be reached, as the turn would have passed");
        }
        if tries >= options.tries {
            refuse!("tries:{tries} cannot be reached, as the turn would have passed");
        }
        if self.turn().is_none() && sixes + tries > 0 {
            refuse!("the game is over, so there are no sixes or tries to count");
        }
        let Timeouts::OutAt(limit) = options.timeouts else { return Ok(()) };
        for colour in self.players() {
            let count = timeouts[colour];
            if count > limit || (count == limit && !self.out().contains(colour)) {
                refuse!(
                    "{colour} cannot have {count} timeouts here: under timeouts={limit}, number {limit} puts a player out"
                );
            }
        }
        Ok(())
    }
}
