//! The countings worth trying next: each differs in one part from the best so far.

use super::fit::{SLIP_SQUARES, Votes};
use super::trial::{Candidate, ROUND_COLUMNS, Trial, spaced};
use crate::game::{Colour, Seats};
use crate::import::events::Counting;
use crate::import::layout::{HomeColumn, Numbering, PieceIds, SeatOrder, TwoPlayers};
use crate::sorting::SortOn;

impl Trial<'_> {
    pub fn labels(&self, best: &Candidate) -> Vec<Counting> {
        let mut countings = Vec::new();
        if self.needs.piece_ids && self.stated.piece_ids.is_none() {
            countings.extend(
                PieceIds::ALL.iter().map(|&piece_ids| Counting { piece_ids, ..best.counting }),
            );
        }
        if self.needs.seat_numbers && self.stated.first_seat.is_none() {
            countings.extend([0, 1].map(|first_seat| Counting { first_seat, ..best.counting }));
        }
        countings
    }

    pub fn codes(&self, best: &Candidate) -> Vec<Counting> {
        let yards = leading(&best.fit.yards).filter(|_| self.stated.yard.is_none());
        let goals = leading(&best.fit.goals).filter(|_| self.stated.goal.is_none());
        let yards = yards.map(|code| Counting { yard: Some(code), ..best.counting });
        yards.chain(goals.map(|code| Counting { goal: Some(code), ..best.counting })).collect()
    }

    pub fn columns(&self, best: &Candidate) -> Vec<Counting> {
        let (counting, votes) = (best.counting, &best.fit.columns);
        let mut columns = Vec::new();
        if let HomeColumn::Label(_) = counting.home_column {
            columns.extend([0, 1].map(HomeColumn::Label));
        }
        for stride in self.strides() {
            let mut bases = Votes::new();
            for (&(seat, first), count) in votes {
                *bases.entry(first.saturating_sub(stride * seat as i16)).or_default() += count;
            }
            for base in leading(&bases) {
                let usual =
                    [counting.plain_column(self.board()), counting.after_track(self.board())];
                let is_near = |usual: &i16| usual.abs_diff(base) <= SLIP_SQUARES.into();
                let near = usual.into_iter().chain(ROUND_COLUMNS).filter(is_near);
                columns.extend(near.chain([base]).map(|base| spaced(base, stride)));
            }
        }
        if let HomeColumn::Numbers(known) = counting.home_column {
            columns.push(HomeColumn::Numbers(std::array::from_fn(|seat| {
                let own = votes.iter().filter(|vote| vote.0.0 == seat);
                own.max_by_key(|vote| vote.1).map_or(known[seat], |vote| vote.0.1)
            })));
            columns.extend(self.column_before_goal());
        }
        columns.retain(|_| self.stated.home_column.is_none());
        // A goal that only made up for the wrong column must not outlive it.
        let goals = [self.stated.goal, counting.goal];
        let with = |home_column| goals.map(|goal| Counting { home_column, goal, ..counting });
        columns.into_iter().flat_map(with).collect()
    }

    pub fn starts(&self, best: &Candidate) -> Vec<Counting> {
        let Counting { first_square, start_square, numbering, .. } = best.counting;
        let is_open = numbering == Numbering::Board && self.stated.start_square.is_none();
        let track = self.board().track_len();
        let shifted = leading(&best.fit.shifts).filter(|_| is_open);
        let starts =
            shifted.map(|shift| (start_square - first_square + shift) % track + first_square);
        let with = |start_square| Counting { start_square, ..best.counting };
        starts.chain(is_open.then_some(first_square)).map(with).collect()
    }

    pub fn seatings(&self, best: &Candidate) -> Vec<Counting> {
        let (counting, mut countings) = (best.counting, Vec::new());
        if self.needs.seat_numbers || self.needs.seats {
            let ways = TwoPlayers::ALL.iter().filter(|_| self.stated.two_players.is_none());
            countings.extend(ways.map(|&two_players| Counting { two_players, ..counting }));
        } else if self.stated.seats.is_none() {
            // Only the board's own numbers can tell which seat is the first.
            let is_on_board = self.needs.squares && counting.numbering == Numbering::Board;
            let orders =
                Seats::all().filter(|seats| is_on_board || seats.order()[0] == Colour::Red);
            countings.extend(orders.map(|seats| Counting { seats: SeatOrder(seats), ..counting }));
        }
        // A start that only made up for the wrong seats must not outlive them.
        let start_square = self.stated.start_square.unwrap_or(counting.first_square);
        countings
            .into_iter()
            .flat_map(|counting| [Counting { start_square, ..counting }, counting])
            .collect()
    }
}

/// The two values with the most votes.
fn leading<T: Copy>(votes: &Votes<T>) -> impl Iterator<Item = T> + use<T> {
    let mut ranked: Vec<_> = votes.iter().map(|(&value, &count)| (value, count)).collect();
    ranked.sort_on(|vote| std::cmp::Reverse(vote.1));
    ranked.into_iter().take(2).map(|vote| vote.0)
}
