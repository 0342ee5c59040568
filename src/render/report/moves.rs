//! Building the list of moves, and the board that goes with each row, while the game is replayed.

use std::ops::RangeInclusive;

use super::frames::Frames;
use super::rows::{Kind, Replay, Row};
use super::words;
use crate::diagnose::{Facts, KnownEvent, PlayedEvent, Verdict};
use crate::game::{Colour, Game};
use crate::record::{Event, Item, Statement, Tags};
use crate::render::markup::shown;
use crate::render::refusal::RefusedMove;
use crate::render::svg::{Drawing, Layout, trail};
use crate::replay::{Played, Seen, claims};
use crate::text::{counted, with_commas};

/// A page replays at most this many moves up to the one it opens on, and lists this many after it.
const MOVES_BEFORE: usize = 3_000;
const MOVES_AFTER: usize = 1_000;
/// The most comments and claims that are listed, the most rulings, and the most characters of each.
const MOST_REMARKS: usize = 500;
const REMARK: usize = 500;

/// The row that the page opens on, with its board.
struct Opening {
    row: usize,
    game: Game,
    step: Option<PlayedEvent>,
    refused: Option<RefusedMove>,
}

pub(super) struct List<'a> {
    /// With rulings accepted, so that it tells of the whole game.
    verdict: &'a Verdict,
    tags: &'a Tags,
    /// The fault that the page is about.
    fault: Option<&'a Facts>,
    layout: Layout,
    frames: Frames,
    rows: Vec<Row>,
    opening: Opening,
    has_opened_on_fault: bool,
    /// The game after the last item that passed, and whether a gap allows no other.
    game: Game,
    is_certain: bool,
    /// The number of the move before the first board. It is the last known one up to the window.
    first_board: usize,
    /// The positions that are shown, by the number of moves before each.
    window: RangeInclusive<usize>,
    focus: usize,
    moves: usize,
    remarks: usize,
    rulings: usize,
}

impl<'a> List<'a> {
    pub fn new(
        verdict: &'a Verdict,
        tags: &'a Tags,
        fault: Option<&'a Facts>,
        start: &Game,
    ) -> Self {
        let focus = fault.map_or(verdict.events(), |fault| fault.event.min(verdict.events()));
        let layout = Layout::new(start.table(), Some(tags));
        Self {
            verdict,
            tags,
            fault,
            layout,
            frames: Frames::new(layout),
            rows: Vec::new(),
            opening: Opening { row: 0, game: start.clone(), step: None, refused: None },
            has_opened_on_fault: false,
            game: start.clone(),
            is_certain: true,
            first_board: 0,
            window: focus.saturating_sub(MOVES_BEFORE)..=focus + MOVES_AFTER,
            focus,
            moves: 0,
            remarks: 0,
            rulings: 0,
        }
    }

    pub fn add(&mut self, seen: &Seen<'_>) {
        self.moves = seen.number;
        let is_event = seen.item.event().is_some();
        // Other pieces' letters may be in doubt where the position is not.
        let is_at_known_end = seen.number == self.verdict.events() && self.verdict.game().is_some();
        let is_certain = seen.is_certain || is_at_known_end;
        let is_early =
            seen.number < self.window.start() + usize::from(*self.window.start() > 0 && is_event);
        if is_early {
            if let Some(game) = seen.game.filter(|_| is_certain) {
                self.opening.game.clone_from(game);
                self.first_board = seen.number;
            }
        } else if seen.number <= *self.window.end() {
            self.begin();
            self.add_item(seen, is_certain);
        }
        if let Some(game) = seen.game {
            self.game.clone_from(game);
            self.is_certain = is_certain;
        }
    }

    pub fn finish(mut self) -> Replay {
        self.begin();
        let omissions = self.omissions();
        let Opening { row, game, step, refused } = self.opening;
        let drawing = Drawing::new(&game, Some(self.tags)).after(step.as_ref());
        let drawing = refused.iter().fold(drawing, Drawing::disputed);
        Replay {
            drawing,
            opening: row,
            omissions,
            frames: self.frames.into_json(),
            rows: self.rows,
        }
    }

    /// Adds the first row, unless it is there.
    fn begin(&mut self) {
        if !self.rows.is_empty() {
            return;
        }
        let text = match self.first_board {
            0 if self.tags.position.is_some() => "The record begins from a set position".to_owned(),
            0 => "The start of the game".to_owned(),
            moves => format!("The position after move {}", with_commas(moves)),
        };
        let frame = Some(self.frames.add(&self.opening.game, Vec::new()));
        self.rows.push(Row { mover: None, text, frame, kind: Kind::Passed });
    }

