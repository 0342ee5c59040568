//! The fast path, for a record in the layout that this program writes.
//!
//! The usual events are matched byte for byte, and all else is handed to `translate`. At any doubt
//! it gives up, and the whole record is read afresh by the general path, so it has no errors.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use memchr::{memchr, memrchr};

use super::fields::{DerivedFields, Raw, RecordFields};
use super::frame::is_modest;
use super::letters::Letters;
use super::translate::Translation;
use crate::formats::Listed;
use crate::game::{Colour, Place};
use crate::record::{Choice, Event, PlainEvent, PlainMove};
use crate::text::Location;

const BEGINNING: &str = r#"{"ldn":"#;
const BEFORE_EVENTS: &str = r#","events":["#;
const AFTER_EVENTS: &str = r#"],"verdict":"#;
/// A longer record is rare, and is left to the path that checks the limits.
const MOST_BYTES: usize = 4 << 20;
/// A little less than an event takes.
const EVENT_BYTES: usize = 50;

static RECORD_BEGINS: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(BEGINNING));
static EVENTS_BEGIN: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(BEFORE_EVENTS));
static EVENTS_END: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(AFTER_EVENTS));

pub(super) fn may_take(text: &str) -> bool {
    text.starts_with(BEGINNING)
}

/// Whether the text holds a line that ends as a record does.
pub(super) fn has_whole_line(text: &str) -> bool {
    let last_break = memrchr(b'\n', text.as_bytes());
    last_break.is_some_and(|end| text[..end].trim_end_matches(['\r', '\n', ',']).ends_with('}'))
}

/// The offset after the bracket that seems to close the events, if it is not within the first
/// `searched` bytes.
pub(super) fn end_of_events(text: &str, searched: usize) -> Option<usize> {
    let from = searched.saturating_sub(AFTER_EVENTS.len());
    Some(from + EVENTS_END.find(&text.as_bytes()[from..])? + 1)
}

/// Whether no other line or record has begun since the first `searched` bytes. To wait for more
/// after a whole record would hold back its verdict.
pub(super) fn surely_goes_on(text: &str, searched: usize) -> bool {
    let new = &text.as_bytes()[searched.max(1)..];
    text.len() < MOST_BYTES && memchr(b'\n', new).is_none() && RECORD_BEGINS.find(new).is_none()
}

/// A record, read up to the end of its events.
pub(super) struct Front {
    listed: Listed,
    pub len: usize,
}

impl Front {
    /// The game, if the rest of the `record` is only what is derived.
    pub fn finish(self, record: &str) -> Option<Listed> {
        let rest = ["{", record.get(self.len..)?.strip_prefix(',')?].concat();
        serde_json::from_str::<DerivedFields>(&rest).ok().map(|_| self.listed)
    }
}

/// `text` is a record up to the end of its events, and begins at `start` in its input.
pub(super) fn read(text: &str, start: Location) -> Option<Front> {
    let heading_len = EVENTS_BEGIN.find(text.as_bytes()).filter(|_| text.len() <= MOST_BYTES)?;
    let mut translation = Translation::new(text, start);
    (translation.listed, translation.letters) = read_heading(&text[..heading_len], start)?;
    translation.listed.places.reserve(text.len() / EVENT_BYTES);
    let mut rest = &text[heading_len + BEFORE_EVENTS.len()..];
    while rest != "]" {
        rest = read_usual_events(&mut translation, text, rest);
        let raw: Raw<'_> = serde_json::Deserializer::from_str(rest).into_iter().next()?.ok()?;
        if !rest.starts_with('{') || !is_modest(raw.get()) {
            return None;
        }
        translation.event(raw).ok()?;
        rest = &rest[raw.get().len()..];
        if rest != "]" {
            rest = rest.strip_prefix(',').filter(|rest| *rest != "]")?;
        }
    }
    Some(Front { listed: translation.listed, len: text.len() })
}

