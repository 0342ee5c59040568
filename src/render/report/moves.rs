//! Building the list of moves, and the board that goes with each row, while the game is replayed.

use std::ops::{Range, RangeInclusive};

use super::frames::{Frames, Subject};
use super::lines::Lines;
use super::rows::{Kind, Playback, Row};
use super::words::{self, REMARK};
use crate::diagnose::{Facts, KnownEvent, PlayedEvent, Verdict};
use crate::formats::Source;
use crate::game::Game;
use crate::record::{Event, Item, Named, Statement, Tags};
use crate::render::captions::{self, Highlight};
use crate::render::markup::shown;
use crate::render::refusal::RefusedMove;
use crate::render::svg::{Drawing, Layout};
use crate::replay::{Declared, Played, Seen, claims};
use crate::text::{Location, counted, listed, with_commas};

/// A page replays at most this many moves up to the one it opens on, and lists this many after it.
const MOVES_BEFORE: usize = 3_000;
const MOVES_AFTER: usize = 1_000;
/// The most comments and claims that are listed, and the most rulings.
const MOST_REMARKS: usize = 500;

/// What is known before the replay begins.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub source: &'a Source,
    /// With rulings accepted, so that it tells of the whole game.
    pub verdict: &'a Verdict,
    /// The fault that the page is about.
    pub fault: Option<&'a Facts>,
    /// The move to open on, in place of the fault or the end.
    pub at: Option<usize>,
    pub lines: Lines<'a>,
}

pub(super) struct List<'a> {
    plan: Plan<'a>,
    tags: &'a Tags,
    layout: Layout,
    locate: Box<dyn FnMut(Range<usize>) -> Location + 'a>,
    frames: Frames,
    rows: Vec<Row>,
    opening_row: usize,
    fault_row: Option<usize>,
    /// The game after the last item that passed, and whether a gap allows no other.
    game: Game,
    is_certain: bool,
    /// The last known board up to the window, with the number of moves before it.
    first_board: (usize, Game),
    /// The positions that are shown, by the number of moves before each.
    window: RangeInclusive<usize>,
    focus: usize,
    /// Whether a listed move names a piece by its letter.
    has_letters: bool,
    moves: usize,
    remarks: usize,
    rulings: usize,
}

impl<'a> List<'a> {
    pub fn new(plan: Plan<'a>, tags: &'a Tags, start: &Game) -> Self {
        let wanted = plan.at.or(plan.fault.map(|fault| fault.event));
        let focus = wanted.unwrap_or(usize::MAX).min(plan.verdict.events());
        Self {
            plan,
            tags,
            layout: Layout::new(start.table(), tags.direction),
            locate: Box::new(plan.lines.locator(plan.source)),
            frames: Frames::default(),
            rows: Vec::new(),
            opening_row: 0,
            fault_row: None,
            game: start.clone(),
            is_certain: true,
            first_board: (0, start.clone()),
            window: focus.saturating_sub(MOVES_BEFORE)..=focus + MOVES_AFTER,
            focus,
            has_letters: false,
            moves: 0,
            remarks: 0,
            rulings: 0,
        }
    }

    pub fn add(&mut self, seen: &Seen<'_>) {
        self.moves = seen.number;
        let (verdict, is_event) = (self.plan.verdict, seen.item.event().is_some());
        // Other pieces' letters may be in doubt where the position is not.
        let is_at_known_end = seen.number == verdict.events() && verdict.game().is_some();
        let is_certain = seen.is_certain || is_at_known_end;
        let is_early =
            seen.number < self.window.start() + usize::from(*self.window.start() > 0 && is_event);
        if is_early {
            if let Some(game) = seen.game.filter(|_| is_certain) {
                self.first_board = (seen.number, game.clone());
            }
        } else if seen.number <= *self.window.end() {
            self.begin();
            if let Some(row) = self.row_for(seen, is_certain) {
                self.push(row, seen);
            }
        }
        if let Some(game) = seen.game {
            self.game.clone_from(game);
            self.is_certain = is_certain;
        }
    }

