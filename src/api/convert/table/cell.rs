//! One value of a table.

use std::borrow::Cow;

use crate::game::Colour;
use crate::record::Time;

/// The cells of a column are all of one kind, or empty.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell<'a> {
    /// Unknown, or it does not apply.
    Empty,
    Flag(bool),
    Count(usize),
    Seconds(f64),
    Letter(char),
    /// Never an empty one.
    Text(Cow<'a, str>),
    /// Events as LDN.
    Events(&'a [String]),
}

impl<'a, T: Into<Cell<'a>>> From<Option<T>> for Cell<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

impl From<bool> for Cell<'_> {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<usize> for Cell<'_> {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<u8> for Cell<'_> {
    fn from(count: u8) -> Self {
        Self::Count(count.into())
    }
}

impl From<Time> for Cell<'_> {
    fn from(time: Time) -> Self {
        Self::Seconds(time.millis as f64 / 1000.0)
    }
}

impl From<Colour> for Cell<'_> {
    fn from(colour: Colour) -> Self {
        Self::Letter(colour.letter())
    }
}

impl From<char> for Cell<'_> {
    fn from(letter: char) -> Self {
        Self::Letter(letter)
    }
}

impl<'a> From<Cow<'a, str>> for Cell<'a> {
    fn from(text: Cow<'a, str>) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text) }
    }
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Cow::Borrowed(text).into()
    }
}

impl From<String> for Cell<'_> {
    fn from(text: String) -> Self {
        Cow::<str>::Owned(text).into()
    }
}
