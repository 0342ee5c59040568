//! Logs in JSON and JSON Lines, walked as they stream past.
//!
//! An object that holds an array of rows is a game. Any other object that tells of a roll or a
//! move is a row, and the objects within it lend it their keys.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::Problem;
use super::collect::{Collector, Scope, too_long};
use super::columns::{Cells, Field};
use super::feed::{Feed, Meter};
use super::keys::{Key, Role};
use super::limits::{CELL_BYTES, JSON_DEPTH};

/// How many keys' meanings are remembered, and how many players a game's list may name.
const REMEMBERED_KEYS: usize = 1_000;
const LISTED_PLAYERS: usize = 8;

/// Whether a text begins as JSON does, rather than with a title in brackets.
pub(super) fn begins(opening: &str) -> bool {
    let mut marks = opening.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"' | '}' | '\'') | None) | (Some('['), Some('{' | '[' | ']') | None)
    )
}

pub(super) fn read(
    mut feed: Feed<'_>,
    opening: &str,
    collector: &mut Collector<'_>,
) -> Result<(), Problem> {
    let mut walker = Walker {
        collector,
        meter: feed.meter.clone(),
        keys: HashMap::new(),
        limit: None,
        broken_game: None,
    };
    let mut scope = None;
    if !is_json_lines(opening) {
        return walker.read_values(&mut feed, &mut scope);
    }
    feed.stops_at_line_end = true;
    while feed.next_line().map_err(|error| Problem::at(walker.meter.line(), error))? {
        walker.read_values(&mut feed, &mut scope)?;
    }
    Ok(())
}

/// Where each line stands alone, a broken one need not end the reading.
fn is_json_lines(opening: &str) -> bool {
    let is_whole =
        |line: &str| line.starts_with('{') && serde_json::from_str::<IgnoredAny>(line).is_ok();
    let mut lines = opening.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    lines.next().is_some_and(is_whole) || lines.take(2).filter(|line| is_whole(line)).count() == 2
}

struct Walker<'a, 'b> {
    collector: &'a mut Collector<'b>,
    meter: Rc<Meter>,
    keys: HashMap<String, Key>,
    /// The limit that stopped the parser, which can itself carry only text.
    limit: Option<Problem>,
    /// The game of the row in which the parser failed, if it got that far.
    broken_game: Option<String>,
}

/// What has been gathered from one object.
#[derive(Default)]
struct Object {
    cells: Cells,
    ranks: [Option<usize>; Field::COUNT],
    id: String,
    /// The games whose rows it holds, each with the key they stood under if that may be its id.
    games: Vec<(usize, String)>,
    holds_rows: bool,
    players: Vec<Cells>,
}

impl Walker<'_, '_> {
    fn read_values(&mut self, feed: &mut Feed<'_>, scope: &mut Scope) -> Result<(), Problem> {
        let mut parser = serde_json::Deserializer::from_reader(feed);
        let error = loop {
            // `end` only peeks, and fails if another value follows.
            match parser.end() {
                Ok(()) => return Ok(()),
                Err(error) if error.is_io() => break error,
                Err(_) => {}
            }
            let node = Node { walker: self, slot: Slot::Item(scope, &mut false), depth: 0 };
            if let Err(error) = node.deserialize(&mut parser) {
                break error;
            }
        };
        let line = self.meter.line();
        if let Some(limit) = self.limit.take() {
            return Err(limit);
        } else if error.is_io() {
            return Err(Problem::at(line, std::io::Error::from(error)));
        }
        let text = error.to_string();
        let why = match text.rsplit_once(" at line ") {
            _ if error.is_eof() => "the JSON is cut off here".to_owned(),
            Some((cause, _)) => format!("the JSON breaks at column {}: {cause}", error.column()),
            None => text,
        };
        self.meter.end_row();
        self.collector.spoil(line, self.broken_game.take().as_deref(), why)
    }

    fn key(&mut self, name: &str) -> Key {
        self.keys.get(name).copied().unwrap_or_else(|| {
            let key = Key::of(name, &self.collector.settings.columns);
            if self.keys.len() < REMEMBERED_KEYS && name.len() <= CELL_BYTES {
                self.keys.insert(name.to_owned(), key);
            }
            key
        })
    }

    fn check<E: de::Error>(&mut self, result: Result<(), Problem>) -> Result<(), E> {
        result.map_err(|limit| E::custom(&self.limit.insert(limit).message))
    }

    /// Gives the games that an object holds their ids and their players' names.
    fn close_games(&mut self, object: &Object, own_key: &str) {
        let own_ids = [object.cells.get(Field::Game), &object.id, own_key];
        let own_id = own_ids.into_iter().find(|id| !id.is_empty() && object.games.len() == 1);
        for (game, key) in &object.games {
            self.collector.set_id(*game, own_id.unwrap_or(key));
            object.players.iter().for_each(|player| self.collector.add_name(*game, player));
        }
    }
}

/// Where a value stands, which decides what it can be.
enum Slot<'a> {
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

struct Node<'a, 'b, 'c> {
    walker: &'a mut Walker<'b, 'c>,
    slot: Slot<'a>,
    depth: usize,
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
            }
            Slot::Member(object, name, key @ Key { field: Some((field, _)), .. })
                if matches!(field, Field::Roll | Field::Capture) =>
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
            Slot::Member(outer, ..) if lists_players => outer.players = object.players,
            Slot::Member(outer, name, key) if is_read => {
                for (field, text) in key.lent_by(&object.cells, &object.id) {
                    if outer.cells.get(field).is_empty() {
                        walker.collector.use_column(field, usize::MAX, name);
                        outer.cells.set(field, text);
                    }
                }
            }
            Slot::Player(players) if players.len() < LISTED_PLAYERS => players.push(object.cells),
            _ => {}
        }
        Ok(())
    }
}
