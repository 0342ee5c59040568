//! The second stage: a row's cells become values. Each row is read by itself.

mod details;
mod entry;
mod play;

use std::num::{NonZeroU32, NonZeroU64};

use foldhash::HashMap;

pub(super) use details::{Details, Slot};
pub(super) use entry::{Entry, Mark, Step};
pub(super) use play::too_long;

use super::layout::{Field, Layout};
use super::limits::CELL_BYTES;
use super::rows::Row;
use super::values::{Kind, Moment, TimeUnit, Who, is_same_label, is_yes, simplified, whole_number};
use play::PlayReader;

/// A column of types may hold any text.
const REMEMBERED_TYPES: usize = 1_000;
/// What any row may say of its player, and then of its game.
const FACTS: [Field; 6] = {
    use Field::*;
    [Name, Winner, Result, Commit, Seed, Secret]
};

const TIMES: [(Field, TimeUnit); 3] = [
    (Field::Time, TimeUnit::Clock),
    (Field::Seconds, TimeUnit::Seconds),
    (Field::Milliseconds, TimeUnit::Milliseconds),
];

pub(super) struct FieldReader<'a> {
    layout: &'a Layout,
    has_one_die: bool,
    holds_sixes: bool,
    /// Each type without and with a die or a move in its row, and whether it tells of an auto-move.
    types: HashMap<String, ([Kind; 2], bool)>,
    /// Of the last row: one entry, or several if it tells of several rolls or moves.
    pub entries: Vec<Entry>,
    /// The last row's texts, packed.
    pub details: String,
}

impl<'a> FieldReader<'a> {
    pub fn new(layout: &'a Layout, has_one_die: bool, holds_sixes: bool) -> Self {
        let (types, entries, details) = Default::default();
        Self { layout, has_one_die, holds_sixes, types, entries, details }
    }

    pub fn read(&mut self, row: &Row) {
        self.entries.clear();
        self.details.clear();
        let mut entry = self.outline(row);
        let is_read = !matches!(entry.kind, Kind::Aside | Kind::Join | Kind::Leave);
        // The row that ends or begins a game may hold a move as well.
        let is_boundary = matches!(entry.kind, Kind::Start | Kind::End);
        let boundary = entry;
        if is_boundary && row.has(Field::Roll) && !row.label().is_empty() {
            entry.kind = Kind::Remark;
        } else if is_boundary || !is_read {
            return self.entries.push(entry);
        }
        let Self { has_one_die, holds_sixes, .. } = *self;
        let (entries, details) = (&mut self.entries, &mut self.details);
        if let Err(why) =
            (PlayReader { has_one_die, holds_sixes, entries, details }).read(row, entry)
        {
            self.entries.clear();
            self.entries.push(Entry { kind: Kind::Bad, ..entry });
            Slot::Flaw.pack(&why, &mut self.details);
        }
        if is_boundary {
            self.entries
                .insert(if boundary.kind == Kind::End { self.entries.len() } else { 0 }, boundary);
        }
        self.entries.iter_mut().skip(1).for_each(|entry| entry.mark(Mark::Part, true));
    }

    /// Whether the row that was read last gives a record anything.
    pub fn is_used(&self, row: &Row) -> bool {
        let tells = |entry: &Entry| {
            entry.is_event()
                || matches!(entry.kind, Kind::Start | Kind::Join | Kind::Leave | Kind::End)
        };
        self.entries.iter().any(tells) || row.has_any(&FACTS[1..])
    }

