//! Where the grammar of events gave up, and the words for it.

use nom::error::{ErrorKind, ParseError};
use nom::{Err, IResult};

use super::tag::MEANINGFUL;
use crate::formats::ReadError;
use crate::game::{Code, Colour};
use crate::text::quoted;

/// Where the grammar could go no further, and what it wanted there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stuck {
    /// How many bytes were left.
    left: usize,
    expected: Expected,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Expected {
    Event,
    Die,
    Colon,
    Move,
    Destination,
    Leaving,
    End,
}

impl ParseError<&[u8]> for Stuck {
    fn from_error_kind(input: &[u8], _: ErrorKind) -> Self {
        Self { left: input.len(), expected: Expected::Leaving }
    }

    fn append(_: &[u8], _: ErrorKind, other: Self) -> Self {
        other
    }
}

pub(super) type Parsed<'a, T> = IResult<&'a [u8], T, Stuck>;

#[inline(always)]
pub(super) fn stuck<T>(input: &[u8], expected: Expected) -> Parsed<'_, T> {
    Err(Err::Error(Stuck { left: input.len(), expected }))
}

/// The syntax error of the item that begins at `start` in `text`.
#[cold]
pub(super) fn syntax_error(text: &str, start: usize, error: Err<Stuck>) -> Box<ReadError> {
    let (Err::Error(stuck) | Err::Failure(stuck)) = error else {
        unreachable!("no parser here asks for more input")
    };
    let point = text.len() - stuck.left;
    let word_len = text[point..].find(char::is_whitespace).unwrap_or(stuck.left);
    let is_number_with_stop =
        text[point..].starts_with('.') && text[..point].ends_with(|c: char| c.is_ascii_digit());
    let expected = match stuck.expected {
        Expected::Event => return no_event(&text[start..point + word_len], start),
        Expected::Die
            if !text[point..].starts_with(|c: char| c.is_ascii_digit()) && point == start + 1 =>
        {
            return no_event(&text[start..point + word_len], start);
        }
        Expected::Die => "a die from 1 to 6",
        Expected::Colon => "a colon between the roll and its move, as in R4:1-5",
        Expected::Move => "a move such as 1-5 or yard-1, or - for no move",
        Expected::Destination => {
            "a place: yard, a square's number, one of the column such as h1, or goal"
        }
        Expected::Leaving => "resign or timeout, or else a die before the colon",
        Expected::End if is_number_with_stop => {
            "a space (leave out the full stop, which makes digits a round number)"
        }
        Expected::End => "a space or the end of the line",
    };
    let found = match &text[point..point + word_len] {
        "" if point == text.len() => "the end of the game".to_owned(),
        "" if text[point..].starts_with(' ') => "a space".to_owned(),
        "" => "nothing".to_owned(),
        word => quoted(word),
    };
    Code::Syntax
        .at(start..point + word_len, format!("expected {expected}, but found {found}"))
        .pointing_at(point)
}

/// The error for a word at `start` that is not even shaped like an event.
fn no_event(word: &str, start: usize) -> Box<ReadError> {
    let (found, name) = (quoted(word), word.split([':', '=']).next().unwrap_or(word));
    let tag = MEANINGFUL.iter().find(|tag| tag.0.eq_ignore_ascii_case(name));
    let hint = match tag.filter(|_| name.len() < word.len()) {
        Some((name, _)) if Colour::from_name(name).is_some() => {
            format!("; an event begins {}4, and a player is named [{name} \"…\"]", &name[..1])
        }
        Some((name, _)) => format!("; a tag is written [{name} \"…\"]"),
        None => String::new(),
    };
    let expected = "an event such as R4:1-5, a claim, or a {comment}";
    Code::Syntax
        .at(start..start + word.len(), format!("expected {expected}, but found {found}{hint}"))
}
