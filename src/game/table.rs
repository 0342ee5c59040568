//! What stays fixed for a whole game: the rules, who sits where, and so where each colour goes.

use super::lane::{Lane, LaneId};
use super::options::*;
use super::{Board, ByColour, Colour, ColourSet, JUMP_SQUARES, Place, Rules, Seats, Spot};

/// By a place's code: the next jump square, or 0 if it is none itself.
const JUMPS: [u8; 256] = {
    let (mut table, mut index) = ([0; 256], 0);
    while index < JUMP_SQUARES.len() {
        table[JUMP_SQUARES[index] as usize] = JUMP_SQUARES[(index + 1) % JUMP_SQUARES.len()];
        index += 1;
    }
    table
};

/// The rules and the seating. It is cheap to build, since every game of an archive may have its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    rules: Rules,
    seats: Seats,
    players: ColourSet,
    board: Board,
    partners: ByColour<Option<Colour>>,
    starts: ByColour<u8>,
    lanes: ByColour<LaneId>,
    safe_squares: Members,
    spends_on_fast_path: bool,
    sixes_off_fast_path: u8,
}

impl Table {
    /// The track square between a colour's entrance and its start. Counting on would give it the
    /// number of `h1`, and an engine whose pieces always turn in never meets it.
    pub const BEHIND_START: i32 = -1;

    /// The caller has checked the number of players against the rules.
    pub fn new(rules: Rules, seats: Seats, players: ColourSet) -> Self {
        let options = rules.options();
        let board = options.whole_board();
        let seat = ByColour::from_fn(|colour| seats.seat_of(colour));
        let partner_of = |colour: Colour| match options.teams {
            Teams::Off => None,
            Teams::Opposite => Some(seats.after(colour, 2)),
            Teams::Neighbours => {
                Some(seats.after(colour, if seat[colour] % 2 == 0 { 1 } else { 3 }))
            }
        };
        let suits_fast_path = options.suit_fast_path();
        let sixes_off_fast_path = match options.rolls {
            _ if !suits_fast_path || options.dice != Dice::One => 0,
            Rolls::Each => 3,
            Rolls::Held | Rolls::Pooled => 1,
        };
        Self {
            rules,
            board,
            partners: ByColour::from_fn(partner_of),
            seats,
            players,
            starts: ByColour::from_fn(|colour| board.start(seat[colour])),
            lanes: ByColour::from_fn(|colour| LaneId::new(board, seat[colour])),
            safe_squares: options.safe_squares(),
            spends_on_fast_path: suits_fast_path && options.spends_faces(),
            sixes_off_fast_path,
        }
    }

    /// Whether faces are spent one by one, under rules that the fast path knows.
    #[inline(always)]
    pub(super) const fn spends_on_fast_path(&self) -> bool {
        self.spends_on_fast_path
    }

    /// A roll that makes this many sixes in a row, or more, is not simply played: a third six,
    /// or any roll once a six is held. It is 0 under rules that the fast path does not know, so
    /// that the same comparison turns every roll away.
    #[inline(always)]
    pub(super) const fn sixes_off_fast_path(&self) -> u8 {
        self.sixes_off_fast_path
    }

    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    pub const fn options(&self) -> &Options {
        self.rules.options()
    }

    #[inline]
    pub const fn board(&self) -> Board {
        self.board
    }

    pub const fn seats(&self) -> Seats {
        self.seats
    }

    #[inline]
    pub const fn players(&self) -> ColourSet {
        self.players
    }

    pub fn players_in_order(&self) -> impl Iterator<Item = Colour> + use<> {
        self.seats.arrange(self.players)
    }

    #[inline]
    pub fn partner(&self, colour: Colour) -> Option<Colour> {
        self.partners[colour]
    }

    /// Who rolls for a colour: itself, or under `partner=shared` the earlier seat of its team.
    pub fn roller_for(&self, colour: Colour) -> Colour {
        let is_shared = self.options().partner == Partner::Shared;
        let sits_earlier = |other: &Colour| self.seats.seat_of(*other) < self.seats.seat_of(colour);
        self.partner(colour).filter(|_| is_shared).filter(sits_earlier).unwrap_or(colour)
    }

    /// The players who ever roll.
    pub fn rollers(&self) -> ColourSet {
        self.players.iter().filter(|&colour| self.roller_for(colour) == colour).collect()
    }

    #[inline]
    pub fn are_opponents(&self, one: Colour, other: Colour) -> bool {
        one != other && self.partner(one) != Some(other)
    }

    #[inline]
    pub const fn start(&self, colour: Colour) -> Place {
        Place::track(self.starts.0[colour.index()])
    }

    /// The last track square before the colour's column.
    pub fn entrance(&self, colour: Colour) -> Place {
        self.lane(colour).place_at(self.lane(colour).entrance)
    }

