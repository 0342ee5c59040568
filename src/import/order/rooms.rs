//! Gathering entries by their game's id, and letting go of the games that have long been silent.

use std::collections::VecDeque;
use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use foldhash::{HashMap, HashSet};

use super::room::Room;
use super::survey::Survey;
use crate::import::fields::Entry;
use crate::import::layout::Games;
use crate::import::limits::{GAMES, KEPT_BYTES, ROWS};
use crate::import::message::{Cause, Message};
use crate::import::values::Kind;
use crate::sorting::SortOn;
use crate::text::counted;

/// A game is taken to be over once this many bytes have been gathered since its last row.
const SILENCE: usize = 12 << 20;
/// Silent games are looked for each time that this many more bytes have been gathered.
const BATCH: usize = 6 << 20;
/// In a log whose games stand together, none is silent for so long and then goes on.
const LONGEST_PAUSE: usize = SILENCE / 8;
/// The ids of this many written games are remembered, at the least.
const REMEMBERED_IDS: usize = 200_000;

/// A room that takes row after row grows by up to this many entries at once.
const MOST_SPARE: usize = 1_024;
/// After more rows in a row than this, a room frees its spare capacity.
const LONG_RUN: usize = 16;

#[derive(Default)]
pub(in crate::import) struct Rooms {
    pub survey: Survey,
    held: VecDeque<Room>,
    /// How many rooms have been let go. A room's number is this plus its place in `held`.
    gone: usize,
    by_id: HashMap<Box<str>, usize>,
    /// The hashes of written games' ids: the latest, and those before.
    written: [HashSet<u64>; 2],
    /// The room that a row with no id belongs to.
    current: Option<usize>,
    /// The id for the next room that a row with none opens.
    next_id: String,
    /// The room of the rows since a game was begun.
    latest: Latest,
    /// The bytes gathered so far, which serve as a clock.
    gathered: usize,
    last_batch_at: usize,
    /// How many rows in a row have gone to one room.
    unbroken: usize,
    longest_pause: usize,
    rows: usize,
    kept_bytes: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Latest {
    #[default]
    None,
    One(usize),
    Several,
}

fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

impl Rooms {
    pub fn begin_game(&mut self, id: &str) {
        self.current = None;
        self.latest = Latest::None;
        id.clone_into(&mut self.next_id);
    }

    /// Adds a row's entries. It is dropped, and the result is false, if the same has come with its id before.
    pub fn add(&mut self, id: &str, row_id: &str, entries: &[Entry], details: &str) -> bool {
        let Some(first) = entries.first() else { return true };
        let opens = first.is_event() || first.kind == Kind::Start;
        // Where rows are numbered or timed, they may be out of order, and are split once sorted.
        let is_in_order = first.number.is_none() && first.time.is_none();
        if first.kind == Kind::Start && id.is_empty() && is_in_order && self.current_has_events() {
            self.current = None;
        }
        let is_worth_room =
            opens || first.number.is_some() || !details.is_empty() || first.kind == Kind::Join;
        let before = self.current;
        let Some(number) = self.find(id).or_else(|| is_worth_room.then(|| self.open(id))) else {
            return true;
        };
        if let Some(left) = before.filter(|&left| left != number && self.unbroken > LONG_RUN) {
            self.held[left - self.gone].entries.shrink_to_fit();
        }
        if opens || before.is_none() {
            self.current = Some(number);
        }
        if first.is_event() && self.latest != Latest::One(number) {
            self.latest =
                if self.latest == Latest::None { Latest::One(number) } else { Latest::Several };
        }
        let room = &mut self.held[number - self.gone];
        // A roll and its move may have two rows with one id.
        let row = (row_id, first.kind, first.dice, first.step);
        if !row_id.is_empty() && !room.row_ids.insert(hash(row)) {
            return false;
        }
        let (details, bytes) = room.details.add(details);
        let changes_game = room.touched_at != self.gathered || room.entries.is_empty();
        self.unbroken = if changes_game { 0 } else { self.unbroken + 1 };
        if room.entries.len() + entries.len() > room.entries.capacity() {
            // Doubling in every room would waste up to half of the memory.
            let spare = (room.entries.len() / 8).max(self.unbroken.min(MOST_SPARE));
            room.entries.reserve_exact(entries.len() + spare + 3);
        }
        for entry in entries {
            room.entries.push(Entry { details, ..*entry });
            self.survey.add(entry, changes_game && before.is_some());
        }
        self.longest_pause = self.longest_pause.max(self.gathered - room.touched_at);
        self.gathered += size_of_val(entries) + bytes;
        self.kept_bytes += bytes;
        room.kept_bytes += bytes;
        room.rows += 1;
        room.has_events = room.has_events || entries.iter().any(Entry::is_event);
        room.touched_at = self.gathered;
        room.opened_at = room.opened_at.or(opens.then_some(self.gathered));
        true
    }

