//! A set of games, in which each stands once.

use std::collections::HashMap;

use crate::game::{Game, StateKey};

/// A layer of up to this many games is searched without an index.
const FEW_GAMES: usize = 8;

/// The layer that is being built.
#[derive(Default)]
pub(super) struct NextLayer {
    pub games: Vec<Game>,
    index: HashMap<StateKey, u32>,
}

impl NextLayer {
    /// Hands its games over in place of `old`, and is empty again.
    pub fn replace(&mut self, old: &mut Vec<Game>) {
        std::mem::swap(&mut self.games, old);
        self.games.clear();
        if !self.index.is_empty() {
            self.index = HashMap::new();
        }
    }

    /// Gives the game's index.
    pub fn add(&mut self, game: Game) -> u32 {
        let new = self.games.len() as u32;
        if self.games.len() <= FEW_GAMES {
            if let Some(known) = self.games.iter().position(|known| known.has_state_of(&game)) {
                return known as u32;
            }
            self.games.push(game);
            if self.games.len() > FEW_GAMES {
                self.index.extend(self.games.iter().map(Game::state_key).zip(0..));
            }
            return new;
        }
        let found = *self.index.entry(game.state_key()).or_insert(new);
        if found == new {
            self.games.push(game);
        }
        found
    }
}
