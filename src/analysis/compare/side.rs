//! One of the two records, read to its end whether it is legal or not.

use std::ops::Range;

use super::difference::{Statement as Said, Topic};
use super::entry::{Entry, SharedEvents};
use crate::diagnose::Verdict;
use crate::formats::{Head, Source};
use crate::game::Game;
use crate::record::{Claim, Event, Item, Statement, Tags};
use crate::replay::{self, Declared, Observer, Outcome, Seen, Settings, claims};

pub(crate) struct Side<'a> {
    pub verdict: &'a Verdict,
    pub tags: Tags,
    pub entries: Vec<Entry>,
    pub(super) start: Game,
    pub(super) notes: Notes,
    /// The name and line of each tag.
    tag_lines: Vec<(String, usize)>,
    source: &'a Source,
    settings: &'a Settings,
}

/// What a record says between its events. A number beside a value is its line.
#[derive(Default)]
pub(super) struct Notes {
    pub result: Option<(Claim, usize)>,
    pub declared: Option<(Declared, usize)>,
    pub reveal: Option<(String, usize)>,
    pub nonce: Option<(u64, usize)>,
    pub omits_passes: bool,
    /// Each `stands:`, `set:` and `end:`, in order.
    pub interventions: Vec<(Topic, Said)>,
}

/// A record's board at one moment.
pub(crate) struct Board {
    pub game: Game,
    /// `false` where a gap allows others.
    pub is_certain: bool,
}

/// Follows the replay while that judges, and past a fault makes the events as they are written.
struct Gatherer<'a, F> {
    verdict: &'a Verdict,
    line_of: F,
    /// Items after this event's are passed over.
    last_event: usize,
    shared: SharedEvents,
    board: Option<Board>,
    entries: Vec<Entry>,
    notes: Notes,
}

impl<F: FnMut(Range<usize>) -> usize> Observer for Gatherer<'_, F> {
    fn begin(&mut self, _: &Head<'_>, start: &Game) {
        self.board = Some(Board { game: start.clone(), is_certain: true });
    }

    fn see(&mut self, seen: &Seen<'_>) {
        if seen.number > self.last_event || seen.item.is_comment() {
            return;
        }
        let Some(mut board) = self.board.take() else { return };
        let line = (self.line_of)(seen.span.clone());
        match seen.item {
            Item::Event(event) => self.add_event(event, seen, line, &mut board),
            Item::Claim(claim) => self.notes.add_claim(claim, line, &board.game),
            Item::Statement(statement) => {
                self.notes.add_statement(statement, seen, line, &mut board)
            }
            Item::Comment(_) => {}
        }
        if let Some(game) = seen.game {
            board.game.clone_from(game);
            board.is_certain = seen.is_certain;
        }
        self.board = Some(board);
    }
}

impl<'a, F> Gatherer<'a, F> {
    fn new(verdict: &'a Verdict, line_of: F, last_event: usize) -> Self {
        let (shared, notes) = (SharedEvents::default(), Notes::default());
        Self { verdict, line_of, last_event, shared, board: None, entries: Vec::new(), notes }
    }

    fn add_event(&mut self, event: &Event, seen: &Seen<'_>, line: usize, board: &mut Board) {
        // Two keepers' clocks seldom agree, and a time is no part of the game.
        let timeless = |event: Event| Event { time: None, ..event };
        let filled = timeless(self.verdict.filled_in(seen.number, event));
        if let Some(played) = &seen.played {
            board.game.clone_from(played.before);
        }
        let mut entry = Entry::play(&mut board.game, filled, line, &mut self.shared);
        entry.original = self.shared.share(timeless(*event));
        board.is_certain &= !filled.has_blank() || seen.played.is_some();
        if filled.has_blank() || !board.is_certain || !seen.is_certain {
            entry.leave_open(seen.played.as_ref().is_some_and(|played| !played.is_stood));
        }
        self.entries.push(entry);
    }
}

impl Notes {
    fn add_claim(&mut self, claim: &Claim, line: usize, game: &Game) {
        if let Some(declared) = claims::declared(claim, game) {
            self.declared = Some((declared, line));
        } else if claim.is_result() {
            self.result = Some((claim.clone(), line));
        } else if let Claim::Reveal(secret) = claim {
            self.reveal = Some((secret.clone(), line));
        }
    }

    fn add_statement(
        &mut self,
        statement: &Statement,
        seen: &Seen<'_>,
        line: usize,
        board: &mut Board,
    ) {
        let (topic, value) = match statement {
            Statement::OmitsPasses => return self.omits_passes = true,
            Statement::Nonce(first) => return self.nonce = (*first > 0).then_some((*first, line)),
            Statement::Stands(reason) => (Topic::Stands, reason.clone()),
            Statement::End(reason, _) => {
                // In a game that is over this is a fault, and changes nothing.
                _ = board.game.end(*reason);
                self.declared = None;
                (Topic::Ending, reason.name().to_owned())
            }
            Statement::Set(setup) => {
                let table = *board.game.table();
                let set = seen.game.cloned().or_else(|| setup.to_game(table, None).ok());
                let text =
                    set.as_ref().map_or_else(|| setup.to_text(table.seats()), Game::position);
                if let Some(game) = set {
                    *board = Board { game, is_certain: true };
                }
                (Topic::Set, text)
            }
        };
        let said = Said { value: Some(value), event: Some(seen.number), line: Some(line) };
        self.interventions.push((topic, said));
    }
}

impl<'a> Side<'a> {
    /// `verdict` is the source's under these settings. `None` if it is unreadable.
    pub fn read(source: &'a Source, verdict: &'a Verdict, settings: &'a Settings) -> Option<Self> {
        if verdict.outcome() == Outcome::Unreadable {
            return None;
        }
        let mut gatherer = Gatherer::new(verdict, source.line_finder(), usize::MAX);
        let found = replay::run(source, settings, Some(&mut gatherer));
        let Gatherer { mut line_of, entries, notes, .. } = gatherer;
        let tag_lines = found.written_tags().map(|(name, span)| (name.to_owned(), line_of(span)));
        Some(Self {
            verdict,
            tags: found.tags()?.clone(),
            entries,
            start: found.start()?,
            notes,
            tag_lines: tag_lines.collect(),
            source,
            settings,
        })
    }

    /// The board after this many events and any `set:` that follows them, with illegal events made
    /// as they are written.
    pub fn board_after(&self, events: usize) -> Board {
        let mut gatherer = Gatherer::new(self.verdict, |_| 0, events);
        replay::run(self.source, self.settings, Some(&mut gatherer));
        gatherer.board.unwrap_or_else(|| Board { game: self.start.clone(), is_certain: true })
    }

    /// `None` if the tag is not written.
    pub(super) fn line_of_tag(&self, name: &str) -> Option<usize> {
        self.tag_lines.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }
}
