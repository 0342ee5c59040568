//! A JSON object as the cells of one row. The objects within it lend it their keys.

use super::columns::{Columns, Meaning, Role};
use super::row::Row;
use super::tree::{Member, Value};
use crate::import::layout::Field;
use crate::import::values::simplified;

/// How many players a list may name.
const LISTED_PLAYERS: usize = 8;
/// The longest list that can be one cell, such as two dice.
const CELL_ITEMS: usize = 16;

pub(super) struct Flat<'a> {
    pub row: Row,
    /// The lists of objects at any depth, which may be rows.
    pub lists: Vec<List<'a>>,
    pub players: Option<&'a Value>,
}

pub(super) struct List<'a> {
    pub key: &'a str,
    pub items: &'a [Member],
    pub is_holder: bool,
    /// The path of its items' keys, if the layout names one by way of this list.
    pub path: String,
}

#[derive(Clone, Copy)]
pub(super) struct Flattener<'a> {
    pub columns: &'a Columns,
    /// Whether the columns are listed for the user. Not so for a mere look.
    pub lists_columns: bool,
}

impl Flattener<'_> {
    /// Adds members to a row. Their keys follow `path`.
    pub fn flatten<'a>(
        self,
        row: Row,
        members: impl IntoIterator<Item = &'a Member>,
        path: &str,
    ) -> Flat<'a> {
        let mut flat = Flat { row, lists: Vec::new(), players: None };
        self.add_members(&mut flat, members, &mut path.to_owned());
        flat
    }

    /// A row for each player in `[{"id": "u1", "color": "red"}]`, `{"red": "North"}` or `["red"]`.
    pub fn players(self, list: &Value, line: u32) -> Vec<Row> {
        let player = |(key, value): &Member| {
            let mut row = self.flatten(Row::on_line(line), value.members(), "").row;
            if !row.has(Field::Player) {
                let id = row.get(Field::Id).to_owned();
                row.set(Field::Player, &id);
            }
            let (key, text) = (key.as_str(), if let Value::Text(text) = value { text } else { "" });
            let is_seat = |label| crate::import::values::Who::read(label).is_some();
            let (seat, label) = if is_seat(key) { (key, text) } else { (text, key) };
            let label_field = if is_seat(key) { Field::Name } else { Field::Player };
            for (field, text) in [(Field::Colour, seat), (label_field, label)] {
                if !row.has(field) {
                    row.set(field, text);
                }
            }
            row.set(Field::Type, "join");
            row.set(Field::Id, "");
            row
        };
        let unlisted = list.members().iter().take(LISTED_PLAYERS).map(player);
        unlisted.filter(|row| row.has(Field::Colour)).collect()
    }

    fn add_members<'a>(
        self,
        flat: &mut Flat<'a>,
        members: impl IntoIterator<Item = &'a Member>,
        path: &mut String,
    ) {
        let outer_len = path.len();
        let mut dice = Vec::new();
        for (key, value) in members {
            path.extend([if outer_len == 0 { "" } else { "." }, key]);
            let meaning = self.columns.meaning(path);
            match value {
                Value::Text(text) if meaning.die.is_some() => {
                    dice.push((path.clone(), meaning, text))
                }
                _ => self.add(flat, key, value, path, &meaning),
            }
            path.truncate(outer_len);
        }
        if dice.iter().all(|die| die.1.die != Some(3)) {
            dice.iter().for_each(|(path, meaning, text)| self.offer(flat, path, meaning, text));
        }
    }

    fn add<'a>(
        self,
        flat: &mut Flat<'a>,
        key: &'a str,
        value: &'a Value,
        path: &mut String,
        meaning: &Meaning,
    ) {
        let is_wanted = || self.columns.keeps_any() || self.columns.leads_to_named(path);
        match value {
            Value::Text(text) => self.offer(flat, path, meaning, text),
            _ if meaning.field == Some(Field::Capture) => {
                self.offer(flat, path, meaning, &value.members().len().to_string());
            }
            _ if meaning.role == Role::Players => flat.players = Some(value),
            Value::Object { .. } if meaning.role == Role::Aside && !is_wanted() => {}
            Value::Object { members, .. } => {
                self.add_members(flat, members, path);
                // A winner whom no key names must still be reported as unclear.
                if meaning.field == Some(Field::Winner) && !flat.row.has(Field::Winner) {
                    flat.row.set(Field::Winner, "{…}");
                }
            }
            Value::List(items) => match as_cell(items, meaning.field) {
                Some(cell) => self.add_cell(flat, items, &cell, path, meaning),
                None if meaning.role == Role::Aside => {}
                None => {
                    let is_named = self.columns.leads_to_named(path);
                    let path = if is_named { path.clone() } else { String::new() };
                    flat.lists.push(List {
                        key,
                        items,
                        is_holder: meaning.role == Role::Holder,
                        path,
                    });
                }
            },
        }
    }

    fn add_cell(
        self,
        flat: &mut Flat<'_>,
        items: &[Member],
        cell: &str,
        path: &str,
        meaning: &Meaning,
    ) {
        match (meaning.field, items) {
            (Some(Field::From | Field::To), [(_, Value::Text(zone)), (_, Value::Text(index))]) => {
                let zone_path = format!("{path}.zone");
                flat.row.offer(&self.columns.meaning(&zone_path), zone);
                self.offer(flat, path, meaning, index);
            }
            (Some(Field::Roll | Field::Winner | Field::Move | Field::Piece), _) => {
                self.offer(flat, path, meaning, cell);
            }
            _ => self.offer(flat, path, &Meaning { field: None, ..*meaning }, cell),
        }
        if self.columns.leads_to_named(path) {
            for (index, item) in items.iter().enumerate() {
                let path = format!("{path}.{index}");
                if let Value::Text(text) = &item.1 {
                    self.offer(flat, &path, &self.columns.meaning(&path), text);
                }
            }
        }
    }

    fn offer(self, flat: &mut Flat<'_>, path: &str, meaning: &Meaning, text: &str) {
        if self.lists_columns {
            self.columns.list(path);
        }
        flat.row.offer(meaning, text);
    }
}

/// A short list of plain values as one cell. Moves may also be pairs of places.
fn as_cell(items: &[Member], field: Option<Field>) -> Option<String> {
    let is_moves = field == Some(Field::Move);
    let part = |item: &Member| match (&item.1, item.1.members()) {
        (Value::Text(text), _) => Some(text.clone()),
        (Value::List(_), [(_, Value::Text(from)), (_, Value::Text(to))]) if is_moves => {
            Some(format!("{from} to {to}"))
        }
        _ => None,
    };
    let parts: Option<Vec<_>> = items.iter().take(CELL_ITEMS).map(part).collect();
    Some(parts.filter(|_| items.len() <= CELL_ITEMS)?.join(" "))
}

/// Whether a key's objects are the rounds or turns of one game, and not games.
pub(super) fn lists_turns(key: &str) -> bool {
    matches!(simplified(key).as_str(), "rounds" | "turns")
}
