//! The fast path under rules whose faces are spent one by one: `dice=both` and `rolls=held`.
//!
//! Like `fast_path`, it plays an event only when it is sure that the general path would play the
//! same with no warning, and otherwise leaves the game as it was. These rules have no jumps, bounces,
//! rebounds or duties, so the two places of a move give its count.

use super::step::Effects;
use super::{Colour, Game, Hand, Piece, Place, Roll, Walk};

/// A move's two places, and whether it captures.
type Written = (Place, Place, bool);

impl Game {
    /// Plays a roll whose moves, if it has any, do just what is written and plainly leave nothing to
    /// play. It says whether it did. The roll must have as many dice as the rules.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn spend_if_usual(
        &mut self,
        player: Colour,
        roll: Roll,
        mut moves: impl ExactSizeIterator<Item = Written> + DoubleEndedIterator,
    ) -> bool {
        if !self.table.spends_on_fast_path() || self.turn() != Some(player) {
            return false;
        }
        let spent = match moves.next_back() {
            None => self.spend_nothing(player, roll),
            // A six is held, unless it is the third.
            Some(_) if roll == Roll::one(6) => None,
            Some(only) if moves.len() == 0 && !roll.is_single() => {
                self.spend_dice(player, roll, only)
            }
            Some(last) => self.spend_each_face(player, roll, moves, last),
        };
        let Some((left, effects)) = spent else { return false };
        self.settle_faces(player, roll, left, effects);
        true
    }

    /// Each of the `spend_` functions gives the faces that are left and what the moves did, or `None`
    /// with the game as it was.
    #[inline(always)]
    fn spend_nothing(&self, player: Colour, roll: Roll) -> Option<(Hand, Effects)> {
        let hand = self.hand_after(roll);
        let may_move =
            self.has_piece_out(player) || self.table.may_open(roll) || !self.hand().is_empty();
        let is_stuck = !may_move || self.must_hold(roll) || self.has_no_move(player, roll, hand);
        is_stuck.then_some((hand, Effects::default()))
    }

    #[inline(never)]
    fn has_no_move(&self, player: Colour, roll: Roll, hand: Hand) -> bool {
        self.pieces(player).iter().all(|&at| self.is_plainly_stuck(player, at, hand))
            || Walk::begin(self, player, roll).is_some_and(|walk| !walk.can_move())
    }

    /// One move for two dice.
    #[inline(always)]
    fn spend_dice(&mut self, player: Colour, roll: Roll, only: Written) -> Option<(Hand, Effects)> {
        let (from, to, capture) = only;
        let steps = Some(self.steps_between(player, from, to)?);
        let [one_way, other_way] = self.table.steps_of_sum(from, roll);
        if steps != one_way && steps != other_way {
            return self.spend_one_die(player, roll, from, to, capture);
        }
        Some((Hand::EMPTY, self.step_straight(player, only, roll.sum())?))
    }

    /// One die is all that can be played when only one piece can move, and the sum is too much for it.
    #[cold]
    #[inline(never)]
    fn spend_one_die(
        &mut self,
        player: Colour,
        roll: Roll,
        from: Place,
        to: Place,
        capture: bool,
    ) -> Option<(Hand, Effects)> {
        let (hand, piece) = (Hand::of(roll), self.piece_on(player, from)?);
        let is_stuck = |other| self.is_plainly_stuck(player, self.place_of(other), hand);
        let is_alone = self.pieces_of(player).all(|other| other == piece || is_stuck(other));
        if !is_alone || !self.overshoots(player, from, roll.sum()) {
            return None;
        }
        self.spend_face(player, hand, (from, to, capture))
    }

    /// A move for every face of the hand.
    #[inline(always)]
    fn spend_each_face(
        &mut self,
        player: Colour,
        roll: Roll,
        earlier: impl ExactSizeIterator<Item = Written>,
        last: Written,
    ) -> Option<(Hand, Effects)> {
        let hand = self.hand_after(roll);
        if hand.len() != earlier.len() + 1 {
            return None;
        }
        let saved = (earlier.len() > 0).then_some((self.state, self.successors, self.blockades));
        let spent = self.spend_in_order(player, hand, earlier, last);
        if let (None, Some(saved)) = (spent, saved) {
            (self.state, self.successors, self.blockades) = saved;
        }
        spent
    }

    /// Unlike the others, this may give `None` after it has made some of the `earlier` moves.
    #[inline(always)]
    fn spend_in_order(
        &mut self,
        player: Colour,
        mut hand: Hand,
        earlier: impl Iterator<Item = Written>,
        last: Written,
    ) -> Option<(Hand, Effects)> {
        let mut so_far = Effects::default();
        for written in earlier {
            let (left, effects) = self.spend_face(player, hand, written)?;
            if effects.finished {
                return None;
            }
            hand = left;
            so_far = so_far.and(effects);
        }
        let (_, effects) = self.spend_face(player, hand, last)?;
        Some((Hand::EMPTY, so_far.and(effects)))
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn spend_face(
        &mut self,
        player: Colour,
        hand: Hand,
        written: Written,
    ) -> Option<(Hand, Effects)> {
        let (from, to, _) = written;
        let face = match self.steps_between(player, from, to)? {
            steps if from != Place::YARD && hand.count(steps) > 0 => steps,
            1 if from == Place::YARD => hand.lowest_of(self.table.options().open)?,
            _ => return None,
        };
        Some((hand.after_spending(face), self.step_straight(player, written, face)?))
    }

    /// How far apart two places are on the way home. `step_straight` finds out whether both lie on it.
    #[inline(always)]
    fn steps_between(&self, colour: Colour, from: Place, to: Place) -> Option<u8> {
        let lane = self.table.lane(colour);
        Some(lane.index_of(to).checked_sub(lane.index_of(from))? as u8)
    }

    /// Makes a move that counts straight ahead, if it is legal and does just what is written.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn step_straight(&mut self, colour: Colour, written: Written, spends: u8) -> Option<Effects> {
        let (from, to, capture) = written;
        let (piece, steps) = (self.piece_on(colour, from)?, self.steps_between(colour, from, to)?);
        let route = self.table.route_of(colour, from, steps, spends);
        if capture || !self.is_quiet(colour, route, to) {
            return self.step_among_others(piece, steps, spends, to, capture);
        }
        Some(self.quiet_step(piece, from, to))
    }

    /// Out of line and cold, so that the quiet moves have the registers to themselves.
    #[cold]
    #[inline(never)]
    fn step_among_others(
        &mut self,
        piece: Piece,
        steps: u8,
        spends: u8,
        to: Place,
        capture: bool,
    ) -> Option<Effects> {
        let route = self.table.route_of(piece.colour, self.place_of(piece), steps, spends);
        self.step_if_as_written(piece, route, to, capture)
    }
}
