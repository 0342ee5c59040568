//! The text of a record whose only faults are rulings, and what is known of the game at its end.
//!
//! A sheet never changes: each entry gives a new text, which is replayed before it is saved.

use std::ops::Range;

use super::contents::{Contents, Placed, Ruling, Written, WrittenEvent};
use super::layout;
use crate::diagnose::{Settings, Verdict, verify, verify_observed};
use crate::formats::Source;
use crate::game::{Colour, Game, Setup};
use crate::record::{Claim, Event, Item, Statement, Tags};
use crate::replay::{Declared, claims};

/// The error is a reason, in words.
pub(super) type Edited<T = Sheet> = Result<T, String>;

#[derive(Clone)]
pub(crate) struct Sheet {
    text: String,
    pub(super) contents: Contents,
    verdict: Verdict,
    tags: Tags,
    start: Game,
    game: Game,
    /// How many events led to `game`.
    known_events: usize,
    rollers: Vec<Colour>,
}

impl Sheet {
    /// How a sheet is judged: at the table, play goes on past a ruling.
    pub fn settings() -> Settings {
        Settings { accept_rulings: true, ..Settings::default() }
    }

    pub fn read(text: String) -> Edited {
        let source = Source::from_text(&text);
        let mut contents = Contents::new(source.text());
        let verdict = verify_observed(&source, &Self::quick_settings(), &mut contents);
        if let Some(fault) = verdict.deciding_fault() {
            return Err(fault.to_string());
        }
        if contents.is_secret_revealed {
            return Err("its dice secret is revealed, so no event can follow".to_owned());
        }
        let begun = "a legal game has begun";
        let known = verdict.game().map(|game| (game.clone(), verdict.events));
        let (game, known_events) = known.or(contents.known.take()).expect(begun);
        if let (Some(last), Some(filled)) = (&mut contents.last_event, last_filled(&verdict)) {
            last.filled = filled;
        }
        let mut sheet = Self {
            text,
            tags: verdict.tags().expect(begun).clone(),
            start: contents.start.take().expect(begun),
            rollers: game.turn().into_iter().collect(),
            game,
            known_events,
            contents,
            verdict,
        };
        if sheet.is_open() {
            sheet.rollers = sheet.game.players().filter(|&it| sheet.may_be_turn_of(it)).collect();
        }
        Ok(sheet)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub const fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The game as it stands or, while the position is open, as it was last known.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// How many events led to `game`.
    pub const fn known_events(&self) -> usize {
        self.known_events
    }

    /// Whether a gap leaves several positions possible.
    pub const fn is_open(&self) -> bool {
        self.verdict.game().is_none()
    }

    /// Who may be the next to roll: nobody once the game is over, and several only after a gap.
    pub fn rollers(&self) -> &[Colour] {
        &self.rollers
    }

    /// A game that has the sheet's places and its ending. `None` where a gap leaves those open.
    pub fn standing_game(&self) -> Option<&Game> {
        if !self.is_open() {
            return Some(&self.game);
        }
        let is_settled = self.rollers.is_empty() && self.verdict.certainty.result;
        self.verdict.game.as_ref().filter(|_| is_settled)
    }

    /// Whether the game has ended off the board, so that its result is someone's word.
    pub fn takes_declared_result(&self) -> bool {
        self.verdict.game.as_ref().is_some_and(claims::takes_declared_result)
    }

    pub const fn declared(&self) -> Option<Declared> {
        self.verdict.declared
    }

    pub const fn events(&self) -> usize {
        self.verdict.events
    }

    pub const fn last_event(&self) -> Option<&WrittenEvent> {
        self.contents.last_event.as_ref()
    }

    /// The last event in which a piece moved, unless the board has been set since.
    pub const fn last_move(&self) -> Option<Event> {
        self.contents.last_move
    }

    /// The last event, setting of the board, ending or declared result.
    pub fn last_written(&self) -> Option<Written> {
        let last = self.contents.tail.iter().rfind(|placed| self.is_entry(placed))?;
        Some(match last.item {
            Item::Statement(Statement::Set(_)) => Written::Board,
            Item::Statement(Statement::End(reason, _)) => Written::End(reason),
            Item::Claim(_) => Written::Result,
            _ => Written::Event(Box::new(self.last_event()?.clone())),
        })
    }

    pub fn rulings(&self) -> &[Ruling] {
        &self.contents.rulings
    }

    pub const fn has_own_numbering(&self) -> bool {
        self.contents.has_own_numbering
    }

    /// Whether nothing that is written yet says who begins.
    pub fn may_anyone_begin(&self) -> bool {
        !self.contents.is_first_turn_settled
            && self.tags.opening.is_empty()
            && self.tags.position.as_ref().is_none_or(|position| position.turn.is_none())
    }

    /// The text stays as it is: a record's first event says who began.
    pub fn let_begin(&mut self, first: Colour) -> Edited<()> {
        let game = if self.may_anyone_begin() { &self.game } else { &self.start };
        let roller = game.table().roller_for(first);
        if roller != first {
            return Err(format!("{roller} rolls for {first}, who so cannot begin"));
        }
        if !game.takes_turns(first) {
            return Err(format!("{first} is not playing, and so cannot begin"));
        }
        if self.may_anyone_begin() {
            self.start = self.tags.start(Some(first)).map_err(|error| error.to_string())?;
            if self.game.turn().is_some() {
                self.game = if self.contents.tail.is_empty() {
                    self.start.clone()
                } else {
                    let mut game = self.game.clone();
                    game.hand_turn_to(first);
                    game
                };
                self.rollers = self.game.turn().into_iter().collect();
            }
        }
        match self.start.turn() {
            Some(settled) if settled != first => {
                Err(format!("it is {settled} who begins this game, not {first}"))
            }
            _ => Ok(()),
        }
    }

    /// What an event with a blank must be if it comes next, where only one event fits it.
    pub(super) fn only_reading_of(&self, event: Event) -> Option<Event> {
        let verdict = self.verdict_with(&[Item::Event(self.in_own_numbers(event))]);
        last_filled(&verdict).filter(|filled| verdict.is_legal() && !filled.has_blank())
    }

    /// The verdict that the record would get with these items at its end.
    pub(super) fn verdict_with(&self, items: &[Item<'_>]) -> Verdict {
        verify(&Source::from_text(self.text_with(items)), &Self::quick_settings())
    }

    pub(super) fn text_with(&self, items: &[Item<'_>]) -> String {
        layout::appended(&self.text, self.contents.writer.clone(), items, self.events())
    }

    /// An event as this record writes it, given in the board's numbers.
    pub(super) fn in_own_numbers(&self, event: Event) -> Event {
        if self.has_own_numbering() { event.in_own_numbers(self.game.table()) } else { event }
    }

    /// Whether `undo` takes an item back by itself. Other items go with the one before them.
    pub(super) fn is_entry(&self, placed: &Placed) -> bool {
        match &placed.item {
            Item::Event(_) | Item::Statement(Statement::Set(_) | Statement::End(..)) => true,
            Item::Claim(claim) => claim.is_result() && self.is_after_ending(placed),
            Item::Statement(_) | Item::Comment(_) => false,
        }
    }

    /// Where an item stands in the text.
    pub(super) fn span_of(&self, span: &Range<usize>) -> Range<usize> {
        layout::span_in(&self.text, &self.contents.parsed, span.clone())
    }

    /// Reads a changed text, which must still be the same players' game. Its `LDN` tag follows
    /// the forms that it gains or loses.
    pub(super) fn reread(&self, text: String) -> Edited {
        let mut sheet = Self::read(text)?;
        if sheet.tags != self.tags {
            return Err("that would change who plays".to_owned());
        }
        let needs_version_2 = sheet.contents.needs_version_2;
        if let Some(tag) = &sheet.contents.version_tag
            && needs_version_2 != self.contents.needs_version_2
        {
            let mut text = sheet.text.clone();
            let tag_text = if needs_version_2 { "[LDN \"2\"]" } else { "[LDN \"1\"]" };
            text.replace_range(sheet.span_of(tag), tag_text);
            sheet = Self::read(text)?;
        }
        if let Some(first) = self.start.turn()
            && sheet.may_anyone_begin()
            && sheet.game.takes_turns(first)
        {
            sheet.let_begin(first)?;
        }
        Ok(sheet)
    }

    fn quick_settings() -> Settings {
        Settings { skip_hints: true, ..Self::settings() }
    }

    fn is_after_ending(&self, placed: &Placed) -> bool {
        let is_end = |it: &&Placed| matches!(it.item, Item::Statement(Statement::End(..)));
        let end = self.contents.tail.iter().rfind(is_end);
        self.takes_declared_result()
            && end.is_some_and(|end| placed.is_tag || end.span.start < placed.span.start)
    }

    /// A claim is true if it is true of any game that the record can be.
    fn may_be_turn_of(&self, colour: Colour) -> bool {
        let claim = Claim::Position(Setup { turn: Some(Some(colour)), ..Setup::default() });
        self.verdict_with(&[Item::Claim(claim)]).is_legal()
    }
}

/// The last event, if it has a blank that only one value fits.
fn last_filled(verdict: &Verdict) -> Option<Event> {
    verdict.filled.last().filter(|(number, _)| *number == verdict.events).map(|(_, event)| *event)
}
