//! The games that countings are tried on.

use crate::import::fields::Entry;
use crate::import::order::{Part, Room};
use crate::import::values::{PieceId, PlaceCode, Who};

/// Games are taken as they come until they have this many entries.
const PLENTY: usize = 1_500;
/// After that a game is taken only for a rare value, up to this many entries.
const MOST: usize = 40_000;
/// A value is rare until it has been seen in this many rows.
const SIGHTINGS: u8 = 3;
/// The last stands for all who have only a label.
const PLAYERS: usize = Who::COUNT + 1;
/// For each player: 512 for numbers and words, 256 for the column's labels and 256 for pieces.
const VALUES: usize = 1_024;

/// Few enough games to try many countings on, yet with every place and piece that the log holds.
pub(in crate::import) fn sample(rooms: &[Room]) -> Vec<(&Room, &Part)> {
    let (mut games, mut taken, mut seen) = (Vec::new(), 0, vec![0_u8; PLAYERS * VALUES]);
    for (room, part) in
        rooms.iter().flat_map(|room| room.parts.iter().map(move |part| (room, part)))
    {
        let entries = &room.entries[part.entries.clone()];
        let has_rare = |entry| counters(entry).iter().any(|&counter| seen[counter] < SIGHTINGS);
        if taken < PLENTY || entries.iter().any(has_rare) {
            for counter in entries.iter().flat_map(counters) {
                seen[counter] = seen[counter].saturating_add(1);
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

/// Where an entry's place and its piece are counted. Unusual values may share a counter.
fn counters(entry: &Entry) -> [usize; 2] {
    let player = entry.who.map_or(Who::COUNT, Who::index);
    let place = match entry.step.to.or(entry.step.from) {
        Some(PlaceCode::Number(number)) => number.rem_euclid(509) as usize,
        Some(PlaceCode::Track(number) | PlaceCode::Coloured(_, number)) => usize::from(number),
        Some(PlaceCode::Column(number)) => 512 + usize::from(number),
        Some(PlaceCode::Goal | PlaceCode::Home) => 510,
        Some(PlaceCode::Yard | PlaceCode::Start) | None => 511,
    };
    let piece = entry
        .step
        .piece
        .map_or(511, |(PieceId::Number(id) | PieceId::Letter(id))| 768 + usize::from(id));
    [place, piece].map(|value| player * VALUES + value)
}