    /// Adds what is said of the game since `begin_game`. False unless that is one game.
    pub fn add_about(&mut self, entry: Entry, details: &str) -> bool {
        let Latest::One(number) = self.latest else { return false };
        let Some(room) = number.checked_sub(self.gone).map(|at| &mut self.held[at]) else {
            return false;
        };
        let (details, bytes) = room.details.add(details);
        room.about.push(Entry { details, ..entry });
        room.kept_bytes += bytes + size_of::<Entry>();
        self.kept_bytes += bytes + size_of::<Entry>();
        true
    }

    /// Whether rows with this id are held.
    pub fn holds(&self, id: &str) -> bool {
        self.by_id.contains_key(id)
    }

    /// Counts a row, kept or not, and refuses a log that is past a limit.
    #[inline]
    pub fn count_row(&mut self, line: u32) -> Result<(), Message> {
        self.rows += 1;
        let is_within =
            self.rows <= ROWS && self.held.len() <= GAMES && self.kept_bytes <= KEPT_BYTES;
        if is_within { Ok(()) } else { Err(self.too_large(line)) }
    }

    #[cold]
    fn too_large(&self, line: u32) -> Message {
        let limit = if self.rows > ROWS {
            counted(ROWS, "row")
        } else if self.held.len() > GAMES {
            counted(GAMES, "game")
        } else {
            format!("{} MiB of ids, names and kept cells", KEPT_BYTES >> 20)
        };
        let why = format!(
            "it has more than {limit}, the limit for a log whose games do not stand together; \
             sort or split it by game"
        );
        Message::at(line, Cause::TooLarge, why)
    }

    /// Whether it is time to look for silent rooms.
    pub const fn has_batch(&self) -> bool {
        self.gathered >= self.last_batch_at + BATCH
    }

    /// The rooms that have long been silent, if the log's games stand together.
    pub fn take_silent(&mut self, stated: Option<Games>) -> Vec<Room> {
        self.last_batch_at = self.gathered;
        let stand_together = self.gone > 0 || self.longest_pause < LONGEST_PAUSE;
        if !stated.map_or(stand_together, |games| games == Games::Together) {
            return Vec::new();
        }
        let silent = self.held.iter().take_while(|room| room.touched_at + SILENCE < self.gathered);
        self.take(silent.count())
    }

    pub fn take_all(&mut self) -> Vec<Room> {
        self.written = Default::default();
        self.by_id = HashMap::default();
        let mut rooms = Vec::from(std::mem::take(&mut self.held));
        rooms.retain(|room| room.opened_at.is_some());
        rooms.sort_on(|room| room.opened_at);
        rooms
    }

    fn take(&mut self, count: usize) -> Vec<Room> {
        let mut rooms: Vec<_> = self.held.drain(..count).collect();
        self.gone += count;
        self.current = self.current.filter(|&number| number >= self.gone);
        for room in &rooms {
            self.kept_bytes -= room.kept_bytes;
            let Some(id) = &room.id else { continue };
            if self.by_id.get(id).is_some_and(|&number| number < self.gone) {
                self.by_id.remove(id);
            }
            if self.written[0].len() == REMEMBERED_IDS {
                self.written.swap(0, 1);
                self.written[0].clear();
            }
            self.written[0].insert(hash(id));
        }
        if count > 0 {
            self.rows = self.held.iter().map(|room| room.rows).sum();
        }
        rooms.retain(|room| room.opened_at.is_some());
        rooms.sort_on(|room| room.opened_at);
        rooms
    }

    fn current_has_events(&self) -> bool {
        let room = self.current.map(|number| &self.held[number - self.gone]);
        room.is_some_and(|room| room.has_events)
    }

    fn find(&self, id: &str) -> Option<usize> {
        let is_current = |&number: &usize| {
            let room = &self.held[number - self.gone];
            room.has_own_id && room.id.as_deref() == Some(id)
        };
        match id {
            "" => self.current,
            _ => self.current.filter(is_current).or_else(|| self.by_id.get(id).copied()),
        }
    }

    fn open(&mut self, own_id: &str) -> usize {
        let number = self.gone + self.held.len();
        let id = if own_id.is_empty() { &self.next_id } else { own_id };
        let kept_bytes = 2 * id.len();
        self.kept_bytes += kept_bytes;
        self.gathered += kept_bytes + 2 * size_of::<Room>();
        self.held.push_back(Room {
            id: (!id.is_empty()).then(|| id.into()),
            has_own_id: !own_id.is_empty(),
            has_returned: !own_id.is_empty()
                && self.written.iter().any(|ids| ids.contains(&hash(id))),
            touched_at: self.gathered,
            kept_bytes,
            ..Room::default()
        });
        self.by_id.extend((!own_id.is_empty()).then(|| (own_id.into(), number)));
        number
    }
}
