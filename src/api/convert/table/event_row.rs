//! The columns of a row for each event.

use arrayvec::ArrayString;

use super::cell::Cell;
use super::game_facts::GameFacts;
use crate::api::convert::entries::{Entry, KnownMove, LeadingNotes, letter_name, place_name};
use crate::api::convert::export::Boards;
use crate::diagnose::Finding;
use crate::formats::json::Kind;
use crate::game::{Code, Colour, Game, Place, Table};
use crate::record::{Die, Item, Statement, WrittenRoll};

pub(super) type EventColumn = (&'static str, for<'a> fn(&'a EventRow<'a>) -> Cell<'a>);

pub(super) const PLAY: &[EventColumn] = &[
    ("event", |row| row.entry.map(|entry| entry.number).into()),
    ("player", |row| row.player().into()),
    ("name", |row| row.name.into()),
    ("action", |row| row.entry.map(|entry| entry.kind().name()).into()),
    ("dice", |row| row.dice.as_str().into()),
    ("die1", |row| row.roll().and_then(|roll| face(roll.first)).into()),
    ("die2", |row| row.roll().and_then(|roll| face(roll.second?)).into()),
    ("piece", |row| row.first_move.and_then(KnownMove::letter).map(letter_name).into()),
    ("from", |row| row.first_move.and_then(KnownMove::from).map(place_name).into()),
    ("to", |row| row.first_move.and_then(KnownMove::to).map(place_name).into()),
    ("from_step", |row| row.step(KnownMove::from).into()),
    ("to_step", |row| row.step(KnownMove::to).into()),
    ("captures", |row| row.entry.and_then(count_captures).into()),
    ("captured", |row| row.entry.map(captured).into()),
    ("legality", |row| row.entry.map(|entry| legality(entry, row.fault)).into()),
    ("code", |row| row.fault.map(Finding::code).into()),
];

pub(super) const POSITION: &[EventColumn] =
    &[("position", |row| row.boards.after.map(Game::position).into())];

pub(super) const DETAILS: &[EventColumn] = &[
    ("auto", |row| row.entry.map(|entry| entry.event.is_auto).into()),
    ("time", |row| row.entry.and_then(|entry| entry.event.time).into()),
    ("rulings", |row| row.rulings().into()),
    ("owner", |row| row.owner().into()),
    ("moves", |row| row.entry.and_then(count_moves).into()),
    ("all_moves", |row| row.entry.filter(|it| it.event.moves().len() > 1).map(all_moves).into()),
    ("fault_move", |row| row.entry.and(row.fault).and_then(Finding::move_number).into()),
];

pub(super) const ALTERNATIVES: &[EventColumn] = &[
    ("legal", |row| row.legal().map(Cell::Events).into()),
    ("choices", |row| row.legal().map(<[_]>::len).into()),
];

#[derive(Default)]
pub(super) struct EventRow<'a> {
    /// `None` in the one row of a game with no events to list.
    entry: Option<&'a Entry<'a>>,
    table: Option<&'a Table>,
    boards: Boards<'a>,
    name: &'a str,
    dice: ArrayString<3>,
    first_move: Option<KnownMove>,
    /// The game's first fault, if it is on this row.
    fault: Option<&'a Finding>,
    /// A ruling comes before any event, and this is the first row.
    has_opening_ruling: bool,
    legal: Vec<String>,
}

/// What a table says of each event, beyond the record and the verdict.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extras {
    pub positions: bool,
    pub legal: bool,
}

