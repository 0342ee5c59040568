//! Logs in JSON and JSON Lines, walked as they stream past.
//!
//! An object that holds an array of rows is a game. Any other object that tells of a roll or a
//! move is a row, and the objects within it lend it their keys.

use std::collections::HashMap;
use std::rc::Rc;

use serde::de::{self, DeserializeSeed, IgnoredAny};

use super::Problem;
use super::collect::{Collector, Scope};
use super::columns::{Cells, Field};
use super::feed::{Feed, Meter};
use super::json_node::{Node, Slot};
use super::keys::Key;
use super::lenient::{Lenient, strict};
use super::limits::CELL_BYTES;

/// How many keys' meanings are remembered.
const REMEMBERED_KEYS: usize = 1_000;

/// Whether a text begins as JSON does, rather than with a title in brackets.
pub(super) fn begins(opening: &str) -> bool {
    let opening = strict(opening);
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
    if !is_json_lines(&strict(opening)) {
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

pub(super) struct Walker<'a, 'b> {
    pub collector: &'a mut Collector<'b>,
    pub meter: Rc<Meter>,
    keys: HashMap<String, Key>,
    /// The limit that stopped the parser, which can itself carry only text.
    limit: Option<Problem>,
    /// The game of the row in which the parser failed, if it got that far.
    pub broken_game: Option<String>,
}

/// What has been gathered from one object.
#[derive(Default)]
pub(super) struct Object {
    pub cells: Cells,
    pub ranks: [Option<usize>; Field::COUNT],
    pub id: String,
    /// The games whose rows it holds, each with the key they stood under if that may be its id.
    pub games: Vec<(usize, String)>,
    pub holds_rows: bool,
    pub players: Vec<Cells>,
}

impl Walker<'_, '_> {
    fn read_values(&mut self, feed: &mut Feed<'_>, scope: &mut Scope) -> Result<(), Problem> {
        let mut parser = serde_json::Deserializer::from_reader(Lenient::new(feed));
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

    pub fn key(&mut self, name: &str) -> Key {
        self.keys.get(name).copied().unwrap_or_else(|| {
            let key = Key::of(name, &self.collector.settings.columns);
            if self.keys.len() < REMEMBERED_KEYS && name.len() <= CELL_BYTES {
                self.keys.insert(name.to_owned(), key);
            }
            key
        })
    }

    pub fn check<E: de::Error>(&mut self, result: Result<(), Problem>) -> Result<(), E> {
        result.map_err(|limit| E::custom(&self.limit.insert(limit).message))
    }

    /// Gives the games that an object holds their ids and their players' names.
    pub fn close_games(&mut self, object: &Object, own_key: &str) {
        if !object.players.is_empty() {
            self.collector.list_players(&[]);
        }
        let own_ids = [object.cells.get(Field::Game), &object.id, own_key];
        let own_id = own_ids.into_iter().find(|id| !id.is_empty() && object.games.len() == 1);
        let only_game = object.games.first().filter(|_| object.games.len() == 1);
        self.collector.add_winner(only_game.map(|game| game.0), &object.cells);
        for (game, key) in &object.games {
            self.collector.set_id(*game, own_id.unwrap_or(key));
            object.players.iter().for_each(|player| self.collector.add_name(*game, player));
        }
    }
}
