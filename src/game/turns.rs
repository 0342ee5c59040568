//! Turns: who rolls next after a move, a pass, a timeout or a resignation, if anyone does.

use super::step::Effects;
use super::{
    Colour, Dice, EndReason, Game, Hand, IdleSix, Piece, Roll, Rolls, ThreeSixes, Timeouts, again,
};

impl Game {
    /// Ends the game off the board, and says whether it could. A game that is over takes no ending
    /// but one [`EndReason::Ruling`].
    #[must_use = "a game that is over is left as it was"]
    pub fn end(&mut self, reason: EndReason) -> bool {
        let is_first_ruling = reason == EndReason::Ruling && self.ended() != Some(reason);
        let may_end = self.turn().is_some() || is_first_ruling;
        if may_end {
            self.begin_turn(None);
            self.state.end = Some(reason);
        }
        may_end
    }

    /// Sixes are counted only where `three-sixes` is on.
    #[inline]
    pub(crate) const fn is_third_six(&self, roll: Roll) -> bool {
        self.state.sixes + roll.is_six() as u8 > 2
    }

    /// The piece that a third six would now send back to its yard.
    pub(crate) fn piece_at_risk(&self) -> Option<Piece> {
        self.last_moved().filter(|&piece| self.place_of(piece).is_square())
    }

    /// The piece that this roll sends back to its yard.
    pub(crate) fn penalty(&self, roll: Roll) -> Option<Piece> {
        self.piece_at_risk().filter(|_| self.is_third_six(roll))
    }

    /// Gives a fresh turn to a player, whoever is due.
    pub(crate) fn hand_turn_to(&mut self, colour: Colour) {
        self.begin_turn(Some(colour));
    }

    /// Settles who rolls next, once a roll's moves are made. `last` is the piece that moved last.
    #[inline(always)]
    pub(super) fn settle_turn(
        &mut self,
        player: Colour,
        roll: Roll,
        last: Piece,
        effects: Effects,
    ) {
        if effects.finished && !self.keeps_turn_on_finishing(player) {
            return;
        }
        // From here on nothing branches on the roll, as a six cannot be predicted.
        let options = self.table.options();
        let rolls_again =
            (roll.is_six() & options.again.has(again::SIX)) | self.earns_roll(effects);
        if options.three_sixes != ThreeSixes::Off {
            // A third six gets here only when it is forced on the board, and starts the count anew.
            let run_goes_on = rolls_again & roll.is_six() & (self.state.sixes < 2);
            self.state.sixes = (self.state.sixes + 1) * u8::from(run_goes_on);
            if options.three_sixes == ThreeSixes::Yard {
                self.state.last = run_goes_on.then_some(last.index);
            }
        }
        self.state.tries = 0;
        let next = std::hint::select_unpredictable(rolls_again, player, self.next_playing(player));
        self.state.turn = Some(next);
    }

