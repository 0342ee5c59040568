//! The items of a game, from any format, checked against its tags as they are read.

use std::ops::Range;

use super::fit::{Fit, check_fit, not_playing};
use super::ldn::{TextCursor, Written, read_result};
use super::{Format, Listed, Meaningful, ReadError, Tag, limits};
use crate::game::{Code, Colour, Game, PositionError, Setup, Standing, Table};
use crate::record::{Claim, Event, Item, Items, PlainEvent, Statement, Time};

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
        self.clone().events().find(|(event, _)| event.takes_turn()).map(|(event, _)| event.colour)
    }

    /// The game that a `set:`, the last item, gives. As in a `Position`, the next event says whose
    /// turn it is where the position does not.
    pub fn game_set_by(&self, setup: &Setup, table: Table) -> Result<Game, PositionError> {
        setup.to_game(table, setup.turn.is_none().then(|| self.next_to_act()).flatten())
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

    pub(super) fn set_result_tag(&mut self, tag: &Tag<'_>) -> Read<()> {
        if tag.meaning() != Some(Meaningful::Result) {
            return Err(tag.refused(
                Code::Syntax,
                "expected an event or a claim: only the Result tag may stand after the events",
            ));
        }
        if self.result_tag.is_some() {
            return Err(tag.refused(Code::BadTag, "the tag Result is given twice"));
        }
        let claim = read_result(&tag.value).map_err(|reason| tag.refused(Code::BadTag, reason))?;
        self.check_players_in(&claim, tag.span.clone())?;
        self.result_tag = Some((claim, tag.span.clone()));
        Ok(())
    }

    fn checked_event(&mut self, event: Event) -> Read<Event> {
        let span = self.span();
        if self.events >= limits::EVENTS {
            return Err(
                Code::TooLarge.at(span, "the game has more events than the limit of 1,000,000")
            );
        }
        if let Some(reveal) = &self.reveal {
            let name = self.format.note("reveal");
            let why = "must come after the last event, or later dice could be foreseen";
            return Err(Code::Syntax.at(reveal.clone(), format!("{name} {why}")));
        }
        let Some(table) = &self.table else { return Ok(event) };
        check_fit(&event, table, span, self.format)?;
        if !self.has_own_numbering {
            return Ok(event);
        }
        if event.takes_turn() {
            self.roller = event.colour;
        }
        Ok(event.in_board_numbers(table))
    }

    fn checked_claim(&mut self, mut claim: Claim) -> Read<Claim> {
        self.check_players_in(&claim, self.span())?;
        match &mut claim {
            Claim::Reveal(_) if !self.has_commit => {
                let commit =
                    format!("{} {}", self.format.name("DiceCommit"), self.format.tag_word());
                return Err(
                    self.misplaced("reveal", &format!("needs a {commit} to be checked against"))
                );
            }
            Claim::Reveal(_) if self.reveal.is_some() => {
                return Err(self.misplaced("reveal", "is given twice"));
            }
            Claim::Reveal(_) => {
                self.reveal = Some(self.span());
                self.fast_path = false;
            }
            Claim::Position(setup) => self.renumber_position(setup, self.roller),
            _ => {}
        }
        Ok(claim)
    }

    fn checked_statement(&mut self, mut statement: Statement) -> Read<Statement> {
        match &mut statement {
            Statement::Nonce(_) => {
                self.check_comes_first("nonce", self.has_nonce)?;
                self.has_nonce = true;
            }
            Statement::OmitsPasses => {
                self.check_comes_first("omits", self.omits_passes)?;
                self.omits_passes = true;
                if self.has_commit && self.table.is_some() {
                    let commit = self.format.name("DiceCommit");
                    let why = format!("cannot go with {commit}: a dice proof needs every roll");
                    return Err(self.misplaced("omits", &why));
                }
            }
            Statement::Set(setup) => {
                if let Some(colour) = setup.stranger(self.fit.players) {
                    return Err(not_playing(colour, self.fit.players, self.span()));
                }
                // Only a `last:` with no `turn:` needs to know who rolls, so seldom look ahead.
                let asks = self.has_own_numbering && setup.last.is_some() && setup.turn.is_none();
                let roller = asks.then(|| self.unnumbered().next_to_act()).flatten();
                self.renumber_position(setup, roller.unwrap_or(self.roller));
            }
            Statement::End(..) | Statement::Stands(_) => {}
        }
        Ok(statement)
    }

    /// A copy to look ahead with, which does not itself look ahead.
    fn unnumbered(&self) -> Self {
        Self { has_own_numbering: false, ..self.clone() }
    }

    fn renumber_position(&self, setup: &mut Setup, roller: Colour) {
        if let Some(table) = self.table.as_ref().filter(|_| self.has_own_numbering) {
            setup.renumber_to_board(table, roller);
        }
    }

    fn check_comes_first(&self, name: &str, is_known: bool) -> Read<()> {
        if is_known {
            Err(self.misplaced(name, "is given twice"))
        } else if self.events > 0 {
            Err(self.misplaced(name, "must come before the first event"))
        } else {
            Ok(())
        }
    }

    /// The error for a claim or statement, the last item, that cannot stand where it does.
    pub fn misplaced(&self, name: &str, why: &str) -> Box<ReadError> {
        let message = format!("{} {why}", self.format.note(name));
        Code::Syntax.at(self.span(), message).at_event(self.events)
    }

    fn check_players_in(&self, claim: &Claim, span: Range<usize>) -> Read<()> {
        let stranger = match claim {
            Claim::Result(Some(Standing::Places(named) | Standing::Team(named))) => {
                named.to_set().without(self.fit.players).iter().next()
            }
            Claim::Position(setup) => setup.stranger(self.fit.players),
            _ => None,
        };
        stranger.map_or(Ok(()), |colour| Err(not_playing(colour, self.fit.players, span)))
    }
}
