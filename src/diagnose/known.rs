//! What may be shown of a game as fact: where a referee ruled, and what its gaps leave open.

use std::fmt;

use super::{PlayedEvent, Timeline, Verdict};
use crate::record::{Event, Item, Statement};
use crate::text::{printable, shortened};

/// The most characters of a ruling's reason that are quoted.
const REASON: usize = 200;

/// A referee's ruling. It is displayed as a clause.
#[derive(Clone, Debug)]
pub(crate) enum Ruled {
    Stood { number: usize, event: Event, reason: String },
    Set { after: usize },
}

impl Ruled {
    /// The number of the event that it follows.
    pub const fn event(&self) -> usize {
        match *self {
            Self::Stood { number, .. } | Self::Set { after: number } => number,
        }
    }

    pub const fn is_set(&self) -> bool {
        matches!(self, Self::Set { .. })
    }
}

impl fmt::Display for Ruled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stood { number, event, reason } => {
                write!(f, "event {number} ({event}) broke a rule, and was let stand")?;
                if reason.is_empty() {
                    return Ok(());
                }
                write!(f, ": \"{}\"", printable(&shortened(reason, REASON)))
            }
            Self::Set { after: 0 } => f.write_str("the board was set before the first event"),
            Self::Set { after } => write!(f, "the board was set after event {after}"),
        }
    }
}

impl Verdict {
    /// An event as written, with each blank that only one value fits filled in.
    pub(crate) fn filled_in(&self, number: usize, written: &Event) -> Event {
        let found = self.filled.binary_search_by_key(&number, |filled| filled.0);
        found.map_or(*written, |index| self.filled[index].1)
    }
}

/// An event with no guess in it.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "render"), allow(dead_code))]
pub(crate) struct KnownEvent {
    pub written: Event,
    /// In canonical form if all that it did is known, and otherwise as far as it can be filled in.
    pub event: Event,
    /// `None` where a gap leaves open what it did.
    pub step: Option<PlayedEvent>,
}

impl KnownEvent {
    /// `was_certain` says whether only one game was possible before the event.
    pub fn new(verdict: &Verdict, written: Event, step: PlayedEvent, was_certain: bool) -> Self {
        let filled = verdict.filled_in(step.number, &written);
        let is_known = was_certain && step.is_certain && !filled.has_blank();
        let event = if is_known { step.event } else { filled };
        Self { written, event, step: is_known.then_some(step) }
    }
}

impl Timeline {
    /// Every ruling of a readable record, in order.
    pub fn rulings(&self) -> Vec<Ruled> {
        let mut rulings = Vec::new();
        let mut number = 0;
        let mut last = None;
        for item in self.record.iter().flat_map(|record| record.items.iter()) {
            match item {
                Item::Event(event) => {
                    number += 1;
                    last = Some(event);
                }
                Item::Statement(Statement::Stands(reason)) => {
                    rulings.extend(last.map(|event| Ruled::Stood { number, event, reason }));
                }
                Item::Statement(Statement::Set(_)) => rulings.push(Ruled::Set { after: number }),
                _ => {}
            }
        }
        rulings
    }

    /// The events of `steps`, each as far as it is known.
    pub fn known_events(&self) -> impl Iterator<Item = KnownEvent> {
        let is_known_after = self.knowledge();
        let written = self.record.iter().flat_map(|record| record.events());
        written.zip(self.steps()).map(move |(written, step)| {
            let was_certain = is_known_after(step.number - 1);
            KnownEvent::new(&self.verdict, written, step, was_certain)
        })
    }

    /// Tells, for an event's number, whether `game_after` is the only position that fits.
    pub fn knowledge(&self) -> impl Fn(usize) -> bool {
        let sets: Vec<_> =
            self.rulings().iter().filter(|it| it.is_set()).map(Ruled::event).collect();
        move |number| self.is_certain_after(number) || sets.binary_search(&number).is_ok()
    }
}
