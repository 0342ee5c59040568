//! The places that are pointed out on a board.

use crate::game::{Colour, Place};
use crate::record::{Event, Named};

/// A place that is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub colour: Colour,
    pub place: Place,
    pub kind: MarkKind,
}

/// Where two fall on one place, the later kind shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MarkKind {
    Legal,
    Obstacle,
    From,
    To,
    Changed,
}

impl MarkKind {
    pub(super) const fn brackets(self) -> [&'static str; 2] {
        match self {
            Self::Legal => ["{", "}"],
            Self::Obstacle => ["!", "!"],
            Self::From => ["(", ")"],
            Self::To | Self::Changed => ["[", "]"],
        }
    }

    pub(super) const fn meaning(self) -> &'static str {
        match self {
            Self::Legal => "a legal move ends here",
            Self::Obstacle => "in the way",
            Self::From => "from",
            Self::To => "to",
            Self::Changed => "changed",
        }
    }
}

/// Where an event's pieces came from and went, as far as that is written. A place that a piece
/// only pauses on between two moves has no mark.
pub(crate) fn marks_of_move(event: &Event) -> Vec<Mark> {
    let mut marks = Vec::new();
    for written in event.moves() {
        let colour = written.named_owner().unwrap_or(event.colour());
        let mark = |place, kind| Mark { colour, place, kind };
        if let Named::On(from) = written.piece {
            match marks.iter().position(|&known| known == mark(from, MarkKind::To)) {
                Some(pause) => _ = marks.remove(pause),
                None => marks.push(mark(from, MarkKind::From)),
            }
        }
        marks.extend(written.to.map(|to| mark(to, MarkKind::To)));
    }
    marks
}
