//! What might explain a fault: another house rule, a piece that had left, a roll nobody wrote down.

use super::Finding;
use super::layout_hints::{in_own_numbers, missing_tags};
use super::rule_hints::{EVENTS_OF_EVIDENCE, settings_that_explain};
use crate::formats::{Body, Format};
use crate::game::house_rules::{IDLE_SIX, THREE_SIXES};
use crate::game::{Fault, Game, Place, Play, Roll};
use crate::record::Event;
use crate::replay::{Referee, plays_through};

/// A forgotten roll is looked for among this many events before the fault.
const LOOK_BACK: usize = 200;
/// It must also explain this many events after the fault, so that it is more than a coincidence.
const LOOK_ON: usize = 8;

/// A run of legal events that ends in a fault.
pub(super) struct History<'a> {
    start: &'a Game,
    /// The number of the first of `events`.
    first: usize,
    /// The legal events, the refused one, and a few that follow it.
    events: Vec<Event>,
    refused: usize,
    /// Many more of those that follow it.
    later: Vec<Event>,
    has_own_numbering: bool,
    format: Format,
}

impl<'a> History<'a> {
    /// `body` stands where the game was `start`, and event `number` was refused.
    pub fn up_to(number: usize, start: &'a Game, body: Body<'_>) -> Self {
        let (first, has_own_numbering) = (body.events_read() + 1, body.has_own_numbering());
        let format = body.format();
        let mut events: Vec<_> = body
            .events()
            .map(|(event, _)| event)
            .take_while(|event| !event.has_blank())
            .take(number - first + 1 + EVENTS_OF_EVIDENCE)
            .collect();
        let refused = number - first;
        let later = events.get(refused + 1..).unwrap_or_default().to_vec();
        events.truncate(refused + 1 + LOOK_ON);
        Self { start, first, events, refused, later, has_own_numbering, format }
    }

    pub fn add_hints(&self, fault: Fault, Finding(facts): &mut Finding) {
        let refused = self.events[self.refused];
        facts.legal_under =
            settings_that_explain(self.start, &self.events[..=self.refused], &self.later, fault);
        if self.has_own_numbering {
            facts.notes.extend(in_own_numbers(self.start.table(), &refused, &facts.legal));
        }
        let may_be_layout =
            matches!(fault, Fault::WrongTurn { .. } | Fault::WrongDistance { .. } | Fault::NoPiece);
        let missing_tags = (self.first == 1 && may_be_layout)
            .then(|| missing_tags(self.start, &self.events, self.has_own_numbering, self.format))
            .flatten();
        match fault {
            Fault::NoPiece if missing_tags.is_none() => {
                facts.notes.extend(end_for_start(refused, &facts.legal));
                facts.notes.extend(self.where_the_piece_went());
                facts.notes.extend(self.slip_of_the_pen(fault));
            }
            Fault::WrongTurn { .. } => {
                facts.notes.extend(self.rule_of_last_six());
                facts.notes.extend(self.slip_of_the_pen(fault));
            }
            _ => {}
        }
        facts.notes.extend(missing_tags);
    }

    fn event_before(&self) -> Option<Event> {
        self.events[..self.refused].last().copied()
    }

    /// The rule that is at stake when the turn is disputed after a six that was not played.
    fn rule_of_last_six(&self) -> Option<String> {
        let (_, before, _, Play::Pass(roll)) = self.steps().last()? else { return None };
        let rule = if before.is_third_six(roll) { &THREE_SIXES } else { &IDLE_SIX };
        roll.is_six().then(|| rule.explanation(self.start.rules().options()))
    }

    /// An event that is written twice, or one that is left out.
    fn slip_of_the_pen(&self, fault: Fault) -> Option<String> {
        let refused = self.events[self.refused];
        let without = self.events[..self.refused].iter().chain(&self.events[self.refused + 1..]);
        if self.event_before() == Some(refused)
            && refused.to().is_some()
            && plays_through(self.start.clone(), without.copied())
        {
            return Some(
                "the event before is the same, so it may have been written twice".to_owned(),
            );
        }
        // A second gap may spoil the events that follow, so a turn out of order is also tried alone.
        let alone =
            || self.forgotten_roll(fault, self.refused + 1).filter(|_| fault != Fault::NoPiece);
        let unexplained = || {
            let is_unexplained = fault == Fault::NoPiece
                && self.refused > 0
                && refused.from().is_some()
                && self.where_the_piece_went().is_none();
            is_unexplained.then(|| {
                format!(
                    "an earlier move by {} may be missing from the record, or miswritten",
                    refused.colour
                )
            })
        };
        self.forgotten_roll(fault, self.events.len()).or_else(alone).or_else(unexplained)
    }

