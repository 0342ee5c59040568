//! The games that countings are tried on.

use foldhash::HashMap;

use crate::import::fields::Entry;
use crate::import::order::{Part, Room};

/// Games are taken as they come until they have this many entries.
const PLENTY: usize = 1_500;
/// After that a game is taken only for a rare value, up to this many entries.
const MOST: usize = 40_000;
/// A value is rare until it has been seen in this many rows.
const SIGHTINGS: u8 = 3;

/// Few enough games to try many countings on, yet with every place and piece that the log holds.
pub(in crate::import) fn sample(rooms: &[Room]) -> Vec<(&Room, &Part)> {
    let (mut games, mut taken, mut seen) = (Vec::new(), 0, HashMap::default());
    let values = |entry: &Entry| {
        let place = entry.step.to.or(entry.step.from).map(|code| (entry.who, Some(code), None));
        place.into_iter().chain(entry.step.piece.map(|id| (entry.who, None, Some(id))))
    };
    for (room, part) in
        rooms.iter().flat_map(|room| room.parts.iter().map(move |part| (room, part)))
    {
        let entries = &room.entries[part.entries.clone()];
        let is_rare = |value| seen.get(&value).is_none_or(|&count| count < SIGHTINGS);
        if taken < PLENTY || entries.iter().flat_map(values).any(is_rare) {
            for value in entries.iter().flat_map(values) {
                let count = seen.entry(value).or_insert(0_u8);
                *count = count.saturating_add(1);
            }
            games.push((room, part));
            taken += entries.len();
        }
        if taken >= MOST {
            break;
        }
    }
    games
}
