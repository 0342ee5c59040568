//! The part of a game after its tags, read one item at a time from borrowed text.

use std::ops::Range;

use super::event::{event, plain_event};
use super::fit::{Fit, check_fit, not_playing};
use super::stuck::syntax_error;
use super::tag::{self, Meaningful, Tag, meaningful_tag};
use super::{claim, lex, read_result};
use crate::formats::{ReadError, limits};
use crate::game::{Code, Colour, Dice, Standing, Table};
use crate::record::{Claim, Event, Item, PlainEvent};

/// Room for the longest plain event, `R3:yard-goal`, and the space after it.
const WINDOW: usize = 16;

/// A cursor over events, claims and comments. Cloning it keeps the place, to read again from there.
#[derive(Clone, Debug)]
pub(crate) struct Body<'a> {
    text: &'a str,
    rest: &'a [u8],
    /// How many bytes were left where the last item began.
    left_at_item: usize,
    events: usize,
    /// What the items must fit. `None` while looking ahead to learn who plays.
    table: Option<Table>,
    fit: Fit,
    /// The count of events from which on each needs the full checks of `next_item`.
    plain_limit: usize,
    has_own_numbering: bool,
    /// Whose piece a claim's `last:` is, under own numbering.
    roller: Colour,
    /// A `Result` tag is a claim at the end, wherever it stands.
    result_tag: Option<(Claim, Range<usize>)>,
    /// Whether a `reveal:` may still come, and where one has.
    has_commit: bool,
    reveal: Option<Range<usize>>,
}

impl<'a> Body<'a> {
    /// A cursor that checks nothing but the grammar.
    pub(super) fn looking_ahead(text: &'a str, start: usize) -> Self {
        Self {
            text,
            rest: &text.as_bytes()[start..],
            left_at_item: text.len() - start,
            events: 0,
            table: None,
            fit: Fit::LOOSE,
            plain_limit: limits::EVENTS,
            has_own_numbering: false,
            roller: Colour::Red,
            result_tag: None,
            has_commit: true,
            reveal: None,
        }
    }

    /// Makes the cursor check its items against the game's tags.
    pub(super) fn fit_to(&mut self, table: Table, has_commit: bool) {
        self.fit = Fit::of(&table);
        (self.table, self.has_commit) = (Some(table), has_commit);
    }

    /// Squares are counted from each colour's own start, and `first` is the first to roll.
    pub(super) fn renumber(&mut self, first: Colour) {
        (self.has_own_numbering, self.roller, self.plain_limit) = (true, first, 0);
    }

    pub const fn has_own_numbering(&self) -> bool {
        self.has_own_numbering
    }

    /// How many events have been read.
    #[inline]
    pub const fn events_read(&self) -> usize {
        self.events
    }

    /// Where the last item is in the text.
    pub fn span(&self) -> Range<usize> {
        match &self.result_tag {
            Some((_, span)) if self.left_at_item == 0 => span.clone(),
            _ => self.text.len() - self.left_at_item..self.offset(),
        }
    }

    /// Offers `take` one plain event after another, until it refuses one or something else comes.
    /// The last event of a game is never offered, since it may have been cut off.
    ///
    /// Colours and places are not checked against the table: `take` must refuse what does not fit.
    #[inline(always)]
    pub fn offer_plain_events(&mut self, mut take: impl FnMut(PlainEvent) -> bool) {
        if self.fit.dice != Dice::One {
            return;
        }
        let (mut rest, mut room) =
            (after_plain_spacing(self.rest), self.plain_limit.saturating_sub(self.events));
        let room_before = room;
        // A window of fixed size spares the grammar its bounds checks.
        while let Some(window) = rest.first_chunk::<WINDOW>().filter(|_| room > 0) {
            let Some((after, spacing)) = plain_event(window, &mut take) else {
                break;
            };
            rest = &rest[WINDOW - after.len()..];
            if spacing != b' ' {
                rest = after_plain_spacing(rest);
            }
            room -= 1;
        }
        (self.rest, self.events) = (rest, self.events + room_before - room);
    }

    /// The next item if it is an event that nothing but plain spacing and a round number precede.
    /// Anything else, and any trouble, is left for `next_item`.
    #[inline]
    pub fn next_event(&mut self) -> Option<Event> {
        let start = after_plain_spacing(self.rest);
        let (after, event) = event(start)
            .ok()
            .filter(|(_, event)| self.events < self.plain_limit && self.fit.takes(event))?;
        (self.rest, self.left_at_item) = (after, start.len());
        self.events += 1;
        Some(event)
    }

