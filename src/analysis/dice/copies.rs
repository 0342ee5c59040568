//! Telling which rolls have been counted already, in another copy of the same game.
//!
//! Games are told apart by their rolls and not by their digests, because a copy may be unfinished,
//! illegal, or the other player's version of events.

use std::collections::{BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use arrayvec::ArrayVec;

use super::throws::Throws;

/// Among a million games, two begin with this many equal rolls by chance once in ten million times.
const TELLING_ROLLS: usize = 24;

type Beginning = ArrayVec<u8, TELLING_ROLLS>;

/// How many of a game's first rolls were seen before.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlap {
    pub rolls: usize,
    /// Otherwise they are so few that another game may have had them by chance.
    pub is_certain: bool,
}

#[derive(Debug, Default)]
pub(super) struct Copies {
    /// The most rolls that a game with this beginning has had.
    longest: HashMap<Beginning, usize>,
    /// Each beginning, after a hash of its game's id, names and first position.
    beginnings: BTreeSet<(u64, Beginning)>,
}

impl Copies {
    /// Compares a game with those before it, and remembers it.
    pub fn admit(&mut self, game: &Throws) -> Overlap {
        let code = |faces: &[u8]| faces.iter().fold(0, |code, face| code * 7 + face);
        let beginning: Beginning =
            game.list.0.iter().take(TELLING_ROLLS).map(|throw| code(throw.roll.faces())).collect();
        if beginning.is_full() {
            let longest = self.longest.entry(beginning.clone()).or_default();
            let rolls = game.list.0.len().min(*longest);
            *longest = game.list.0.len().max(*longest);
            if rolls > 0 {
                return Overlap { rolls, is_certain: true };
            }
        }
        let mut hasher = DefaultHasher::new();
        (&game.id, &game.names, &game.start_position).hash(&mut hasher);
        let key = (hasher.finish(), beginning);
        // In sorted order a game lies beside its longer and shorter copies.
        let before = self.beginnings.range(..&key).next_back();
        let after = self.beginnings.range(&key..).next();
        let rolls = (before.into_iter().chain(after))
            .filter(|(heading, _)| *heading == key.0)
            .filter(|(_, other)| other.starts_with(&key.1) || key.1.starts_with(other))
            .map(|(_, other)| other.len().min(key.1.len()))
            .max();
        self.beginnings.insert(key);
        Overlap { rolls: rolls.unwrap_or(0), is_certain: false }
    }
}
