//! The dice proof: were the dice those that a secret, committed to beforehand, gives?

use std::ops::{Range, RangeInclusive};

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::formats::Body;
use crate::game::Roll;
use crate::record::Tags;

/// A shorter secret can be guessed. HMAC replaces a longer key by its SHA-256, which is the
/// published commit, so that anyone could foresee the dice.
const SOUND_SECRET_BYTES: RangeInclusive<usize> = 32..=64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiceProof {
    None,
    Unrevealed,
    Matches,
    Weak,
    Failed,
}

pub(crate) enum Mismatch {
    Commit,
    /// `wrong` rolls differ, `of` those from the first that does.
    Dice {
        first: WrongRoll,
        wrong: usize,
        of: usize,
    },
}

pub(crate) struct WrongRoll {
    /// Event 0, which has no span, is the `Opening`.
    pub event: usize,
    pub span: Option<Range<usize>>,
    pub written: Roll,
    pub proven: Roll,
}

/// `body` stands before the first event.
pub(crate) fn check(tags: &Tags, secret: &str, body: Body<'_>) -> Result<DiceProof, Mismatch> {
    if tags.dice_commit != Some(Sha256::digest(secret).into()) {
        return Err(Mismatch::Commit);
    }
    let mut faces = faces(secret, &tags.dice_seed);
    let opening = tags.opening.iter().map(|&(_, die)| (0, None, Some(Roll::one(die))));
    let events =
        body.events().zip(1..).map(|((event, span), number)| (number, Some(span), event.roll()));
    // For each roll, what is wrong with it.
    let mut rolls = opening.chain(events).filter_map(|(event, span, roll)| {
        let (written, first) = (roll?, faces());
        let proven = if written.is_single() { Roll::one(first) } else { Roll::two(first, faces()) };
        let is_wrong = proven.sorted() != written.sorted();
        Some(is_wrong.then_some(WrongRoll { event, span, written, proven }))
    });
    if let Some(first) = rolls.find_map(|wrong| wrong) {
        let (wrong, of) =
            rolls.fold((1, 1), |(wrong, of), roll| (wrong + usize::from(roll.is_some()), of + 1));
        return Err(Mismatch::Dice { first, wrong, of });
    }
    Ok(if SOUND_SECRET_BYTES.contains(&secret.len()) {
        DiceProof::Matches
    } else {
        DiceProof::Weak
    })
}

/// The dice that a secret and a seed give, one for each call.
fn faces(secret: &str, seed: &str) -> impl FnMut() -> u8 + use<> {
    let keyed =
        Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("HMAC takes a key of any length");
    let seeded = keyed.chain_update(seed);
    let mut thrown = 0u64;
    move || {
        let bytes = seeded.clone().chain_update(format!(":{thrown}:0")).finalize().into_bytes();
        thrown += 1;
        let uniform = u32::from_be_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
        ((6 * u64::from(uniform)) >> 32) as u8 + 1
    }
}
