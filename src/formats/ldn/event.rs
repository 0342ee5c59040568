//! The grammar of an event.
//!
//! This runs for every event of an archive, so it works on bytes, and each leaf tries the canonical
//! spelling before it turns to a cold function for the others.

use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::combinator::value;

use nom::sequence::{preceded, terminated};
use nom::{Err, Parser};

use super::lex;
use super::stuck::{Expected, Parsed, Stuck, stuck, syntax_error};
use crate::formats::ReadError;
use crate::game::{Code, Colour, Place, Roll};
use crate::record::{Action, Event, Named, PlainEvent, PlainMove, WrittenMove};
use crate::text::{CROSSES, DASHES};

/// `event = colour ( roll [ ":" move ] | ":" ( "resign" | "timeout" ) )`
#[inline(always)]
pub(super) fn event(input: &[u8]) -> Parsed<'_, Event> {
    let (input, colour) = colour(input)?;
    let (input, action) = match roll(input) {
        Ok((input, roll)) => after_roll(input, roll)?,
        Err(no_roll) => without_roll(input, no_roll)?,
    };
    let (input, ()) = end_of_item(input)?;
    Ok((input, Event::new(colour, action)))
}

/// The commonest kinds of `event` in canonical spelling, `R4:1-5`, `R5:27x32` and `R3:-`, with the
/// space or line break after them. `take` is called where each is complete, so that no value has to
/// be able to hold both; the parser fails if it refuses.
#[inline(always)]
pub(super) fn plain_event<'a>(
    input: &'a [u8],
    take: &mut impl FnMut(PlainEvent) -> bool,
) -> Option<(&'a [u8], u8)> {
    let (input, colour) = colour(input).ok()?;
    let (input, die) = die(input).ok()?;
    let input = input.strip_prefix(b":")?;
    let Ok((input, from)) = place(input) else {
        let ending = spacing(input.strip_prefix(b"-")?).ok()?;
        return take(PlainEvent { colour, die, moved: None }).then_some(ending);
    };
    let (input, capture) = link(input).ok()?;
    let (input, to) = place(input).ok()?;
    let ending = spacing(input).ok()?;
    take(PlainEvent { colour, die, moved: Some(PlainMove { from, to, capture }) }).then_some(ending)
}

#[inline(always)]
fn spacing(input: &[u8]) -> Parsed<'_, u8> {
    match input {
        [space @ (b' ' | b'\n' | b'\r'), rest @ ..] => Ok((rest, *space)),
        _ => stuck(input, Expected::End),
    }
}

/// Whether it is the sign of a capture.
#[inline(always)]
fn link(input: &[u8]) -> Parsed<'_, bool> {
    match input {
        [b'-', rest @ ..] => Ok((rest, false)),
        [b'x', rest @ ..] => Ok((rest, true)),
        _ => stuck(input, Expected::Destination),
    }
}

#[inline(always)]
fn colour(input: &[u8]) -> Parsed<'_, Colour> {
    match input.split_first().and_then(|(&letter, rest)| Some((rest, Colour::from_letter(letter)?)))
    {
        Some(parsed) => Ok(parsed),
        None => stuck(input, Expected::Event),
    }
}

/// `roll = die [ "+" die ]`
#[inline(always)]
fn roll(input: &[u8]) -> Parsed<'_, Roll> {
    let (rest, first) = die(input)?;
    match rest {
        [b':', ..] => Ok((rest, Roll::one(first))),
        _ => second_die(rest, first),
    }
}

fn second_die(input: &[u8], first: u8) -> Parsed<'_, Roll> {
    // The usual spelling goes first, as looking for blanks slows every event of a two-dice game.
    if let [b'+', rest @ ..] = input
        && let Ok((rest, second)) = die(rest)
    {
        return Ok((rest, Roll::two(first, second)));
    }
    match skip_blanks(input) {
        [b'+', rest @ ..] => die.map(|second| Roll::two(first, second)).parse(skip_blanks(rest)),
        _ => Ok((input, Roll::one(first))),
    }
}

#[inline(always)]
fn die(input: &[u8]) -> Parsed<'_, u8> {
    match input {
        [face @ b'1'..=b'6', rest @ ..] => Ok((rest, face - b'0')),
        _ => stuck(input, Expected::Die),
    }
}

/// `move = piece [ ( "-" | "x" ) place ] | "-" | "timeout"`
#[inline(always)]
fn after_roll(input: &[u8], roll: Roll) -> Parsed<'_, Action> {
    let Ok((input, ())) = colon(input) else { return bare_roll(input, roll) };
    match place(input) {
        Ok((input, from)) => destination(input, roll, Named::On(from)),
        Err(_) => match input {
            [b'-', b' ' | b'\n' | b'\r', ..] => Ok((&input[1..], Action::Pass(roll))),
            _ => other_move(input, roll),
        },
    }
}

