//! Random legal games.

use super::error::{Error, Result};
use crate::conformance::generate::random_game;
use crate::game::{Game, Random, Rules, usual_players};
use crate::record::Record;

/// Where a game that no record holds begins.
#[derive(Clone, Debug)]
pub enum Start {
    /// This many play. Two sit opposite each other, and Red rolls first.
    Players(usize),
    /// Such as `R:5,h2 Y:27 turn:R`.
    Position(String),
}

impl Start {
    pub fn game(&self, rules: Rules) -> Result<Game> {
        match self {
            Self::Players(count @ 2..=4) => Ok(Game::new(rules, usual_players(*count))?),
            Self::Players(count) => Err(Error::PlayerCount(*count)),
            Self::Position(position) => {
                Game::from_position(rules, position).map_err(Error::Position)
            }
        }
    }
}

/// Game `number`, from 0, of those that a seed gives. It is the same in every release.
pub fn generate(start: &Game, seed: u64, number: u64) -> Record {
    random_game(start.clone(), &mut Random::new(seed, number))
}
