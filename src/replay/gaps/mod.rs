//! Records with gaps: unknown dice, unknown moves, and passes that are left out.
//!
//! Such a record stands for a set of games, and is legal if any of them is. `search` follows them
//! all, from a gap up to the item after which only one is left. It then picks one way through, and
//! the replay makes that way as it would any game, so faults and observers need nothing special.

mod choices;
mod layer;
mod quick;
mod search;
mod trail;

use std::collections::VecDeque;
use std::ops::Range;

use crate::formats::{Body, ReadError};
use crate::game::{Game, Roll};
use crate::record::{Event, Item};
pub(super) use quick::play_after_passes;
use search::Search;

pub(super) struct Gaps {
    search: Search,
    /// For the items that the search has been through and the replay has not, comments apart.
    readings: VecDeque<Reading>,
}

/// How to read one item so that the rest of the record is legal, or legal for longest.
pub(super) struct Reading {
    /// The passes to make before it, as a range of the search's list.
    passes: Range<usize>,
    /// The event to play, where that is not the one written.
    pub event: Option<Box<Event>>,
    /// The written event with each blank that only one value fits filled in, if there is one.
    pub filled: Option<Box<Event>>,
    /// Whether only one game is possible after it.
    pub is_certain: bool,
    /// No game survives the item. This reading comes nearest, and is there to explain the fault.
    pub is_dead_end: bool,
    /// On the last reading of a search: what is known of the game at which it ended.
    pub certainty: Option<Certainty>,
}

/// Which facts are the same in all the games that a record could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Certainty {
    pub position: bool,
    pub result: bool,
}

impl Certainty {
    pub const ALL: Self = Self { position: true, result: true };
}

impl Gaps {
    /// `proven` has, by event number, the rolls with a blank that a revealed secret gives.
    pub fn new(omits_passes: bool, proven: Vec<(usize, Roll)>) -> Self {
        Self { search: Search::new(omits_passes, proven), readings: VecDeque::new() }
    }

    /// Whether an event with no blank can be played just as it is written.
    pub fn is_idle(&self) -> bool {
        self.readings.is_empty() && !self.search.omits_passes()
    }

    /// Whether only one game is possible, and passes may be missing before the next event.
    pub fn lacks_only_passes(&self) -> bool {
        self.readings.is_empty() && self.search.omits_passes()
    }

    /// How to read `item`, which comes in `game` and after which `ahead` stands. `None` if there
    /// is no choice to make.
    pub fn read(
        &mut self,
        item: &Item<'_>,
        game: &Game,
        ahead: &Body<'_>,
    ) -> Result<Option<Reading>, Box<ReadError>> {
        let has_blank = matches!(item, Item::Event(event) if event.has_blank());
        if self.readings.is_empty() && (has_blank || self.search.omits_passes()) {
            self.search.run(item, game, ahead, &mut self.readings)?;
        }
        Ok(self.readings.pop_front())
    }

    pub fn missing_passes(&self, reading: &Reading) -> impl Iterator<Item = Event> {
        self.search.trail.passes(reading.passes.clone())
    }
}