    /// The same under rules whose faces are spent one by one. `left` are those that were not.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn settle_faces(
        &mut self,
        player: Colour,
        roll: Roll,
        left: Hand,
        effects: Effects,
    ) {
        if effects.finished && !self.keeps_turn_on_finishing(player) {
            return;
        }
        let options = self.table.options();
        if self.must_hold(roll) {
            // Only a move that is forced on the board can have spent one of the sixes.
            self.state.sixes = left.count(6).min(self.state.sixes + 1);
            self.state.hand = left;
            return;
        }
        let shows_six = (roll.is_six() & options.again.has(again::SIX))
            | (roll.is_double_six() & options.again.has(again::DOUBLE_SIX));
        let dice_earn_roll = options.dice == Dice::Both
            && shows_six
            && (left.is_empty() || options.idle_six == IdleSix::Again);
        if dice_earn_roll || self.earns_roll(effects) {
            self.state.sixes = 0;
            self.state.hand = if options.rolls == Rolls::Pooled { left } else { Hand::EMPTY };
        } else {
            self.end_turn(player);
        }
    }

    /// Whether the roll is a six that has to wait in the hand.
    #[inline]
    pub(super) fn must_hold(&self, roll: Roll) -> bool {
        self.table.options().rolls != Rolls::Each && roll.is_six() && !self.is_third_six(roll)
    }

    /// The faces that there are to spend once a roll is thrown. A third six takes two more with it.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn hand_after(&self, roll: Roll) -> Hand {
        let hand = self.hand();
        if !roll.is_single() {
            Hand::of(roll)
        } else if self.is_third_six(roll) {
            hand.after_spending(6).after_spending(6)
        } else {
            hand.with(roll.sum())
        }
    }

    /// Whether what the moves did earns another roll, whatever the dice showed.
    #[inline(always)]
    pub(super) const fn earns_roll(&self, effects: Effects) -> bool {
        let earned_by = self.table.options().again;
        (effects.captured & earned_by.has(again::CAPTURE))
            | (effects.came_home & earned_by.has(again::GOAL))
    }

    /// Settles a roll with no move.
    #[inline(always)]
    pub(super) fn pass(&mut self, player: Colour, roll: Roll) {
        if self.is_third_six(roll) {
            self.pay_penalty(roll);
            return self.end_turn(player);
        }
        let options = self.table.options();
        if roll.is_six() && options.three_sixes != ThreeSixes::Off {
            self.state.sixes += 1;
        } else {
            self.state.sixes = 0;
            self.state.last = None;
        }
        if roll.is_six() && options.again.has(again::SIX) && options.idle_six == IdleSix::Again {
            return;
        }
        if self.state.tries + 1 < options.tries && self.has_nothing_in_play(player) {
            self.state.tries += 1;
        } else {
            self.end_turn(player);
        }
    }

    pub(super) fn time_out(&mut self, player: Colour, roll: Option<Roll>) {
        if let Some(roll) = roll {
            self.pay_penalty(roll);
        }
        self.end_turn(player);
        self.count_timeout(player);
    }

    /// Counts a timeout where the rules limit them, and puts the player out at the limit.
    pub(super) fn count_timeout(&mut self, player: Colour) {
        if let Timeouts::OutAt(limit) = self.table.options().timeouts {
            self.state.timeouts[player] += 1;
            if self.state.timeouts[player] == limit {
                self.put_out(player);
            }
        }
    }

    pub(super) fn put_out(&mut self, player: Colour) {
        self.mark_out(player);
        self.settle_departure();
    }

    fn pay_penalty(&mut self, roll: Roll) {
        if let Some(piece) = self.penalty(roll) {
            self.send_to_yard(piece);
        }
        if self.is_third_six(roll) {
            self.restore_board();
        }
    }

    /// Settles a colour's finishing, and says whether the player goes on with the partner's pieces.
    #[cold]
    fn keeps_turn_on_finishing(&mut self, player: Colour) -> bool {
        self.settle_departure();
        self.turn() == Some(player)
    }

    /// After a player has become done or out: ends the game, or passes the turn if it was theirs.
    #[cold]
    fn settle_departure(&mut self) {
        if let Some(lone) = self.lone_player() {
            self.mark_done(lone);
        }
        if self.is_decided() {
            self.begin_turn(None);
        } else if let Some(player) = self.turn().filter(|&player| !self.takes_turns(player)) {
            self.end_turn(player);
        }
    }

    /// Whether every piece is in the yard, or home where it can never move again.
    #[inline(always)]
    fn has_nothing_in_play(&self, colour: Colour) -> bool {
        !self.has_piece_out(colour) || (!self.table.board().has_goal() && self.is_packed(colour))
    }

    /// Whether every piece on the board is packed against the end of its column.
    #[inline(never)]
    fn is_packed(&self, colour: Colour) -> bool {
        let room_to_move =
            self.table.board().column_len().saturating_sub(self.count_home(colour) as u8);
        self.pieces(colour).iter().all(|place| {
            !place.is_square() || place.column_square().is_some_and(|square| square > room_to_move)
        })
    }

    #[inline(always)]
    fn end_turn(&mut self, player: Colour) {
        self.begin_turn(Some(self.next_playing(player)));
    }

    /// Clears all that belongs to a turn.
    #[inline(always)]
    fn begin_turn(&mut self, turn: Option<Colour>) {
        self.state.turn = turn;
        self.state.sixes = 0;
        self.state.last = None;
        self.state.tries = 0;
        self.state.hand = Hand::EMPTY;
        self.state.before = None;
    }
}
