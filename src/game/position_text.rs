//! A position as text: `R:yard,yard,5,h2 Y:yard,27,30,goal turn:R`.

use std::fmt::Write;
use std::str::FromStr;

use arrayvec::ArrayVec;

use super::setup::refuse;
use super::{Colour, ColourList, Game, Place, PositionError, Seats, Setup};
use crate::text::{DASHES, did_you_mean, quoted};

const FIELDS: [&str; 8] = ["turn", "sixes", "last", "tries", "captured", "timeouts", "done", "out"];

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
            let mut separator = ':';
            out.push(colour.letter());
            for place in &self.pieces[colour.index()] {
                out.push(std::mem::replace(&mut separator, ','));
                place.write_to(&mut out);
            }
            out.push(' ');
        }
        if let Some(turn) = self.turn {
            out.push_str("turn:");
            out.extend([turn.map_or('-', Colour::letter), ' ']);
        }
        write_value(&mut out, "sixes", self.sixes);
        write_value(&mut out, "last", self.last);
        write_value(&mut out, "tries", self.tries);
        write_colours(&mut out, "captured", self.captured.map(|set| seats.arrange(set)));
        let each_timeout = |counts: [u8; 4]| {
            seats
                .order()
                .into_iter()
                .flat_map(move |colour| std::iter::repeat_n(colour, counts[colour.index()].into()))
        };
        write_colours(&mut out, "timeouts", self.timeouts.map(each_timeout));
        write_colours(&mut out, "done", self.done.as_ref().map(|list| list.iter().copied()));
        write_colours(&mut out, "out", self.out.map(|set| seats.arrange(set)));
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
            match FIELDS.into_iter().find(|field| field.eq_ignore_ascii_case(name)) {
                Some("turn") if DASHES.contains(&value) => self.turn.replace(None).is_some(),
                Some("turn") => self.turn.replace(Some(read_colour(value)?)).is_some(),
                Some("sixes") => self.sixes.replace(read_count(value)?).is_some(),
                Some("last") => self.last.replace(read_place(value)?).is_some(),
                Some("tries") => self.tries.replace(read_count(value)?).is_some(),
                Some("captured") => self.captured.replace(read_colours(value)?.to_set()).is_some(),
                Some("timeouts") => self.timeouts.replace(read_tally(value)?).is_some(),
                Some("done") => self.done.replace(read_colours(value)?).is_some(),
                Some("out") => self.out.replace(read_colours(value)?.to_set()).is_some(),
                _ => refuse!(
                    "{} is neither a colour nor a field of a position{}",
                    quoted(name),
                    did_you_mean(name, FIELDS)
                ),
            }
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

fn write_value(out: &mut String, name: &str, value: Option<impl std::fmt::Display>) {
    if let Some(value) = value {
        let _ = write!(out, "{name}:{value} ");
    }
}

fn write_colours(out: &mut String, name: &str, colours: Option<impl Iterator<Item = Colour>>) {
    let Some(colours) = colours else { return };
    let mut separator = ':';
    out.push_str(name);
    for colour in colours {
        out.extend([std::mem::replace(&mut separator, ','), colour.letter()]);
    }
    out.push(' ');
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

fn read_place(word: &str) -> Result<Place, PositionError> {
    match Place::from_word(word) {
        Some(place) => Ok(place),
        None if word.is_empty() => {
            refuse!("a place is missing: write R:yard,5,h2 with no spaces inside")
        }
        None => refuse!(
            "{} is not a place: write yard, a square's number, h1 to h7, or goal",
            quoted(word)
        ),
    }
}

fn read_colour(word: &str) -> Result<Colour, PositionError> {
    match Colour::from_word(word) {
        Some(colour) => Ok(colour),
        None => refuse!("{} is not a colour: write R, G, Y or B", quoted(word)),
    }
}

fn read_colours(list: &str) -> Result<ColourList, PositionError> {
    let mut colours = ColourList::EMPTY;
    for word in list.split(',') {
        let colour = read_colour(word)?;
        if !colours.push(colour) {
            refuse!("{colour} is listed twice in {}", quoted(list));
        }
    }
    Ok(colours)
}

fn read_tally(list: &str) -> Result<[u8; 4], PositionError> {
    let mut counts = [0u8; 4];
    for word in list.split(',') {
        let count = &mut counts[read_colour(word)?.index()];
        *count += 1;
        if *count > 9 {
            refuse!("nobody can have more than nine timeouts");
        }
    }
    Ok(counts)
}

fn read_count(word: &str) -> Result<u8, PositionError> {
    match word.as_bytes() {
        [digit @ b'0'..=b'9'] => Ok(digit - b'0'),
        _ => refuse!("{} is not a count of sixes or tries: write 1 or 2", quoted(word)),
    }
}
