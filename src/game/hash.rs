//! The state hash. It never changes: users have stored it.

use sha2::{Digest, Sha256};

use crate::game::Game;

impl Game {
    /// The state hash: the SHA-256 of [`position`](Self::position), in lower-case hex.
    ///
    /// A position has the same hash in every release.
    pub fn hash(&self) -> String {
        hash_of_position(&self.position())
    }
}

pub(crate) fn hash_of_position(position: &str) -> String {
    let mut digits = [0; 64];
    hex::encode_to_slice(Sha256::digest(position), &mut digits).expect("32 bytes make 64 digits");
    String::from_utf8_lossy(&digits).into_owned()
}
