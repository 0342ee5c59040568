//! One of the two records, read to its end whether it is legal or not.

use std::ops::Range;
use std::sync::Arc;

use super::entry::{Entry, SharedEvents};
use crate::diagnose::Verdict;
use crate::formats::Source;
use crate::game::{Game, Standing};
use crate::record::{Claim, Event, Item, Tags};
use crate::replay::{self, Observer, Outcome, Seen, Settings};

pub(crate) struct Side<'a> {
    pub verdict: &'a Verdict,
    pub tags: Tags,
    pub entries: Vec<Entry>,
    pub(super) start: Game,
    /// The claims that follow the last event, each with its line.
    pub(super) result: Option<(Option<Standing>, usize)>,
    pub(super) reveal: Option<(String, usize)>,
    /// The name and line of each tag.
    tag_lines: Vec<(String, usize)>,
}

/// Gathers what is compared of a record's items, each with its line.
struct Gatherer<F> {
    line_of: F,
    shared: SharedEvents,
    events: Vec<(Arc<Event>, usize)>,
    result: Option<(Option<Standing>, usize)>,
    reveal: Option<(String, usize)>,
}

impl<F: FnMut(Range<usize>) -> usize> Observer for Gatherer<F> {
    fn see(&mut self, seen: &Seen<'_>) {
        let mut line = || (self.line_of)(seen.span.clone());
        match seen.item {
            // Two keepers' clocks seldom agree, and a time is no part of the game.
            Item::Event(event) => {
                self.events.push((self.shared.share(Event { time: None, ..*event }), line()));
            }
            Item::Claim(Claim::Result(result)) => self.result = Some((*result, line())),
            Item::Claim(Claim::Reveal(secret)) => self.reveal = Some((secret.clone(), line())),
            Item::Claim(_) | Item::Statement(_) | Item::Comment(_) => {}
        }
    }
}

impl<'a> Side<'a> {
    /// `verdict` is the source's under these settings. `None` if it is unreadable.
    pub fn read(source: &Source, verdict: &'a Verdict, settings: &Settings) -> Option<Self> {
        if verdict.outcome() == Outcome::Unreadable {
            return None;
        }
        let mut gatherer = Gatherer {
            line_of: source.line_finder(),
            shared: SharedEvents::default(),
            events: Vec::new(),
            result: None,
            reveal: None,
        };
        let found = replay::run(source, settings, Some(&mut gatherer));
        let Gatherer { mut line_of, mut shared, events, result, reveal } = gatherer;
        let start = found.start()?;
        let mut game = start.clone();
        let play =
            |(event, line): (Arc<Event>, _)| Entry::play(&mut game, *event, line, &mut shared);
        let tag_lines = found.written_tags().map(|(name, span)| (name.to_owned(), line_of(span)));
        Some(Self {
            verdict,
            tags: found.tags()?.clone(),
            entries: events.into_iter().map(play).collect(),
            start,
            result,
            reveal,
            tag_lines: tag_lines.collect(),
        })
    }

    /// The board after this many events, with illegal ones made as they are written.
    pub fn game_after(&self, events: usize) -> Game {
        let mut game = self.start.clone();
        let mut shared = SharedEvents::default();
        for entry in &self.entries[..events] {
            Entry::play(&mut game, *entry.written, entry.line, &mut shared);
        }
        game
    }

    /// `None` if the tag is not written.
    pub(super) fn line_of_tag(&self, name: &str) -> Option<usize> {
        self.tag_lines.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }
}
