//! Watching a replay. The timeline, the digest and the exports are built this way.

use std::ops::Range;

use crate::formats::Head;
use crate::game::{Game, Piece, Play};
use crate::record::{Event, Item, PlainEvent};

/// It is shown every item that can be read, in order, whether or not the game is legal. A replay
/// with no observer pays nothing for them.
pub(crate) trait Observer {
    /// The tags have been read, and give this game to start from.
    fn begin(&mut self, _head: &Head<'_>, _start: &Game) {}

    fn see(&mut self, seen: &Seen<'_>);

    /// Whether `see_quiet` may be called in place of `see`, which lets the replay take its fast path.
    fn takes_quiet_events(&self) -> bool {
        false
    }

    /// A legal pass, or a legal move of this piece that captures nothing and is written in full.
    /// No fault or gap has come before it.
    fn see_quiet(&mut self, _event: PlainEvent, _piece: Option<Piece>) {}

    /// Once this is true, the replay ends as if the record did.
    fn has_seen_enough(&self) -> bool {
        false
    }
}

/// One item of the record, once it has been judged.
pub(crate) struct Seen<'a> {
    /// As written, in the board's numbers.
    pub item: &'a Item<'a>,
    /// An event's number, from 1. Any other item has that of the event before it.
    pub number: usize,
    /// In the terms of `Body::span`. A comment from among the tags has an empty one.
    pub span: Range<usize>,
    /// What an event did. `None` from the first fault on; a ruling does not count as one.
    pub played: Option<Played<'a>>,
    /// The game after the item. `None` from the first fault on, as for `played`.
    pub game: Option<&'a Game>,
    /// `false` where a gap leaves several games possible. `game` and `played` are then one of them.
    pub is_certain: bool,
}

pub(crate) struct Played<'a> {
    /// With any passes that the record leaves out already made.
    pub before: &'a Game,
    /// As it was judged: as written, but with no blank.
    pub event: &'a Event,
    pub play: Play,
    /// It is illegal, and was let stand.
    pub is_stood: bool,
}
