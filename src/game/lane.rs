//! The way round the board for each seat, as tables.
//!
//! They depend on the board alone, so they are built when the program is compiled, and a game with
//! rules of its own costs nothing extra.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Board, Place, Track};

/// The longest count: two sixes.
pub(super) const LONGEST_COUNT: usize = 12;
/// Where the lap's second stretch begins in a lane.
const ROUND: usize = 96;
const LEN: usize = 128;

/// One seat's places in the order a piece counts them, so that counting is adding to an index.
///
/// From index 0 run the yard, the track up to the entrance, the column, the goal, and the column
/// again backwards for a bounce. From `ROUND` runs the track on both sides of the entrance, for
/// pieces that go past it.
pub(super) struct Lane {
    places: [Place; LEN],
    /// By a place's code.
    indices: [u8; LEN],
    /// By index: a bit for each place up to and with it.
    covered: [u128; LEN],
    pub entrance: usize,
    /// The index of the goal, or of the column's last square on a board without one.
    pub end: usize,
}

/// Every board that the options can give.
const BOARDS: [Board; 9] = [
    Board::new(Track::Of52, false, false),
    Board::new(Track::Of40, false, false),
    Board::new(Track::Of68, false, false),
    Board::new(Track::Of52, false, true),
    Board::new(Track::Of52, true, false),
    Board::new(Track::Of52, true, true),
    Board::new(Track::Of68, false, true),
    Board::new(Track::Of68, true, false),
    Board::new(Track::Of68, true, true),
];

/// By board, then by seat.
static LANES: [[Lane; 4]; BOARDS.len()] = {
    let mut lanes = [const { [const { Lane::BLANK }; 4] }; BOARDS.len()];
    let mut index = 0;
    while index < 4 * BOARDS.len() {
        lanes[index / 4][index % 4] = Lane::new(BOARDS[index / 4], index % 4);
        index += 1;
    }
    lanes
};

/// One of the lanes. It is compared by its address, and not by its tables.
#[derive(Clone, Copy)]
pub(super) struct LaneId(&'static Lane);

impl LaneId {
    pub fn new(board: Board, seat: usize) -> Self {
        Self(&LANES[BOARDS.iter().take_while(|&&other| other != board).count()][seat])
    }

    #[inline(always)]
    pub const fn lane(self) -> &'static Lane {
        self.0
    }
}

impl PartialEq for LaneId {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for LaneId {}

impl Hash for LaneId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.place_at(1).hash(state);
    }
}

impl fmt::Debug for LaneId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lane from {}", self.0.place_at(1))
    }
}

impl Lane {
    const BLANK: Self = Self {
        places: [Place::NOWHERE; LEN],
        indices: [0; LEN],
        covered: [0; LEN],
        entrance: 0,
        end: 0,
    };

    const fn new(board: Board, seat: usize) -> Self {
        let (entrance, column) = (board.entrance_step() as usize, board.column_len() as usize);
        let end = entrance + column + board.has_goal() as usize;
        let mut lane = Self { entrance, end, ..Self::BLANK };
        lane.places[0] = Place::YARD;
        let mut index = 1;
        while index < LEN {
            let place = if index >= ROUND {
                board.square_at(seat, (entrance - LONGEST_COUNT + index - ROUND) as u8)
            } else if index <= entrance {
                board.square_at(seat, index as u8)
            } else if index <= entrance + column {
                Place::column((index - entrance) as u8)
            } else if index == end {
                Place::GOAL
            } else if board.has_goal() && index <= end + column {
                lane.places[2 * end - index]
            } else {
                Place::NOWHERE
            };
            lane.places[index] = place;
            lane.covered[index] = lane.covered[index - 1] ^ place.bit();
            // A place that comes twice is known by its first index.
            if lane.indices[place.code() as usize] == 0 {
                lane.indices[place.code() as usize] = index as u8;
            }
            index += 1;
        }
        lane
    }

    #[inline(always)]
    pub const fn index_of(&self, place: Place) -> usize {
        self.indices[place.code() as usize % LEN] as usize
    }

    /// `Place::NOWHERE` past the end of the lane's first stretch.
    #[inline(always)]
    pub const fn place_at(&self, index: usize) -> Place {
        self.places[index % LEN]
    }

    /// The index in the second stretch of a square that is a count or less short of the entrance.
    pub const fn going_round(&self, index: usize) -> usize {
        ROUND + LONGEST_COUNT + index - self.entrance
    }

    #[inline(always)]
    pub const fn is_going_round(index: usize) -> bool {
        index >= ROUND
    }

    /// A bit for each place after `from`, up to and with `to`, that comes an odd number of times.
    #[inline(always)]
    pub const fn between(&self, from: usize, to: usize) -> u128 {
        self.covered[from % LEN] ^ self.covered[to % LEN]
    }
}