    pub fn finish(mut self) -> Playback {
        self.begin();
        let picture = Drawing::new(&self.game, Some(self.tags)).lettered(self.has_letters);
        let opening = self.rows[self.opening_row].frame;
        let opening = opening.and_then(|frame| self.frames.draw(&picture, frame));
        Playback {
            notes: self.notes(),
            rows: self.rows,
            opening_row: self.opening_row,
            fault_row: self.fault_row,
            svg: opening.map(|drawing| drawing.to_string()).unwrap_or_default(),
            key: picture.key().to_vec(),
            frames: self.frames,
            picture,
        }
    }

    /// Adds the first row, unless it is there.
    fn begin(&mut self) {
        if !self.rows.is_empty() {
            return;
        }
        let (moves, game) = self.first_board.clone();
        let text = match moves {
            0 if self.tags.position.is_some() => "The record begins from a set position".to_owned(),
            0 => "The start of the game".to_owned(),
            moves => format!("The position after move {}", with_commas(moves)),
        };
        let row = self.with_board(Row::new(text, Kind::Passed), &game, Subject::Position);
        self.rows.push(row);
    }

    /// The list opens on the fault, or else on the last board up to the move that was asked for.
    fn push(&mut self, mut row: Row, seen: &Seen<'_>) {
        let Location { line, column } = (self.locate)(seen.span.clone());
        row.line = Some(line);
        row.column = Some(column);
        if let Some(event) = seen.item.event() {
            row.number = Some(seen.number);
            row.colour = Some(event.colour().letter());
            self.has_letters |= event.moves().iter().any(|it| matches!(it.piece, Named::Letter(_)));
        }
        let is_fault = row.kind == Kind::Fault;
        let opens_here = match self.plan.at {
            Some(at) => seen.number <= at,
            None => is_fault || (seen.number <= self.focus && self.fault_row.is_none()),
        };
        if opens_here && row.frame.is_some() {
            self.opening_row = self.rows.len();
        }
        if is_fault {
            self.fault_row = Some(self.rows.len());
        }
        self.rows.push(row);
    }

    /// `None` for an item that is not listed.
    fn row_for(&mut self, seen: &Seen<'_>, is_certain: bool) -> Option<Row> {
        let is_at_fault =
            self.fault_row.is_none() && self.plan.fault.is_some_and(|it| it.mark == seen.span);
        let mut declared = None;
        let text = match seen.item {
            Item::Event(event) => return Some(self.event(event, seen, is_certain, is_at_fault)),
            Item::Comment(text) => return self.comment(text),
            Item::Claim(claim) => {
                declared = seen.game.and_then(|game| claims::declared(claim, game));
                declared.map_or_else(|| words::claimed(claim, self.tags.seats), words::declared)
            }
            Item::Statement(statement) => words::stated(statement, seen.number),
        };
        let known = seen.game.filter(|_| is_certain);
        match (seen.item, seen.game) {
            (Item::Statement(Statement::Set(_)), Some(game)) if is_at_fault => {
                Some(self.with_board(Row::new(text, Kind::Fault), game, Subject::Position))
            }
            _ if is_at_fault => Some(self.fault(text)),
            (_, None) => self.remark(Row::new(text, Kind::Unchecked)),
            (Item::Statement(Statement::Set(_) | Statement::Stands(_)), _) => {
                self.ruling(Row::new(text, Kind::Ruling), known)
            }
            (Item::Statement(Statement::End(..)), Some(game))
                if is_certain && game.standing() != self.game.standing() =>
            {
                let row = Row::new(text + &captions::sequel(&self.game, game), Kind::Claim);
                let row = row.highlighted(Highlight::between(&self.game, game).collect());
                Some(self.with_board(row, game, Subject::Position))
            }
            _ => {
                let win = matches!(declared, Some(Declared::Standing(_))).then_some(Highlight::Win);
                self.remark(Row::new(text, Kind::Claim).highlighted(win.into_iter().collect()))
            }
        }
    }

