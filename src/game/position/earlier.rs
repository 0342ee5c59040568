//! The field `before:`, which holds the board as it was when the turn began.

use super::error::{PositionError, refuse};
use super::values::{Value, read_colour, read_place, write_list};
use crate::game::{ByColour, Colour, ColourSet, Place, Seats, Table};
use crate::sorting::SortOn;
use crate::text::quoted;

const NO_PIECES: &str = "none";

/// Each colour's pieces in the order of their letters. Those that are not listed are in the yard.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Earlier(ByColour<[Place; 4]>);

impl Earlier {
    const ALL_IN_YARDS: Self = Self(ByColour([[Place::YARD; 4]; 4]));

    pub(super) fn of(pieces: ByColour<[Place; 4]>) -> Self {
        Self(pieces).map(|_, place| if place == Place::NOWHERE { Place::YARD } else { place })
    }

    /// A colour's places, up to the last that is not the yard.
    pub fn pieces(&self, colour: Colour) -> &[Place] {
        let places = &self.0[colour];
        &places[..places.iter().rposition(|&place| place != Place::YARD).map_or(0, |last| last + 1)]
    }

    pub(super) fn map(self, rename: impl Fn(Colour, Place) -> Place) -> Self {
        Self(ByColour::from_fn(|colour| self.0[colour].map(|place| rename(colour, place))))
    }

    /// Puts each colour's least advanced piece first, and those in the yard last.
    pub(super) fn sort(&mut self, table: &Table) {
        for colour in Colour::ALL {
            self.0[colour].sort_on(|&at| (at == Place::YARD, table.progress(colour, at)));
        }
    }

    /// Whether each piece, by its letter, is in the same place in both.
    pub(super) fn is_same_by_letter(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// Two are the same board whatever the pieces' letters.
impl PartialEq for Earlier {
    fn eq(&self, other: &Self) -> bool {
        let sorted = |places: [Place; 4]| {
            let mut codes = places.map(Place::code);
            codes.sort_on(|&it| it);
            codes
        };
        self.0.0.map(sorted) == other.0.0.map(sorted)
    }
}

impl Value for Earlier {
    fn read(text: &str) -> Result<Self, PositionError> {
        let mut board = Self::ALL_IN_YARDS;
        if text.eq_ignore_ascii_case(NO_PIECES) {
            return Ok(board);
        }
        let mut listed = ByColour([0; 4]);
        for word in text.split(',') {
            let Some((colour, place)) = word.split_once(':') else {
                refuse!("{} is not a piece: write before:R:2,Y:30 or before:none", quoted(word));
            };
            let colour = read_colour(colour)?;
            let Some(slot) = board.0[colour].get_mut(listed[colour]) else {
                refuse!("{colour} has more than four pieces in before:");
            };
            *slot = read_place(place)?;
            listed[colour] += 1;
        }
        Ok(board)
    }

    fn write(&self, seats: Seats, out: &mut String) {
        if self.colours().is_empty() {
            return out.push_str(NO_PIECES);
        }
        let pieces_of = |colour| self.pieces(colour).iter().map(move |&place| (colour, place));
        write_list(out, seats.order().into_iter().flat_map(pieces_of), |(colour, place), out| {
            out.extend([colour.letter(), ':']);
            place.write_to(out);
        });
    }

    fn colours(&self) -> ColourSet {
        Colour::ALL.into_iter().filter(|&colour| !self.pieces(colour).is_empty()).collect()
    }
}
