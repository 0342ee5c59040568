//! Trying one counting on the sample: its fit, and its handicap for being unusual.

use super::fit::{Fit, SLIP};
use crate::game::{Board, HomeEntry, Rules};
use crate::import::events::{Context, Counting, Habits};
use crate::import::layout::{ColouredSquares, HomeColumn, Layout, Numbering, PieceIds, TwoPlayers};
use crate::import::order::{LoggedGame, Survey};
use crate::import::values::{PlaceCode, Who};

const HANDICAP: u32 = 2 * SLIP;
/// Numbers that servers give a column because they are round.
pub(super) const ROUND_COLUMNS: [i16; 2] = [100, 101];
const ROUND_GOALS: [i16; 5] = [99, 100, 999, 1000, 9999];

#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub games: &'a [LoggedGame<'a>],
    pub rules: Rules,
    pub survey: &'a Survey,
    pub habits: &'a Habits,
    pub stated: &'a Layout,
    pub needs: Needs,
}

/// Which parts of a counting a log has any use for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Needs {
    pub squares: bool,
    pub seat_numbers: bool,
    /// Some players have only a name.
    pub seats: bool,
    pub piece_ids: bool,
}

#[derive(Clone)]
pub(super) struct Candidate {
    pub counting: Counting,
    pub fit: Fit,
    pub handicap: u32,
    pub score: u32,
}

impl Candidate {
    pub const fn cost(&self) -> u32 {
        self.fit.cost + self.handicap
    }
}

impl Needs {
    pub fn of(survey: &Survey, games: &[LoggedGame<'_>]) -> Self {
        let any_player = |is_meant: fn(&Who) -> bool| {
            games.iter().any(|game| game.turns.iter().any(|it| is_meant(&it.who)))
        };
        Self {
            squares: survey.has_origins || survey.has_destinations,
            seat_numbers: any_player(|who| matches!(who, Who::Seat(_))),
            seats: any_player(|who| matches!(who, Who::Unseated(_))),
            piece_ids: survey.has_pieces && (!survey.has_origins || survey.has_spoken),
        }
    }
}

impl Trial<'_> {
    pub fn board(&self) -> Board {
        self.rules.options().whole_board()
    }

    /// A counting with nothing unusual for each way of numbering the track.
    pub fn plain_countings(&self) -> Vec<Counting> {
        let (stated, survey) = (self.stated, self.survey);
        let coloured_squares =
            stated.coloured_squares.unwrap_or_else(|| self.usual_coloured_squares());
        let has_labels = survey.has_column_labels
            || (survey.highest_coloured.is_some() && coloured_squares == ColouredSquares::Column);
        let is_on_board =
            stated.start_square.is_some() || coloured_squares == ColouredSquares::Quarter;
        let numbering = stated.numbering.or(is_on_board.then_some(Numbering::Board));
        let mut countings = Vec::new();
        for numbering in numbering.map_or(Numbering::ALL.to_vec(), |stated| vec![stated]) {
            for first_square in stated.first_square.map_or(0..=1, |stated| stated..=stated) {
                let mut counting = Counting {
                    numbering,
                    first_square,
                    start_square: stated.start_square.unwrap_or(first_square),
                    home_column: HomeColumn::Label(self.usual_first_label(first_square)),
                    coloured_squares,
                    yard: stated.yard,
                    goal: stated.goal,
                    first_seat: stated.first_seat.unwrap_or((!survey.has_seat_0).into()),
                    two_players: self.usual_two_players(),
                    seats: stated.seats.unwrap_or_default(),
                    piece_ids: stated.piece_ids.unwrap_or(if survey.has_piece_0 {
                        PieceIds::From0
                    } else {
                        PieceIds::From1
                    }),
                };
                if !has_labels {
                    counting.home_column =
                        HomeColumn::Numbers([counting.plain_column(self.board()); 4]);
                }
                counting.home_column = stated.home_column.unwrap_or(counting.home_column);
                countings.push(counting);
            }
        }
        countings.truncate(if self.needs.squares { countings.len() } else { 1 });
        countings
    }

    /// Beside other codes for the track, `R3` is in the column. Otherwise it is on the track.
    fn usual_coloured_squares(&self) -> ColouredSquares {
        let survey = self.survey;
        let fits_quarter =
            survey.highest_coloured.is_some_and(|highest| highest <= self.board().track_len() / 4);
        match survey.has_track_numbers || survey.has_track_labels {
            true => ColouredSquares::Column,
            false if fits_quarter => ColouredSquares::Quarter,
            false => ColouredSquares::Route,
        }
    }

    /// Where each part of the board has an index, all count from the same number.
    fn usual_first_label(&self, first_square: u8) -> u8 {
        if self.survey.has_track_labels { first_square } else { 1 }
    }

    fn usual_two_players(&self) -> TwoPlayers {
        let is_named = self.needs.seats && !self.needs.seat_numbers;
        self.stated.two_players.unwrap_or(if is_named {
            TwoPlayers::Opposite
        } else {
            TwoPlayers::AsNumbered
        })
    }

