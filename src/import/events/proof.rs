//! A game's dice proof, from the commit, seed, nonce and secret in its rows.

use sha2::{Digest, Sha256};

use crate::import::layout::Field;
use crate::import::order::LoggedGame;

pub(super) struct Proof<'a> {
    pub commit: [u8; 32],
    pub seed: &'a str,
    pub secret: Option<&'a str>,
    /// The number of the game's first die.
    pub nonce: u64,
}

/// `Ok(None)` if the rows hold no proof, and an error, as the end of a sentence, if they hold part of one.
pub(super) fn proof_of<'a>(logged: &LoggedGame<'a>) -> Result<Option<Proof<'a>>, &'static str> {
    let [commits, seeds, secrets] =
        [Field::Commit, Field::Seed, Field::Secret].map(|it| logged.field(it));
    let Some(commit) = commits.first().map(|found| found.0) else {
        return if secrets.is_empty() { Ok(None) } else { Err("it has a secret, but no commit") };
    };
    if commits.len() > 1 || secrets.len() > 1 {
        return Err("its rows give several commits or secrets");
    }
    let mut bytes = [0; 32];
    let digits =
        commit.trim_start_matches("0x").trim_start_matches("\\x").trim_start_matches("sha256:");
    hex::decode_to_slice(digits, &mut bytes).map_err(|_| "its commit is not 64 hex digits")?;
    // Some servers call the secret a seed.
    let (revealed, seeds): (Vec<_>, Vec<_>) =
        seeds.iter().map(|found| found.0).partition(|seed| Sha256::digest(seed)[..] == bytes);
    if seeds.len() > 1 {
        return Err("its rows give several seeds");
    }
    let rolls = logged.entries().iter().filter(|entry| entry.dice.is_given());
    let others = logged.entries().iter().chain(&logged.room.about);
    let nonce = rolls.take(1).chain(others).find_map(|entry| entry.nonce);
    Ok(Some(Proof {
        commit: bytes,
        seed: seeds.first().copied().unwrap_or_default(),
        secret: secrets.first().map(|found| found.0).or(revealed.first().copied()),
        nonce: nonce.map_or(0, |nonce| u64::from(nonce.get()) - 1),
    }))
}
