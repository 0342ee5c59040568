//! How badly rows follow on from each other. It tells whether a column gives the order of play,
//! with no knowledge of the board, and one fault of play hardly changes it.

use std::hash::Hash;

use foldhash::HashMap;

use crate::import::fields::{Entry, Step};
use crate::import::values::{Kind, Who};

/// Tells players apart, even those who have only a label.
pub(super) fn player_of(entry: &Entry) -> (Option<Who>, u32) {
    (entry.who, if entry.who.is_none() { entry.details } else { 0 })
}

/// The moves that set out from nowhere, the moves that follow no roll, and the irregular turns.
pub(super) fn roughness<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> usize {
    let events = entries.filter(|entry| entry.is_event());
    let pairs = events.clone().zip(events.clone().skip(1));
    let stray_moves = pairs.filter(|(last, next)| {
        let needs_roll =
            !next.dice.is_given() && next.step.is_given() && next.kind != Kind::Capture;
        needs_roll && (player_of(last) != player_of(next) || !last.dice.is_given())
    });
    let steps = events.clone().map(|entry| (player_of(entry), entry.step));
    unreached_origins(steps)
        + stray_moves.count()
        + irregular_turns(events.filter(|it| it.dice.is_given()))
}

/// How many moves set out from a place that no earlier move of that player has reached.
pub(in crate::import) fn unreached_origins<P: Copy + Eq + Hash>(
    steps: impl Iterator<Item = (P, Step)>,
) -> usize {
    let mut reached = HashMap::<_, usize>::default();
    let mut unreached = 0;
    for (player, step) in steps {
        let Some((from, to)) = step.from.zip(step.to) else { continue };
        match reached.get_mut(&(player, from)) {
            Some(pieces @ 1..) => *pieces -= 1,
            _ => unreached += 1,
        }
        *reached.entry((player, to)).or_default() += 1;
    }
    unreached
}

/// How often a roll is not by whoever usually follows, nor by the same player after a six.
fn irregular_turns<'a>(rolls: impl Iterator<Item = &'a Entry> + Clone) -> usize {
    let mut followers = HashMap::<_, HashMap<_, usize>>::default();
    let mut breaks = 0;
    for (last, next) in rolls.clone().zip(rolls.skip(1)) {
        let (player, follower) = (player_of(last), player_of(next));
        if last.dice.is_six() {
            breaks += usize::from(player != follower);
        } else if player == follower {
            breaks += usize::from(next.kind != Kind::Move || next.dice != last.dice);
        } else {
            *followers.entry(player).or_default().entry(follower).or_default() += 1;
        }
    }
    let unusual = |counts: &HashMap<_, usize>| {
        counts.values().sum::<usize>() - counts.values().max().unwrap_or(&0)
    };
    breaks + followers.values().map(unusual).sum::<usize>()
}
