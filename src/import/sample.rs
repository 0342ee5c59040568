//! The games that layouts are tried on.

use std::collections::HashMap;

use super::cells::{PieceId, PlaceCode, Who};
use super::rows::{Log, LoggedGame};

/// Games are taken as they come until they have this many events.
const PLENTY: u32 = 1_500;
/// After that a game is taken only for a rare value, up to this many events.
const MOST: u32 = 40_000;
/// A value is rare until it has been seen in this many rows.
const SIGHTINGS: u8 = 3;

#[derive(PartialEq, Eq, Hash)]
enum Value {
    Place(Who, PlaceCode),
    Piece(Who, PieceId),
}

/// Few enough games to try many layouts on, yet with every value that the log holds.
pub(super) fn sample(log: &Log) -> Vec<&LoggedGame> {
    let (mut games, mut events, mut seen) = (Vec::new(), 0, HashMap::new());
    for game in log.games.iter().filter(|game| game.len > 0) {
        let values = || {
            log.rows_of(game).flat_map(|row| {
                let place = row.to.or(row.from).map(|code| Value::Place(row.who, code));
                place.into_iter().chain(row.piece.map(|id| Value::Piece(row.who, id)))
            })
        };
        let is_rare = |value| seen.get(&value).is_none_or(|&count| count < SIGHTINGS);
        if events < PLENTY || values().any(is_rare) {
            for value in values() {
                let count = seen.entry(value).or_insert(0_u8);
                *count = count.saturating_add(1);
            }
            games.push(game);
            events += game.len;
        }
        if events >= MOST {
            break;
        }
    }
    games
}
