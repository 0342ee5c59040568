//! The fast path, for a roll that is one move, with both its places written, or none.
//!
//! It plays an event only when it is sure that the general path would play the same with no
//! warning. Otherwise it leaves the game as it was, and the general path has to be asked.

use super::step::Effects;
use super::{Colour, Game, Hand, Piece, Place, Roll, Route};

impl Game {
    /// The guard for a roll that is one move or none. It refuses all rules with a value that the
    /// catalogue does not mark `Fast`.
    #[inline(always)]
    fn is_on_fast_path(&self, player: Colour, roll: Roll) -> bool {
        self.turn() == Some(player)
            && self.sixes() + u8::from(roll.is_six()) < self.table.sixes_off_fast_path()
    }

    /// Plays a roll with no move if the player has none, and says whether it did.
    #[inline(never)]
    pub(crate) fn pass_if_usual(&mut self, player: Colour, die: u8) -> bool {
        let roll = Roll::one(die);
        let may_move = || self.has_piece_out(player) || self.table.may_open(roll);
        let is_stuck =
            self.is_on_fast_path(player, roll) && (!may_move() || self.is_stuck(player, die));
        if is_stuck {
            self.pass(player, roll);
        }
        is_stuck
    }

    #[inline(never)]
    fn is_stuck(&self, player: Colour, die: u8) -> bool {
        let hand = Hand::EMPTY.with(die);
        self.pieces(player).iter().all(|&at| self.is_plainly_stuck(player, at, hand))
            || !self.can_move(player, Roll::one(die))
    }

    /// Plays a move if no obligation is in question and it does just what is written, and says
    /// whether it did. The colour and the places may be any, on this board or not.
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
        let effects = self.quiet_step(piece, from, to);
        self.settle_turn(player, roll, piece, effects);
        true
    }

    /// Out of line and cold, so that the quiet moves have the registers to themselves.
    #[cold]
    #[inline(never)]
    fn follow_if_as_written(&mut self, piece: Piece, die: u8, to: Place, capture: bool) -> bool {
        let (roll, from) = (Roll::one(die), self.place_of(piece));
        let Some(homeward) = self.table.homeward_route(piece.colour, from, roll, die) else {
            return false;
        };
        let route = homeward.going_round().filter(|_| to.is_track()).unwrap_or(homeward);
        let Some(effects) = self.step_if_as_written(piece, route, to, capture) else {
            return false;
        };
        self.settle_turn(piece.colour, roll, piece, effects);
        true
    }

    /// Takes a piece along a route, if that is legal and does just what is written.
    #[inline(always)]
    pub(super) fn step_if_as_written(
        &mut self,
        piece: Piece,
        route: Route,
        to: Place,
        capture: bool,
    ) -> Option<Effects> {
        let made = self.follow(piece, route).ok()?;
        let is_as_written = self.destination_of(&made) == to && made.captures.any() == capture;
        if is_as_written { Some(self.step(&made)) } else { None }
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

    /// Whether `follow` would take a piece straight ahead, and by any jump from there, to `to`, with
    /// nothing met on the way. `false` means only that it has to be asked.
    #[inline(always)]
    pub(super) fn is_quiet(&self, colour: Colour, route: Route, to: Place) -> bool {
        let Some(end) = route.straight_end() else { return false };
        !self.may_meet_obstacle(colour, route)
            && self.is_free(end)
            && (self.may_turn_in(colour) || end.is_track())
            && match self.table.jump_from(colour, end) {
                None => end == to,
                Some(far_end) => far_end == to && self.is_free(to),
            }
    }

    /// Whether a piece has no route for these faces. `false` means only that it has to be asked.
    #[inline(always)]
    pub(super) fn is_plainly_stuck(&self, colour: Colour, at: Place, hand: Hand) -> bool {
        match at {
            Place::GOAL => true,
            Place::YARD => hand.lowest_of(self.table.options().open).is_none(),
            _ => hand
                .distinct_faces()
                .next()
                .is_none_or(|lowest| self.overshoots(colour, at, lowest)),
        }
    }

    /// Whether a piece has to turn in, and its column is too short for the count.
    #[inline(always)]
    pub(super) fn overshoots(&self, colour: Colour, from: Place, count: u8) -> bool {
        let route = self.table.route_of(colour, from, count, count);
        route.end().is_none()
            && route.going_round().is_none_or(|round| !self.may_take(colour, round))
    }
}