/// A roll with no colon has no move, unless one follows that has lost its colon. Reading that as a
/// pass would blame the player for a slip of the pen.
#[cold]
fn bare_roll(input: &[u8], roll: Roll) -> Parsed<'_, Action> {
    let next = match skip_blanks(input) {
        [b',' | b';' | b'.', rest @ ..] => skip_blanks(rest),
        rest => rest,
    };
    let is_round_number = next.iter().find(|byte| !byte.is_ascii_digit()) == Some(&b'.');
    let is_parted = next.len() < input.len();
    let is_joined_word = input.first().is_some_and(u8::is_ascii_alphabetic)
        && (place(input).is_ok() || terminated(letter, end_of_item).parse(input).is_ok());
    if is_joined_word || (is_parted && place(next).is_ok() && !is_round_number) {
        return stuck(input, Expected::Colon);
    }
    Ok((input, Action::Pass(roll)))
}

#[cold]
fn other_move(input: &[u8], roll: Roll) -> Parsed<'_, Action> {
    let input = skip_blanks(input);
    if let Ok((input, piece)) = alt((place.map(Named::On), letter)).parse(input) {
        return destination(input, roll, piece);
    }
    let timeout = value(Action::Timeout(Some(roll)), tag_no_case("timeout"));
    alt((value(Action::Pass(roll), sign(&DASHES)), timeout))
        .parse(input)
        .or_else(|_| stuck(input, Expected::Move))
}

#[inline(always)]
fn destination(input: &[u8], roll: Roll, piece: Named) -> Parsed<'_, Action> {
    if let Ok((rest, capture)) = link(input)
        && let Ok((rest, to)) = place(rest)
    {
        return Ok((rest, Action::one_move(roll, WrittenMove { piece, to: Some(to), capture })));
    }
    let (rest, (to, capture)) = other_destination(input)?;
    Ok((rest, Action::one_move(roll, WrittenMove { piece, to, capture })))
}

#[cold]
fn other_destination(input: &[u8]) -> Parsed<'_, (Option<Place>, bool)> {
    let link = alt((value(false, sign(&DASHES)), value(true, sign(&CROSSES))));
    match terminated(link, blanks).parse(skip_blanks(input)) {
        Ok((rest, capture)) => place.map(|to| (Some(to), capture)).parse(rest),
        Err(_) => Ok((input, (None, false))),
    }
}

#[cold]
fn without_roll(input: &[u8], no_roll: Err<Stuck>) -> Parsed<'_, Action> {
    let (input, ()) = colon(input).map_err(|_| no_roll)?;
    let resign = value(Action::Resign, tag_no_case("resign"));
    preceded(blanks, alt((resign, value(Action::Timeout(None), tag_no_case("timeout")))))
        .parse(input)
}

#[inline(always)]
fn colon(input: &[u8]) -> Parsed<'_, ()> {
    match input {
        [b':', rest @ ..] => Ok((rest, ())),
        _ => skip_blanks(input)
            .strip_prefix(b":")
            .map_or_else(|| stuck(input, Expected::End), |rest| Ok((rest, ()))),
    }
}

#[inline(always)]
fn place(input: &[u8]) -> Parsed<'_, Place> {
    match Place::read(input) {
        Some((place, rest)) => Ok((rest, place)),
        None => stuck(input, Expected::Destination),
    }
}

fn letter(input: &[u8]) -> Parsed<'_, Named> {
    match input.split_first().map(|(first, rest)| (first.to_ascii_lowercase(), rest)) {
        Some((letter @ b'a'..=b'd', rest)) => Ok((rest, Named::Letter(letter - b'a'))),
        _ => stuck(input, Expected::Move),
    }
}

/// Any one of a sign's spellings.
fn sign<'a>(spellings: &'static [&str]) -> impl Fn(&'a [u8]) -> Parsed<'a, ()> {
    move |input| match spellings.iter().find_map(|sign| input.strip_prefix(sign.as_bytes())) {
        Some(rest) => Ok((rest, ())),
        None => stuck(input, Expected::Move),
    }
}

fn blanks(input: &[u8]) -> Parsed<'_, ()> {
    Ok((skip_blanks(input), ()))
}

#[cold]
fn skip_blanks(mut input: &[u8]) -> &[u8] {
    while let Some(blank) = first_char(input).filter(|&c| lex::is_blank(c)) {
        input = &input[blank.len_utf8()..];
    }
    input
}

fn first_char(input: &[u8]) -> Option<char> {
    input[..input.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

/// An event or claim must not run into what follows it.
#[inline(always)]
pub(super) fn end_of_item(input: &[u8]) -> Parsed<'_, ()> {
    #[cold]
    fn is_other_ending(input: &[u8]) -> bool {
        first_char(input)
            .is_none_or(|c| c.is_whitespace() || matches!(c, ',' | ';' | '{' | '#' | '`'))
    }
    if spacing(input).is_ok() || is_other_ending(input) {
        Ok((input, ()))
    } else {
        stuck(input, Expected::End)
    }
}

/// Reads a text that is one event and nothing else.
pub(crate) fn read_event(text: &str) -> Result<Event, Box<ReadError>> {
    let start = text.len() - text.trim_start().len();
    match event(&text.as_bytes()[start..]) {
        Ok((rest, event)) if rest.trim_ascii().is_empty() => Ok(event),
        Ok((rest, _)) => Err(Code::Syntax.at(
            text.len() - rest.trim_ascii_start().len()..text.len(),
            "expected one event, but found more",
        )),
        Err(error) => Err(syntax_error(text, start, error)),
    }
}
