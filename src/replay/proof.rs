//! The dice proof: were the dice those that a secret, committed to beforehand, gives?

use std::ops::{Range, RangeInclusive};

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::formats::Body;
use crate::game::Roll;
use crate::record::{Claim, Item, Tags, WrittenRoll};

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

/// Why dice that match prove less than they seem to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Weakness {
    SecretLength,
    /// A server that picks the number of the first die after the seed picks the dice.
    Nonce(u64),
}

pub(crate) enum Mismatch {
    Commit,
    /// `wrong` rolls differ, `of` those from the first that does.
    Dice {
        first: ProvenRoll,
        wrong: usize,
        of: usize,
    },
}

impl Mismatch {
    pub const fn first_wrong(&self) -> Option<&ProvenRoll> {
        if let Self::Dice { first, .. } = self { Some(first) } else { None }
    }
}

/// A roll of the record, with the one that the secret gives.
pub(crate) struct ProvenRoll {
    /// Event 0, which has no span, is the `Opening`.
    pub event: usize,
    pub span: Option<Range<usize>>,
    pub written: WrittenRoll,
    pub proven: Roll,
}

impl ProvenRoll {
    /// The proven roll with its dice in the order written. `None` if it is not what is written.
    fn as_written(&self) -> Option<Roll> {
        self.written.candidates().find(|roll| roll.sorted() == self.proven.sorted())
    }
}

/// `body` stands before the first event, and `first_die` is the number of the game's first die.
pub(super) fn check(
    tags: &Tags,
    secret: &str,
    first_die: u64,
    body: Body<'_>,
) -> Result<(), Mismatch> {
    if tags.dice_commit != Some(commit(secret)) {
        return Err(Mismatch::Commit);
    }
    let mut rolls = proven_rolls(tags, secret, first_die, body);
    let Some(first) = rolls.find(|roll| roll.as_written().is_none()) else { return Ok(()) };
    let (wrong, of) = rolls.fold((1, 1), |(wrong, of), roll| {
        (wrong + usize::from(roll.as_written().is_none()), of + 1)
    });
    Err(Mismatch::Dice { first, wrong, of })
}

pub(super) fn weakness(secret: &str, first_die: u64, trusts_nonce: bool) -> Option<Weakness> {
    if !SOUND_SECRET_BYTES.contains(&secret.len()) {
        return Some(Weakness::SecretLength);
    }
    (first_die > 1 && !trusts_nonce).then_some(Weakness::Nonce(first_die))
}

/// By event number, what each roll with an unknown die was. It is empty unless the record reveals
/// a secret that gives all its known dice: one that is out of step would make honest moves illegal.
pub(super) fn blank_dice(tags: &Tags, first_die: u64, body: Body<'_>) -> Vec<(usize, Roll)> {
    let revealed = |item| if let Item::Claim(Claim::Reveal(it)) = item { Some(it) } else { None };
    let secret = tags.dice_commit.and_then(|_| body.clone().items().find_map(revealed));
    let Some(secret) = secret.filter(|it| check(tags, it, first_die, body.clone()).is_ok()) else {
        return Vec::new();
    };
    proven_rolls(tags, &secret, first_die, body)
        .filter(|roll| roll.written.known().is_none())
        .filter_map(|roll| Some((roll.event, roll.as_written()?)))
        .collect()
}

fn proven_rolls(
    tags: &Tags,
    secret: &str,
    first_die: u64,
    body: Body<'_>,
) -> impl Iterator<Item = ProvenRoll> {
    let mut faces = faces(secret, &tags.dice_seed, first_die);
    let opening = tags.opening.iter().map(|&(_, die)| (0, None, Some(Roll::one(die).into())));
    let events = body.events().zip(1..);
    let events = events.map(|((event, span), number)| (number, Some(span), event.written_roll()));
    opening.chain(events).filter_map(move |(event, span, roll)| {
        let (written, first): (WrittenRoll, _) = (roll?, faces());
        let proven = if written.is_single() { Roll::one(first) } else { Roll::two(first, faces()) };
        Some(ProvenRoll { event, span, written, proven })
    })
}

pub(crate) fn commit(secret: &str) -> [u8; 32] {
    Sha256::digest(secret).into()
}

/// The dice that a secret and a seed give, one for each call.
pub(crate) fn faces(secret: &str, seed: &str, first_die: u64) -> impl FnMut() -> u8 + use<> {
    let keyed =
        Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("HMAC takes a key of any length");
    let seeded = keyed.chain_update(seed);
    let mut number = first_die;
    move || {
        let bytes = seeded.clone().chain_update(format!(":{number}:0")).finalize().into_bytes();
        number = number.wrapping_add(1);
        let uniform = u32::from_be_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
        ((6 * u64::from(uniform)) >> 32) as u8 + 1
    }
}
