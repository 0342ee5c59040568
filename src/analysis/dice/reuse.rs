//! Finding two games that drew the same dice from one secret.
//!
//! Each game's proof holds, yet whoever saw the first knew the dice of the second.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use arrayvec::ArrayVec;
use serde::Serialize;

/// So many pairs of games are named. Any more are only counted.
const MOST_LISTED: usize = 100;
/// With the same dice, two games nearly always part within this many events.
const TELLING_EVENTS: usize = 64;

/// A byte for each of a game's first events, which tells most events apart.
pub(super) type Fingerprint = ArrayVec<u8, TELLING_EVENTS>;

/// The dice that one game is proven to have taken from a secret.
#[derive(Clone, Debug)]
pub(super) struct Draw {
    /// What the game is called in results.
    pub game: String,
    /// The commit and the seed, which together give one series of dice.
    pub series: ([u8; 32], String),
    pub numbers: Range<u64>,
    /// A hash of the game's id and names.
    pub heading: u64,
    pub events: Fingerprint,
}

impl Draw {
    /// Whether both are records of one game, of which either may be unfinished.
    fn is_copy_of(&self, other: &Self) -> bool {
        (self.numbers.start, self.heading) == (other.numbers.start, other.heading)
            && self.events.iter().zip(&other.events).all(|(one, other)| one == other)
    }
}

/// Two games, and the numbers of the dice that both have.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct SharedDice {
    pub games: [String; 2],
    pub first: u64,
    pub last: u64,
}

#[derive(Debug, Default)]
pub(super) struct Draws {
    /// By series, each draw under the first number that no earlier draw had taken.
    taken: HashMap<([u8; 32], String), BTreeMap<u64, Draw>>,
    pub shared: Vec<SharedDice>,
}

impl Draws {
    /// Remembers a draw, and says whether another game has taken some of its dice.
    pub fn admit(&mut self, draw: &Draw) -> bool {
        let taken = self.taken.entry(draw.series.clone()).or_default();
        let Range { start, end } = draw.numbers;
        let nearest = taken.range(..end).next_back().map(|(_, earlier)| earlier);
        let earlier = nearest.filter(|earlier| start < end && start < earlier.numbers.end);
        let other = earlier.filter(|earlier| !draw.is_copy_of(earlier));
        let is_reused = other.is_some();
        self.shared.extend(other.filter(|_| self.shared.len() < MOST_LISTED).map(|other| {
            SharedDice {
                games: [other.game.clone(), draw.game.clone()],
                first: start.max(other.numbers.start),
                last: end.min(other.numbers.end) - 1,
            }
        }));
        let first_new = earlier.map_or(start, |earlier| earlier.numbers.end);
        if first_new < end {
            taken.insert(first_new, draw.clone());
        }
        is_reused
    }
}
