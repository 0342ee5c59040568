//! The fast path: the usual events in their canonical spelling, read by hand from bytes.
//!
//! It refuses anything else, and the grammar in `event.rs` then decides. A test holds the two to
//! the same answers.

use crate::game::{Colour, MoveList, Place, Roll};
use crate::record::{Action, Event, Named, PlainEvent, PlainMove, Time, WrittenMove};

/// Reads `R4:1-5`, `R5:27x32` or `R3:-`, and if `TIMED` also `R3:1-4@12.5`. It gives the text after
/// the space or line break that must follow, and which that was.
///
/// `take` is called where each kind is complete, so that no value has to be able to hold both. If
/// it refuses, so does this.
#[inline(always)]
pub(super) fn usual_event<const TIMED: bool>(
    input: &[u8],
    mut take: impl FnMut(PlainEvent, Option<Time>) -> bool,
) -> Option<(&[u8], u8)> {
    let (input, colour) = colour(input)?;
    let (input, die) = face(input)?;
    let input = after(b':', input)?;
    let Some((from, input)) = Place::read(input) else {
        let (input, time) = time::<TIMED>(after(b'-', input)?)?;
        let ending = ending(input)?;
        return take(PlainEvent { colour, die, moved: None }, time).then_some(ending);
    };
    let (input, capture) = link(input)?;
    let (to, input) = Place::read(input)?;
    let (input, time) = time::<TIMED>(input)?;
    let ending = ending(input)?;
    let moved = Some(PlainMove { from, to, capture });
    take(PlainEvent { colour, die, moved }, time).then_some(ending)
}

/// As `usual_event`, for up to two moves and no time: `R6+3:yard-1/1-4`. Each number of moves has a
/// call of its own, which is compiled for just that many. The moves are read in place, as a
/// function that gave a `PlainMove` would pack and unpack it.
#[inline(always)]
pub(super) fn usual_roll<const TWO_DICE: bool>(
    input: &[u8],
    mut take: impl FnMut(Colour, Roll, &[PlainMove]) -> bool,
) -> Option<(&[u8], u8)> {
    let (input, colour) = colour(input)?;
    let (input, roll) = roll::<TWO_DICE>(input)?;
    let input = after(b':', input)?;
    if let [b'-', rest @ ..] = input {
        let ending = ending(rest)?;
        return take(colour, roll, &[]).then_some(ending);
    }
    let (from, input) = Place::read(input)?;
    let (input, capture) = link(input)?;
    let (to, input) = Place::read(input)?;
    let first = PlainMove { from, to, capture };
    let [b'/', input @ ..] = input else {
        let ending = ending(input)?;
        return take(colour, roll, &[first]).then_some(ending);
    };
    let (from, input) = Place::read(input)?;
    let (input, capture) = link(input)?;
    let (to, input) = Place::read(input)?;
    let second = PlainMove { from, to, capture };
    let ending = ending(input)?;
    take(colour, roll, &[first, second]).then_some(ending)
}

/// Reads any event that the two above can, and one of more moves. It gives the text from the space
/// or line break that must follow.
#[inline(always)]
pub(super) fn whole_event(input: &[u8]) -> Option<(&[u8], Event)> {
    let (input, colour) = colour(input)?;
    let (input, roll) = roll::<true>(input).or_else(|| roll::<false>(input))?;
    let (input, action) = match after(b':', input)? {
        [b'-', rest @ ..] => (rest, Action::Pass(roll)),
        input => {
            let (mut input, first) = written_move(input)?;
            let mut moves = MoveList::one(first);
            while let [b'/', next @ ..] = input {
                let (rest, written) = written_move(next)?;
                input = moves.push(written).then_some(rest)?;
            }
            (input, Action::Move(roll, moves))
        }
    };
    let (input, time) = time::<true>(input)?;
    ending(input)?;
    Some((input, Event { time, ..Event::new(colour, action) }))
}

#[inline(always)]
fn after(sign: u8, input: &[u8]) -> Option<&[u8]> {
    match input {
        [first, rest @ ..] if *first == sign => Some(rest),
        _ => None,
    }
}

#[inline(always)]
fn colour(input: &[u8]) -> Option<(&[u8], Colour)> {
    let (&letter, rest) = input.split_first()?;
    Some((rest, Colour::from_letter(letter)?))
}

#[inline(always)]
fn roll<const TWO_DICE: bool>(input: &[u8]) -> Option<(&[u8], Roll)> {
    let (input, first) = face(input)?;
    if !TWO_DICE {
        return Some((input, Roll::one(first)));
    }
    let (input, second) = face(after(b'+', input)?)?;
    Some((input, Roll::two(first, second)))
}

#[inline(always)]
fn written_move(input: &[u8]) -> Option<(&[u8], WrittenMove)> {
    let (from, input) = Place::read(input)?;
    let (input, capture) = link(input)?;
    let (to, input) = Place::read(input)?;
    Some((input, WrittenMove::new(Named::On(from), Some(to), capture)))
}

/// Whether it is the sign of a capture.
#[inline(always)]
fn link(input: &[u8]) -> Option<(&[u8], bool)> {
    match input {
        [b'-', rest @ ..] => Some((rest, false)),
        [b'x', rest @ ..] => Some((rest, true)),
        _ => None,
    }
}

#[inline(always)]
fn face(input: &[u8]) -> Option<(&[u8], u8)> {
    match input {
        [face @ b'1'..=b'6', rest @ ..] => Some((rest, face - b'0')),
        _ => None,
    }
}

/// The time, if there is one and it may be `TIMED`.
#[inline(always)]
fn time<const TIMED: bool>(input: &[u8]) -> Option<(&[u8], Option<Time>)> {
    match input {
        [b'@', rest @ ..] if TIMED => Time::read(rest).map(|(time, rest)| (rest, Some(time))),
        _ => Some((input, None)),
    }
}

#[inline(always)]
fn ending(input: &[u8]) -> Option<(&[u8], u8)> {
    match input {
        [space @ (b' ' | b'\n' | b'\r'), rest @ ..] => Some((rest, *space)),
        _ => None,
    }
}

/// The text after spaces, line breaks and a round number.
#[inline(always)]
pub(super) fn after_plain_spacing(input: &[u8]) -> &[u8] {
    match input {
        [b' ', rest @ ..] if matches!(rest, [letter, ..] if *letter > b'9') => rest,
        [b'1'..=b'9', b'0'..=b'9', b'.', b' ', rest @ ..]
        | [b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', b'.', b' ', rest @ ..] => rest,
        _ => after_round_number(input.trim_ascii_start()).trim_ascii_start(),
    }
}

#[inline(always)]
pub(super) fn after_round_number(input: &[u8]) -> &[u8] {
    let digits = input.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match &input[digits..] {
        [b'.', rest @ ..] if digits > 0 => rest,
        _ => input,
    }
}
