//! What changed on the board between two moments of a game.

use std::collections::HashMap;

use similar::{Algorithm, ChangeTag, capture_diff_slices};

use super::board::{Mark, MarkKind, Picture};
use super::off_board::{declared_result, held_faces, known_event, moment, points, ruling_lines};
use super::style::{BOLD, TextFormat, of_colour};
use crate::diagnose::{KnownEvent, PlayedEvent, Ruled, Timeline, describe_standing};
use crate::game::{Colour, Game, Piece, Place, ThreeSixes};
use crate::record::Tags;
use crate::replay::Declared;
use crate::sorting::SortOn;
use crate::text::capitalised;

/// A piece that is not where it was.
pub(crate) struct Change {
    pub piece: Piece,
    pub from: Place,
    pub to: Place,
    /// Who captured it on the way, most recently.
    pub captured_by: Option<Colour>,
    cause: Option<Cause>,
}

/// The last thing that happened to a piece, other than an ordinary move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Captured {
        by: Colour,
        sent_to: Place,
    },
    /// It captured here, and that took it to the goal.
    SentHome {
        captured_on: Place,
    },
    Undone,
    Set,
}

pub(crate) struct Diff {
    pub from: usize,
    pub to: usize,
    pub before: Game,
    pub after: Game,
    pub changes: Vec<Change>,
    /// All up to `to`, since both boards rest on them.
    pub rulings: Vec<Ruled>,
    declared: Option<Declared>,
    only_event: Option<KnownEvent>,
    /// A gap leaves open what some of the events did.
    has_open_event: bool,
}

/// What has happened to each piece, over some events.
#[derive(Default)]
struct Causes {
    last: HashMap<Piece, Cause>,
    captors: HashMap<Piece, Colour>,
}

impl Causes {
    fn note_step(&mut self, step: &PlayedEvent) {
        let PlayedEvent { before, after, play, .. } = step;
        for made in play.moves() {
            let (by, captured_on) = (made.piece.colour, before.destination_of(made));
            self.last.extend(
                (captured_on != made.to).then_some((made.piece, Cause::SentHome { captured_on })),
            );
            for caught in made.captures.iter() {
                self.last.insert(caught, Cause::Captured { by, sent_to: after.place_of(caught) });
                self.captors.insert(caught, by);
            }
        }
        let is_third_six = step.event.roll().is_some_and(|roll| before.is_third_six(roll));
        if is_third_six && before.table().options().three_sixes == ThreeSixes::Undo {
            self.note_all_moved(before, after, Cause::Undone);
        }
    }

    fn note_all_moved(&mut self, before: &Game, after: &Game, cause: Cause) {
        let pieces = before.players().flat_map(|colour| before.pieces_of(colour));
        let moved = pieces.filter(|&piece| before.place_of(piece) != after.place_of(piece));
        self.last.extend(moved.map(|piece| (piece, cause)));
    }
}

