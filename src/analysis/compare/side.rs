//! One of the two records, read to its end whether it is legal or not.

use super::entry::Entry;
use crate::diagnose::{Outcome, Settings, Verdict};
use crate::formats::{Head, Source};
use crate::game::{Game, Standing};
use crate::record::{Claim, Item, Tags};

pub(crate) struct Side<'a> {
    pub verdict: &'a Verdict,
    pub tags: Tags,
    pub entries: Vec<Entry>,
    pub(super) start: Game,
    /// The claims that follow the last event, each with its line.
    pub(super) result: Option<(Option<Standing>, usize)>,
    pub(super) reveal: Option<(String, usize)>,
    source: &'a Source,
    head: Head<'a>,
}

impl<'a> Side<'a> {
    /// `verdict` is the source's under these settings. `None` if it is unreadable.
    pub fn read(source: &'a Source, verdict: &'a Verdict, settings: &Settings) -> Option<Self> {
        if verdict.outcome() == Outcome::Unreadable {
            return None;
        }
        let head = Head::read(source, settings.rules.as_ref()).ok()?;
        let mut game = head.start().ok()?;
        let (tags, mut body) = (head.tags.clone(), head.body.clone());
        let mut side = Self {
            verdict,
            tags,
            entries: Vec::new(),
            start: game.clone(),
            result: None,
            reveal: None,
            source,
            head,
        };
        let mut locate = source.line_finder();
        while let Some(item) = body.next_item().ok()? {
            let at = body.span();
            match item {
                Item::Event(event) => {
                    side.entries.push(Entry::play(&mut game, event, locate(at)));
                }
                Item::Claim(Claim::Result(result)) => side.result = Some((result, locate(at))),
                Item::Claim(Claim::Reveal(secret)) => side.reveal = Some((secret, locate(at))),
                Item::Claim(_) | Item::Statement(_) | Item::Comment(_) => {}
            }
        }
        Some(side)
    }

    /// The board after this many events, with illegal ones made as they are written.
    pub fn game_after(&self, events: usize) -> Game {
        let mut game = self.start.clone();
        for entry in &self.entries[..events] {
            Entry::play(&mut game, entry.written, entry.line);
        }
        game
    }

    /// `None` if the tag is not written.
    pub(super) fn line_of_tag(&self, name: &str) -> Option<usize> {
        Some(self.source.line_finder()(self.head.span_of_tag(name)?))
    }
}