    /// Which step of the colour's lap a track square is, with its start as 1.
    #[inline]
    pub fn step_of(&self, colour: Colour, square: u8) -> u8 {
        let past_start = square.wrapping_sub(self.starts[colour]);
        past_start.min(past_start.wrapping_add(self.board().track_len())) + 1
    }

    /// The track square at a step of the colour's lap. Steps run on into a second lap.
    pub fn square_at(&self, colour: Colour, step: u8) -> Place {
        self.board().square_at(self.seats.seat_of(colour), step)
    }

    #[inline(always)]
    pub(super) fn lane(&self, colour: Colour) -> &'static Lane {
        self.lanes[colour].lane()
    }

    /// A number that grows as a piece advances: yard, track from the own start, column, goal.
    #[inline]
    pub fn progress(&self, colour: Colour, place: Place) -> u8 {
        place.track_square().map_or(place.code(), |square| self.step_of(colour, square))
    }

    /// Steps from the yard (0) by way of the start (1), the entrance and the column to the goal.
    ///
    /// Where the entrance is not the last square of the lap, one track square lies past the entrance. It shares its number with
    /// `h1`, so only the place itself tells the two apart.
    pub fn steps(&self, colour: Colour, place: Place) -> u8 {
        let board = self.board();
        match place.spot() {
            Spot::Yard => 0,
            Spot::Track(square) => self.step_of(colour, square),
            Spot::Column(square) => board.entrance_step() + square,
            Spot::Goal => board.entrance_step() + board.column_len() + 1,
        }
    }

    /// As `steps`, but the track square past the entrance is `BEHIND_START`, so that no two places
    /// have one number.
    pub fn distinct_steps(&self, colour: Colour, place: Place) -> i32 {
        match self.steps(colour, place) {
            step if place.is_track() && step > self.board().entrance_step() => Self::BEHIND_START,
            step => step.into(),
        }
    }

    /// The board's name for a place that was counted from the colour's own start. One that is
    /// off the board stays as it is, to be refused.
    pub fn renumber_to_board(&self, colour: Colour, place: Place) -> Place {
        let step = place.track_square().filter(|_| self.board().has(place));
        step.map_or(place, |step| self.square_at(colour, step))
    }

    /// A place as counted from the colour's own start.
    pub fn renumber_to_own(&self, colour: Colour, place: Place) -> Place {
        place.track_square().map_or(place, |square| Place::track(self.step_of(colour, square)))
    }

    /// Whether the square protects every colour.
    #[inline]
    pub const fn is_safe_for_all(&self, place: Place) -> bool {
        self.safe_squares.has(place.code())
    }

    #[inline]
    pub fn protects(&self, colour: Colour, place: Place) -> bool {
        self.is_safe_for_all(place)
            || (self.options().safe.has(safe::OWN_START) && place == self.start(colour))
    }

    #[inline]
    pub const fn is_jump_square(&self, place: Place) -> bool {
        self.options().jumps && JUMPS[place.code() as usize] != 0
    }

    /// Where a piece that stands here is carried to, if anywhere.
    #[inline(always)]
    pub fn jump_from(&self, colour: Colour, place: Place) -> Option<Place> {
        if !self.is_jump_square(place) {
            None
        } else if place == self.entrance(colour) {
            Some(Place::GOAL)
        } else {
            Some(Place::track(JUMPS[usize::from(place.code())]))
        }
    }

    #[inline]
    pub fn is_home(&self, place: Place) -> bool {
        if self.board().has_goal() { place == Place::GOAL } else { place.is_column() }
    }

    /// How pieces of one colour meet on a square: by `stack`, unless another option is about it.
    #[inline]
    pub fn stack_on(&self, colour: Colour, place: Place) -> Stack {
        let options = self.options();
        if place.is_column() {
            match options.stack_in_column {
                _ if self.is_home(place) => Stack::Off,
                StackInColumn::Same => options.stack,
                StackInColumn::Share => Stack::Share,
                StackInColumn::Off => Stack::Off,
            }
        } else if options.stack_on_safe == StackOnSafe::Share && self.protects(colour, place) {
            Stack::Share
        } else {
            options.stack
        }
    }

    /// Whether a piece may not land here on another of its colour.
    #[inline]
    pub fn holds_only_one(&self, colour: Colour, place: Place) -> bool {
        place.is_square() && self.stack_on(colour, place) == Stack::Off
    }

    /// Whether several pieces of this colour here are a blockade.
    #[inline]
    pub fn makes_blockade(&self, colour: Colour, place: Place) -> bool {
        self.options().stack.makes_blockades()
            && place.is_square()
            && self.stack_on(colour, place) != Stack::Share
    }
}
