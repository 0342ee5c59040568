//! Where the grammar of events gave up, and the words for it.

use nom::error::{ErrorKind, ParseError};
use nom::{Err, IResult, Parser};

use super::lex::{CLAIM_NAMES, STATEMENT_NAMES};
use crate::formats::{MEANINGFUL, ReadError};
use crate::game::{Code, Colour, MOST_MOVES};
use crate::text::{did_you_mean, quoted};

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
    NextMove,
    NoMoreMoves,
    Destination,
    Leaving,
    NoAuto,
    Time,
    End,
}

impl Stuck {
    /// A parser does not match here. Unless `expect` says otherwise, the item should have ended.
    pub const fn at(input: &str) -> Self {
        Self { left: input.len(), expected: Expected::End }
    }
}

impl ParseError<&str> for Stuck {
    fn from_error_kind(input: &str, _: ErrorKind) -> Self {
        Self::at(input)
    }

    fn append(_: &str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

pub(super) type Parsed<'a, T> = IResult<&'a str, T, Stuck>;

/// Gives up on the item: no other rule of the grammar is tried.
pub(super) const fn fail_with<T>(input: &str, expected: Expected) -> Parsed<'_, T> {
    Err(Err::Failure(Stuck { left: input.len(), expected }))
}

/// A parser that must match, with what to tell the user if it does not.
pub(super) fn expect<'a, T>(
    expected: Expected,
    mut parser: impl Parser<&'a str, Output = T, Error = Stuck>,
) -> impl FnMut(&'a str) -> Parsed<'a, T> {
    move |input| match parser.parse(input) {
        Err(Err::Error(_)) => fail_with(input, expected),
        parsed => parsed,
    }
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
        Expected::Die => "a die from 1 to 6, or ? if it is unknown",
        Expected::Colon => "a colon between the roll and its move, as in R4:1-5",
        Expected::Move => "a move such as 1-5 or yard-1, or - for no move",
        Expected::NextMove => "another move after the /, as in R6+3:yard-1/1-4",
        Expected::NoMoreMoves => {
            let message = format!("the event has more moves than the limit of {MOST_MOVES}");
            return Code::TooLarge.at(start..point + word_len, message).pointing_at(point);
        }
        Expected::Destination if text[point..].starts_with('?') => {
            "a place (if it is unknown, name only the piece, as in R4:1, or write R4:?)"
        }
        Expected::Destination => {
            "a place: yard, a square's number, one of the column such as h1, or goal"
        }
        Expected::Leaving => "resign or timeout, or else a die before the colon",
        Expected::NoAuto => "a space (a timeout or a resignation takes no (auto))",
        Expected::Time => {
            "the seconds since the game began, with up to three decimals, as in R4:1-5(auto)@12.5"
        }
        Expected::End if text[point..].starts_with('(') => {
            "a space, or (auto) for a move that the server made"
        }
        Expected::End if text[..point].ends_with(":?") => {
            "a space (an unknown move is written R4:?, with no places)"
        }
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
        None if word.starts_with(['@', '(']) => {
            "; (auto) and a time follow their event with no space, as in R4:1-5(auto)@12.5"
                .to_owned()
        }
        None if word.starts_with('?') => {
            "; an unknown event still names its player: R?:?".to_owned()
        }
        None if word.contains(':') => {
            let names = CLAIM_NAMES.into_iter().chain(STATEMENT_NAMES);
            did_you_mean(name, names.filter(|_| name.len() > 2))
        }
        None => String::new(),
    };
    let expected = "an event such as R4:1-5, a claim, or a {comment}";
    Code::Syntax
        .at(start..start + word.len(), format!("expected {expected}, but found {found}{hint}"))
}

/// Whether the text begins as an item does that is no event.
pub(super) fn is_note(text: &str) -> bool {
    let name = text.split_once(':').map_or("", |(name, _)| name);
    let mut names = CLAIM_NAMES.into_iter().chain(STATEMENT_NAMES);
    text.starts_with(['{', '#']) || names.any(|known| known.eq_ignore_ascii_case(name))
}
