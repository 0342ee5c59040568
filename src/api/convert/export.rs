//! A game made ready to be written out: its verdict, its normal record, and what each event did.

use super::course::{Course, Recorder, in_canonical_form};
use super::entries::{Entries, Entry};
use crate::diagnose::{Outcome, Settings, Verdict, canonical_note, verify_observed};
use crate::formats::Source;
use crate::formats::json::is_doubt;
use crate::formats::limits::{EVENTS, GAME_BYTES, TAGS};
use crate::game::Game;
use crate::record::{Claim, Item, ItemList, Named, Record, Statement};
use crate::replay::{self, Observer, Seen};

pub(crate) struct Export<'a> {
    pub source: &'a Source,
    pub verdict: Verdict,
    /// Canonical if the game is wholly legal and wholly known, and otherwise as written, because
    /// evidence is never repaired. `None` if it is unreadable.
    pub record: Option<Record>,
    /// As written, if the game is unreadable only through a doubt.
    pub(super) doubted: Option<Record>,
    pub(super) is_canonical: bool,
    course: Course,
    settings: Settings,
    /// The record, where its sorted `Position` gives the pieces other letters than `source` does.
    relettered: Option<Source>,
}

impl<'a> Export<'a> {
    pub fn of(source: &'a Source, settings: &Settings) -> Self {
        let mut recorder = Recorder::default();
        let verdict = verify_observed(source, settings, &mut recorder);
        recorder.course.effects.truncate(verdict.events());
        let is_canonical = verdict.is_legal() && !verdict.has_gap && !has_ruling(&recorder.items);
        let mut export = Self {
            source,
            verdict,
            record: None,
            doubted: None,
            is_canonical,
            course: Course::default(),
            settings: settings.clone(),
            relettered: None,
        };
        if export.verdict.outcome() != Outcome::Unreadable {
            export.take_record(recorder);
        } else if export.verdict.doubt().is_some() {
            export.take_record(recorder);
            export.doubted = export.record.take();
        } else if source.damage().is_some_and(|damage| is_doubt(damage.code)) {
            export.doubted = source.original().and_then(|text| {
                let source = Source::from_text(text);
                let alone = Export::of(&source, &Settings { skip_hints: true, ..settings.clone() });
                alone.record.or(alone.doubted)
            });
        }
        export
    }

    fn take_record(&mut self, recorder: Recorder) {
        let Recorder { start, items, course, has_letters, has_other_spelling } = recorder;
        let Some(tags) = self.verdict.tags().cloned() else { return };
        self.course = course;
        let record = self.record.insert(Record { tags, items });
        let (true, Some(start), Some(end)) = (self.is_canonical, &start, self.verdict.game())
        else {
            return;
        };
        // Sorting a position's pieces gives them other letters, so a record that uses their letters
        // keeps its order. Its first move shows that with a letter.
        let is_unsorted = record.tags.position.is_some() && start.setup() != start.lettered_setup();
        let keeps_order = is_unsorted && has_letters;
        if let Some(position) = &mut record.tags.position {
            *position = if keeps_order { start.lettered_setup() } else { start.setup() };
        }
        if keeps_order && let Some(first) = self.course.moves.first_mut() {
            first.canonical.piece = Named::Letter(first.piece.index);
        }
        if has_other_spelling || keeps_order || has_other_note(&record.items) {
            record.items = canonical_items(&record.items, &self.course, start, end);
        }
        if is_unsorted && !keeps_order {
            let mut recorder = Recorder::default();
            let relettered = self.relettered.insert(Source::of_record(record));
            replay::run(relettered, &self.settings, Some(&mut recorder));
            self.course = recorder.course;
        }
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
        let mut notes_in_a_row = record.items.iter().scan(0, |count, item| {
            *count = if item.event().is_some() { 0 } else { *count + 1 };
            Some(*count)
        });
        if text.len() >= GAME_BYTES {
            Some("16 MiB")
        } else if text.lines().take_while(|line| line.starts_with('[')).count() > TAGS {
            Some("1,000 tags")
        } else {
            (as_json && notes_in_a_row.any(|count| count > EVENTS))
                .then_some("1,000,000 notes in a row")
        }
    }

    pub(super) fn entries<'r>(&'r self, record: &'r Record) -> Entries<'r> {
        Entries::new(&record.items, &self.course)
    }

    /// Visits each of the entries with its boards. They would take too much room to keep, so this
    /// replays the record.
    pub(super) fn each_with_boards<E>(
        &self,
        entries: Entries<'_>,
        mut visit: impl FnMut(Entry<'_>, Boards<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut follower = Follower { entries, visit: &mut visit, result: Ok(()) };
        let source = self.relettered.as_ref().unwrap_or(self.source);
        replay::run(source, &self.settings, Some(&mut follower));
        let Follower { mut entries, result, .. } = follower;
        result?;
        entries.try_for_each(|entry| visit(entry, Boards::default()))
    }
}

/// The game on each side of an event, where that is known.
#[derive(Clone, Copy, Default)]
pub(super) struct Boards<'a> {
    pub before: Option<&'a Game>,
    pub after: Option<&'a Game>,
}

/// Takes an entry for each event of a replay.
struct Follower<'a, F, E> {
    entries: Entries<'a>,
    visit: F,
    result: Result<(), E>,
}

impl<F: FnMut(Entry<'_>, Boards<'_>) -> Result<(), E>, E> Observer for Follower<'_, F, E> {
    fn see(&mut self, seen: &Seen<'_>) {
        if self.result.is_ok()
            && let Item::Event(_) = seen.item
            && let Some(entry) = self.entries.next()
        {
            let before = seen.played.as_ref().filter(|_| entry.is_certain()).map(|it| it.before);
            let after = seen.game.filter(|_| entry.effect.is_some_and(|it| it.ends_certain));
            self.result = (self.visit)(entry, Boards { before, after });
        }
    }

    fn has_seen_enough(&self) -> bool {
        self.result.is_err()
    }
}

pub(super) const fn is_ruling(statement: &Statement) -> bool {
    matches!(statement, Statement::Stands(_) | Statement::Set(_))
}

fn has_ruling(items: &ItemList) -> bool {
    items.statements().iter().any(is_ruling)
}

/// Whether there is a claim that may not be in canonical form.
fn has_other_note(items: &ItemList) -> bool {
    let mut items = items.iter();
    let mut notes = std::iter::from_fn(|| {
        items.offer_plain(usize::MAX, |_| true);
        items.next()
    });
    notes.any(|item| matches!(item, Item::Claim(Claim::Position(_) | Claim::Draw)))
}

fn canonical_items(written: &ItemList, course: &Course, start: &Game, end: &Game) -> ItemList {
    let mut events = Entries::new(written, course).map(|it| in_canonical_form(it.event, it.made));
    let canonical = written.iter().filter_map(|item| match item {
        Item::Event(_) => events.next().map(Item::Event),
        note => Some(canonical_note(note, start, end)),
    });
    canonical.collect()
}
