//! The fast path, for a roll with no move or with both places of each move written.
//!
//! It plays an event only when it is sure that the general path would play the same with no
//! warning. Otherwise it leaves the game as it was, and the general path has to be asked.

use super::step::Effects;
use super::{Colour, Dice, Game, Hand, Move, Piece, Place, Roll, Route};

impl Game {
    /// The guard for a roll that is one move or none. By way of `Table::suits_fast_path` it refuses
    /// all rules with a value that the catalogue does not mark `Fast`.
    #[inline(always)]
    fn is_on_fast_path(&self, player: Colour, roll: Roll) -> bool {
        self.turn() == Some(player)
            && self.sixes() + u8::from(roll.is_six()) < self.table.sixes_off_fast_path()
    }

    /// Plays a roll with no move if the player has none, and says whether it did.
    #[inline(never)]
    pub(crate) fn pass_if_usual(&mut self, player: Colour, die: u8) -> bool {
        let roll = Roll::one(die);
        let is_stuck = self.is_on_fast_path(player, roll) && !self.can_move(player, roll);
        if is_stuck {
            self.pass(player, roll);
        }
        is_stuck
    }

    /// Plays a move if it takes the usual route and does just what is written, and says whether it
    /// did. The colour and the places may be any, on this board or not.
    #[inline(always)]
    pub(crate) fn move_if_usual(
        &mut self,
        player: Colour,
        die: u8,
        from: Place,
        to: Place,
        capture: bool,
    ) -> bool {
        let roll = Roll::one(die);
        if !self.is_on_fast_path(player, roll) {
            return false;
        }
        let Some(piece) = self.piece_on(player, from) else { return false };
        let Some(route) = self.usual_route(player, from, roll) else { return false };
        if capture || !self.is_quiet(player, route, to) {
            return self.follow_if_as_written(piece, die, to, capture);
        }
        self.play_quiet_move(roll, piece, from, to);
        true
    }

    /// Under rules whose faces are spent one by one, plays a roll that plainly has no move, or whose
    /// moves spend every face and do just what is written. It says whether it did. Each move is its
    /// two places and whether it captures, or `None` if it is written in another way.
    #[inline(always)]
    pub(crate) fn spend_if_usual(
        &mut self,
        player: Colour,
        roll: Roll,
        moves: impl ExactSizeIterator<Item = Option<(Place, Place, bool)>>,
    ) -> bool {
        let is_known = self.table.suits_fast_path() && self.table.options().spends_faces();
        if !is_known || self.turn() != Some(player) || self.is_third_six(roll) {
            return false;
        }
        let (hand, must_hold) = (self.hand_after(roll), self.must_hold(roll));
        if moves.len() == 0 {
            let opens = || hand.distinct_faces().any(|face| self.table.may_open(Roll::one(face)));
            let is_stuck = must_hold || !(self.has_piece_out(player) || opens());
            if is_stuck {
                self.settle_faces(player, roll, hand, Effects::default());
            }
            return is_stuck;
        }
        let saved = (self.state, self.successors, self.blockades);
        match self.spend_all(player, roll, hand, moves) {
            Some(effects) if !must_hold => {
                self.settle_faces(player, roll, Hand::EMPTY, effects);
                true
            }
            _ => {
                (self.state, self.successors, self.blockades) = saved;
                false
            }
        }
    }

    /// `None`, with the game half changed, unless the moves spend every face and finish nobody.
    #[inline(always)]
    fn spend_all(
        &mut self,
        player: Colour,
        roll: Roll,
        mut left: Hand,
        moves: impl Iterator<Item = Option<(Place, Place, bool)>>,
    ) -> Option<Effects> {
        let mut effects = Effects::default();
        for written in moves {
            let (from, to, capture) = written?;
            let made = self.straight_move(player, roll, left, from, to)?;
            if made.captures.any() != capture {
                return None;
            }
            left = left.after_spending(made.spends);
            effects = effects.and(self.step(&made));
        }
        (left.is_empty() && !effects.finished).then_some(effects)
    }

    /// The legal move that counts straight ahead to `to`, by a face that is left or by the sum.
    #[inline(always)]
    fn straight_move(
        &self,
        colour: Colour,
        roll: Roll,
        left: Hand,
        from: Place,
        to: Place,
    ) -> Option<Move> {
        let (table, piece) = (&self.table, self.piece_on(colour, from)?);
        let lane = table.lane(colour);
        let steps = lane.index_of(to).checked_sub(lane.index_of(from))? as u8;
        let by_face = match from {
            Place::YARD if steps == 1 => {
                left.distinct_faces().find(|&face| table.may_open(Roll::one(face)))
            }
            Place::YARD => None,
            _ => (left.count(steps) > 0).then_some(steps),
        };
        let is_sum = || {
            table.options().dice == Dice::Both
                && left.len() == 2
                && table.steps_of_sum(from, roll).contains(&Some(steps))
        };
        let spends = by_face.or_else(|| is_sum().then(|| roll.sum()))?;
        let route = table.route_of(colour, from, steps, spends);
        route.leads_straight_to(to).then(|| self.follow(piece, route).ok())?
    }

    /// Out of line, so that the quiet moves have the registers to themselves.
    #[inline(never)]
    fn follow_if_as_written(&mut self, piece: Piece, die: u8, to: Place, capture: bool) -> bool {
        let roll = Roll::one(die);
        let Some(route) = self.usual_route(piece.colour, self.place_of(piece), roll) else {
            return false;
        };
        match self.follow(piece, route) {
            Ok(made) if made.to == to && made.captures.any() == capture => {
                self.play_move(piece.colour, roll, &made);
                true
            }
            _ => false,
        }
    }

    /// The route that turns in where it can, unless obligations might rule it out.
    #[inline(always)]
    fn usual_route(&self, colour: Colour, from: Place, roll: Roll) -> Option<Route> {
        if self.may_be_obliged(colour, roll) {
            return None;
        }
        self.table.homeward_route(colour, from, roll, roll.sum())
    }

    #[inline(always)]
    fn is_free(&self, place: Place) -> bool {
        place == Place::GOAL || self.is_empty(place)
    }

    /// Whether `follow` would take a piece to `to`, by a jump or not, with nothing met on the way.
    /// `false` means only that it has to be asked.
    #[inline(always)]
    fn is_quiet(&self, colour: Colour, route: Route, to: Place) -> bool {
        let ends_there = if route.leads_straight_to(to) {
            !self.table.is_jump_square(to)
        } else {
            let Some(end) = route.end() else { return false };
            self.table.jump_from(colour, end) == Some(to) && self.is_free(end)
        };
        ends_there
            && self.is_free(to)
            && self.may_take(colour, route)
            && !self.may_meet_obstacle(colour, route)
    }
}
