//! A server that logs generated games in a way chosen at random.

use ludo_replay::api::generate::{Start, generate};
use ludo_replay::{Colour, Place, Record, Rules};
use serde_json::{Map, Value, json};

use crate::sheets::Random;

pub type Row = Map<String, Value>;

/// A roll, with the places of each of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub colour: Colour,
    pub dice: Vec<u8>,
    pub moves: Vec<(String, String)>,
}

/// The rolls of a record that are known to have these moves, or none.
pub fn played(record: &Record) -> Vec<Played> {
    let of_event = |event: ludo_replay::Event| {
        let text = event.to_string();
        let moves = text.split_once(':')?.1.split(['@', '(']).next()?.split('/');
        let places = moves.filter(|&it| it != "-").map(|it| {
            let (from, to) = it.split_once(['-', 'x']).unwrap_or((it, "nowhere"));
            (from.to_owned(), to.to_owned())
        });
        let dice = event.roll().filter(|_| !event.has_blank())?.faces().to_vec();
        Some(Played { colour: event.colour(), dice, moves: places.collect() })
    };
    record.events().filter_map(of_event).collect()
}

pub fn random_games(rules: Rules, dice: &mut Random, count: usize) -> Vec<Vec<Played>> {
    let game = |_| {
        let start = Start::Players(2 + dice.below(3)).game(rules).unwrap();
        let mut rolls = played(&generate(&start, dice.0, 0));
        rolls.truncate(60 + dice.below(160));
        rolls
    };
    (0..count).map(game).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    JsonInCell,
    JsonLines,
    NestedLines,
    Array,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Places {
    Own,
    Board,
    Words,
    Objects,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passes {
    Blank,
    PieceZero,
    Omitted,
}

#[derive(Clone, Copy, Debug)]
pub struct Server {
    pub format: Format,
    pub places: Places,
    pub passes: Passes,
    /// Whether a move has a row apart from its roll's.
    pub splits: bool,
    pub is_numbered: bool,
    pub is_timed: bool,
    /// Whether rows call players by ids, which rows at the start of each game give a colour.
    pub has_user_ids: bool,
    pub reuses_room: bool,
    /// The columns for the game, the number, the time, the player, the dice, from and to.
    names: [&'static str; 7],
}

impl Server {
    pub fn random(dice: &mut Random) -> Self {
        use Format::*;
        let is_numbered = dice.below(3) > 0;
        Self {
            format: dice.pick(&[Csv, Csv, JsonInCell, JsonLines, NestedLines, Array]),
            places: dice.pick(&[Places::Own, Places::Board, Places::Words, Places::Objects]),
            passes: dice.pick(&[Passes::Blank, Passes::Blank, Passes::PieceZero, Passes::Omitted]),
            splits: dice.coin(),
            is_numbered,
            is_timed: dice.coin(),
            has_user_ids: dice.below(3) == 0,
            reuses_room: is_numbered && dice.below(4) == 0,
            names: [
                dice.pick(&["game_id", "roomId", "Match"]),
                dice.pick(&["seq", "sequence_no", "eventIndex"]),
                dice.pick(&["created_at", "ts", "Timestamp"]),
                dice.pick(&["color", "playerColor", "Colour"]),
                dice.pick(&["dice", "diceValue", "Roll"]),
                dice.pick(&["from", "old_position", "fromSquare"]),
                dice.pick(&["to", "new_position", "toSquare"]),
            ],
        }
    }

    /// Each game's rows, in the order of play.
    pub fn rows(&self, games: &[Vec<Played>]) -> Vec<Vec<Row>> {
        let [game_id, number, time, ..] = self.names;
        let mut seconds = 0;
        let of_game = |(index, game): (usize, &Vec<Played>)| {
            let mut rows = self.rows_of(index, game);
            for (row, at) in rows.iter_mut().zip(1..) {
                seconds += 3;
                let clock = format!(
                    "{:02}:{:02}:{:02}",
                    10 + seconds / 3600,
                    seconds / 60 % 60,
                    seconds % 60
                );
                row.insert(
                    game_id.into(),
                    json!(format!("g{}", if self.reuses_room { 0 } else { index })),
                );
                row.extend(self.is_numbered.then(|| (number.into(), json!(at))));
                row.extend(
                    self.is_timed.then(|| (time.into(), json!(format!("2026-03-01T{clock}.250Z")))),
                );
            }
            rows
        };
        games.iter().enumerate().map(of_game).collect()
    }

    fn rows_of(&self, index: usize, game: &[Played]) -> Vec<Row> {
        let [_, _, _, colour, dice, from, to] = self.names;
        let row = |cells: Value| cells.as_object().unwrap().clone();
        let user = |of: Colour| format!("u{}", 100 + (7 * index + 13 * seat(of)) % 50);
        let mut rows = Vec::new();
        for joins in COLOURS
            .into_iter()
            .filter(|&it| self.has_user_ids && game.iter().any(|roll| roll.colour == it))
        {
            rows.push(row(
                json!({"type": "player_joined", "user_id": user(joins), colour: joins.to_string()}),
            ));
        }
        for roll in
            game.iter().filter(|roll| self.passes != Passes::Omitted || !roll.moves.is_empty())
        {
            let by = |mut cells: Value| {
                match self.has_user_ids {
                    true => cells["user_id"] = json!(user(roll.colour)),
                    false => cells[colour] = json!(roll.colour.to_string().to_lowercase()),
                }
                row(cells)
            };
            let faces = if let [face] = roll.dice[..] { json!(face) } else { json!(roll.dice) };
            let mut moves = roll.moves.iter().map(|(left, reached)| {
                json!({"type": "move", "token": 1, from: self.place(roll.colour, left), to: self.place(roll.colour, reached)})
            });
            let mut first = match self.splits {
                true => json!({"type": "dice_rolled"}),
                false if self.passes == Passes::PieceZero => {
                    moves.next().unwrap_or(json!({"type": "move", "token": 0}))
                }
                false => moves.next().unwrap_or(json!({"type": "move"})),
            };
            first[dice] = faces;
            rows.extend([first].into_iter().chain(moves).map(by));
        }
        rows
    }

    fn place(&self, colour: Colour, name: &str) -> Value {
        let column = name.strip_prefix('h').map(|step| step.parse::<usize>().unwrap());
        let step = column.or((name == Place::GOAL.to_string()).then_some(6));
        let own = |square: usize| (square + 51 - 13 * seat(colour)) % 52;
        match (self.places, name.parse::<usize>().ok(), step) {
            (Places::Words, ..) => json!(name),
            (Places::Own, Some(square), _) => json!(own(square)),
            (Places::Own, _, Some(step)) => json!(50 + step),
            (Places::Board, Some(square), _) => json!(square - 1),
            (Places::Board, _, Some(step)) => json!(51 + step),
            (Places::Own | Places::Board, ..) => json!(-1),
            (Places::Objects, Some(square), _) => json!({"zone": "track", "index": square - 1}),
            (Places::Objects, _, Some(6)) => json!({"zone": "finished"}),
            (Places::Objects, _, Some(step)) => json!({"zone": "homeStretch", "index": step - 1}),
            (Places::Objects, ..) => json!({"zone": "base"}),
        }
    }

    /// The log's lines. A table's first is its header.
    pub fn lines(&self, rows: &[Row]) -> Vec<String> {
        let is_outer = |key: &str| self.names[..3].contains(&key) || key == "type";
        let nested = |row: &Row| {
            let (mut outer, inner): (Row, Row) =
                row.clone().into_iter().partition(|cell| is_outer(&cell.0));
            outer.insert("payload".into(), inner.into());
            outer
        };
        let as_json = |row: &Row| Value::from(row.clone()).to_string();
        match self.format {
            Format::Csv => self.table(rows),
            Format::JsonInCell => self.table(&rows.iter().map(nested).collect::<Vec<_>>()),
            Format::JsonLines => rows.iter().map(as_json).collect(),
            Format::NestedLines => rows.iter().map(|row| as_json(&nested(row))).collect(),
            Format::Array => {
                let items = rows.iter().map(as_json).collect::<Vec<_>>().join(",\n");
                format!("{{\"rows\": [\n{items}\n]}}").lines().map(str::to_owned).collect()
            }
        }
    }

    fn table(&self, rows: &[Row]) -> Vec<String> {
        let [game, number, time, colour, dice, from, to] = self.names;
        let columns =
            [game, number, time, "type", "user_id", colour, dice, "token", from, to, "payload"];
        let columns: Vec<_> =
            columns.into_iter().filter(|&it| rows.iter().any(|row| row.contains_key(it))).collect();
        let cell = |value: Option<&Value>| match value {
            None => String::new(),
            Some(Value::String(text)) => text.clone(),
            Some(Value::Number(number)) => number.to_string(),
            Some(nested) => format!("\"{}\"", nested.to_string().replace('"', "\"\"")),
        };
        let line =
            |row: &Row| columns.iter().map(|&it| cell(row.get(it))).collect::<Vec<_>>().join(",");
        [columns.join(",")].into_iter().chain(rows.iter().map(line)).collect()
    }
}

const COLOURS: [Colour; 4] = [Colour::Red, Colour::Green, Colour::Yellow, Colour::Blue];

fn seat(colour: Colour) -> usize {
    COLOURS.iter().position(|&known| known == colour).unwrap()
}
