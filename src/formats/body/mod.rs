//! The items of a game, from any format, checked against its tags as they are read.

mod checks;

use std::cell::Cell;
use std::ops::Range;

use super::fit::Fit;
use super::ldn::{TextCursor, Written};
use super::{Format, Listed, ReadError, limits};
use crate::game::{Colour, Game, PositionError, Roll, Setup, Table};
use crate::record::{Claim, Event, Item, Items, PlainEvent, PlainMove, Statement, Time};

type Read<T> = Result<T, Box<ReadError>>;

/// A cursor over a game's items. Cloning it keeps the place, to read again from there.
#[derive(Clone, Debug)]
pub(crate) struct Body<'a> {
    cursor: Cursor<'a>,
    format: Format,
    events: usize,
    /// What the items must fit. `None` while looking ahead to learn who plays.
    table: Option<Table>,
    fit: Fit,
    /// Whether an event that fits the table needs none of the other checks of `next_item`.
    fast_path: bool,
    has_own_numbering: bool,
    /// Whose piece a position's `last:` is, under own numbering.
    roller: Colour,
    /// A `Result` tag is a claim at the end, wherever it stands.
    result_tag: Option<(Claim, Range<usize>)>,
    has_given_result_tag: bool,
    /// Whether a `reveal:` may come, and where one has.
    has_commit: bool,
    reveal: Option<Range<usize>>,
    has_nonce: bool,
    omits_passes: bool,
    /// The last time that was written, and the one before it if that is higher.
    time: Option<Time>,
    higher_time_before: Option<Time>,
    /// What the last `set:` found by reading ahead, and the number of the event that showed it.
    /// Without this, each of a run of them would read all the others.
    turn_after_set: Cell<(Option<Colour>, usize)>,
}

