//! Moves: a route that meets the board, and the obligations that narrow the choice.

use arrayvec::ArrayVec;

use super::landing::Landing;
use super::route::Way;
use super::{Colour, Fault, Game, HomeEntry, Place, Roll, Route, must};

/// One piece, which keeps its letter through the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub colour: Colour,
    /// 0 for `a`, to 3 for `d`.
    pub index: u8,
}

impl Piece {
    pub const fn letter(self) -> char {
        (b'a' + self.index) as char
    }
}

/// The pieces that a move sends to their yards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Captures(u16);

impl Captures {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Piece> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let slot = (left != 0).then(|| left.trailing_zeros())?;
            left &= left - 1;
            Some(Piece { colour: Colour::ALL[slot as usize / 4], index: slot as u8 % 4 })
        })
    }

    pub(super) const fn insert(&mut self, piece: Piece) {
        self.0 |= 1 << (piece.colour.index() * 4 + piece.index as usize);
    }
}

/// A move with all that it does, worked out against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    pub piece: Piece,
    pub from: Place,
    /// Where the count ended, before any jump or rebound.
    pub counted_to: Place,
    /// Where the piece comes to rest.
    pub to: Place,
    pub captures: Captures,
}

impl Move {
    pub fn has_outcome_of(&self, other: &Self) -> bool {
        (self.from, self.to, self.captures) == (other.from, other.to, other.captures)
    }
}

/// Four pieces, three counts, two forks.
pub(crate) type Moves = ArrayVec<Move, 24>;

/// The obligations, in the order in which they narrow the moves, with the fault of ignoring each.
const OBLIGATIONS: [(u8, Fault); 3] = [
    (must::CLEAR, Fault::MustClear),
    (must::ENTER, Fault::MustEnter),
    (must::CAPTURE, Fault::MustCapture),
];

impl Game {
    pub(crate) fn pieces_of(&self, colour: Colour) -> impl Iterator<Item = Piece> + use<> {
        (0..self.pieces(colour).len() as u8).map(move |index| Piece { colour, index })
    }

    /// A player's legal moves for a roll that is not a third six, the least advanced piece first.
    pub(crate) fn legal_moves(&self, colour: Colour, roll: Roll) -> Moves {
        let mut moves = self.possible_moves(colour, roll);
        for (obligation, _) in OBLIGATIONS {
            self.narrow(&mut moves, obligation);
        }
        moves.sort_by_key(|candidate| self.table.progress(colour, candidate.from));
        moves
    }

    /// Obligations never take the last move away, so they do not matter here.
    #[inline]
    pub(crate) fn can_move(&self, colour: Colour, roll: Roll) -> bool {
        self.distinct_pieces(colour).any(|piece| {
            let routes = self.table.routes(colour, self.place_of(piece), roll);
            routes.into_iter().any(|route| self.follow(piece, route).is_ok())
        })
    }

    /// Takes a piece along a route: turning in, passing, landing and jumping, but no obligations.
    #[inline]
    pub(crate) fn follow(&self, piece: Piece, route: Route) -> Result<Move, Fault> {
        let from = self.place_of(piece);
        let counted_to = route.end.ok_or(Fault::Overshoot { from })?;
        if !self.may_take(piece.colour, route) {
            return Err(Fault::HomeEntry { turned_in: route.way == Way::TurnIn });
        }
        self.check_passing(piece, route)?;
        let mut played = Move { piece, from, counted_to, to: counted_to, captures: Captures::NONE };
        self.settle(&mut played, counted_to)?;
        if let Some(far_end) = self.table.jump_from(piece.colour, played.to) {
            self.settle(&mut played, far_end)?;
        }
        Ok(played)
    }

    /// The move of a piece that one die takes along the track to an empty square, with nothing
    /// to stop it and nothing else to prefer. Most moves are of this kind, so it is worth a short
    /// cut; `None` means only that the full check is needed.
    #[inline]
    pub(crate) fn quiet_move(&self, piece: Piece, from: Place, roll: Roll) -> Option<Move> {
        let square = from.track_square().filter(|_| roll.is_single())?;
        let to = self.table.plain_route(piece.colour, square, roll.sum())?.end?;
        let is_quiet = self.is_empty(to)
            && self.table.options().must.is_empty()
            && !self.table.is_jump_square(to)
            && !self.may_have_obstacles();
        is_quiet.then_some(Move { piece, from, counted_to: to, to, captures: Captures::NONE })
    }

    /// Whether `home-entry` lets the player take the route's fork.
    #[inline]
    pub(crate) fn may_take(&self, colour: Colour, route: Route) -> bool {
        let turns_in = match route.way {
            Way::Track | Way::Column => return true,
            way => way == Way::TurnIn,
        };
        match self.table.options().home_entry {
            HomeEntry::Optional => true,
            HomeEntry::Forced => turns_in,
            HomeEntry::AfterCapture => turns_in == self.has_captured(colour),
        }
    }

    #[inline]
    pub(crate) fn check_obligations(&self, chosen: &Move, roll: Roll) -> Result<(), Fault> {
        if self.table.options().must.is_empty() {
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
    pub(crate) fn force_move(&self, piece: Piece, to: Place, claims_capture: bool) -> Move {
        let mut captures = match self.land(piece, to) {
            Ok(Landing::Stays(captures)) => captures,
            _ => Captures::NONE,
        };
        if claims_capture && !captures.any() {
            let opponents =
                self.players().filter(|&owner| self.opposing_on(piece.colour, owner, to) > 0);
            opponents
                .filter_map(|owner| self.piece_on(owner, to))
                .for_each(|caught| captures.insert(caught));
        }
        Move { piece, from: self.place_of(piece), counted_to: to, to, captures }
    }

    #[inline]
    fn settle(&self, played: &mut Move, at: Place) -> Result<(), Fault> {
        match self.land(played.piece, at)? {
            Landing::Stays(captures) => {
                played.to = at;
                played.captures.0 |= captures.0;
            }
            Landing::Rebounds => played.to = Place::YARD,
        }
        Ok(())
    }

    /// The earliest piece on each place that holds any.
    #[inline]
    fn distinct_pieces(&self, colour: Colour) -> impl Iterator<Item = Piece> {
        self.pieces_of(colour)
            .filter(move |&piece| self.piece_on(colour, self.place_of(piece)) == Some(piece))
    }

    fn possible_moves(&self, colour: Colour, roll: Roll) -> Moves {
        let mut moves = Moves::new();
        for piece in self.distinct_pieces(colour) {
            for route in self.table.routes(colour, self.place_of(piece), roll) {
                if let Ok(found) = self.follow(piece, route)
                    && !moves.iter().any(|known| known.has_outcome_of(&found))
                {
                    moves.push(found);
                }
            }
        }
        moves
    }

    /// Keeps the moves that fulfil an obligation, if it is in force and any does. Says whether it bound.
    fn narrow(&self, moves: &mut Moves, obligation: u8) -> bool {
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