    /// Whether not even a space follows the last item.
    pub const fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    /// The next item, or `None` at the end of the game.
    pub fn next_item(&mut self) -> Result<Option<Item<'a>>, Box<ReadError>> {
        self.read_item().map_err(|damage| damage.at_event(self.events))
    }

    fn read_item(&mut self) -> Result<Option<Item<'a>>, Box<ReadError>> {
        loop {
            self.skip_spacing();
            let start = self.offset();
            let was_at_end = std::mem::replace(&mut self.left_at_item, self.rest.len()) == 0;
            return match self.rest.first() {
                None => Ok(self
                    .result_tag
                    .clone()
                    .filter(|_| !was_at_end)
                    .map(|tag| Item::Claim(tag.0))),
                Some(b'{' | b'#') => {
                    let (comment, end) = tag::comment(self.text, start)?;
                    self.move_to(end);
                    Ok(Some(Item::Comment(comment)))
                }
                Some(b'[') => {
                    let tag = tag::tag(self.text, start)?;
                    self.set_result_tag(&tag)?;
                    self.move_to(tag.span.end);
                    continue;
                }
                Some(_) => self.event_or_claim(start).map(Some),
            };
        }
    }

    /// The events from here to the end, or to the first damage.
    pub fn events(mut self) -> impl Iterator<Item = (Event, Range<usize>)> {
        std::iter::from_fn(move || {
            loop {
                if let Some(event) = self.next_event() {
                    return Some((event, self.span()));
                }
                if let Item::Event(event) = self.next_item().ok()?? {
                    return Some((event, self.span()));
                }
            }
        })
    }

    pub(super) fn set_result_tag(&mut self, tag: &Tag<'_>) -> Result<(), Box<ReadError>> {
        if meaningful_tag(tag.name) != Some(Meaningful::Result) {
            return Err(tag.refused(
                Code::Syntax,
                "expected an event or a claim: only the Result tag may stand after the events",
            ));
        }
        if self.result_tag.is_some() {
            return Err(tag.refused(Code::BadTag, "the tag Result is given twice"));
        }
        let claim = Claim::Result(
            read_result(&tag.value).map_err(|reason| tag.refused(Code::BadTag, reason))?,
        );
        self.check_players_in(&claim, tag.span.clone())?;
        // Anything but 0, so that the claim is still to come in a game that has nothing else.
        self.left_at_item = self.left_at_item.max(1);
        self.result_tag = Some((claim, tag.span.clone()));
        Ok(())
    }

    fn event_or_claim(&mut self, start: usize) -> Result<Item<'a>, Box<ReadError>> {
        if let Some((claim, end)) = claim::claim(self.text, start)? {
            self.move_to(end);
            return self.checked_claim(claim).map(Item::Claim);
        }
        let number = self.events + 1;
        let (rest, event) = event(self.rest)
            .map_err(|error| syntax_error(self.text, start, error).at_event(number))?;
        self.rest = rest;
        let event = self.checked_event(event).map_err(|damage| damage.at_event(number))?;
        self.events = number;
        Ok(Item::Event(event))
    }

    fn checked_event(&mut self, event: Event) -> Result<Event, Box<ReadError>> {
        let span = self.span();
        if self.events >= limits::EVENTS {
            return Err(
                Code::TooLarge.at(span, "the game has more events than the limit of 1,000,000")
            );
        }
        if let Some(reveal) = &self.reveal {
            return Err(Code::Syntax.at(
                reveal.clone(),
                "reveal: must come after the last event, or later dice could be foreseen",
            ));
        }
        let Some(table) = &self.table else { return Ok(event) };
        check_fit(&event, table, span)?;
        if !self.has_own_numbering {
            return Ok(event);
        }
        if event.takes_turn() {
            self.roller = event.colour;
        }
        Ok(event.map_places(|place| table.renumber_to_board(event.colour, place)))
    }

    fn checked_claim(&mut self, mut claim: Claim) -> Result<Claim, Box<ReadError>> {
        self.check_players_in(&claim, self.span())?;
        match (&mut claim, &self.table) {
            (Claim::Reveal(_), _) if !self.has_commit => {
                return Err(Code::Syntax
                    .at(self.span(), "reveal: needs a DiceCommit tag to be checked against"));
            }
            (Claim::Reveal(_), _) if self.reveal.is_some() => {
                return Err(Code::Syntax.at(self.span(), "reveal: is given twice"));
            }
            (Claim::Reveal(_), _) => (self.reveal, self.plain_limit) = (Some(self.span()), 0),
            (Claim::Position(setup), Some(table)) if self.has_own_numbering => {
                setup.renumber_to_board(table, self.roller)
            }
            _ => {}
        }
        Ok(claim)
    }

    fn check_players_in(&self, claim: &Claim, span: Range<usize>) -> Result<(), Box<ReadError>> {
        let stranger = match claim {
            Claim::Result(Some(Standing::Places(list) | Standing::Team(list))) => {
                list.to_set().without(self.fit.players).iter().next()
            }
            Claim::Position(setup) => setup.stranger(self.fit.players),
            _ => None,
        };
        stranger.map_or(Ok(()), |colour| Err(not_playing(colour, self.fit.players, span)))
    }

    fn skip_spacing(&mut self) {
        loop {
            let rest = self.text[self.offset()..]
                .trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
            self.rest = after_round_number(&rest.as_bytes()[lex::fence_len(rest).unwrap_or(0)..]);
            if self.rest.len() == rest.len() {
                return;
            }
        }
    }

    fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn move_to(&mut self, offset: usize) {
        self.rest = &self.text.as_bytes()[offset..];
    }
}

/// The text after spaces, line breaks and a round number.
#[inline(always)]
fn after_plain_spacing(input: &[u8]) -> &[u8] {
    match input {
        [b' ', letter, ..] if *letter > b'9' => &input[1..],
        [b'1'..=b'9', b'0'..=b'9', b'.', b' ', rest @ ..]
        | [b'1'..=b'9', b'0'..=b'9', b'0'..=b'9', b'.', b' ', rest @ ..] => rest,
        _ => after_round_number(input.trim_ascii_start()).trim_ascii_start(),
    }
}

#[inline(always)]
fn after_round_number(input: &[u8]) -> &[u8] {
    let digits = input.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match &input[digits..] {
        [b'.', rest @ ..] if digits > 0 => rest,
        _ => input,
    }
}
