//! The places a piece can be, and their names.

use std::fmt;

/// Where a piece is: in its yard, on the track, in its own column or in the goal.
///
/// It is displayed as in a record: `yard`, `17`, `h2` or `goal`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place(u8);

/// A [`Place`], opened up for matching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Yard,
    Track(u8),
    Column(u8),
    Goal,
}

impl Place {
    /// Where pieces wait to come into play.
    pub const YARD: Self = Self(0);
    /// The end of a piece's journey.
    pub const GOAL: Self = Self(Self::COLUMN + 10);
    /// Fills the slots of pieces that are not in the game. It equals no real place.
    pub(crate) const NOWHERE: Self = Self(127);

    /// Above every square number of two digits.
    const COLUMN: u8 = 100;

    /// The number of the track square, from 1, if this is one.
    #[inline]
    pub const fn track_square(self) -> Option<u8> {
        if self.is_track() { Some(self.0) } else { None }
    }

    /// The number of the column square, from 1, if this is one.
    pub const fn column_square(self) -> Option<u8> {
        if self.is_column() { Some(self.0 - Self::COLUMN) } else { None }
    }

    #[inline]
    pub(crate) const fn track(square: u8) -> Self {
        Self(square)
    }

    #[inline]
    pub(crate) const fn column(square: u8) -> Self {
        Self(Self::COLUMN + square)
    }

    /// A number below 128 that differs for each place, for tables and masks.
    #[inline]
    pub(crate) const fn code(self) -> u8 {
        self.0
    }

    /// The place's bit in a mask of places.
    #[inline]
    pub(crate) const fn bit(self) -> u128 {
        1 << (self.0 % 128)
    }

    #[inline]
    pub(crate) const fn is_track(self) -> bool {
        self.0.wrapping_sub(1) < Self::COLUMN - 1
    }

    #[inline]
    pub(crate) const fn is_column(self) -> bool {
        self.0 > Self::COLUMN && self.0 < Self::GOAL.0
    }

    /// Whether this is a square of the track or column, where pieces get in each other's way.
    #[inline]
    pub(crate) const fn is_square(self) -> bool {
        self.0.wrapping_sub(1) < Self::GOAL.0 - 1
    }

    #[inline]
    pub(crate) const fn spot(self) -> Spot {
        match self.0 {
            0 => Spot::Yard,
            square if self.is_track() => Spot::Track(square),
            code if self.is_column() => Spot::Column(code - Self::COLUMN),
            _ => Spot::Goal,
        }
    }

    /// Reads the place that `text` begins with, in any case and on any board, with what follows it.
    #[inline(always)]
    pub(crate) fn read(text: &[u8]) -> Option<(Self, &[u8])> {
        let (&first, rest) = text.split_first()?;
        if let b'1'..=b'9' = first {
            // Arithmetic, not a branch: one digit or two is a coin toss.
            let tens = first - b'0';
            let units = rest.first().map_or(u8::MAX, |next| next.wrapping_sub(b'0'));
            let has_two = units < 10;
            let square =
                std::hint::select_unpredictable(has_two, (tens * 10).wrapping_add(units), tens);
            return Some((Self::track(square), rest.get(usize::from(has_two)..)?));
        }
        if let (b'h', [digit @ b'1'..=b'9', rest @ ..]) = (first | 0x20, rest) {
            return Some((Self::column(digit - b'0'), rest));
        }
        let (word, rest) = text.split_first_chunk::<4>()?;
        const YARD: u32 = u32::from_ne_bytes(*b"yard");
        const GOAL: u32 = u32::from_ne_bytes(*b"goal");
        match u32::from_ne_bytes(*word) | 0x2020_2020 {
            YARD => Some((Self::YARD, rest)),
            GOAL => Some((Self::GOAL, rest)),
            _ => None,
        }
    }

    /// Reads a text that is one place and nothing else.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::read(word.as_bytes()).and_then(|(place, rest)| rest.is_empty().then_some(place))
    }

    /// For a sentence: `the yard`, `17`, `h2` or `the goal`.
    pub(crate) fn named(self) -> String {
        if self.is_square() { self.to_string() } else { format!("the {self}") }
    }

    /// For a sentence: `in the yard` or `on 17`.
    pub(crate) fn at(self) -> String {
        format!("{} {}", if self.is_square() { "on" } else { "in" }, self.named())
    }

    /// Appends the written form. Much faster than going through `Display`.
    pub(crate) fn write_to(self, out: &mut String) {
        let digit = |value: u8| char::from(b'0' + value % 10);
        match self.spot() {
            Spot::Yard => out.push_str("yard"),
            Spot::Goal => out.push_str("goal"),
            Spot::Column(square) => out.extend(['h', digit(square)]),
            Spot::Track(square @ ..10) => out.push(digit(square)),
            Spot::Track(square) => out.extend([digit(square / 10), digit(square)]),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_to(&mut text);
        f.pad(&text)
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NOWHERE { f.pad("-") } else { fmt::Display::fmt(self, f) }
    }
}
