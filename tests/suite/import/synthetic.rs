//! Generated games, written down as servers would log them.

use ludo_replay::{Colour, Place, Reader, Record};

use crate::support::run;

pub fn records(ldn: &str) -> Vec<Record> {
    if ldn.is_empty() {
        return Vec::new();
    }
    Reader::new(ldn.as_bytes()).unwrap().map(|game| game.record().unwrap()).collect()
}

/// One event, with what a server knows of it.
#[derive(Clone)]
pub struct Turn {
    pub text: String,
    pub seat: i32,
    pub dice: String,
    /// The piece from 0, and its two places.
    pub moved: Option<(i32, Spot, Spot)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Yard,
    Track(i32),
    Column(i32),
    Goal,
}

fn spot(place: Place) -> Spot {
    match (place.track_square(), place.column_square()) {
        (Some(square), _) => Spot::Track(square.into()),
        (_, Some(square)) => Spot::Column(square.into()),
        _ if place == Place::YARD => Spot::Yard,
        _ => Spot::Goal,
    }
}

pub fn generated(rules: &str, players: usize, seed: usize, games: usize) -> Vec<Vec<Turn>> {
    let [players, seed, games] = [players, seed, games].map(|number| number.to_string());
    let flags = ["generate", "--rules", rules, "--players", &players, "--seed", &seed, "--games"];
    records(&run(&[&flags[..], &[&games]].concat()).expect(0)).iter().map(turns).collect()
}

fn turns(record: &Record) -> Vec<Turn> {
    let mut game = record.start();
    let seats = [Colour::Red, Colour::Green, Colour::Yellow, Colour::Blue];
    let turn = |event: ludo_replay::Event| {
        let moved = event.from().zip(event.to()).map(|(from, to)| {
            let piece = game.pieces(event.colour()).iter().position(|&place| place == from);
            (piece.unwrap() as i32, spot(from), spot(to))
        });
        game.try_play(&event).unwrap();
        let seat = seats.iter().position(|&colour| colour == event.colour()).unwrap() as i32;
        Turn { text: event.to_string(), seat, dice: event.roll().unwrap().to_string(), moved }
    };
    record.events().map(turn).collect()
}

/// The lengths of a board's track and column.
pub fn board_of(rules: &str) -> (i32, i32) {
    match rules.split(' ').next() {
        Some("german") => (40, 4),
        Some("british-long") => (68, 7),
        _ => (52, 5),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Continuing,
    AfterTrack,
    PerColour,
    From(i32),
    Words,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub is_own: bool,
    pub first: i32,
    pub column: Column,
    pub yard: &'static str,
    pub goal: Option<&'static str>,
    pub players: [&'static str; 4],
    /// The first piece's id, and how far each seat moves the ids on.
    pub pieces: (i32, i32),
    /// Which of `piece`, `from` and `to` are written.
    pub columns: &'static str,
}

impl Style {
    fn code(&self, rules: &str, seat: i32, spot: Spot) -> String {
        let ((track, length), first) = (board_of(rules), self.first);
        let has_goal = i32::from(track != 40);
        let step = match (spot, self.goal) {
            (Spot::Yard, _) => return self.yard.to_owned(),
            (Spot::Goal, Some(goal)) => return goal.to_owned(),
            (Spot::Track(square), _) => {
                let start = if self.is_own { seat * track / 4 } else { 0 };
                return ((square - 1 - start).rem_euclid(track) + first).to_string();
            }
            (Spot::Column(step), _) => step,
            (Spot::Goal, None) => length + 1,
        };
        let base = match self.column {
            Column::Words => return format!("H{step}"),
            Column::Continuing => first + track - has_goal,
            Column::AfterTrack => first + track,
            Column::PerColour => first + track + seat * (length + has_goal),
            Column::From(base) => base,
        };
        (base + step - 1).to_string()
    }

    pub fn csv(&self, rules: &str, games: &[Vec<Turn>]) -> String {
        let mut log = format!("game,player,dice,{}\n", self.columns);
        for (id, turn) in
            games.iter().enumerate().flat_map(|(id, game)| game.iter().map(move |turn| (id, turn)))
        {
            let cells = self.columns.split(',').map(|column| match (column, turn.moved) {
                (_, None) => String::new(),
                ("piece", Some((piece, ..))) => {
                    (piece + self.pieces.0 + self.pieces.1 * turn.seat).to_string()
                }
                ("from", Some((_, from, _))) => self.code(rules, turn.seat, from),
                (_, Some((.., to))) => self.code(rules, turn.seat, to),
            });
            let (player, cells) = (self.players[turn.seat as usize], cells.collect::<Vec<_>>());
            log += &format!("{id},{player},{},{}\n", turn.dice, cells.join(","));
        }
        log
    }
}

pub fn texts(games: &[Vec<Turn>]) -> Vec<String> {
    let text = |game: &Vec<Turn>| game.iter().map(|turn| &*turn.text).collect::<Vec<_>>().join(" ");
    games.iter().map(text).collect()
}
