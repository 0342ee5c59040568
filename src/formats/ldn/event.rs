//! The grammar of an event, rule for rule as in `spec/notation.md`, with every tolerated spelling.

use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while};
use nom::character::complete::{anychar, char, one_of};
use nom::combinator::{map_opt, opt, peek, success, value};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Err, Parser};

use super::lex;
use super::stuck::{Expected, Parsed, Stuck, expect, fail_with, is_note, syntax_error};
use crate::formats::ReadError;
use crate::game::{Code, Colour, MoveList, Place};
use crate::record::{Action, AfterRoll, Die, Event, Named, Owner, Time, WrittenMove, WrittenRoll};
use crate::text::{CROSSES, DASHES};

/// `event = colour ( ":" leaving | roll [ ":" outcome ] ) [ "(auto)" ] [ time ]`
pub(super) fn event(input: &str) -> Parsed<'_, Event> {
    let (input, colour) = expect(Expected::Event, colour).parse(input)?;
    let (input, action) = alt((preceded(spaced(':'), leaving), rolled)).parse(input)?;
    let (input, is_auto) = auto(input, action)?;
    let (input, time) = terminated(opt(time), end_of_item).parse(input)?;
    Ok((input, Event { colour, action, is_auto, time }))
}

/// `leaving = "resign" | "timeout"`
fn leaving(input: &str) -> Parsed<'_, Action> {
    let resign = value(Action::Resign, tag_no_case("resign"));
    let timeout = value(Action::Timeout(None), tag_no_case("timeout"));
    expect(Expected::Leaving, alt((resign, timeout))).parse(input)
}

/// `roll [ ":" outcome ]`
fn rolled(input: &str) -> Parsed<'_, Action> {
    (roll, alt((preceded(spaced(':'), outcome), no_outcome)))
        .map(|(roll, after)| Action::of(roll, after))
        .parse(input)
}

/// `roll = die [ "+" die ]`
fn roll(input: &str) -> Parsed<'_, WrittenRoll> {
    (die, opt(preceded(spaced('+'), die)))
        .map(|(first, second)| WrittenRoll { first, second })
        .parse(input)
}

/// `die = "1" | … | "6" | "?"`
fn die(input: &str) -> Parsed<'_, Die> {
    let face = one_of("123456").map(|digit| Die::Face(digit as u8 - b'0'));
    expect(Expected::Die, alt((face, value(Die::Unknown, char('?'))))).parse(input)
}

/// `outcome = moves | "-" | "reroll" | "timeout" | "?"`
fn outcome(input: &str) -> Parsed<'_, AfterRoll> {
    let any = alt((
        moves.map(AfterRoll::Moves),
        value(AfterRoll::Pass, sign(&DASHES)),
        value(AfterRoll::Reroll, tag_no_case("reroll")),
        value(AfterRoll::Timeout, tag_no_case("timeout")),
        value(AfterRoll::Unknown, char('?')),
    ));
    expect(Expected::Move, any).parse(input)
}

/// A roll with no colon has no move, unless one follows that has lost its colon. Reading that as a
/// pass would blame the player for a slip of the pen.
fn no_outcome(input: &str) -> Parsed<'_, AfterRoll> {
    let (next, _) = (blanks, opt((one_of(",;."), blanks))).parse(input)?;
    let is_round_number = next.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.');
    let is_parted = next.len() < input.len();
    let is_joined_word = input.starts_with(|c: char| c.is_ascii_alphabetic())
        && (place(input).is_ok() || terminated(letter, end_of_item).parse(input).is_ok());
    if is_joined_word || (is_parted && place(next).is_ok() && !is_round_number) {
        return fail_with(input, Expected::Colon);
    }
    Ok((input, AfterRoll::Pass))
}

/// `moves = move { "/" move }`
fn moves(input: &str) -> Parsed<'_, MoveList<WrittenMove>> {
    let (mut input, mut moves) = one_move.map(MoveList::one).parse(input)?;
    while let Ok((next, _)) = spaced('/').parse(input) {
        let (rest, written) = expect(Expected::NextMove, one_move).parse(next)?;
        if !moves.push(written) {
            return fail_with(next, Expected::NoMoreMoves);
        }
        input = rest;
    }
    Ok((input, moves))
}

