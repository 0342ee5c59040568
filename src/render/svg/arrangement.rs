//! Where the pieces stand, whether or not the rules could have put them there.

use crate::game::{Colour, Game, Piece, Place};

/// In seat order, then by letter.
#[derive(Clone, Debug)]
pub(crate) struct Arrangement(pub Vec<(Piece, Place)>);

impl Arrangement {
    pub fn of(game: &Game) -> Self {
        let pieces = game.players().flat_map(|colour| game.pieces_of(colour));
        Self(pieces.map(|piece| (piece, game.place_of(piece))).collect())
    }

    /// The pieces on a place. Off the track, each colour has its own place of that name.
    pub(super) fn on(&self, colour: Colour, place: Place) -> impl Iterator<Item = Piece> {
        let here = self.0.iter().filter(move |(_, at)| *at == place).map(|&(piece, _)| piece);
        here.filter(move |piece| place.is_track() || piece.colour == colour)
    }
}