impl Diff {
    /// Each moment is an event's number, with the game after it.
    pub fn new(
        timeline: &Timeline,
        (from, before): (usize, Game),
        (to, after): (usize, Game),
    ) -> Self {
        let mut rulings = timeline.rulings();
        rulings.retain(|ruling| ruling.event() <= to);
        let mut causes = Causes::default();
        let mut has_open_event = false;
        let mut last: Option<KnownEvent> = None;
        // Between one event and the next, only a ruling moves a piece.
        let note_set = |causes: &mut Causes, last: &Option<KnownEvent>, next: &Game| {
            let step = last.as_ref().and_then(|last| last.step.as_ref());
            if let Some(step) = step.filter(|_| !rulings.is_empty()) {
                causes.note_all_moved(&step.after, next, Cause::Set);
            }
        };
        for known in timeline.known_events().take(to).skip(from) {
            match &known.step {
                Some(step) => {
                    note_set(&mut causes, &last, &step.before);
                    causes.note_step(step);
                }
                None => {
                    has_open_event |= known.event.has_blank() || !known.event.moves().is_empty()
                }
            }
            last = Some(known);
        }
        note_set(&mut causes, &last, &after);
        let listing = |game: &Game| -> Vec<(Piece, Place)> {
            game.players()
                .flat_map(|colour| game.pieces_of(colour))
                .map(|piece| (piece, game.place_of(piece)))
                .collect()
        };
        let (old, new) = (listing(&before), listing(&after));
        let operations = capture_diff_slices(Algorithm::Myers, &old, &new);
        let removed = operations
            .iter()
            .flat_map(|operation| operation.iter_changes(&old, &new))
            .filter(|change| change.tag() == ChangeTag::Delete);
        let changes = removed
            .map(|change| change.value())
            .map(|(piece, from)| Change {
                piece,
                from,
                to: after.place_of(piece),
                captured_by: causes.captors.get(&piece).copied(),
                cause: causes.last.get(&piece).copied(),
            })
            .collect();
        let declared = timeline.verdict.declared.filter(|_| after.ended().is_some());
        let only_event = last.filter(|_| to == from + 1);
        Self { from, to, before, after, changes, rulings, declared, only_event, has_open_event }
    }

    pub fn to_text(&self, format: TextFormat, tags: Option<&Tags>) -> String {
        let marks = |place: fn(&Change) -> Place| -> Vec<Mark> {
            self.changes
                .iter()
                .map(|change| Mark {
                    colour: change.piece.colour,
                    place: place(change),
                    kind: MarkKind::Changed,
                })
                .collect()
        };
        let (left, arrived) = (marks(|change| change.from), marks(|change| change.to));
        let (before, after) = (
            Picture::new(format, &self.before, tags, &left),
            Picture::new(format, &self.after, tags, &arrived),
        );
        let event = self
            .only_event
            .as_ref()
            .map_or_else(String::new, |only| format!(": {}", known_event(only)));
        let mut text = format!(
            "{}\n{}\n{}\n{}\n{}\n",
            format.styled(BOLD, moment(self.from)),
            before.board(),
            format.styled(BOLD, moment(self.to) + &event),
            after.board(),
            after.key()
        );
        let mover = self.only_event.as_ref().map(|only| only.event.colour());
        let mut changes: Vec<_> = self.changes.iter().collect();
        changes.sort_on(|change| Some(change.piece.colour) != mover);
        text.extend(changes.into_iter().map(|change| describe(format, change)));
        if self.changes.is_empty() {
            text += "No piece has moved.\n";
        }
        let is_open = self.has_open_event && !self.changes.is_empty();
        let remarks = [
            is_open.then(|| "A gap in the record leaves open how the pieces got there.".to_owned()),
            held_faces(&self.after),
            points(&self.after),
            self.after.ended().map(|_| capitalised(&describe_standing(&self.after))),
            self.declared.map(declared_result),
        ];
        text.extend(
            remarks.into_iter().flatten().map(|line| format.wrapped(&line, "", "  ") + "\n"),
        );
        text + &ruling_lines(format, &self.rulings)
    }
}

fn describe(format: TextFormat, change: &Change) -> String {
    let Change { piece, from, to, cause, .. } = change;
    let name = format
        .styled(of_colour(piece.colour).bold(), format!("{:<6} {}", piece.colour, piece.letter()));
    let how = match cause {
        Some(Cause::Captured { by, sent_to }) if to == sent_to => format!("captured by {by}"),
        Some(Cause::Captured { by, .. }) => format!("captured by {by}, and out again"),
        Some(Cause::SentHome { captured_on }) => format!("went home by a capture on {captured_on}"),
        Some(Cause::Undone) => "put back by a third six".to_owned(),
        Some(Cause::Set) => "set by a ruling".to_owned(),
        None if *to == Place::YARD => "sent back".to_owned(),
        None => "moved".to_owned(),
    };
    format!("{name}  {from:>4} → {to:<4}  {how}\n")
}
