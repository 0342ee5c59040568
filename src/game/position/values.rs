//! The kinds of value that a position's fields hold, and the text of each.

use super::error::{PositionError, refuse};
use crate::game::{Colour, ColourList, ColourSet, EndReason, Hand, Place, Seats};
use crate::text::{DASHES, listed, quoted};

/// The highest number that the option `timeouts` takes.
const MOST_TIMEOUTS: u8 = 9;

pub(super) trait Value: Sized {
    fn read(text: &str) -> Result<Self, PositionError>;

    fn write(&self, seats: Seats, out: &mut String);

    /// Whether the canonical position leaves out a field with this value.
    fn is_left_out(&self) -> bool {
        false
    }

    /// The colours that it names.
    fn colours(&self) -> ColourSet {
        ColourSet::EMPTY
    }
}

/// Whose turn it is, or nobody's.
impl Value for Option<Colour> {
    fn read(text: &str) -> Result<Self, PositionError> {
        if DASHES.contains(&text) { Ok(None) } else { read_colour(text).map(Some) }
    }

    fn write(&self, _: Seats, out: &mut String) {
        out.push(self.map_or('-', Colour::letter));
    }

    fn colours(&self) -> ColourSet {
        self.iter().copied().collect()
    }
}

/// A count of sixes or tries.
impl Value for u8 {
    fn read(text: &str) -> Result<Self, PositionError> {
        match text.as_bytes() {
            [digit @ b'0'..=b'9'] => Ok(digit - b'0'),
            _ => refuse!("{} is not a count of sixes or tries: write 1 or 2", quoted(text)),
        }
    }

    fn write(&self, _: Seats, out: &mut String) {
        out.push_str(&self.to_string());
    }

    fn is_left_out(&self) -> bool {
        *self == 0
    }
}

impl Value for Place {
    fn read(text: &str) -> Result<Self, PositionError> {
        read_place(text)
    }

    fn write(&self, _: Seats, out: &mut String) {
        self.write_to(out);
    }

    /// No piece is at risk in the yard or the goal.
    fn is_left_out(&self) -> bool {
        !self.is_square()
    }
}

impl Value for ColourList {
    fn read(text: &str) -> Result<Self, PositionError> {
        let mut colours = Self::EMPTY;
        for word in text.split(',') {
            let colour = read_colour(word)?;
            if !colours.push(colour) {
                refuse!("{colour} is listed twice in {}", quoted(text));
            }
        }
        Ok(colours)
    }

    fn write(&self, _: Seats, out: &mut String) {
        write_colours(out, self.iter().copied());
    }

    fn is_left_out(&self) -> bool {
        self.is_empty()
    }

    fn colours(&self) -> ColourSet {
        self.to_set()
    }
}

impl Value for ColourSet {
    fn read(text: &str) -> Result<Self, PositionError> {
        ColourList::read(text).map(ColourList::to_set)
    }

    fn write(&self, seats: Seats, out: &mut String) {
        write_colours(out, seats.arrange(*self));
    }

    fn is_left_out(&self) -> bool {
        self.is_empty()
    }

    fn colours(&self) -> ColourSet {
        *self
    }
}

/// A count for each colour, written as that many of its letter.
impl Value for [u8; 4] {
    fn read(text: &str) -> Result<Self, PositionError> {
        let mut counts = [0; 4];
        for word in text.split(',') {
            let count = &mut counts[read_colour(word)?.index()];
            *count += 1;
            if *count > MOST_TIMEOUTS {
                refuse!("nobody can have more than nine timeouts");
            }
        }
        Ok(counts)
    }

    fn write(&self, seats: Seats, out: &mut String) {
        let repeated = |colour: Colour| std::iter::repeat_n(colour, self[colour.index()].into());
        write_colours(out, seats.order().into_iter().flat_map(repeated));
    }

    fn is_left_out(&self) -> bool {
        *self == [0; 4]
    }

    fn colours(&self) -> ColourSet {
        Colour::ALL.into_iter().filter(|colour| self[colour.index()] > 0).collect()
    }
}

impl Value for Hand {
    fn read(text: &str) -> Result<Self, PositionError> {
        let mut hand = Self::EMPTY;
        for word in text.split(',') {
            let [digit @ b'1'..=b'6'] = word.as_bytes() else {
                refuse!("{} is not a face of a die: write hand:6,3", quoted(word));
            };
            if hand.len() == Self::LIMIT {
                refuse!("a hand holds no more than {} faces", Self::LIMIT);
            }
            hand = hand.with(digit - b'0');
        }
        Ok(hand)
    }

    fn write(&self, _: Seats, out: &mut String) {
        write_list(out, self.faces(), |face, out| out.push(char::from(b'0' + face)));
    }

    fn is_left_out(&self) -> bool {
        self.is_empty()
    }
}

impl Value for EndReason {
    fn read(text: &str) -> Result<Self, PositionError> {
        match Self::from_name(text) {
            Some(reason) => Ok(reason),
            None => {
                refuse!("{} is not an ending: write {}", quoted(text), listed(Self::ALL, "or"))
            }
        }
    }

    fn write(&self, _: Seats, out: &mut String) {
        out.push_str(self.name());
    }
}

pub(super) fn read_place(word: &str) -> Result<Place, PositionError> {
    match Place::from_word(word) {
        Some(place) => Ok(place),
        None if word.is_empty() => {
            refuse!("a place is missing: write R:yard,5,h2 with no spaces inside")
        }
        None => refuse!(
            "{} is not a place: write yard, a square's number, h1 to h8, or goal",
            quoted(word)
        ),
    }
}

pub(super) fn read_colour(word: &str) -> Result<Colour, PositionError> {
    match Colour::from_word(word) {
        Some(colour) => Ok(colour),
        None => refuse!("{} is not a colour: write R, G, Y or B", quoted(word)),
    }
}

fn write_colours(out: &mut String, colours: impl Iterator<Item = Colour>) {
    write_list(out, colours, |colour, out| out.push(colour.letter()));
}

/// Joins the members with commas.
pub(super) fn write_list<T>(
    out: &mut String,
    members: impl Iterator<Item = T>,
    write: impl Fn(T, &mut String),
) {
    for (index, member) in members.enumerate() {
        if index > 0 {
            out.push(',');
        }
        write(member, out);
    }
}