    fn add_item(&mut self, seen: &Seen<'_>, is_certain: bool) {
        let is_at_fault =
            !self.has_opened_on_fault && self.fault.is_some_and(|fault| fault.mark == seen.span);
        let text = match seen.item {
            Item::Event(event) => return self.add_event(event, seen, is_certain, is_at_fault),
            Item::Comment(text) => return self.add_comment(text),
            Item::Claim(claim) => {
                let declared = seen.game.and_then(|game| claims::declared(claim, game));
                declared.map_or_else(|| words::claimed(claim, self.tags.seats), words::declared)
            }
            Item::Statement(statement) => words::stated(statement, seen.number),
        };
        let text = shown(&text, REMARK);
        match (seen.item, seen.game) {
            (Item::Statement(Statement::Set(_)), Some(game)) if is_at_fault => {
                self.add_board(None, text, Kind::Fault, game, None);
            }
            _ if is_at_fault => self.add_fault(None, text),
            (_, None) => self.add_remark(text, Kind::Unchecked),
            (Item::Statement(Statement::Set(_) | Statement::Stands(_)), Some(game)) => {
                self.add_ruling(text, Some(game).filter(|_| is_certain));
            }
            _ => self.add_remark(text, Kind::Claim),
        }
    }

    fn add_event(&mut self, written: &Event, seen: &Seen<'_>, is_certain: bool, is_at_fault: bool) {
        let mover = Some((seen.number, written.colour()));
        let is_refused = |played: &&Played<'_>| is_at_fault && played.is_stood;
        let (Some(played), Some(after)) =
            (seen.played.as_ref().filter(|it| !is_refused(it)), seen.game)
        else {
            let text = words::written(written);
            if is_at_fault {
                return self.add_fault(mover, text);
            }
            return self.rows.push(Row { mover, text, frame: None, kind: Kind::Unchecked });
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
        let known = KnownEvent::new(self.verdict, *written, step, self.is_certain);
        let text = words::known(&known);
        if is_certain {
            self.add_board(mover, text, kind, after, known.step);
        } else {
            self.rows.push(Row { mover, text, frame: None, kind });
        }
    }

    fn add_comment(&mut self, text: &str) {
        let words: Vec<_> = text.split_ascii_whitespace().collect();
        if !words.is_empty() {
            self.add_remark(shown(&words.join(" "), REMARK), Kind::Comment);
        }
    }

    /// A row with the board on which the fault was made.
    fn add_fault(&mut self, mover: Option<(usize, Colour)>, mut text: String) {
        let refused = self.fault.and_then(|fault| {
            let scene = fault.scene.as_ref()?;
            Some(RefusedMove::new(&scene.game, scene.refused?, &fault.legal))
        });
        let open =
            (!self.is_certain).then(|| "the board is one of those that the gap allows".to_owned());
        for caption in open.into_iter().chain(refused.as_ref().and_then(RefusedMove::caption)) {
            text += &format!(" ({caption})");
        }
        let game = refused.as_ref().map_or(&self.game, |refused| &refused.game).clone();
        self.add_board(mover, text, Kind::Fault, &game, None);
        self.opening.refused = refused;
    }

    /// `game` is `None` where a gap leaves the board open.
    fn add_ruling(&mut self, text: String, game: Option<&Game>) {
        self.rulings += 1;
        match game {
            _ if self.rulings > MOST_REMARKS => {}
            Some(game) => self.add_board(None, text, Kind::Ruling, game, None),
            None => self.rows.push(Row { mover: None, text, frame: None, kind: Kind::Ruling }),
        }
    }

    /// The page opens on the fault, or else on the last board up to the focus.
    fn add_board(
        &mut self,
        mover: Option<(usize, Colour)>,
        text: String,
        kind: Kind,
        game: &Game,
        step: Option<PlayedEvent>,
    ) {
        let trail = step.as_ref().map(|step| trail(&self.layout, step)).unwrap_or_default();
        let frame = Some(self.frames.add(game, trail));
        if kind == Kind::Fault || (self.moves <= self.focus && !self.has_opened_on_fault) {
            self.opening =
                Opening { row: self.rows.len(), game: game.clone(), step, refused: None };
            self.has_opened_on_fault = kind == Kind::Fault;
        }
        self.rows.push(Row { mover, text, frame, kind });
    }

    fn add_remark(&mut self, text: String, kind: Kind) {
        self.remarks += 1;
        if self.remarks <= MOST_REMARKS {
            self.rows.push(Row { mover: None, text, frame: None, kind });
        }
    }

    fn omissions(&self) -> Vec<String> {
        let left_out = [
            (*self.window.start(), "earlier move"),
            (self.moves.saturating_sub(*self.window.end()), "later move"),
            (self.remarks.saturating_sub(MOST_REMARKS), "further remark"),
            (self.rulings.saturating_sub(MOST_REMARKS), "further ruling"),
        ];
        left_out
            .into_iter()
            .filter(|it| it.0 > 0)
            .map(|(count, noun)| counted(count, noun))
            .collect()
    }
}
