//! What changed on the board between two moments of a game.

use similar::{Algorithm, ChangeTag, capture_diff_slices};

use super::board::{Mark, MarkKind, Picture};
use super::style::{BOLD, TextFormat, of_colour};
use crate::diagnose::PlayedEvent;
use crate::game::{Colour, Game, Piece, Place};
use crate::record::Tags;

/// A piece that is not where it was.
pub(crate) struct Change {
    pub piece: Piece,
    pub from: Place,
    pub to: Place,
    /// Who captured it on the way, most recently.
    pub captured_by: Option<Colour>,
}

pub(crate) struct Diff {
    pub from: usize,
    pub to: usize,
    pub before: Game,
    pub after: Game,
    pub changes: Vec<Change>,
    only_step: Option<PlayedEvent>,
}

impl Diff {
    /// `steps` are the events that follow event `from`, after which the game was `before`.
    pub fn new(from: usize, before: Game, steps: impl Iterator<Item = PlayedEvent>) -> Self {
        let (mut captors, mut last) = (std::collections::HashMap::new(), None);
        for step in steps {
            for played in step.play.moves() {
                captors.extend(played.captures.iter().map(|caught| (caught, played.piece.colour)));
            }
            last = Some(step);
        }
        let (to, after) =
            last.as_ref().map_or((from, before.clone()), |step| (step.number, step.after.clone()));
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
                captured_by: captors.get(&piece).copied(),
            })
            .collect();
        Self { from, to, before, after, changes, only_step: last.filter(|_| to == from + 1) }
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
        let event =
            self.only_step.as_ref().map_or_else(String::new, |step| format!(": {}", step.event));
        let mut text = format!(
            "{}\n{}\n{}\n{}\n{}\n",
            format.styled(BOLD, moment(self.from)),
            before.board(),
            format.styled(BOLD, moment(self.to) + &event),
            after.board(),
            after.key()
        );
        let mover = self.only_step.as_ref().map(|step| step.event.colour());
        let mut changes: Vec<_> = self.changes.iter().collect();
        changes.sort_by_key(|change| Some(change.piece.colour) != mover);
        text.extend(changes.into_iter().map(|change| describe(format, change)));
        if self.changes.is_empty() {
            text += "No piece has moved.\n";
        }
        text
    }
}

/// `At the start` or `After event 12`.
pub(crate) fn moment(events: usize) -> String {
    if events == 0 { "At the start".to_owned() } else { format!("After event {events}") }
}

fn describe(format: TextFormat, change: &Change) -> String {
    let Change { piece, from, to, captured_by } = change;
    let name = format
        .styled(of_colour(piece.colour).bold(), format!("{:<6} {}", piece.colour, piece.letter()));
    let how = match captured_by {
        Some(captor) if *to == Place::YARD => format!("captured by {captor}"),
        Some(captor) => format!("captured by {captor}, and out again"),
        None if *to == Place::YARD => "sent back".to_owned(),
        None => "moved".to_owned(),
    };
    format!("{name}  {from:>4} → {to:<4}  {how}\n")
}