/// `text` is a record up to its events.
fn read_heading(text: &str, start: Location) -> Option<(Listed, Letters)> {
    // A derived field that stood here and after the events would be repeated.
    let object = [text, r#","events":[],"verdict":0,"faults":0,"warnings":0,"end":0}"#].concat();
    let record: RecordFields<'_> = serde_json::from_str(&object).ok()?;
    if !is_modest(text) || record.text.is_some() || record.damage.is_some() {
        return None;
    }
    let mut translation = Translation::new(&object, start);
    translation.heading(&record).ok()?;
    Some((translation.listed, translation.letters))
}

/// Reads usual events, each with a comma after it, and gives the text from the first other event.
/// `rest` is the end of `text`.
fn read_usual_events<'a>(translation: &mut Translation<'a>, text: &str, rest: &'a str) -> &'a str {
    let Location { line, column } = translation.locate(rest);
    // Usual events are ASCII, so each byte is a column.
    let place = |left: usize| Location { line, column: column + rest.len() - left };
    let mut left = rest.as_bytes();
    while let Some((event, letter, after)) = usual_event(left).filter(|it| it.2.starts_with(b"{")) {
        translation.listed.places.push(place(left.len()));
        let letters = &mut translation.letters;
        if event
            .moved
            .is_some_and(|it| letters.is_needed(event.colour, letter, it.from, Some(it.to)))
        {
            let mut event: Event = event.into();
            event.moves_mut().iter_mut().for_each(|only| only.choice = Choice(Some(letter)));
            translation.listed.items.push_event(event);
        } else {
            translation.listed.items.push_plain(event);
        }
        left = after;
    }
    translation.located = (text.len() - left.len(), place(left.len()));
    &rest[rest.len() - left.len()..]
}

/// A pass or a move with one die and no notes, the letter of any piece, and what follows its comma.
#[inline(always)]
fn usual_event(text: &[u8]) -> Option<(PlainEvent, u8, &[u8])> {
    let (colour, text) = colour(text.strip_prefix(br#"{"player":""#)?)?;
    if let Some(text) = text.strip_prefix(br#"","action":"pass","dice":["#) {
        let (die, text) = die(text)?;
        let text = text.strip_prefix(br#"],"moves":[]},"#)?;
        return Some((PlainEvent { colour, die, moved: None }, 0, text));
    }
    let (die, text) = die(text.strip_prefix(br#"","action":"move","dice":["#)?)?;
    let (piece, text) = letter(text.strip_prefix(br#"],"moves":[{"piece":""#)?)?;
    let (from, text) = Place::read(text.strip_prefix(br#"","from":""#)?)?;
    let (to, text) = Place::read(text.strip_prefix(br#"","to":""#)?)?;
    let text = text.strip_prefix(br#"","captures":["#)?;
    let (capture, text) = match text.strip_prefix(b"]}]},") {
        Some(text) => (false, text),
        None => (true, one_capture(text)?.strip_prefix(b"]}]},")?),
    };
    Some((PlainEvent { colour, die, moved: Some(PlainMove { from, to, capture }) }, piece, text))
}

fn one_capture(text: &[u8]) -> Option<&[u8]> {
    let (_, text) = colour(text.strip_prefix(br#"{"player":""#)?)?;
    let (_, text) = letter(text.strip_prefix(br#"","piece":""#)?)?;
    text.strip_prefix(br#""}"#)
}

#[inline(always)]
fn colour(text: &[u8]) -> Option<(Colour, &[u8])> {
    let (&letter, rest) = text.split_first()?;
    Some((Colour::from_letter(letter)?, rest))
}

#[inline(always)]
fn die(text: &[u8]) -> Option<(u8, &[u8])> {
    let [digit @ b'1'..=b'6', rest @ ..] = text else { return None };
    Some((digit - b'0', rest))
}

#[inline(always)]
fn letter(text: &[u8]) -> Option<(u8, &[u8])> {
    let [letter @ b'a'..=b'd', rest @ ..] = text else { return None };
    Some((letter - b'a', rest))
}
