//! A game held whole: its record, its verdict, and every state it went through.

use super::{Outcome, Settings, Verdict, verify};
use crate::formats::{Head, Source};
use crate::game::{Game, Play};
use crate::record::{Claim, Event, Item, Record};
use crate::replay::Referee;

/// For work that looks back and forth in one game. `verify` alone is far lighter.
#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    pub verdict: Verdict,
    /// As written. `None` if the game is unreadable.
    pub record: Option<Record>,
    /// `None` if the tags are unreadable.
    pub start: Option<Game>,
    /// The events that `verdict.events` counts, as written.
    played: Vec<Event>,
}

/// One legal event.
#[derive(Clone, Debug)]
pub(crate) struct PlayedEvent {
    /// From 1.
    pub number: usize,
    pub before: Game,
    pub after: Game,
    pub play: Play,
    /// In canonical form.
    pub event: Event,
}

impl Timeline {
    pub fn of(source: &Source, settings: &Settings) -> Self {
        let verdict = verify(source, settings);
        let head = Head::read(source, settings.rules.as_ref()).ok();
        let start = head.as_ref().and_then(|head| head.start().ok());
        let events = head.iter().flat_map(|head| head.body.clone().events());
        let played = events.map(|(event, _)| event).take(verdict.events).collect();
        let record = head
            .filter(|_| verdict.outcome != Outcome::Unreadable)
            .and_then(|head| head.into_record().ok());
        Self { verdict, record, start, played }
    }

    /// The events before the first fault or damage, each with what it did.
    pub fn steps(&self) -> impl Iterator<Item = PlayedEvent> {
        let mut referee = self.start.clone().map(Referee::new);
        (1..).zip(&self.played).map_while(move |(number, written)| {
            let referee = referee.as_mut()?;
            let before = referee.game().clone();
            let play = referee.try_play(written).ok()?.play;
            let event = Event::of_play(&before, written.colour, play);
            Some(PlayedEvent { number, before, after: referee.game().clone(), play, event })
        })
    }

    /// The game after event `number`, where 0 is the start. `None` past the last legal event.
    pub fn game_after(&self, number: usize) -> Option<Game> {
        match number.checked_sub(1) {
            None => self.start.clone(),
            Some(index) => self.steps().nth(index).map(|step| step.after),
        }
    }

    /// The record to write out: canonical if the game is wholly legal, and otherwise as written,
    /// because evidence is never repaired.
    pub fn into_normal_record(mut self) -> Option<Record> {
        let mut record = self.record.take()?;
        if !self.verdict.is_legal() {
            return Some(record);
        }
        let start = self.start.as_ref()?;
        record.tags.position = record.tags.position.map(|_| start.setup());
        let mut canonical = self.steps().map(|step| step.event);
        for item in &mut record.items {
            match item {
                Item::Event(event) => *event = canonical.next()?,
                Item::Claim(Claim::Position(setup)) => setup.complete(start.table()),
                _ => {}
            }
        }
        Some(record)
    }
}
