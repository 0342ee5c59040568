//! The three boards.

use super::{Place, Spot};

/// The squares that carry a piece on under `jumps=on`, in order of play.
pub(crate) const JUMP_SQUARES: [u8; 8] = [5, 12, 18, 25, 31, 38, 44, 51];

/// One of the three boards, named by the length of its track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(crate) enum Track {
    Of52 = 52,
    Of68 = 68,
    Of40 = 40,
}

impl Track {
    #[inline]
    pub const fn track_len(self) -> u8 {
        self as u8
    }

    #[inline]
    pub const fn has_goal(self) -> bool {
        !matches!(self, Self::Of40)
    }

    /// The square on which a seat, counted from 0, starts.
    pub const fn start(self, seat: usize) -> u8 {
        1 + seat as u8 * (self.track_len() / 4)
    }

    /// The star that lies past a seat's start.
    pub const fn star(self, seat: usize) -> u8 {
        self.start(seat) + 8
    }
}

/// A track with its entrances and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    track: Track,
    entrance_step: u8,
    column_len: u8,
}

impl Board {
    /// The board that has every place that any has.
    pub const LARGEST: Self = Self::new(Track::Of68, true, true);

    pub const fn new(track: Track, has_late_entrance: bool, has_long_column: bool) -> Self {
        let usual_column_len = match track {
            Track::Of52 => 5,
            Track::Of68 => 7,
            Track::Of40 => 4,
        };
        let skips_last_square = track.has_goal() && !has_late_entrance;
        Self {
            track,
            entrance_step: track.track_len() - skips_last_square as u8,
            column_len: usual_column_len + has_long_column as u8,
        }
    }

    #[inline]
    #[cfg_attr(not(feature = "analysis"), allow(dead_code))]
    pub const fn track(self) -> Track {
        self.track
    }

    #[inline]
    pub const fn track_len(self) -> u8 {
        self.track.track_len()
    }

    /// Squares in a colour's column, not counting the goal.
    pub const fn column_len(self) -> u8 {
        self.column_len
    }

    #[inline]
    pub const fn has_goal(self) -> bool {
        self.track.has_goal()
    }

    /// How many steps a colour's entrance lies from its yard, with its start as step 1.
    #[inline]
    pub const fn entrance_step(self) -> u8 {
        self.entrance_step
    }

    /// The square on which a seat, counted from 0, starts.
    pub const fn start(self, seat: usize) -> u8 {
        self.track.start(seat)
    }

    /// The track square at a step of a seat's lap, with its start as 1. Steps run on into further laps.
    pub const fn square_at(self, seat: usize, step: u8) -> Place {
        Place::track((self.start(seat) - 1 + step - 1) % self.track_len() + 1)
    }

    /// The star that lies past a seat's start.
    #[cfg_attr(not(feature = "analysis"), allow(dead_code))]
    pub const fn star(self, seat: usize) -> u8 {
        self.track.star(seat)
    }

    #[inline]
    pub const fn has(self, place: Place) -> bool {
        match place.spot() {
            Spot::Yard => true,
            Spot::Track(square) => square <= self.track_len(),
            Spot::Column(square) => square <= self.column_len(),
            Spot::Goal => self.has_goal(),
        }
    }

    /// Every place, in the order yard, track, column, goal.
    pub fn places(self) -> impl Iterator<Item = Place> {
        let track = (1..=self.track_len()).map(Place::track);
        let column = (1..=self.column_len()).map(Place::column);
        let goal = self.has_goal().then_some(Place::GOAL);
        [Place::YARD].into_iter().chain(track).chain(column).chain(goal)
    }

    /// The places in words, for a message about one that is not there.
    pub fn describe_places(self) -> String {
        let goal = if self.has_goal() { ", goal" } else { "" };
        format!("yard, 1 to {}, h1 to h{}{goal}", self.track_len(), self.column_len())
    }
}