#[derive(Clone, Debug)]
enum Cursor<'a> {
    Text(TextCursor<'a>),
    /// With the span of the last item, in marks.
    List(Items<'a>, Range<usize>),
}

impl<'a> Body<'a> {
    /// The items that begin at `start`, with nothing checked but the grammar.
    pub(super) fn of_text(text: &'a str, start: usize) -> Self {
        Self::unchecked(Cursor::Text(TextCursor::new(text, start)), Format::Ldn)
    }

    pub(super) fn of_list(listed: &'a Listed) -> Self {
        let first = listed.tags.len();
        Self::unchecked(Cursor::List(listed.items.iter(), first..first), listed.format)
    }

    const fn unchecked(cursor: Cursor<'a>, format: Format) -> Self {
        Self {
            cursor,
            format,
            events: 0,
            table: None,
            fit: Fit::LOOSE,
            fast_path: true,
            has_own_numbering: false,
            roller: Colour::Red,
            result_tag: None,
            has_given_result_tag: false,
            has_commit: true,
            reveal: None,
            has_nonce: false,
            omits_passes: false,
            time: None,
            higher_time_before: None,
            turn_after_set: Cell::new((None, 0)),
        }
    }

    /// Makes the cursor check its items against the game's tags.
    pub(super) fn fit_to(&mut self, table: Table, has_commit: bool) {
        self.fit = Fit::of(&table);
        self.table = Some(table);
        self.has_commit = has_commit;
    }

    /// Squares are counted from each colour's own start, and `first` is the first to roll.
    pub(super) fn renumber(&mut self, first: Colour) {
        self.has_own_numbering = true;
        self.roller = first;
        self.fast_path = false;
    }

    pub const fn format(&self) -> Format {
        self.format
    }

    pub const fn has_own_numbering(&self) -> bool {
        self.has_own_numbering
    }

    /// How many events have been read.
    #[inline]
    pub const fn events_read(&self) -> usize {
        self.events
    }

    /// Where the last item is. `Source::locator` turns that into a place.
    pub fn span(&self) -> Range<usize> {
        match (&self.result_tag, &self.cursor) {
            (Some((_, span)), _) if self.has_given_result_tag => span.clone(),
            (_, Cursor::Text(cursor)) => cursor.span(),
            (_, Cursor::List(_, span)) => span.clone(),
        }
    }

    /// The empty span at the end of the game.
    pub fn end(&self) -> Range<usize> {
        let end = self.text().map_or(usize::MAX, |text| text.trim_end().len());
        end..end
    }

    /// The whole game's text, if it is read from text. Spans are then offsets in it.
    pub const fn text(&self) -> Option<&'a str> {
        match &self.cursor {
            Cursor::Text(cursor) => Some(cursor.text()),
            Cursor::List(..) => None,
        }
    }

    /// The time before that of the last item, if the two are out of order.
    pub const fn higher_time_before(&self) -> Option<Time> {
        self.higher_time_before
    }

    /// Offers `take` one plain event after another, until it refuses one or something else comes.
    ///
    /// Colours and places are not checked against the table: `take` must refuse what does not fit.
    #[inline(always)]
    pub fn offer_plain_events(&mut self, mut take: impl FnMut(PlainEvent) -> bool) {
        if !self.fast_path || !self.fit.has_one_die() {
            return;
        }
        let room = limits::EVENTS.saturating_sub(self.events);
        self.events += match (&mut self.cursor, &mut self.time) {
            (Cursor::Text(cursor), None) => cursor.offer_plain(room, take),
            (Cursor::Text(cursor), Some(latest)) => cursor.offer_timed(
                room,
                #[inline(always)]
                |event, time| {
                    let time = time.unwrap_or(*latest);
                    let is_taken = time >= *latest && take(event);
                    if is_taken {
                        *latest = time;
                    }
                    is_taken
                },
            ),
            (Cursor::List(items, span), _) => {
                let taken = items.offer_plain(room, take);
                span.end += taken;
                taken
            }
        };
    }

    /// As `offer_plain_events`, for rolls of one die or two with up to two moves, and no time.
    #[inline(always)]
    pub fn offer_plain_rolls(&mut self, take: impl FnMut(Colour, Roll, &[PlainMove]) -> bool) {
        let (Cursor::Text(cursor), true) = (&mut self.cursor, self.fast_path) else { return };
        let room = limits::EVENTS.saturating_sub(self.events);
        self.events += if self.fit.has_one_die() {
            cursor.offer_rolls::<false>(room, take)
        } else {
            cursor.offer_rolls::<true>(room, take)
        };
    }

    /// The next item, if it is an event that is quick to read and raises no question. Anything
    /// else, and any trouble, is left for `next_item`.
    #[inline]
    pub fn next_event(&mut self) -> Option<Event> {
        if !self.fast_path || self.events >= limits::EVENTS {
            return None;
        }
        let is_plain = |event: &Event| {
            self.fit.takes(event) && event.time.is_none_or(|time| Some(time) >= self.time)
        };
        let event = match &mut self.cursor {
            Cursor::Text(cursor) => cursor.next_event_if(is_plain)?,
            Cursor::List(items, span) => {
                let event = items.next_event_if(is_plain)?;
                *span = span.end..span.end + 1;
                event
            }
        };
        self.events += 1;
        self.time = event.time.or(self.time);
        self.higher_time_before = None;
        Some(event)
    }

    /// The next item, or `None` at the end of the game.
    #[inline]
    pub fn next_item(&mut self) -> Read<Option<Item<'a>>> {
        match self.next_event() {
            Some(event) => Ok(Some(Item::Event(event))),
            None => self.read_item().map_err(|error| error.at_event(self.events)),
        }
    }

    /// The items from here to the end, or to the first that cannot be read.
    pub fn items(mut self) -> impl Iterator<Item = Item<'a>> {
        std::iter::from_fn(move || self.next_item().ok()?)
    }

    /// The events among `items`, each with its span.
    pub fn events(mut self) -> impl Iterator<Item = (Event, Range<usize>)> {
        std::iter::from_fn(move || {
            loop {
                if let Item::Event(event) = self.next_item().ok()?? {
                    return Some((event, self.span()));
                }
            }
        })
    }

    /// Whoever next rolls or times out.
    pub fn next_to_act(&self) -> Option<Colour> {
        self.next_turn().map(|(colour, _)| colour)
    }

    /// The same, with the number of that event.
    fn next_turn(&self) -> Option<(Colour, usize)> {
        let mut later = self.clone().events().map(|(event, _)| event).zip(self.events + 1..);
        later.find(|(event, _)| event.takes_turn()).map(|(event, number)| (event.colour, number))
    }

    /// The game that a `set:`, the last item, gives. As in a `Position`, the next event says whose
    /// turn it is where the position does not.
    pub fn game_set_by(&self, setup: &Setup, table: Table) -> Result<Game, PositionError> {
        setup.to_game(table, setup.turn.is_none().then(|| self.turn_after_set()).flatten())
    }

    fn turn_after_set(&self) -> Option<Colour> {
        if self.turn_after_set.get().1 <= self.events {
            let found = self.next_turn().map(|(colour, number)| (Some(colour), number));
            self.turn_after_set.set(found.unwrap_or((None, usize::MAX)));
        }
        self.turn_after_set.get().0
    }

    /// The statement that comes next, if nothing but comments stands before it.
    pub fn next_statement(&self) -> Option<Statement> {
        match self.clone().items().find(|item| !item.is_comment())? {
            Item::Statement(statement) => Some(statement),
            _ => None,
        }
    }

    fn read_item(&mut self) -> Read<Option<Item<'a>>> {
        self.higher_time_before = None;
        let Some(item) = self.read_unchecked()? else {
            let is_due = !std::mem::replace(&mut self.has_given_result_tag, true);
            return Ok(self.result_tag.clone().filter(|_| is_due).map(|tag| Item::Claim(tag.0)));
        };
        if let Some(time) = item.time() {
            self.higher_time_before = self.time.replace(time).filter(|&before| before > time);
        }
        Ok(Some(match item {
            Item::Event(event) => {
                let number = self.events + 1;
                let event = self.checked_event(event).map_err(|error| error.at_event(number))?;
                self.events = number;
                Item::Event(event)
            }
            Item::Claim(claim) => Item::Claim(self.checked_claim(claim)?),
            Item::Statement(statement) => Item::Statement(self.checked_statement(statement)?),
            comment @ Item::Comment(_) => comment,
        }))
    }

    fn read_unchecked(&mut self) -> Read<Option<Item<'a>>> {
        loop {
            let written = match &mut self.cursor {
                Cursor::Text(cursor) => cursor.read(self.events + 1)?,
                Cursor::List(items, span) => {
                    let item = items.next();
                    let marks = item.as_ref().map_or(0, |item| usize::from(!item.is_comment()));
                    *span = span.end..span.end + marks;
                    item.map(Written::Item)
                }
            };
            match written {
                Some(Written::Tag(tag)) => self.set_result_tag(&tag)?,
                Some(Written::Item(item)) => return Ok(Some(item)),
                None => return Ok(None),
            }
        }
    }
}
