//! The places that are pointed out on a board.

use crate::game::{Colour, Place};
use crate::record::Event;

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

/// Where an event's piece came from and went, as far as that is written.
pub(crate) fn marks_of_move(event: &Event) -> Vec<Mark> {
    let ends = [(event.from(), MarkKind::From), (event.to(), MarkKind::To)];
    ends.into_iter()
        .filter_map(|(place, kind)| Some(Mark { colour: event.colour(), place: place?, kind }))
        .collect()
}
