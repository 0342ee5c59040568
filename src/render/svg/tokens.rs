//! Where each piece is drawn, so that stacks and shared squares can be read.

use serde::Serialize;

use super::arrangement::Arrangement;
use super::layout::{Layout, Point};
use super::paint::Paint;
use crate::game::{Piece, Place};

/// All that changes about a piece when it moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Stand {
    pub place: String,
    pub transform: String,
    /// On the top piece of a stack, how many there are. Otherwise 1.
    pub count: usize,
    /// The transform of the tag that repeats the number of the square that the piece hides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    #[serde(skip)]
    pub(super) at: Point,
}

/// A piece as it is drawn.
#[derive(Clone, Debug)]
pub(super) struct Token {
    pub piece: Piece,
    pub stand: Stand,
}

impl Token {
    pub const fn paint(&self) -> Paint {
        Paint::of(self.piece.colour)
    }
}

/// One for each piece, in the order of the arrangement.
pub(crate) fn stands(layout: &Layout, pieces: &Arrangement) -> Vec<Stand> {
    pieces.0.iter().map(|&(piece, place)| Stand::new(layout, pieces, piece, place)).collect()
}

impl Stand {
    fn new(layout: &Layout, pieces: &Arrangement, piece: Piece, place: Place) -> Self {
        let centre = layout.stand(piece, place);
        if place == Place::YARD {
            return Self::sized(place, centre, 112);
        }
        let here: Vec<_> = pieces.on(piece.colour, place).collect();
        let stacks: Vec<_> = here.chunk_by(|one, other| one.colour == other.colour).collect();
        let (percent, offsets): (_, &[(i32, i32)]) = match stacks.len() {
            1 if place == Place::GOAL => (100, &[(0, 0)]),
            1 => (100, &[(2, 5)]),
            2 => (72, &[(-9, 8), (11, 2)]),
            _ => (60, &[(-10, 12), (11, -6), (11, 12), (-8, -1)]),
        };
        let own = stacks.iter().take_while(|stack| stack[0].colour != piece.colour).count();
        let (stack, (x, y)) = (stacks[own], offsets[own]);
        let is_top = stack.last() == Some(&piece);
        // The lower pieces of a stack peep out from under the top one.
        let lift = if is_top { 0 } else { 4 };
        let has_tag = place.is_square() && here.last() == Some(&piece);
        Self {
            count: if is_top { stack.len() } else { 1 },
            tag: has_tag.then(|| format!("translate({centre})")),
            ..Self::sized(place, centre + Point::new(x, y + lift), percent)
        }
    }

    fn sized(place: Place, at: Point, percent: i32) -> Self {
        let transform = match percent {
            100 => format!("translate({at})"),
            _ => format!("translate({at}) scale({})", f64::from(percent) / 100.0),
        };
        Self { place: place.to_string(), transform, count: 1, tag: None, at }
    }
}
