//! A game made ready to be written out: its verdict, its normal record, and what each event did.

use std::sync::LazyLock;

use crate::diagnose::{Settings, Timeline, Verdict};
use crate::formats::Source;
use crate::formats::json::Kind;
use crate::formats::limits::{EVENTS, GAME_BYTES, TAGS};
use crate::game::{Board, Game, Move, Piece, Place, Play};
use crate::record::{Action, Event, Item, Named, Record};
use crate::replay::Referee;

pub(crate) struct Export<'a> {
    pub source: &'a Source,
    pub verdict: Verdict,
    /// Canonical if the game is legal, as written if it is illegal, and `None` if it is unreadable.
    pub record: Option<Record>,
    items: Vec<Item<'static>>,
}

/// One event of the record. From the first fault on, nothing is known but what is written.
pub(super) struct Entry<'a> {
    /// From 1.
    pub number: usize,
    pub event: Event,
    /// The comments and claims up to the next event.
    pub notes: &'a [Item<'static>],
    pub played: Option<Move>,
    /// The piece that a third six sent back.
    penalised: Option<Piece>,
    pub after: Option<&'a Game>,
}

impl<'a> Export<'a> {
    pub fn of(source: &'a Source, settings: &Settings) -> Self {
        let timeline = Timeline::of(source, settings);
        let (verdict, record) = (timeline.verdict.clone(), timeline.into_normal_record());
        let items =
            record.iter().flat_map(|record| record.items.iter()).map(Item::into_owned).collect();
        Self { source, verdict, record, items }
    }

    /// The limit that the game is past once it is written out, so that it would not read back.
    /// Writing adds tags and spells out short forms.
    pub fn outgrown_limit(&self, as_json: bool) -> Option<&'static str> {
        // Writing never makes a game 16 times as large.
        let is_near = |record: &&Record| {
            self.source.bytes() > GAME_BYTES / 16 || record.tags.unknown.len() > TAGS / 2
        };
        let record = self.record.as_ref().filter(is_near)?;
        let text = record.to_string();
        let mut notes = self.items.split(|item| item.event().is_some());
        if text.len() >= GAME_BYTES {
            Some("16 MiB")
        } else if text.lines().take_while(|line| line.starts_with('[')).count() > TAGS {
            Some("1,000 tags")
        } else {
            (as_json && notes.any(|notes| notes.len() > EVENTS))
                .then_some("1,000,000 notes in a row")
        }
    }

    /// The comments and claims before the first event.
    pub(super) fn preface(&self) -> &[Item<'static>] {
        leading_notes(&self.items)
    }

    pub(super) fn each_event<E>(
        &self,
        mut visit: impl FnMut(Entry<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(record) = &self.record else { return Ok(()) };
        // The normal record is replayed afresh, as it may letter the pieces in another order.
        let mut referee = Referee::new(record.start());
        let events =
            self.items.iter().enumerate().filter_map(|(at, item)| Some((at, item.event()?)));
        for (number, (at, event)) in (1..).zip(events) {
            let at_risk = event.roll().and_then(|roll| referee.game().penalty(roll));
            let is_judged = number <= self.verdict.events();
            let play = is_judged
                .then(|| referee.try_play(&event).ok())
                .flatten()
                .map(|ruling| ruling.play);
            visit(Entry {
                number,
                event,
                notes: leading_notes(&self.items[at + 1..]),
                played: play.and_then(|play| play.moves().first().copied()),
                penalised: at_risk.filter(|_| matches!(play, Some(Play::Pass(_)))),
                after: play.map(|_| referee.game()),
            })?;
        }
        Ok(())
    }
}

fn leading_notes<'a>(items: &'a [Item<'static>]) -> &'a [Item<'static>] {
    &items[..items.iter().take_while(|item| item.event().is_none()).count()]
}

impl Entry<'_> {
    pub fn kind(&self) -> Kind {
        match self.event.action {
            Action::Move(..) if self.penalised.is_some() => Kind::Penalty,
            Action::Move(..) | Action::Gap(..) => Kind::Move,
            Action::Pass(_) | Action::Reroll(_) => Kind::Pass,
            Action::Timeout(_) => Kind::Timeout,
            Action::Resign => Kind::Resign,
        }
    }

    /// The letter of the piece that is written as moving, if that is known.
    pub fn piece(&self) -> Option<char> {
        let Action::Move(_, moves) = self.event.action else { return None };
        let written = moves.first();
        let piece = match written.piece {
            Named::Letter(index) => Some(Piece { colour: self.event.colour, index }),
            Named::On(_) => self.played.map(|played| played.piece).or(self.penalised),
        };
        piece.map(Piece::letter)
    }

    pub fn captures(&self) -> impl Iterator<Item = Piece> {
        self.played.iter().flat_map(|played| played.captures.iter())
    }
}

/// A place of any board as it is written, with no allocation.
pub(super) fn place_name(place: Place) -> &'static str {
    static NAMES: LazyLock<[String; 128]> = LazyLock::new(|| {
        let mut names = [const { String::new() }; 128];
        Board::LARGEST
            .places()
            .for_each(|place| place.write_to(&mut names[usize::from(place.code())]));
        names
    });
    &NAMES[usize::from(place.code())]
}
