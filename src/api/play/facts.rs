//! A game and an event as data.

use serde::{Serialize, Serializer};

use crate::api::moves::{MoveFacts, dice_of, moves_of};
use crate::formats::json::Kind;
use crate::game::{Colour, Game};
use crate::record::{Event, Tags};

/// It serialises as a map from each player's letter, in seat order.
#[derive(Debug)]
pub(super) struct ByLetter<T>(Vec<(Colour, T)>);

impl<T> ByLetter<T> {
    pub fn of_players(game: &Game, value_of: impl Fn(Colour) -> T) -> Self {
        Self(game.players().map(|colour| (colour, value_of(colour))).collect())
    }
}

impl<T: Serialize> Serialize for ByLetter<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(colour, value)| (colour.letter(), value)))
    }
}

/// A game as it stands.
#[derive(Debug, Serialize)]
pub struct GameFacts {
    rules: String,
    players: Vec<char>,
    names: ByLetter<String>,
    turn: Option<char>,
    /// How many dice make a roll.
    dice: usize,
    position: String,
    hash: String,
    pieces: ByLetter<Vec<String>>,
    steps: ByLetter<Vec<i32>>,
    result: Option<String>,
    ended: Option<&'static str>,
    declared: Option<String>,
    scores: Option<ByLetter<u32>>,
}

impl GameFacts {
    pub(super) fn new(game: &Game, tags: &Tags, declared: Option<String>) -> Self {
        let name = |colour: Colour| tags.names[colour.index()].clone().unwrap_or_default();
        Self {
            rules: game.rules().to_string(),
            players: game.players().map(Colour::letter).collect(),
            names: ByLetter::of_players(game, name),
            turn: game.turn().map(Colour::letter),
            dice: dice_of(game.rules()),
            position: game.position(),
            hash: game.hash(),
            pieces: ByLetter::of_players(game, |colour| places(game, colour)),
            steps: ByLetter::of_players(game, |colour| steps(game, colour)),
            result: game.result(),
            ended: game.ended().map(|reason| reason.name()),
            declared,
            scores: game.scores().map(ByLetter),
        }
    }
}

pub(super) fn places(game: &Game, colour: Colour) -> Vec<String> {
    game.pieces(colour).iter().map(ToString::to_string).collect()
}

pub(super) fn steps(game: &Game, colour: Colour) -> Vec<i32> {
    game.pieces(colour).iter().map(|&place| game.table().distinct_steps(colour, place)).collect()
}

/// An event in canonical form.
#[derive(Clone, Debug, Serialize)]
pub struct EventFacts {
    pub ldn: String,
    pub player: char,
    /// `move`, `pass`, `timeout`, `resign` or `reroll`. A penalty is a move to the yard.
    pub action: &'static str,
    pub dice: Vec<u8>,
    /// Like `to`, it is about the first move.
    pub from: Option<String>,
    pub to: Option<String>,
    /// Whether any of its moves captures.
    pub capture: bool,
    pub moves: Vec<MoveFacts>,
    pub auto: bool,
    /// Seconds since the start of the game.
    pub time: Option<f64>,
}

impl From<&Event> for EventFacts {
    fn from(event: &Event) -> Self {
        let moves = moves_of(event);
        Self {
            ldn: event.to_string(),
            player: event.colour().letter(),
            action: Kind::of(event).name(),
            dice: event.roll().map(|roll| roll.faces().to_vec()).unwrap_or_default(),
            from: event.from().map(|place| place.to_string()),
            to: event.to().map(|place| place.to_string()),
            capture: moves.iter().any(|made| made.capture),
            moves,
            auto: event.is_auto(),
            time: event.time().map(|time| time.as_secs_f64()),
        }
    }
}
