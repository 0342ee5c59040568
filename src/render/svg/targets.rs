//! The places and pieces of a picture as data, so that a program can lay its controls over them.

use serde::Serialize;

use super::emblems::Emblem;
use super::layout::{Layout, Point, SQUARE};
use super::tokens::Token;
use crate::game::{Colour, Place, Spot};

/// A place that can be tapped.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct PlaceTarget {
    /// `None` on the track, which all colours share.
    colour: Option<char>,
    place: String,
    centre: Point,
    /// The side of the square that it takes.
    size: i32,
    spoken: String,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct PieceTarget {
    colour: char,
    letter: char,
    place: String,
    point: Point,
    spoken: String,
}

impl PlaceTarget {
    /// The track in order, then each player's yard, column and goal.
    pub(super) fn all(layout: &Layout) -> Vec<Self> {
        let places = || layout.table.board().places();
        let track = places().filter(|place| place.is_track()).map(|place| (Colour::Red, place));
        let own = layout.table.players_in_order().flat_map(|colour| {
            places().filter(|place| !place.is_track()).map(move |place| (colour, place))
        });
        track.chain(own).map(|(colour, place)| Self::new(layout, colour, place)).collect()
    }

    fn new(layout: &Layout, colour: Colour, place: Place) -> Self {
        let (centre, size) = if place == Place::YARD {
            let side = layout.yard_side();
            (layout.yard_corner(colour) + Point::new(side / 2, side / 2), side)
        } else {
            (layout.centre(colour, place), SQUARE)
        };
        Self {
            colour: (!place.is_track()).then(|| colour.letter()),
            place: place.to_string(),
            centre,
            size,
            spoken: spoken(layout, colour, place),
        }
    }
}

impl PieceTarget {
    pub(super) fn new(Token { piece, stand }: &Token) -> Self {
        let place = Place::from_word(&stand.place).map(Place::at).unwrap_or_default();
        Self {
            colour: piece.colour.letter(),
            letter: piece.letter(),
            place: stand.place.clone(),
            point: stand.at,
            spoken: format!("{}'s piece {}, {place}", piece.colour, piece.letter()),
        }
    }
}

/// `square 1, Red's start`
fn spoken(layout: &Layout, colour: Colour, place: Place) -> String {
    let table = &layout.table;
    let mut parts = vec![match place.spot() {
        Spot::Yard | Spot::Goal => return format!("{colour}'s {place}"),
        Spot::Column(_) => return format!("square {place} of {colour}'s column"),
        Spot::Track(_) => format!("square {place}"),
    }];
    for player in table.players_in_order() {
        parts.extend((table.start(player) == place).then(|| format!("{player}'s start")));
        parts.extend(
            (table.entrance(player) == place).then(|| format!("the way into {player}'s column")),
        );
    }
    parts.extend(Emblem::on(table, place).map(|emblem| emblem.meaning.to_owned()));
    parts.join(", ")
}
