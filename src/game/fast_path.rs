//! The fast path, for a roll of one die with no move or with both places written.
//!
//! It plays an event only when it is sure that the general path would play the same with no
//! warning. Otherwise it leaves the game as it was, and the general path has to be asked.

use super::{Colour, Game, Piece, Place, Roll, Route};

impl Game {
    /// The one guard of the fast path, which each of its ways in asks first. It refuses all rules
    /// with a value that the catalogue does not mark `Fast`, and a roll that is not simply played.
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

    /// Whether `follow` would take a piece to `to`, by a jump or not, with nothing met on the way.
    /// `false` means only that it has to be asked.
    #[inline(always)]
    fn is_quiet(&self, colour: Colour, route: Route, to: Place) -> bool {
        let is_free = |place| place == Place::GOAL || self.is_empty(place);
        let ends_there = if route.leads_straight_to(to) {
            !self.table.is_jump_square(to)
        } else {
            route
                .end()
                .is_some_and(|end| self.table.jump_from(colour, end) == Some(to) && is_free(end))
        };
        ends_there
            && is_free(to)
            && self.may_take(colour, route)
            && !self.may_meet_obstacle(colour, route)
    }
}