    /// All but the dice and the move.
    fn outline(&mut self, row: &Row) -> Entry {
        let (kind, is_auto) = self.kind(row);
        let mut entry = Entry::new(row.line, kind);
        if row.has_any(&[Field::Sequence, Field::Id, Field::Turn, Field::Nonce]) {
            read_numbers(row, &mut entry);
        }
        if row.has_any(&TIMES.map(|time| time.0)) {
            let mut times = TIMES.into_iter().filter(|time| row.has(time.0));
            entry.time = times.find_map(|(field, unit)| Moment::read(row.get(field), unit));
        }
        // A number under "timeout" may be the limit in seconds.
        let is_flag = |auto| is_yes(auto) && whole_number::<i64>(auto).is_none_or(|it| it == 1);
        entry.mark(Mark::Auto, is_auto || (row.has(Field::Auto) && is_flag(row.get(Field::Auto))));
        entry.mark(Mark::Part, row.is_part);
        entry.mark(Mark::Short, row.is_short);
        entry.mark(Mark::Unended, row.is_unended);
        entry.mark(Mark::Spoken, row.is_spoken);
        entry.mark(Mark::OpensColumn, row.opens_column);
        self.read_player(row, &mut entry);
        if row.has_any(&FACTS) || row.has_any(&[Field::Reason, Field::Type]) {
            self.pack_facts(row, kind);
        }
        for (column, text) in row.kept() {
            Slot::Kept(column).pack(within_limit(text), &mut self.details);
        }
        entry
    }

    fn kind(&mut self, row: &Row) -> (Kind, bool) {
        let name = row.get(Field::Type);
        if name.is_empty() || name.len() > CELL_BYTES {
            return (Kind::Unstated, false);
        }
        let (kinds, is_auto) = self.types.get(name).copied().unwrap_or_else(|| {
            let simple = simplified(name);
            let stated = self.layout.types.iter().find(|known| simplified(&known.name) == simple);
            let kinds = [false, true].map(|has_play| {
                stated.map_or_else(|| Kind::of(name, has_play), |it| it.means.into())
            });
            let found = (kinds, simple.contains("auto"));
            if self.types.len() < REMEMBERED_TYPES {
                self.types.insert(name.to_owned(), found);
            }
            found
        });
        let kind = kinds[usize::from(row.has_play())];
        let is_timeout = kind == Kind::Pass
            && row.has(Field::Reason)
            && Kind::of(row.get(Field::Reason), false) == Kind::Timeout;
        (if is_timeout { Kind::Timeout } else { kind }, is_auto)
    }

    fn read_player(&mut self, row: &Row, entry: &mut Entry) {
        let label = row.label();
        let alias = self.layout.players.iter().find(|alias| is_same_label(&alias.label, label));
        entry.who = alias.map(|alias| Who::Colour(alias.colour)).or_else(|| Who::read(label));
        let is_placed = match entry.who {
            Some(Who::Colour(_)) => true,
            who => who.is_some() && row.has(Field::Colour),
        };
        entry.mark(Mark::Labelled, !is_placed && !label.is_empty());
        let player = if is_placed { row.get(Field::Player) } else { label };
        let is_only_colour = alias.is_none() && is_placed && !row.has(Field::Colour);
        if !is_only_colour && !player.is_empty() {
            Slot::Field(Field::Player).pack(within_limit(player), &mut self.details);
        }
    }

    fn pack_facts(&mut self, row: &Row, kind: Kind) {
        let is_ending = kind == Kind::End || kind == Kind::Unstated || row.has(Field::Winner);
        let needs_type = matches!(kind, Kind::End | Kind::Unknown);
        let others = [(Field::Reason, is_ending), (Field::Type, needs_type)];
        let others = others.into_iter().filter(|other| other.1).map(|other| other.0);
        for field in FACTS.into_iter().chain(others).filter(|&field| row.has(field)) {
            Slot::Field(field).pack(within_limit(row.get(field)), &mut self.details);
        }
    }
}

fn read_numbers(row: &Row, entry: &mut Entry) {
    let number = |field| whole_number::<u64>(row.get(field));
    let sequence = number(Field::Sequence);
    let any_number = sequence.or_else(|| number(Field::Id)).or_else(|| number(Field::Turn));
    entry.number = any_number.and_then(|number| NonZeroU64::new(number + 1));
    entry.nonce = whole_number(row.get(Field::Nonce)).map(|it| NonZeroU32::MIN.saturating_add(it));
    entry.mark(Mark::Sequenced, sequence.is_some());
}

/// A result may be any amount of prose, which is no reason to refuse the log.
fn within_limit(text: &str) -> &str {
    if text.len() > CELL_BYTES { "…" } else { text }
}