    fn event(
        &mut self,
        written: &Event,
        seen: &Seen<'_>,
        is_certain: bool,
        is_at_fault: bool,
    ) -> Row {
        let is_refused = |played: &&Played<'_>| is_at_fault && played.is_stood;
        let (Some(played), Some(after)) =
            (seen.played.as_ref().filter(|it| !is_refused(it)), seen.game)
        else {
            if is_at_fault {
                return self.fault(captions::written(
                    written,
                    Some(&self.game).filter(|_| self.is_certain),
                ));
            }
            return Row::new(captions::written(written, None), Kind::Unchecked);
        };
        let step = PlayedEvent {
            number: seen.number,
            before: played.before.clone(),
            after: after.clone(),
            play: played.play,
            event: played.event.in_full(played.before, played.play),
            is_stood: played.is_stood,
            is_certain,
        };
        let kind = match () {
            () if is_at_fault => Kind::Fault,
            () if step.is_stood => Kind::Ruling,
            () if is_certain => Kind::Passed,
            () => Kind::Open,
        };
        let known = KnownEvent::new(self.plan.verdict, *written, step, self.is_certain);
        let highlights = known.step.as_ref().map(Highlight::of).unwrap_or_default();
        let row = Row::new(captions::known(&known), kind).highlighted(highlights);
        let subject = known.step.as_ref().map_or(Subject::Position, Subject::Played);
        if is_certain { self.with_board(row, after, subject) } else { row }
    }

    fn comment(&mut self, text: &str) -> Option<Row> {
        let words: Vec<_> = text.split_ascii_whitespace().collect();
        let text = Some(shown(&words.join(" "), REMARK)).filter(|text| !text.is_empty())?;
        self.remark(Row::new(text, Kind::Comment))
    }

    /// A row with the board on which the fault was made.
    fn fault(&mut self, mut text: String) -> Row {
        let refused = self.plan.fault.and_then(|fault| {
            let scene = fault.scene.as_ref()?;
            Some(RefusedMove::new(&scene.game, scene.refused?, &fault.legal))
        });
        let open =
            (!self.is_certain).then(|| "the board is one of those that the gap allows".to_owned());
        for caption in open.into_iter().chain(refused.as_ref().and_then(RefusedMove::caption)) {
            text += &format!(" ({caption})");
        }
        let game = refused.as_ref().map_or(&self.game, |refused| &refused.game).clone();
        let subject = refused.as_ref().map_or(Subject::Position, Subject::Refused);
        self.with_board(Row::new(text, Kind::Fault), &game, subject)
    }

    /// `game` is `None` where a gap leaves the board open.
    fn ruling(&mut self, row: Row, game: Option<&Game>) -> Option<Row> {
        self.rulings += 1;
        match game {
            _ if self.rulings > MOST_REMARKS => None,
            Some(game) => Some(self.with_board(row, game, Subject::Position)),
            None => Some(row),
        }
    }

    fn remark(&mut self, row: Row) -> Option<Row> {
        self.remarks += 1;
        (self.remarks <= MOST_REMARKS).then_some(row)
    }

    fn with_board(&mut self, row: Row, game: &Game, subject: Subject<'_>) -> Row {
        Row { frame: Some(self.frames.add(&self.layout, game, subject)), ..row }
    }

    fn notes(&self) -> Vec<String> {
        let left_out = [
            (*self.window.start(), "earlier move"),
            (self.moves.saturating_sub(*self.window.end()), "later move"),
            (self.remarks.saturating_sub(MOST_REMARKS), "further remark"),
            (self.rulings.saturating_sub(MOST_REMARKS), "further ruling"),
        ];
        let left_out = left_out.into_iter().filter(|it| it.0 > 0).map(|it| counted(it.0, it.1));
        let left_out = Some(listed(left_out, "and")).filter(|text| !text.is_empty());
        let omission =
            left_out.map(|it| format!("To keep the page light, this list leaves out {it}."));
        let kinds = [Kind::Unchecked, Kind::Open].into_iter();
        let present = kinds.filter(|&kind| self.rows.iter().any(|row| row.kind == kind));
        present.filter_map(Kind::note).map(str::to_owned).chain(omission).collect()
    }
}
