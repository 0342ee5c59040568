//! Where each piece is drawn, so that stacks and shared squares can be read.

use super::layout::{Layout, Point};
use super::paint::Paint;
use crate::game::{Colour, Game, Piece, Place};

/// A piece as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Token {
    pub colour: Colour,
    pub place: Place,
    at: Point,
    /// Its size, in hundredths of a lone piece's.
    size: i32,
    /// On the top piece of a stack, how many there are. Otherwise 1.
    pub count: usize,
}

/// Every piece of the game, in an order that is the same at each moment of it.
pub(crate) fn tokens(layout: &Layout, game: &Game) -> Vec<Token> {
    let pieces = game.players().flat_map(|colour| game.pieces_of(colour));
    pieces.map(|piece| Token::new(layout, game, piece)).collect()
}

impl Token {
    fn new(layout: &Layout, game: &Game, piece: Piece) -> Self {
        let (colour, place) = (piece.colour, game.place_of(piece));
        let at = layout.stand(piece, place);
        if place == Place::YARD {
            return Self { colour, place, at, size: 112, count: 1 };
        }
        let is_here = |&other: &Colour| {
            other == colour || (place.is_track() && game.count_on(other, place) > 0)
        };
        let colours: Vec<_> = game.players().filter(is_here).collect();
        let (size, offsets): (_, &[(i32, i32)]) = match colours.len() {
            1 => (100, &[(1, 2)]),
            2 => (74, &[(-8, 8), (8, -8)]),
            _ => (64, &[(-10, 10), (10, -10), (10, 10), (-10, -10)]),
        };
        let (x, y) = offsets[colours.iter().take_while(|&&other| other != colour).count()];
        let later = &game.pieces(colour)[usize::from(piece.index) + 1..];
        let (is_top, count) = (!later.contains(&place), game.count_on(colour, place));
        // The lower pieces of a stack peep out from under the top one.
        let lift = match (count, is_top) {
            (1, _) => 0,
            (_, true) => -2,
            (_, false) => 3,
        };
        let at = at + Point::new(x, y + lift);
        Self { colour, place, at, size, count: if is_top { count } else { 1 } }
    }

    pub fn transform(&self) -> String {
        match self.size {
            100 => format!("translate({})", self.at),
            size => format!("translate({}) scale({})", self.at, f64::from(size) / 100.0),
        }
    }

    pub(super) const fn paint(&self) -> Paint {
        Paint::of(self.colour)
    }
}