    /// Each legal event with its number, the game before it, and what it did.
    fn steps(&self) -> impl Iterator<Item = (usize, Game, Event, Play)> {
        let mut referee = Referee::new(self.start.clone());
        (self.first..).zip(&self.events[..self.refused]).map_while(move |(number, event)| {
            let before = referee.game().clone();
            Some((number, before, *event, referee.try_play(event).ok()?.play))
        })
    }

    fn where_the_piece_went(&self) -> Option<String> {
        let refused = self.events[self.refused];
        let (colour, place) = (refused.colour, refused.from()?);
        let left_place = |(_, before, event, play): &(usize, Game, Event, Play)| {
            let mut after = before.clone();
            after.play(event.colour, *play);
            let was_carried_off = play
                .moves()
                .iter()
                .any(|played| played.piece.colour == colour && played.counted_to == place);
            (before.count_on(colour, place) > 0 || was_carried_off)
                && after.count_on(colour, place) == 0
        };
        let (number, before, event, play) = self.steps().filter(left_place).last()?;
        let mut own_moves = play.moves().iter().filter(|played| played.piece.colour == colour);
        let what = match own_moves.rfind(|it| it.from == place || it.counted_to == place) {
            Some(played) if played.to == Place::YARD => "rebounded to the yard".to_owned(),
            Some(played) => format!("moved on to {}", played.to),
            None if event.colour != colour => format!("was captured by {}", event.colour),
            None => "was sent back by a third six".to_owned(),
        };
        let canonical = Event::of_play(&before, event.colour, play);
        Some(format!("{colour}'s last piece {} {what} at event {number} ({canonical})", place.at()))
    }

    /// One roll that would make the events before `end` legal.
    fn forgotten_roll(&self, fault: Fault, end: usize) -> Option<String> {
        let refused = self.events[self.refused];
        let look_back = if fault == Fault::NoPiece { LOOK_BACK } else { 0 };
        let mut referee = Referee::new(self.start.clone());
        let mut found = None;
        for index in 0..=self.refused {
            let game = referee.game();
            let is_near = index + look_back >= self.refused;
            let brings_piece = |event: &Event| {
                fault != Fault::NoPiece || event.to() == refused.from() || event.is_capture()
            };
            let may_help = is_near
                && (game.turn() == Some(refused.colour)
                    || refused.from() == Some(Place::YARD)
                    || look_back == 0);
            let rolls = Roll::distinct(game.table().options().dice).filter(|_| may_help);
            let fits = |missing: &Event| {
                let mut referee = referee.clone();
                referee.try_play(missing).is_ok()
                    && plays_through(referee.into_game(), self.events[index..end].iter().copied())
            };
            let fitting: Vec<Event> = rolls
                .flat_map(|roll| game.legal_events(roll))
                .filter(brings_piece)
                .filter(fits)
                .collect();
            if !fitting.is_empty() {
                found = Some((index, fitting));
            }
            if referee.try_play(&self.events[index]).is_err() {
                break;
            }
        }
        let (index, fitting) = found?;
        let (missing, such_as) =
            (fitting[0], if fitting.len() == 1 { "" } else { "a roll such as " });
        let (colour, number) = (missing.colour, self.first + index);
        Some(format!(
            "a roll by {colour} may be missing from the record: with {such_as}{missing} before event {number}, this is legal"
        ))
    }
}

fn end_for_start(refused: Event, legal: &[Event]) -> Option<String> {
    let meant =
        legal.iter().find(|legal| refused.to().is_none() && legal.to() == refused.from())?;
    Some(format!(
        "a short form names where the piece starts, not where it ends: did you mean {meant}?"
    ))
}
