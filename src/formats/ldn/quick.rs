//! The fast path: the usual events in their canonical spelling, read by hand from bytes.
//!
//! It refuses anything else, and the grammar in `event.rs` then decides. A test holds the two to
//! the same answers.

use arrayvec::ArrayVec;

use crate::game::{Colour, MoveList, Place, Roll};
use crate::record::{Action, Event, Named, PlainEvent, PlainMove, Time, WrittenMove};

/// What an event may have that a `PlainEvent` has no room for.
#[derive(Clone, Copy, Default)]
pub(super) struct Extras {
    pub second_die: Option<u8>,
    pub time: Option<Time>,
}

/// Reads `R4:1-5`, `R5:27x32` or `R3:-`, and with `EXTRAS` also `R3+4:1-8@12.5`. It gives the text
/// after the space or line break that must follow, and which that was.
///
/// `take` is called where each kind is complete, so that no value has to be able to hold both. If
/// it refuses, so does this.
#[inline(always)]
pub(super) fn usual_event<const EXTRAS: bool>(
    input: &[u8],
    mut take: impl FnMut(PlainEvent, Extras) -> bool,
) -> Option<(&[u8], u8)> {
    let (&letter, input) = input.split_first()?;
    let colour = Colour::from_letter(letter)?;
    let (mut input, die) = face(input)?;
    let mut extras = Extras::default();
    if EXTRAS && let [b'+', rest @ ..] = input {
        let (rest, second) = face(rest)?;
        extras.second_die = Some(second);
        input = rest;
    }
    let input = input.strip_prefix(b":")?;
    let Some((from, input)) = Place::read(input) else {
        let ending = ending::<EXTRAS>(input.strip_prefix(b"-")?, &mut extras)?;
        return take(PlainEvent { colour, die, moved: None }, extras).then_some(ending);
    };
    let (input, capture) = link(input)?;
    let (to, input) = Place::read(input)?;
    let ending = ending::<EXTRAS>(input, &mut extras)?;
    let moved = Some(PlainMove { from, to, capture });
    take(PlainEvent { colour, die, moved }, extras).then_some(ending)
}

/// As `usual_event`, for one die or two and up to three moves: `R6+3:yard-1/1-4`.
#[inline(always)]
pub(super) fn usual_roll(
    input: &[u8],
    mut take: impl FnMut(Colour, Roll, &[PlainMove]) -> bool,
) -> Option<(&[u8], u8)> {
    let (&letter, input) = input.split_first()?;
    let colour = Colour::from_letter(letter)?;
    let (input, roll) = roll(input)?;
    let mut input = input.strip_prefix(b":")?;
    let mut moves = ArrayVec::<PlainMove, 3>::new();
    if let [b'-', rest @ ..] = input {
        input = rest;
    } else {
        loop {
            let (rest, made) = plain_move(input)?;
            moves.try_push(made).ok()?;
            input = rest;
            let [b'/', next @ ..] = input else { break };
            input = next;
        }
    }
    let ending = ending::<false>(input, &mut Extras::default())?;
    take(colour, roll, &moves).then_some(ending)
}

#[inline(always)]
fn roll(input: &[u8]) -> Option<(&[u8], Roll)> {
    match face(input)? {
        ([b'+', rest @ ..], first) => {
            face(rest).map(|(rest, second)| (rest, Roll::two(first, second)))
        }
        (rest, only) => Some((rest, Roll::one(only))),
    }
}

/// Reads any event that `usual_event` can, and also one of several moves: `R6+3:yard-1/1-4`. It
/// gives the text from the space or line break that must follow.
#[inline(always)]
pub(super) fn whole_event(input: &[u8]) -> Option<(&[u8], Event)> {
    let (&letter, input) = input.split_first()?;
    let colour = Colour::from_letter(letter)?;
    let (input, roll) = roll(input)?;
    let (input, action) = match input.strip_prefix(b":")? {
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
    let (time, input) = match input {
        [b'@', rest @ ..] => Time::read(rest).map(|(time, rest)| (Some(time), rest))?,
        _ => (None, input),
    };
    let is_whole = matches!(input, [b' ' | b'\n' | b'\r', ..]);
    is_whole.then_some((input, Event { time, ..Event::new(colour, action) }))
}

#[inline(always)]
fn written_move(input: &[u8]) -> Option<(&[u8], WrittenMove)> {
    let (input, PlainMove { from, to, capture }) = plain_move(input)?;
    Some((input, WrittenMove::new(Named::On(from), Some(to), capture)))
}

#[inline(always)]
fn plain_move(input: &[u8]) -> Option<(&[u8], PlainMove)> {
    let (from, input) = Place::read(input)?;
    let (input, capture) = link(input)?;
    let (to, input) = Place::read(input)?;
    Some((input, PlainMove { from, to, capture }))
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

#[inline(always)]
fn ending<'a, const EXTRAS: bool>(
    mut input: &'a [u8],
    extras: &mut Extras,
) -> Option<(&'a [u8], u8)> {
    if EXTRAS && let [b'@', rest @ ..] = input {
        let (time, rest) = Time::read(rest)?;
        extras.time = Some(time);
        input = rest;
    }
    match input {
        [space @ (b' ' | b'\n' | b'\r'), rest @ ..] => Some((rest, *space)),
        _ => None,
    }
}

/// The text after spaces, line breaks and a round number.
#[inline(always)]
pub(super) fn after_plain_spacing(input: &[u8]) -> &[u8] {
    match input {
        [b' ', letter, ..] if *letter > b'9' => &input[1..],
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
