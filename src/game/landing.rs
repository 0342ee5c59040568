//! Other pieces: whether one may be passed, and what landing on one does.

use super::moves::Captures;
use super::{Colour, Fault, Game, OnSafe, Overtake, Pair, Piece, Place, Route, Stack};

/// What landing on a place leads to.
#[derive(Clone, Copy)]
pub(super) enum Landing {
    Stays(Captures),
    Rebounds,
}

impl Game {
    /// Whether pieces can stand in the way of a route at all, as the board is now.
    #[inline]
    pub(super) fn may_have_obstacles(&self) -> bool {
        let options = self.table.options();
        options.overtake != Overtake::On || (options.stack.makes_blockades() && self.has_any_pair())
    }

    #[inline]
    pub(super) fn check_passing(&self, piece: Piece, route: Route) -> Result<(), Fault> {
        if !self.may_have_obstacles() {
            return Ok(());
        }
        let mut passed = self.table.passed(piece.colour, route);
        passed
            .try_for_each(|at| if self.is_empty(at) { Ok(()) } else { self.check_pass(piece, at) })
    }

    #[inline]
    pub(super) fn land(&self, piece: Piece, at: Place) -> Result<Landing, Fault> {
        if self.is_empty(at) {
            Ok(Landing::Stays(Captures::NONE))
        } else {
            self.land_among_pieces(piece, at)
        }
    }

    fn check_pass(&self, piece: Piece, at: Place) -> Result<(), Fault> {
        let options = self.table.options();
        let own = self.others_of_colour_on(piece, at);
        let stops = |owner: Colour| match options.stack {
            Stack::Off | Stack::Share => false,
            Stack::Blockade | Stack::BlockadeAll if !at.is_square() => false,
            Stack::BlockadeAll if owner == piece.colour => own >= 2,
            Stack::BlockadeAll => at.is_track() && self.count_on(owner, at) >= 2,
            Stack::Blockade => self.opposing_on(piece.colour, owner, at) >= 2,
        };
        if let Some(owner) = self.players().find(|&owner| stops(owner)) {
            return Err(Fault::PassesBlockade { at, owner });
        }
        let may_overtake = match options.overtake {
            Overtake::On => true,
            Overtake::Track => !at.is_column(),
            Overtake::Off => !at.is_square(),
        };
        if own > 0 && !may_overtake { Err(Fault::Overtake { at }) } else { Ok(()) }
    }

    fn land_among_pieces(&self, piece: Piece, at: Place) -> Result<Landing, Fault> {
        if self.table.holds_only_one(at) && self.others_of_colour_on(piece, at) > 0 {
            return Err(Fault::OwnPiece { at });
        }
        let options = self.table.options();
        let (mut safe_square, mut pair) = (None, None);
        let (mut captures, mut rebounds) = (Captures::NONE, false);
        for owner in self.table.seats().order() {
            let Some(first) = self.piece_on(owner, at) else { continue };
            match self.opposing_on(piece.colour, owner, at) {
                0 => {}
                2.. if options.stack.makes_blockades() => {
                    return Err(Fault::LandsOnBlockade { at, owner });
                }
                _ if self.table.protects(owner, at) => match options.on_safe {
                    OnSafe::Share => {}
                    OnSafe::Blocked => safe_square = Some(Fault::SafeSquare { at, owner }),
                    OnSafe::Rebound => rebounds = true,
                },
                1 => captures.insert(first),
                _ => match options.pair {
                    Pair::Safe => {}
                    Pair::Blocked => pair = Some(Fault::Pair { at, owner }),
                    Pair::Rebound => rebounds = true,
                    Pair::CaptureOne => captures.insert(first),
                    Pair::CaptureAll => {
                        self.pieces_of(owner)
                            .filter(|&caught| self.place_of(caught) == at)
                            .for_each(|caught| captures.insert(caught));
                    }
                },
            }
        }
        match safe_square.or(pair) {
            Some(fault) => Err(fault),
            None if rebounds => Ok(Landing::Rebounds),
            None => Ok(Landing::Stays(captures)),
        }
    }

    /// The moving piece has been lifted, so it is never in its own way.
    fn others_of_colour_on(&self, piece: Piece, at: Place) -> usize {
        self.count_on(piece.colour, at) - usize::from(self.place_of(piece) == at)
    }

    /// How many of `owner`'s pieces the mover meets here as opponents. Columns never meet.
    pub(super) fn opposing_on(&self, mover: Colour, owner: Colour, at: Place) -> usize {
        if at.is_track() && self.table.are_opponents(mover, owner) {
            self.count_on(owner, at)
        } else {
            0
        }
    }

    /// Whether two pieces of one colour share a square anywhere.
    #[inline]
    fn has_any_pair(&self) -> bool {
        // Each piece against the next two of its colour, without early exits so that it vectorises.
        let turned = |by: u32| {
            self.state.pieces.map(|slots| {
                u32::from_le_bytes(slots.map(Place::code)).rotate_right(by).to_le_bytes()
            })
        };
        let (next, opposite) = (turned(8), turned(16));
        let neighbours = next.as_flattened().iter().zip(opposite.as_flattened());
        self.state.pieces.as_flattened().iter().zip(neighbours).fold(
            false,
            |found, (place, (&next, &opposite))| {
                found | (place.is_square() & ((place.code() == next) | (place.code() == opposite)))
            },
        )
    }
}