    /// `None` if it costs more than `bound`.
    pub fn run(&self, counting: Counting, bound: u32) -> Option<Candidate> {
        let Self { rules, survey, habits, .. } = *self;
        let handicap = self.handicap(&counting);
        let fit = Fit::of(
            Context { rules, counting: &counting, survey, habits },
            self.games,
            bound.checked_sub(handicap)?,
        )?;
        let handicap =
            handicap + HANDICAP * u32::from(self.has_goal_on_next_column(&counting, &fit));
        // Under the wrong rules some seating fits a little better by chance.
        let margin = if self.is_reseated(&counting) { fit.cost.div_ceil(2) } else { 0 };
        Some(Candidate { counting, score: fit.cost + handicap + margin, fit, handicap })
    }

    /// The usual gaps between the numbers of one seat's column and the next's.
    pub fn strides(&self) -> [i16; 5] {
        let length = self.board().column_len().into();
        [0, length, length + i16::from(self.board().has_goal()), 10, 100]
    }

    /// The column that a stated goal would follow on from.
    pub fn column_before_goal(&self) -> Option<HomeColumn> {
        let Some(PlaceCode::Number(goal)) = self.stated.goal else { return None };
        Some(HomeColumn::Numbers([goal.checked_sub(self.board().column_len().into())?; 4]))
    }

    /// Whether a number that the log uses for one seat's goal would be the next seat's `h1` too.
    fn has_goal_on_next_column(&self, counting: &Counting, fit: &Fit) -> bool {
        let HomeColumn::Numbers(firsts) = counting.home_column else { return false };
        let is_a_goal = |&first: &i16| fit.goals.contains_key(&PlaceCode::Number(first));
        self.stated.home_column.is_none() && firsts[1..].iter().any(is_a_goal)
    }

    fn is_reseated(&self, counting: &Counting) -> bool {
        counting.seats != self.stated.seats.unwrap_or_default()
            || counting.two_players != self.usual_two_players()
    }

    fn handicap(&self, counting: &Counting) -> u32 {
        let stated = self.stated;
        let after_track = counting.after_track(self.board());
        // A piece that may go round needs a number for the square past its entrance.
        let may_go_round = self.rules.options().home_entry != HomeEntry::Forced;
        let is_usual_base = |base| {
            base == counting.plain_column(self.board())
                || (base == after_track && may_go_round)
                || ROUND_COLUMNS.contains(&base)
        };
        let column_oddities = match counting.home_column {
            _ if stated.home_column.is_some() => 0,
            column if Some(column) == self.column_before_goal() => 0,
            HomeColumn::Label(first) => {
                u32::from(first != self.usual_first_label(counting.first_square))
            }
            column @ HomeColumn::Numbers([base, ..]) => {
                let is_even = self.strides().iter().any(|&stride| spaced(base, stride) == column);
                u32::from(!is_usual_base(base)) + u32::from(!is_even)
            }
        };
        let is_odd_goal =
            |goal| matches!(goal, PlaceCode::Number(n @ 0..) if !ROUND_GOALS.contains(&n));
        let is_square =
            |yard| matches!(yard, PlaceCode::Number(n) if (0..after_track).contains(&n));
        let oddities = [
            stated.goal.is_none() && counting.goal.is_some_and(is_odd_goal),
            stated.yard.is_none() && counting.yard.is_some_and(is_square),
            stated.start_square.is_none() && counting.start_square != counting.first_square,
            self.is_reseated(counting),
        ];
        HANDICAP * (column_oddities + oddities.into_iter().map(u32::from).sum::<u32>())
    }

    /// The parts of a counting that the log has a use for. With `is_brief`, but for those that go
    /// without saying.
    pub fn layout_of(&self, counting: &Counting, is_brief: bool) -> Layout {
        let (all, needs) = (counting.as_layout(), self.needs);
        let is_said = |is_usual: bool| !(is_brief && is_usual);
        let squares = if needs.squares { all.clone() } else { Layout::default() };
        Layout {
            start_square: squares
                .start_square
                .filter(|&start| is_said(start == counting.first_square)),
            coloured_squares: squares
                .coloured_squares
                .filter(|_| self.survey.highest_coloured.is_some()),
            first_seat: all.first_seat.filter(|_| needs.seat_numbers),
            two_players: all.two_players.filter(|&way| {
                (needs.seat_numbers && is_said(way == TwoPlayers::AsNumbered))
                    || (needs.seats && is_said(way == TwoPlayers::Opposite))
            }),
            seats: all.seats.filter(|&seats| is_said(seats == Default::default())),
            piece_ids: all.piece_ids.filter(|_| needs.piece_ids),
            ..squares
        }
    }
}

pub(super) fn spaced(base: i16, stride: i16) -> HomeColumn {
    HomeColumn::Numbers([0, 1, 2, 3].map(|seat| base.saturating_add(stride * seat)))
}
