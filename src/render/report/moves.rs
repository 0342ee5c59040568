//! The list of moves, and the board that goes with each of its rows.

use std::ops::RangeInclusive;

use super::finding::is_about_dice;
use super::frames::Frames;
use super::words;
use crate::diagnose::{Facts, Outcome, PlayedEvent, Timeline};
use crate::formats::Head;
use crate::game::{Colour, Game};
use crate::record::{Claim, Event, Item, Tags};
use crate::render::markup::shown;
use crate::render::svg::{Drawing, Layout, trail};
use crate::text::{counted, with_commas};

/// A page replays at most this many moves up to the one it opens on, and lists this many after it.
const MOVES_BEFORE: usize = 3_000;
const MOVES_AFTER: usize = 1_000;
/// The most comments and claims that are listed, and the most characters of each.
const MOST_REMARKS: usize = 500;
const REMARK: usize = 500;

pub(super) struct Replay {
    /// The board as the page opens.
    pub drawing: Drawing,
    pub rows: Vec<Row>,
    /// The row that the page opens on.
    pub opening: usize,
    pub frames: String,
    /// What the list leaves out, if anything.
    pub omissions: Vec<String>,
}

pub(super) struct Row {
    /// The move's number and its player.
    pub mover: Option<(usize, Colour)>,
    pub text: String,
    /// `None` for a row that has no board of its own.
    pub frame: Option<usize>,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Passed,
    Fault,
    Unchecked,
    Claim,
    Comment,
}

impl Kind {
    pub const fn class(self) -> &'static str {
        match self {
            Self::Passed => "",
            Self::Fault => "fault",
            Self::Unchecked => "unchecked",
            Self::Claim => "claim",
            Self::Comment => "comment",
        }
    }
}

impl Replay {
    pub fn new(timeline: &Timeline, head: &Head<'_>) -> Option<Self> {
        let verdict = &timeline.verdict;
        let fault = verdict.faults().first().filter(|_| verdict.outcome() == Outcome::Illegal);
        let fault = fault.map(|fault| &*fault.0);
        let focus = fault.map_or(verdict.events(), |fault| fault.event.min(verdict.events()));
        let window = focus.saturating_sub(MOVES_BEFORE)..=focus + MOVES_AFTER;
        let mut list = List::new(timeline.game_after(*window.start())?, &head.tags, window);
        list.fault_ends_checking = !fault.is_some_and(|fault| is_about_dice(verdict, fault));

        let at_fault = fault.and_then(|fault| item_at_fault(head, fault));
        let (mut steps, mut judged) = (timeline.steps(), 0..);
        let mut add = |item: &Item<'_>| match item {
            Item::Comment(text) => list.add_comment(text),
            Item::Event(event) => list.add_event(event, steps.next(), judged.next() == at_fault),
            Item::Claim(claim) => list.add_claim(claim, judged.next() == at_fault),
            Item::Statement(_) => drop(judged.next()),
        };
        // An unreadable game has no record, but what comes before the damage can still be shown.
        let items = timeline.record.as_ref().map_or(&timeline.items_before_error, |it| &it.items);
        items.iter().for_each(|item| add(&item));

        let (opening, omissions) = (list.opening(focus), list.omissions());
        let drawing = Drawing::new(&timeline.game_after(focus)?, Some(&head.tags));
        let refusal = fault.and_then(|fault| Some((fault.scene.as_ref()?.refused?, &fault.legal)));
        let drawing = match refusal {
            Some((refused, legal)) => drawing.disputed(&list.game, refused, legal),
            None if list.rows[opening].mover.is_none() => drawing,
            None => drawing.after(timeline.steps().take(focus).last().as_ref()),
        };
        Some(Self { drawing, opening, omissions, frames: list.frames.into_json(), rows: list.rows })
    }

    pub fn has_unchecked(&self) -> bool {
        self.rows.iter().any(|row| row.kind == Kind::Unchecked)
    }
}

/// Which of the record's events and claims the fault lies in, counting from 0.
fn item_at_fault(head: &Head<'_>, fault: &Facts) -> Option<usize> {
    let mut body = head.body.clone();
    let items = std::iter::from_fn(|| Some((body.next_item().ok()??, body.span())));
    items
        .filter(|(item, _)| !matches!(item, Item::Comment(_)))
        .position(|(_, span)| span == fault.mark)
}

