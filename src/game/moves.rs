//! Moves: a route that meets the board, and the obligations that narrow the choice.

use arrayvec::ArrayVec;

use super::landing::Landing;
use super::{Captor, Colour, Fault, Game, HomeEntry, Piece, Pieces, Place, Roll, Route, must};
use crate::sorting::SortOn;

/// A move with all that it does, worked out against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    pub piece: Piece,
    pub from: Place,
    /// Where the count ended, before any jump, rebound or captor's way to the goal.
    pub counted_to: Place,
    /// Where the piece comes to rest.
    pub to: Place,
    pub captures: Pieces,
    /// The face or the sum that it takes.
    pub spends: u8,
}

impl Move {
    pub fn has_outcome_of(&self, other: &Self) -> bool {
        (self.from, self.to, self.captures) == (other.from, other.to, other.captures)
    }
}

/// Four pieces, three counts, two forks.
pub(crate) type Choices = ArrayVec<Move, 24>;

/// The obligations, in the order in which they narrow the moves, with the fault of ignoring each.
const OBLIGATIONS: [(u8, Fault); 3] = [
    (must::CLEAR, Fault::MustClear),
    (must::ENTER, Fault::MustEnter),
    (must::CAPTURE, Fault::MustCapture),
];

impl Game {
    /// The legal moves for a roll that is not a third six, under rules with one move of the player's
    /// own colour on a roll. They come with the least advanced piece first.
    pub(super) fn legal_moves(&self, colour: Colour, roll: Roll) -> Choices {
        let mut moves = self.possible_moves(colour, roll);
        for (obligation, _) in OBLIGATIONS {
            self.narrow(&mut moves, obligation);
        }
        moves.sort_on(|candidate| self.table.progress(colour, candidate.from));
        moves
    }

    /// Whether `legal_moves` has any. Obligations never take the last move away, so they do not matter here.
    #[inline(never)]
    pub(crate) fn can_move(&self, colour: Colour, roll: Roll) -> bool {
        let may_open = self.table.may_open(roll);
        self.pieces_of(colour).any(|piece| {
            let from = self.place_of(piece);
            let follow = |route| self.follow(piece, route).ok();
            (from.is_square() || (may_open && from == Place::YARD))
                && self.table.find_route(colour, from, roll, follow).is_some()
        })
    }

