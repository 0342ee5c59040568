//! Other pieces: whether one may be passed, and what landing on one does.

use super::{Colour, Fault, Game, OnSafe, Overtake, Pair, Piece, Pieces, Place, Route, Stack};

/// What landing on a place leads to.
#[derive(Clone, Copy)]
pub(super) enum Landing {
    Stays { captures: Pieces },
    Rebounds,
}

impl Game {
    /// Whether a piece may stand in a route's way. If not, there is no need to walk it.
    #[inline(always)]
    pub(super) fn may_meet_obstacle(&self, colour: Colour, route: Route) -> bool {
        let mut obstacles = self.blockades;
        if self.table.options().overtake != Overtake::On {
            obstacles |= self.places_held_by(colour);
        }
        obstacles != 0 && route.may_pass_any(obstacles)
    }

    #[cold]
    #[inline(never)]
    fn places_held_by(&self, colour: Colour) -> u128 {
        self.state.pieces[colour].iter().fold(0, |held, place| held | place.bit())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn check_passing(&self, piece: Piece, route: Route) -> Result<(), Fault> {
        if self.may_meet_obstacle(piece.colour, route) {
            route.passed().try_for_each(|at| self.check_pass(piece, at))
        } else {
            Ok(())
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn land(&self, piece: Piece, at: Place) -> Result<Landing, Fault> {
        let met = self.met_by(piece, at);
        self.check_room(piece, at, met)?;
        self.meet_opponents(piece, at, met)
    }

    /// Refuses a landing on an own piece where only one may stand.
    #[inline(always)]
    pub(super) fn check_room(&self, piece: Piece, at: Place, met: Pieces) -> Result<(), Fault> {
        if met.of(piece.colour).any() && self.table.holds_only_one(piece.colour, at) {
            return Err(Fault::OwnPiece { at });
        }
        Ok(())
    }

    /// What the opposing pieces among `met` make of a landing.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn meet_opponents(
        &self,
        piece: Piece,
        at: Place,
        met: Pieces,
    ) -> Result<Landing, Fault> {
        let options = self.table.options();
        let opposing = self.opposing(piece.colour, met);
        let comes_out =
            || self.place_of(piece) == Place::YARD && at == self.table.start(piece.colour);
        if !opposing.any() || (options.evict && comes_out()) {
            return Ok(Landing::Stays { captures: opposing });
        }
        let mut safe_square = None;
        let mut pair = None;
        let mut captures = Pieces::NONE;
        let mut rebounds = false;
        for (first, group) in opposing.by_colour() {
            let owner = first.colour;
            if group.several() && self.table.makes_blockade(owner, at) {
                return Err(Fault::LandsOnBlockade { at, owner });
            } else if self.table.protects(owner, at) {
                match options.on_safe {
                    OnSafe::Share => {}
                    OnSafe::Blocked => safe_square = Some(owner),
                    OnSafe::Rebound => rebounds = true,
                }
            } else if group.several() {
                match options.pair {
                    Pair::Safe => {}
                    Pair::Blocked => pair = Some(owner),
                    Pair::Rebound => rebounds = true,
                    Pair::CaptureOne => captures = captures.with(Pieces::only(first)),
                    Pair::CaptureAll => captures = captures.with(group),
                }
            } else {
                captures = captures.with(group);
            }
        }
        match (safe_square, pair) {
            (Some(owner), _) => Err(Fault::SafeSquare { at, owner }),
            (_, Some(owner)) => Err(Fault::Pair { at, owner }),
            _ if rebounds => Ok(Landing::Rebounds),
            _ => Ok(Landing::Stays { captures }),
        }
    }

    #[inline(never)]
    pub(super) fn check_pass(&self, piece: Piece, at: Place) -> Result<(), Fault> {
        let (options, met) = (self.table.options(), self.met_by(piece, at));
        let may_block = match options.stack {
            Stack::Off | Stack::Share => Pieces::NONE,
            Stack::Blockade => self.opposing(piece.colour, met),
            Stack::BlockadeAll => met,
        };
        let is_blockade = |(first, group): &(Piece, Pieces)| {
            group.several() && self.table.makes_blockade(first.colour, at)
        };
        if let Some((first, _)) = may_block.by_colour().find(is_blockade) {
            return Err(Fault::PassesBlockade { at, owner: first.colour });
        }
        let may_overtake = match options.overtake {
            Overtake::On => true,
            Overtake::Track => at.is_track(),
            Overtake::Off => false,
        };
        if met.of(piece.colour).any() && !may_overtake {
            Err(Fault::Overtake { at })
        } else {
            Ok(())
        }
    }

    /// The pieces that a moving piece meets on a place. It has been lifted, so it is not one of
    /// them. A column is its owner's alone, and nobody is in the way in a yard or a goal.
    #[inline(always)]
    pub(super) fn met_by(&self, piece: Piece, at: Place) -> Pieces {
        let others = self.pieces_on(at).without(Pieces::only(piece));
        if at.is_track() {
            others
        } else if at.is_column() {
            others.of(piece.colour)
        } else {
            Pieces::NONE
        }
    }

    /// Partners are neither own nor opposing pieces.
    #[inline(always)]
    pub(super) fn opposing(&self, mover: Colour, pieces: Pieces) -> Pieces {
        let others = pieces.without(pieces.of(mover));
        self.table.partner(mover).map_or(others, |partner| others.without(pieces.of(partner)))
    }
}
