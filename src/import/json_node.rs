//! One JSON value, and what it adds to the row or game it stands in.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::Problem;
use super::collect::Scope;
use super::columns::{Cells, Field};
use super::json::{Object, Walker};
use super::keys::{Key, Role};
use super::limits::{CELL_BYTES, JSON_DEPTH};
use super::read_row::too_long;

/// How many players a game's list may name.
const LISTED_PLAYERS: usize = 8;

/// Where a value stands, which decides what it can be.
pub(super) enum Slot<'a> {
    /// In an array or on its own. The flag is raised if it is a row or holds any.
    Item(&'a mut Scope, &'a mut bool),
    /// Under a key of an object.
    Member(&'a mut Object, &'a str, Key),
    /// In a list of players.
    Player(&'a mut Vec<Cells>),
    /// In an array that is one cell, such as two dice.
    Part(&'a mut String),
    Ignored,
}

pub(super) struct Node<'a, 'b, 'c> {
    pub walker: &'a mut Walker<'b, 'c>,
    pub slot: Slot<'a>,
    pub depth: usize,
}

impl<'de> DeserializeSeed<'de> for Node<'_, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        if self.depth > JSON_DEPTH {
            let why = format!("the JSON is nested more than {JSON_DEPTH} deep, which is the limit");
            return self.walker.check(Err(Problem::at(self.walker.meter.line(), why)));
        }
        parser.deserialize_any(self)
    }
}

impl Node<'_, '_, '_> {
    fn scalar<E: de::Error>(self, text: &str) -> Result<(), E> {
        match self.slot {
            Slot::Member(_, _, key) if text.len() > CELL_BYTES && key.is_kept() => {
                return self
                    .walker
                    .check(Err(Problem::at(self.walker.meter.line(), too_long(text))));
            }
            Slot::Member(object, _, Key { role: Role::Id, .. }) => text.clone_into(&mut object.id),
            Slot::Member(object, _, Key { role: Role::Index, .. }) if object.id.is_empty() => {
                text.clone_into(&mut object.id);
            }
            Slot::Member(object, name, Key { field: Some((field, rank)), .. }) => {
                self.walker.collector.use_column(field, rank, name);
                if object.ranks[field as usize].is_none_or(|known| rank < known) {
                    object.cells.set(field, text);
                    object.ranks[field as usize] = Some(rank);
                }
            }
            Slot::Part(cell) if cell.len() <= CELL_BYTES => cell.extend([" ", text]),
            Slot::Item(..) if !text.is_empty() => {
                let skipped = self.walker.collector.skip(self.walker.meter.line());
                return self.walker.check(skipped);
            }
            _ => {}
        }
        Ok(())
    }
}

impl<'de> Visitor<'de> for Node<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.scalar("")
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<(), E> {
        self.scalar(if value { "true" } else { "false" })
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<(), E> {
        self.scalar(&value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<(), E> {
        self.scalar(&value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<(), E> {
        self.scalar(&value.to_string())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        self.scalar(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self { walker, slot, depth } = self;
        let mut next = |walker: &mut Walker<'_, '_>, slot: Slot<'_>| {
            let node = Node { walker, slot, depth: depth + 1 };
            items.next_element_seed(node).map(|item| item.is_some())
        };
        let (mut scope, mut has_rows) = (None, false);
        match slot {
            Slot::Member(object, _, Key { role: Role::Players, .. }) => {
                while next(walker, Slot::Player(&mut object.players))? {}
                walker.collector.list_players(&object.players);
            }
            Slot::Member(object, name, key @ Key { field: Some((field, _)), .. })
                if matches!(field, Field::Roll | Field::Capture | Field::Winner) =>
            {
                let (mut cell, mut parts) = (String::new(), 0);
                while next(walker, Slot::Part(&mut cell))? {
                    parts += 1;
                }
                let cell = if field == Field::Capture { parts.to_string() } else { cell };
                return Node { walker, slot: Slot::Member(object, name, key), depth }.scalar(&cell);
            }
            Slot::Member(object, name, key) if key.may_hold_rows() && !object.cells.has_play() => {
                while next(walker, Slot::Item(&mut scope, &mut has_rows))? {}
                object.holds_rows |= has_rows;
                object.games.extend(scope.map(|game| (game, key.as_id(name).to_owned())));
            }
            Slot::Item(_, holds_rows) => while next(walker, Slot::Item(&mut scope, holds_rows))? {},
            _ => while next(walker, Slot::Ignored)? {},
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let Self { walker, slot, depth } = self;
        let (line, mut object) = (walker.meter.line(), Object::default());
        let is_read = match &slot {
            Slot::Member(_, _, key) => key.role != Role::Aside,
            Slot::Item(..) | Slot::Player(_) => true,
            Slot::Part(_) | Slot::Ignored => false,
        };
        let lists_players = matches!(slot, Slot::Member(_, _, Key { role: Role::Players, .. }));
        let mut read_members = || {
            while let Some(name) = members.next_key::<String>()? {
                let (key, mut player) = (walker.key(&name), Object::default());
                let slot = match (is_read, lists_players) {
                    (false, _) => Slot::Ignored,
                    (true, false) => Slot::Member(&mut object, &name, key),
                    (true, true) => Slot::Member(&mut player, "name", Key::NAME),
                };
                members.next_value_seed(Node { walker, slot, depth: depth + 1 })?;
                if lists_players && object.players.len() < LISTED_PLAYERS {
                    player.cells.set(Field::Colour, &name);
                    object.players.push(player.cells);
                }
            }
            Ok(())
        };
        if let Err(error) = read_members() {
            walker.broken_game = Some(object.cells.get(Field::Game).to_owned());
            walker.close_games(&object, "");
            return Err(error);
        }
        match slot {
            Slot::Item(_, holds_rows) if object.holds_rows => {
                *holds_rows = true;
                walker.close_games(&object, "");
            }
            Slot::Item(scope, is_row) => {
                *is_row |= object.cells.has_play();
                walker.meter.end_row();
                let added = walker.collector.add(line, &object.cells, scope);
                walker.check(added)?;
            }
            Slot::Member(outer, name, key) if object.holds_rows => {
                outer.holds_rows = true;
                walker.close_games(&object, key.as_id(name));
            }
            Slot::Member(outer, ..) if lists_players => {
                walker.collector.list_players(&object.players);
                outer.players = object.players;
            }
            Slot::Member(outer, name, key) if is_read => {
                for (field, text) in key.lent_by(&object.cells, &object.id) {
                    if outer.cells.get(field).is_empty() {
                        walker.collector.use_column(field, usize::MAX, name);
                        outer.cells.set(field, text);
                    }
                }
            }
            Slot::Player(players) if players.len() < LISTED_PLAYERS => {
                if object.cells.get(Field::Player).is_empty() {
                    object.cells.set(Field::Player, &object.id);
                }
                players.push(object.cells);
            }
            _ => {}
        }
        Ok(())
    }
}
