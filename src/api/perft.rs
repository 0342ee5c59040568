//! The number of ways in which a game can go on.

use serde::Serialize;

use crate::conformance::perft::{perft, successors};
use crate::game::Game;

/// The sequences of `depth` rolls, each with one of its legal events.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Total {
    pub depth: u8,
    pub total: u64,
}

/// Those of the sequences that begin with one event.
#[derive(Clone, Debug, Serialize)]
pub struct Branch {
    pub count: u64,
    pub event: String,
}

pub fn total(game: &Game, depth: u8) -> Total {
    Total { depth, total: perft(game, depth) }
}

/// As `total`, and hands over each branch as soon as it is counted. At depth 0 there is none.
pub fn divide<E>(
    game: &Game,
    depth: u8,
    mut take: impl FnMut(Branch) -> Result<(), E>,
) -> Result<Total, E> {
    let Some(rest) = depth.checked_sub(1) else { return Ok(total(game, depth)) };
    let mut total = 0;
    for (event, next) in successors(game) {
        let count = perft(&next, rest);
        total += count;
        take(Branch { count, event: event.to_string() })?;
    }
    Ok(Total { depth, total })
}
