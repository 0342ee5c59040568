//! The entries that share one id.

use std::ops::Range;

use foldhash::HashSet;

use crate::import::fields::{Details, Entry};

#[derive(Debug, Default)]
pub(in crate::import) struct Room {
    pub id: Option<Box<str>>,
    pub entries: Vec<Entry>,
    /// What stands beside the rows and not among them, and so holds for each of the room's games.
    pub about: Vec<Entry>,
    pub details: Details,
    /// The games in `entries`, once they are sorted.
    pub parts: Vec<Part>,
    /// Whether rows with this id have been written as a game already.
    pub has_returned: bool,
    /// Whether its id is in its rows, and not only above them.
    pub(super) has_own_id: bool,
    pub(super) has_events: bool,
    /// The hashes of its rows that have ids of their own.
    pub(super) row_ids: HashSet<u64>,
    /// When its first event was read, and its last row, by the bytes gathered until then.
    pub(super) opened_at: Option<usize>,
    pub(super) touched_at: usize,
    pub(super) rows: usize,
    pub(super) kept_bytes: usize,
}

/// One game of a room.
#[derive(Clone, Debug, Default)]
pub(in crate::import) struct Part {
    pub entries: Range<usize>,
    /// Whether its entries are no longer in the order of their lines.
    pub is_reordered: bool,
    /// Whether its numbers or times leave the order open.
    pub is_unordered: bool,
}