/// A game with no events to list still has a row, so that it is not missed.
pub(super) fn each_event_row<E>(
    game: &GameFacts<'_>,
    extras: Extras,
    mut take: impl FnMut(&EventRow<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let export = game.export;
    let fault = export.verdict.deciding_fault();
    let Some(record) = &export.record else {
        return take(&EventRow { fault, ..EventRow::default() });
    };
    let mut entries = export.entries(record);
    let has_opening_ruling = rulings(entries.notes()).next().is_some();
    if record.events().next().is_none() {
        return take(&EventRow { fault, has_opening_ruling, ..EventRow::default() });
    }
    let table = record.tags.table();
    let mut take_entry = |entry: Entry<'_>, boards: Boards<'_>| {
        let fault = fault.filter(|fault| fault.event().max(1) == entry.number);
        take(&EventRow {
            entry: Some(&entry),
            table: Some(&table),
            boards,
            name: game.name(entry.event.colour),
            dice: entry.event.written_roll().map(dice_text).unwrap_or_default(),
            first_move: entry.moves().next(),
            fault,
            has_opening_ruling: has_opening_ruling && entry.number == 1,
            legal: if extras.legal { alternatives(&entry, boards, fault) } else { Vec::new() },
        })
    };
    if extras.positions || extras.legal {
        export.each_with_boards(entries, take_entry)
    } else {
        entries.try_for_each(|entry| take_entry(entry, Boards::default()))
    }
}

impl EventRow<'_> {
    /// The values of the comments such as `{name=value}` that follow the event, with spaces between.
    pub fn noted(&self, name: &str) -> String {
        let values = self.entry.into_iter().flat_map(Entry::notes).filter_map(|note| {
            let Item::Comment(text) = note else { return None };
            let (key, value) = text.split_once('=')?;
            key.trim().eq_ignore_ascii_case(name).then(|| value.to_owned())
        });
        values.collect::<Vec<_>>().join(" ")
    }

    fn player(&self) -> Option<Colour> {
        Some(self.entry?.event.colour)
    }

    fn roll(&self) -> Option<WrittenRoll> {
        self.entry?.event.written_roll()
    }

    fn owner(&self) -> Option<Colour> {
        self.first_move?.owner().or(self.player())
    }

    fn step(&self, place: fn(KnownMove) -> Option<Place>) -> Option<u8> {
        Some(self.table?.steps(self.owner()?, place(self.first_move?)?))
    }

    fn rulings(&self) -> String {
        let opening = self.has_opening_ruling.then_some("set-before");
        let following = self.entry.into_iter().flat_map(|entry| rulings(entry.notes()));
        opening.into_iter().chain(following).collect::<Vec<_>>().join(" ")
    }

    fn legal(&self) -> Option<&[String]> {
        (!self.legal.is_empty()).then_some(&self.legal)
    }
}

/// Every way to play the event's roll. It is empty where that is unknown, or the turn is another's.
fn alternatives(entry: &Entry<'_>, boards: Boards<'_>, fault: Option<&Finding>) -> Vec<String> {
    let legal = match (entry.event.roll(), boards.before, fault) {
        (Some(roll), Some(before), _) => before.legal_events(roll),
        (Some(_), None, Some(fault)) if entry.effect.is_none() => fault.legal().to_vec(),
        _ => Vec::new(),
    };
    let own = legal.iter().filter(|event| event.colour == entry.event.colour);
    own.map(ToString::to_string).collect()
}

const fn face(die: Die) -> Option<u8> {
    if let Die::Face(face) = die { Some(face) } else { None }
}

fn dice_text(roll: WrittenRoll) -> ArrayString<3> {
    let mut text = ArrayString::new();
    roll.dice().flat_map(|die| ['+', die.sign()]).skip(1).for_each(|sign| text.push(sign));
    text
}

fn count_moves(entry: &Entry<'_>) -> Option<usize> {
    (entry.kind() != Kind::Unknown).then_some(entry.event.moves().len())
}

fn count_captures(entry: &Entry<'_>) -> Option<usize> {
    entry.is_certain().then(|| entry.made.iter().flat_map(|made| made.captures.iter()).count())
}

/// Such as `Ya Yc`.
fn captured(entry: &Entry<'_>) -> String {
    let pieces = entry.made.iter().flat_map(|made| made.captures.iter());
    pieces.flat_map(|piece| [' ', piece.colour.letter(), piece.letter()]).skip(1).collect()
}

/// Such as `Ra:5-8 Yb:27x30`, with `?` for what is unknown.
fn all_moves(entry: &Entry<'_>) -> String {
    let spell = |known: KnownMove| {
        let owner = known.owner().unwrap_or(entry.event.colour).letter();
        let piece = known.letter().map_or('?', letter_name);
        let [from, to] = [known.from(), known.to()].map(|place| place.map_or("?", place_name));
        let link =
            if known.written.capture || known.captures().next().is_some() { 'x' } else { '-' };
        format!("{owner}{piece}:{from}{link}{to}")
    };
    entry.moves().map(spell).collect::<Vec<_>>().join(" ")
}

fn rulings(notes: LeadingNotes<'_>) -> impl Iterator<Item = &'static str> {
    notes.filter_map(|note| match note {
        Item::Statement(Statement::Stands(_)) => Some("stands"),
        Item::Statement(Statement::Set(_)) => Some("set"),
        _ => None,
    })
}

/// An untrue claim has the number of the event before it, which is legal all the same. A die that
/// the proof contradicts is the event's own fault, although the event was played.
fn legality(entry: &Entry<'_>, fault: Option<&Finding>) -> &'static str {
    match (entry.effect, fault.filter(|fault| fault.event() == entry.number)) {
        (Some(_), Some(fault)) if fault.kind() == Code::WrongDice => "illegal",
        (Some(effect), _) if effect.is_stood => "stands",
        (Some(_), _) => "legal",
        (None, Some(_)) => "illegal",
        (None, None) => "unchecked",
    }
}