    /// Takes a piece along a route: turning in, passing, landing and jumping, but no obligations.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn follow(&self, piece: Piece, route: Route) -> Result<Move, Fault> {
        let from = self.place_of(piece);
        let counted_to = route.end().ok_or(Fault::Overshoot { from })?;
        if !self.may_take(piece.colour, route) {
            return Err(Fault::HomeEntry { turned_in: route.turns_in() });
        }
        self.check_passing(piece, route)?;
        let (captures, spends) = (Pieces::NONE, route.spends());
        let mut played = Move { piece, from, counted_to, to: counted_to, captures, spends };
        self.arrive(&mut played, counted_to)?;
        if let Some(far_end) = self.table.jump_from(piece.colour, played.to) {
            self.arrive(&mut played, far_end)?;
        }
        played.to = self.place_of_rest(played.to, played.captures);
        Ok(played)
    }

    /// Where a piece ends up that has come to `at` and made these captures.
    #[inline(always)]
    fn place_of_rest(&self, at: Place, captures: Pieces) -> Place {
        if self.sends_captor_home(captures) { Place::GOAL } else { at }
    }

    /// The destination that a record gives for a move. It is the place of rest, except that a captor
    /// who goes on to the goal is written with the square of its capture.
    #[inline]
    pub(crate) fn destination_of(&self, made: &Move) -> Place {
        if self.sends_captor_home(made.captures) { made.counted_to } else { made.to }
    }

    #[inline(always)]
    pub(super) fn sends_captor_home(&self, captures: Pieces) -> bool {
        captures.any() && self.table.options().captor == Captor::Goal
    }

    /// Every rule that a piece breaks by going along a route, if it has one, and landing on `to`.
    /// `follow` stops at the first of them.
    pub(crate) fn faults_on_the_way(
        &self,
        piece: Piece,
        route: Option<Route>,
        to: Place,
    ) -> Vec<Fault> {
        let wrong_fork = route.filter(|&route| !self.may_take(piece.colour, route));
        let passed = route.iter().flat_map(Route::passed);
        let mut faults: Vec<_> = wrong_fork
            .iter()
            .map(|route| Fault::HomeEntry { turned_in: route.turns_in() })
            .collect();
        faults.extend(passed.filter_map(|at| self.check_pass(piece, at).err()));
        let met = self.met_by(piece, to);
        faults.extend(self.check_room(piece, to, met).err());
        faults.extend(self.meet_opponents(piece, to, met).err());
        faults
    }

    /// Whether `home-entry` lets the player take the route's fork.
    #[inline(always)]
    pub(crate) fn may_take(&self, colour: Colour, route: Route) -> bool {
        if self.may_turn_in(colour) {
            !route.goes_round() || self.table.options().home_entry == HomeEntry::Optional
        } else {
            !route.turns_in()
        }
    }

    #[inline(always)]
    pub(super) fn may_turn_in(&self, colour: Colour) -> bool {
        self.table.options().home_entry != HomeEntry::AfterCapture || self.has_captured(colour)
    }

    #[inline]
    pub(crate) fn check_obligations(&self, chosen: &Move, roll: Roll) -> Result<(), Fault> {
        if !self.may_be_obliged(chosen.piece.colour, roll) {
            return Ok(());
        }
        let mut moves = self.possible_moves(chosen.piece.colour, roll);
        for (obligation, fault) in OBLIGATIONS {
            if self.narrow(&mut moves, obligation) && !self.fulfils(chosen, obligation) {
                return Err(fault);
            }
        }
        Ok(())
    }

    /// A move made against the rules, as the table must have made it. A claimed capture takes one
    /// piece of each opponent there, even where the rules would have spared them.
    pub(crate) fn force_move(
        &self,
        piece: Piece,
        to: Place,
        claims_capture: bool,
        spends: u8,
    ) -> Move {
        let mut captures = match self.land(piece, to) {
            Ok(Landing::Stays { captures }) => captures,
            _ => Pieces::NONE,
        };
        if claims_capture && !captures.any() {
            let opponents = self.opposing(piece.colour, self.met_by(piece, to)).by_colour();
            captures =
                opponents.fold(captures, |caught, (first, _)| caught.with(Pieces::only(first)));
        }
        let (from, rest) = (self.place_of(piece), self.place_of_rest(to, captures));
        Move { piece, from, counted_to: to, to: rest, captures, spends }
    }

    /// Brings a move to a place, where it may capture or rebound.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn arrive(&self, played: &mut Move, at: Place) -> Result<(), Fault> {
        match self.land(played.piece, at)? {
            Landing::Stays { captures } => {
                played.to = at;
                played.captures = played.captures.with(captures);
            }
            Landing::Rebounds => played.to = Place::YARD,
        }
        Ok(())
    }

    /// The earliest piece on each place that holds any.
    #[inline]
    pub(super) fn distinct_pieces(&self, colour: Colour) -> impl Iterator<Item = Piece> {
        self.pieces_of(colour)
            .filter(move |&piece| self.piece_on(colour, self.place_of(piece)) == Some(piece))
    }

    fn possible_moves(&self, colour: Colour, roll: Roll) -> Choices {
        let mut moves = Choices::new();
        for piece in self.distinct_pieces(colour) {
            self.table.for_each_route(colour, self.place_of(piece), roll, |route| {
                if let Ok(found) = self.follow(piece, route)
                    && !moves.iter().any(|known| known.has_outcome_of(&found))
                {
                    moves.push(found);
                }
            });
        }
        moves
    }

    /// Whether an obligation may narrow the moves. If not, there is no need to list them.
    #[inline(always)]
    pub(super) fn may_be_obliged(&self, colour: Colour, roll: Roll) -> bool {
        let obligations = self.table.options().must;
        let stands_on = |place| self.piece_on(colour, place).is_some();
        let concerns_yard = || {
            stands_on(Place::YARD)
                && (stands_on(self.table.start(colour)) || self.table.may_open(roll))
        };
        !obligations.is_empty()
            && (((obligations.has(must::CLEAR) || obligations.has(must::ENTER)) && concerns_yard())
                || (obligations.has(must::CAPTURE) && self.may_capture(colour, roll)))
    }

    /// Whether any count ends on another piece or a jump square. It never misses a capture.
    #[cold]
    #[inline(never)]
    fn may_capture(&self, colour: Colour, roll: Roll) -> bool {
        let is_eventful = |end: &Place| {
            end.is_track() && (!self.is_empty(*end) || self.table.is_jump_square(*end))
        };
        self.pieces(colour).iter().any(|&from| {
            self.table
                .find_route(colour, from, roll, |route| route.end().filter(is_eventful))
                .is_some()
        })
    }

    /// Keeps the moves that fulfil an obligation, if it is in force and any does. Says whether it bound.
    fn narrow(&self, moves: &mut Choices, obligation: u8) -> bool {
        let binds = self.table.options().must.has(obligation)
            && moves.iter().any(|candidate| self.fulfils(candidate, obligation));
        if binds {
            moves.retain(|candidate| self.fulfils(candidate, obligation));
        }
        binds
    }

    fn fulfils(&self, candidate: &Move, obligation: u8) -> bool {
        let colour = candidate.piece.colour;
        match obligation {
            must::CLEAR => {
                candidate.from == self.table.start(colour) && self.count_on(colour, Place::YARD) > 0
            }
            must::ENTER => candidate.from == Place::YARD,
            _ => candidate.captures.any(),
        }
    }
}