struct List<'a> {
    tags: &'a Tags,
    layout: Layout,
    frames: Frames,
    rows: Vec<Row>,
    /// The game after the last move that passed.
    game: Game,
    /// The positions that are shown, by the number of moves before each.
    window: RangeInclusive<usize>,
    moves: usize,
    remarks: usize,
    fault_ends_checking: bool,
    is_checking: bool,
}

impl<'a> List<'a> {
    /// `game` stands where the window begins.
    fn new(game: Game, tags: &'a Tags, window: RangeInclusive<usize>) -> Self {
        let layout = Layout::new(game.table(), Some(tags));
        let mut frames = Frames::new(layout);
        let text = match *window.start() {
            0 if tags.position.is_some() => "The record begins from a set position".to_owned(),
            0 => "The start of the game".to_owned(),
            moves => format!("The position after move {}", with_commas(moves)),
        };
        let frame = Some(frames.add(&game, String::new()));
        Self {
            tags,
            layout,
            frames,
            rows: vec![Row { mover: None, text, frame, kind: Kind::Passed }],
            game,
            window,
            moves: 0,
            remarks: 0,
            fault_ends_checking: true,
            is_checking: true,
        }
    }

    fn add_event(&mut self, event: &Event, step: Option<PlayedEvent>, is_at_fault: bool) {
        self.moves += 1;
        if self.moves == *self.window.start() || !self.window.contains(&self.moves) {
            return;
        }
        let mover = Some((self.moves, event.colour()));
        match step {
            Some(step) => {
                let frame = Some(self.frames.add(&step.after, trail(&self.layout, &step)));
                let kind = if is_at_fault { Kind::Fault } else { Kind::Passed };
                self.rows.push(Row { mover, text: words::played(&step), frame, kind });
                self.game = step.after;
            }
            None if is_at_fault => self.add_fault(mover, words::written(event)),
            None => {
                let text = words::written(event);
                self.rows.push(Row { mover, text, frame: None, kind: Kind::Unchecked });
            }
        }
    }

    fn add_claim(&mut self, claim: &Claim, is_at_fault: bool) {
        let text = shown(&words::claimed(claim, self.tags.seats), REMARK);
        if is_at_fault {
            self.add_fault(None, text);
        } else {
            self.add_remark(text, if self.is_checking { Kind::Claim } else { Kind::Unchecked });
        }
    }

    fn add_comment(&mut self, text: &str) {
        let words: Vec<_> = text.split_ascii_whitespace().collect();
        if !words.is_empty() {
            self.add_remark(shown(&words.join(" "), REMARK), Kind::Comment);
        }
    }

    /// A row that changes nothing on the board, but has a frame so that it can be returned to.
    fn add_fault(&mut self, mover: Option<(usize, Colour)>, text: String) {
        let frame = Some(self.frames.add(&self.game, String::new()));
        self.rows.push(Row { mover, text, frame, kind: Kind::Fault });
        self.is_checking = !self.fault_ends_checking;
    }

    fn add_remark(&mut self, text: String, kind: Kind) {
        if !self.window.contains(&self.moves) {
            return;
        }
        self.remarks += 1;
        if self.remarks <= MOST_REMARKS {
            self.rows.push(Row { mover: None, text, frame: None, kind });
        }
    }

    /// The row with the fault, or else that of move `focus`, or else the first.
    fn opening(&self, focus: usize) -> usize {
        let is_focus = |row: &Row| row.mover.is_some_and(|(number, _)| number == focus);
        let fault = self.rows.iter().position(|row| row.kind == Kind::Fault);
        fault.or_else(|| self.rows.iter().position(is_focus)).unwrap_or(0)
    }

    fn omissions(&self) -> Vec<String> {
        let left_out = [
            (*self.window.start(), "earlier move"),
            (self.moves.saturating_sub(*self.window.end()), "later move"),
            (self.remarks.saturating_sub(MOST_REMARKS), "further remark"),
        ];
        left_out
            .into_iter()
            .filter(|it| it.0 > 0)
            .map(|(count, noun)| counted(count, noun))
            .collect()
    }
}
