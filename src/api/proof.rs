//! The recipe of the dice proof, for a server that rolls its dice by it.

use crate::replay::proof;

/// The `DiceCommit` to publish before the players choose the seed.
pub fn commit(secret: &str) -> String {
    hex::encode(proof::commit(secret))
}

/// The face of die `number`, counting every die of the game from 0.
pub fn die(secret: &str, seed: &str, number: u64) -> u8 {
    proof::faces(secret, seed, number)()
}
