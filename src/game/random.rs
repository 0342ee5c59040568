//! Seeded chance. What a seed gives never changes: users keep seeds instead of games.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use super::{Dice, Roll};

/// Only ChaCha's raw words are used, as a library's way of shaping them may change between versions.
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// Each stream of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    /// A number from 0 up to but not including `bound`. The bias is below `bound` in 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// `choices` must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn roll(&mut self, dice: Dice) -> Roll {
        let mut die = || self.below(6) as u8 + 1;
        match dice {
            Dice::One => Roll::one(die()),
            Dice::Choose | Dice::Both => Roll::two(die(), die()),
        }
    }
}