/// `move = [ colour ":" ] ( place | piece ) [ ( "-" | "x" ) place ]`
fn one_move(input: &str) -> Parsed<'_, WrittenMove> {
    let owner = alt((terminated(colour, spaced(':')).map(Owner::Named), success(Owner::Unnamed)));
    let piece = alt((place.map(Named::On), letter));
    let is_capture = alt((value(false, sign(&DASHES)), value(true, sign(&CROSSES))));
    let destination =
        (delimited(blanks, is_capture, blanks), expect(Expected::Destination, place).map(Some));
    (owner, piece, alt((destination, success((false, None)))))
        .map(|(owner, piece, (capture, to))| WrittenMove {
            owner,
            ..WrittenMove::new(piece, to, capture)
        })
        .parse(input)
}

/// `[ "(auto)" ]`. The server can move or pass for a player, and no more.
fn auto(input: &str, action: Action) -> Parsed<'_, bool> {
    let (rest, mark) = opt(tag_no_case("(auto)")).parse(input)?;
    if mark.is_some() && !action.can_be_auto() {
        return fail_with(input, Expected::NoAuto);
    }
    Ok((rest, mark.is_some()))
}

/// `time = "@" digits [ "." 1 to 3 digits ]`
pub(super) fn time(input: &str) -> Parsed<'_, Time> {
    let seconds = terminated(by_bytes(Time::read), peek(end_of_item));
    preceded(char('@'), expect(Expected::Time, seconds)).parse(input)
}

fn colour(input: &str) -> Parsed<'_, Colour> {
    map_opt(anychar, |letter| Colour::from_letter(letter.try_into().ok()?)).parse(input)
}

fn place(input: &str) -> Parsed<'_, Place> {
    by_bytes(Place::read).parse(input)
}

/// `piece = "a" | "b" | "c" | "d"`
fn letter(input: &str) -> Parsed<'_, Named> {
    one_of("abcdABCD").map(|c| Named::Letter(c.to_ascii_lowercase() as u8 - b'a')).parse(input)
}

/// A parser from a type's own reader of ASCII, which the fast path uses too.
fn by_bytes<T>(read: impl Fn(&[u8]) -> Option<(T, &[u8])>) -> impl Fn(&str) -> Parsed<'_, T> {
    move |input| match read(input.as_bytes()) {
        Some((value, rest)) => Ok((&input[input.len() - rest.len()..], value)),
        None => Err(Err::Error(Stuck::at(input))),
    }
}

/// Any one of a sign's spellings.
fn sign(spellings: &'static [&str]) -> impl Fn(&str) -> Parsed<'_, ()> {
    move |input| match spellings.iter().find_map(|sign| input.strip_prefix(sign)) {
        Some(rest) => Ok((rest, ())),
        None => Err(Err::Error(Stuck::at(input))),
    }
}

fn spaced(sign: char) -> impl Fn(&str) -> Parsed<'_, char> {
    move |input| delimited(blanks, char(sign), blanks).parse(input)
}

fn blanks(input: &str) -> Parsed<'_, &str> {
    take_while(lex::is_blank).parse(input)
}

/// An item must not run into what follows it.
pub(super) fn end_of_item(input: &str) -> Parsed<'_, ()> {
    let ends_item = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '{' | '#' | '`');
    if input.chars().next().is_none_or(ends_item) {
        Ok((input, ()))
    } else {
        Err(Err::Error(Stuck::at(input)))
    }
}

/// Whether a comment's text is a round's number and then events, as in `4 R5:28-33 Y2:-`.
pub(crate) fn is_numbered_round(comment: &str) -> bool {
    let rest = comment.trim_start_matches(|c: char| c.is_ascii_digit());
    let events = rest.trim_start_matches(|c: char| c.is_whitespace() || ".:)-".contains(c));
    // A word such as `B2` in a sentence may be a room or a table.
    let is_event = |(rest, _): (&str, Event)| {
        rest.is_empty()
            || events[..events.len() - rest.len()].contains(':')
            || event(rest.trim_start()).is_ok()
    };
    rest.len() < comment.len() && event(events).is_ok_and(is_event)
}

/// Reads a text that is one event and nothing else.
pub(crate) fn read_event(text: &str) -> Result<Event, Box<ReadError>> {
    let start = text.len() - text.trim_start().len();
    match event(&text[start..]) {
        Ok((rest, event)) if rest.trim_ascii().is_empty() => Ok(event),
        Ok((rest, _)) => Err(Code::Syntax.at(
            text.len() - rest.trim_ascii_start().len()..text.len(),
            "expected one event, but found more",
        )),
        Err(_) if is_note(&text[start..]) => Err(Code::Syntax.at(
            start..text.len(),
            "expected an event such as R4:1-5, but found a claim, a statement or a comment",
        )),
        Err(error) => Err(syntax_error(text, start, error)),
    }
}
