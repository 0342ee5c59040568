//! A position as text: `R:yard,yard,5,h2 Y:yard,27,30,goal turn:R`.

use std::str::FromStr;

use arrayvec::ArrayVec;

use super::error::{PositionError, refuse};
use super::fields::{FIELDS, Setup};
use super::values::{read_place, write_list};
use crate::game::{Colour, Game, Place, Seats};
use crate::text::{did_you_mean, quoted};

impl Game {
    /// The canonical position, such as `R:yard,yard,5,h2 Y:yard,27,30,goal turn:R`.
    pub fn position(&self) -> String {
        self.setup().to_text(self.table.seats())
    }
}

impl Setup {
    /// The fields in canonical order, with the pieces in the order they have here.
    pub fn to_text(&self, seats: Seats) -> String {
        let mut out = String::with_capacity(128);
        for colour in seats.arrange(self.colours()) {
            out.extend([colour.letter(), ':']);
            write_list(&mut out, self.pieces[colour.index()].iter().copied(), Place::write_to);
            out.push(' ');
        }
        self.write_fields(seats, &mut out);
        out.pop();
        out
    }

    /// Reads a well-formed field such as `R:5,h2` in one pass, and gives its length. An archive may
    /// claim a position every few events. Anything else is left for `read_field`.
    fn read_plain_pieces(&mut self, text: &[u8]) -> Option<usize> {
        let [letter, b':', list @ ..] = text else { return None };
        let (colour, mut rest, mut places) = (Colour::from_letter(*letter)?, list, ArrayVec::new());
        loop {
            let (place, after) = Place::read(rest)?;
            places.try_push(place).ok()?;
            match after {
                [b',', next @ ..] => rest = next,
                [] | [b' ', ..] if self.pieces[colour.index()].is_empty() => {
                    self.pieces[colour.index()] = places;
                    return Some(text.len() - after.len());
                }
                _ => return None,
            }
        }
    }

    fn read_field(&mut self, name: &str, value: &str) -> Result<(), PositionError> {
        let is_repeated = if let Some(colour) = Colour::from_word(name) {
            !std::mem::replace(&mut self.pieces[colour.index()], read_places(colour, value)?)
                .is_empty()
        } else {
            let Some(field) = FIELDS.iter().find(|field| field.name.eq_ignore_ascii_case(name))
            else {
                let hint = did_you_mean(name, FIELDS.iter().map(|field| field.name));
                refuse!("{} is neither a colour nor a field of a position{hint}", quoted(name));
            };
            let was_given = (field.is_given)(self);
            (field.read)(self, value)?;
            was_given
        };
        if is_repeated {
            refuse!("{name}: is given twice");
        }
        Ok(())
    }
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut setup = Self::default();
        let mut rest = text.trim_start();
        if rest.is_empty() {
            refuse!("the position is empty: write it as R:yard,5 Y:27 turn:R");
        }
        while !rest.is_empty() {
            let len = match setup.read_plain_pieces(rest.as_bytes()) {
                Some(len) => len,
                None => {
                    let field = &rest[..rest.find(char::is_whitespace).unwrap_or(rest.len())];
                    let Some((name, value)) = field.split_once(':') else {
                        refuse!(
                            "{} is not a field: write R:yard,5 or turn:R, with no spaces inside",
                            quoted(field)
                        );
                    };
                    setup.read_field(name, value)?;
                    field.len()
                }
            };
            rest = rest[len..].trim_start();
        }
        Ok(setup)
    }
}

fn read_places(colour: Colour, list: &str) -> Result<ArrayVec<Place, 4>, PositionError> {
    let mut places = ArrayVec::new();
    for word in list.split([',']) {
        if places.try_push(read_place(word)?).is_err() {
            refuse!("{colour} has more than four pieces");
        }
    }
    Ok(places)
}
