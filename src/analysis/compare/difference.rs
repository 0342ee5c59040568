//! The ways in which two records can differ.

use std::ops::Range;

use crate::game::{Colour, HouseRule};

#[derive(Debug)]
pub(crate) enum Difference {
    /// The records say different things about something other than an event.
    Stated(Topic, [Statement; 2]),
    /// These entries of each side stand in place of the other's: one each, or any number on one
    /// side alone.
    Events([Range<usize>; 2]),
    /// One event, which only one side has as made by the server.
    Auto([Range<usize>; 2]),
    /// The rest of each side, which would take too much work to line up.
    Unaligned([Range<usize>; 2]),
}

/// The entries of each side that first take the games apart. Both are empty if the starts differ.
pub(crate) type Parting = [Range<usize>; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Topic {
    Rule(&'static HouseRule),
    /// Whether the colour plays, and under what name.
    Player(Colour),
    Seats,
    Start,
    Opening,
    Id,
    DiceCommit,
    DiceSeed,
    Nonce,
    Stands,
    Set,
    Ending,
    Declared,
    Result,
    Reveal,
    /// A claim that makes one record illegal, though the two tell of the same game.
    UntrueClaim,
}

/// What one record says on a topic.
#[derive(Clone, Debug, Default)]
pub(crate) struct Statement {
    /// `None` if it says nothing.
    pub value: Option<String>,
    /// For a claim, the event before it.
    pub event: Option<usize>,
    pub line: Option<usize>,
}

/// The event number of the first of some entries, or if there are none, of the event before.
pub(crate) fn first_number(entries: &Range<usize>) -> usize {
    entries.end.min(entries.start + 1)
}
