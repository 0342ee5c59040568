//! Every difference between two records of one game.

mod agreement;
mod align;
mod entry;
mod heading;
mod side;

use std::ops::Range;
use std::time::{Duration, Instant};

pub(crate) use entry::Entry;
pub(crate) use heading::{Statement, Topic};
pub(crate) use side::Side;

/// How long the search for matching events may take. Only long records with little in common
/// come near it.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(crate) enum Difference {
    /// The records say different things about something other than an event.
    Stated(Topic, [Statement; 2]),
    /// These entries of each side stand in place of the other's: one each, or any number on one
    /// side alone.
    Events([Range<usize>; 2]),
    /// The rest of each side, which there was no time to line up.
    Unaligned([Range<usize>; 2]),
}

pub(crate) struct Comparison<'a> {
    pub sides: [Side<'a>; 2],
    /// The tags first, then the events in order, then the claims.
    pub differences: Vec<Difference>,
    /// Where the games first part. `None` if they never do, whatever else differs.
    pub parting: Option<Parting>,
}

/// The entries of each side that first take the games apart. Both are empty if the starts differ.
pub(crate) type Parting = [Range<usize>; 2];

impl<'a> Comparison<'a> {
    pub fn of(sides: [Side<'a>; 2]) -> Self {
        let mut differences = heading::of_tags(&sides);
        let starts_apart = differences
            .iter()
            .any(|difference| matches!(difference, Difference::Stated(Topic::Start, _)));
        let (of_events, parting) = align::line_up(&sides, Instant::now() + PATIENCE);
        differences.extend(of_events);
        differences.extend(heading::of_claims(&sides));
        if differences.is_empty() {
            differences.extend(heading::of_untrue_claims(&sides));
        }
        let parting = starts_apart.then_some([0..0, 0..0]).or(parting);
        Self { sides, parting: parting.filter(|_| !differences.is_empty()), differences }
    }

    pub fn is_same(&self) -> bool {
        self.differences.is_empty()
    }
}

/// The event number of the first of some entries, or if there are none, of the event before.
pub(crate) fn first_number(entries: &Range<usize>) -> usize {
    entries.end.min(entries.start + 1)
}
