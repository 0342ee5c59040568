//! One game as its log tells it, before any code is given a place on the board.

use std::ops::Range;

use super::room::{Part, Room};
use super::survey::Survey;
use crate::import::fields::{Entry, Mark, Slot, Step};
use crate::import::layout::Field;
use crate::import::values::{Dice, Kind, Moment, Who};

pub(in crate::import) struct LoggedGame<'a> {
    pub room: &'a Room,
    pub part: Part,
    pub turns: Vec<Turn>,
    pub(super) steps: Vec<Step>,
    pub doubts: Vec<Doubt>,
    pub names: Vec<(Who, &'a str)>,
    /// Every name or id that stands for a player.
    pub labels: Vec<(Who, &'a str)>,
    /// Those who took a seat and did not leave it.
    pub seated: Vec<Who>,
    /// Whether a six had its move in its own row, though the rules hold it.
    pub has_gathered_hands: bool,
}

/// One event. A roll and its moves are one turn here, even if each has a row.
#[derive(Clone, Debug)]
pub(in crate::import) struct Turn {
    /// Its entries, among its room's.
    pub entries: Range<usize>,
    /// That of its last row.
    pub line: u32,
    pub who: Who,
    pub dice: Dice,
    pub act: Act,
    pub is_auto: bool,
    /// Whether what it does not say is unknown, not empty.
    pub is_spoken: bool,
    pub time: Option<Moment>,
    /// That of its last row.
    pub kind: Kind,
    pub(super) steps: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Act {
    Moved,
    /// The log says that nothing moved.
    Passed,
    /// The cells for a move are empty, or no row of a move follows.
    Blank,
    /// The row stops before its move.
    Short,
    /// Nothing says whether anything moved.
    Unsaid,
    Timeout,
    Reroll,
    Resign,
    Leave,
}

/// A reason why a fault may be the log's, and no player's.
#[derive(Clone, Debug)]
pub(in crate::import) struct Doubt {
    /// The first turn that it bears on.
    pub turn: usize,
    pub reach: Reach,
    pub line: u32,
    pub unsure: Unsure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Reach {
    /// That turn and the next.
    Near,
    Rest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::import) enum Unsure {
    /// The numbers skip to this one.
    Hole(u64),
    /// Two different rows have this number.
    Clash(u64),
    /// The first row has this number.
    LateStart(u64),
    Repeat,
    Unordered,
    Returned,
    UnknownType(String),
    UnreadLine,
    /// A row names a player and nothing else.
    EmptyRow,
    ShortRow,
    /// Each die has a row, and the rows leave open how the sixes were held and spent.
    Hand,
}

impl Turn {
    pub const fn is_giving_up(&self) -> bool {
        matches!(self.act, Act::Resign | Act::Leave)
    }
}

impl<'a> LoggedGame<'a> {
    /// With no turns yet.
    pub(super) fn new(room: &'a Room, part: Part) -> Self {
        let turns = Vec::with_capacity(part.entries.len());
        let steps = Vec::with_capacity(part.entries.len());
        let (doubts, names, labels, seated, has_gathered_hands) = Default::default();
        Self { room, part, turns, steps, doubts, names, labels, seated, has_gathered_hands }
    }

    pub(super) fn doubt(&mut self, turn: usize, line: u32, reach: Reach, unsure: Unsure) {
        self.doubts.push(Doubt { turn, reach, line, unsure });
    }

    pub fn id(&self) -> Option<&'a str> {
        self.room.id.as_deref()
    }

    pub fn steps_of(&self, turn: &Turn) -> &[Step] {
        &self.steps[turn.steps.clone()]
    }

    /// Whether a turn's cells tell of a piece that went somewhere.
    pub fn moves_in(&self, turn: &Turn, survey: &Survey) -> bool {
        self.steps_of(turn).iter().any(|step| survey.is_move(step))
    }

    /// The moves of these turns, each with its player.
    pub fn steps_in(
        &self,
        turns: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = (Who, Step)> + Clone {
        let turns = self.turns[turns].iter();
        turns.flat_map(|turn| self.steps_of(turn).iter().map(|step| (turn.who, *step)))
    }

    /// Whether numbers show that no row is lost or doubled, up to the first row of this turn.
    pub fn is_counted_up_to(&self, turn: usize) -> bool {
        let end = self.turns.get(turn).map_or(self.part.entries.end, |turn| turn.entries.start + 1);
        let rows = self.room.entries[self.part.entries.start..end].iter();
        let rows =
            rows.filter(|row| !row.is(Mark::Part) && (row.is_event() || row.number.is_some()));
        let numbers = rows.map(Entry::logged_number);
        numbers
            .clone()
            .zip(numbers.skip(1))
            .all(|(last, next)| last.is_some_and(|last| next == Some(last + 1)))
    }

    /// Whether a turn's last row is short, or is the input's last and has no line end.
    pub fn is_cut_at(&self, turn: &Turn) -> bool {
        let last = &self.room.entries[turn.entries.end - 1];
        last.is(Mark::Unended) || last.is(Mark::Short)
    }

    /// Whether nothing suggests that rows are lost or out of order.
    pub fn seems_whole(&self) -> bool {
        self.doubts.iter().all(|doubt| doubt.reach == Reach::Near)
    }

    pub fn entries(&self) -> &'a [Entry] {
        &self.room.entries[self.part.entries.clone()]
    }

    /// The different texts that the game's rows hold in a slot, each with the first entry that does.
    /// It stops at two, as all that matters is whether they agree.
    pub fn texts(&self, slot: Slot) -> Vec<(&'a str, &'a Entry)> {
        let mut found: Vec<(&str, &Entry)> = Vec::new();
        if self.room.details.is_empty() {
            return found;
        }
        let mut seen = [0; 8];
        for entry in self.entries().iter().chain(&self.room.about) {
            let last_seen = &mut seen[entry.details as usize % 8];
            if std::mem::replace(last_seen, entry.details) == entry.details {
                continue;
            }
            let text = self.room.details.get(entry.details, slot);
            if !text.is_empty() && found.iter().all(|known| known.0 != text) {
                found.push((text, entry));
            }
            if found.len() == 2 {
                break;
            }
        }
        found
    }

    pub fn field(&self, field: Field) -> Vec<(&'a str, &'a Entry)> {
        self.texts(Slot::Field(field))
    }
}
