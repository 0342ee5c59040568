//! The layouts worth trying next: each differs in one part from the best so far.

use super::fit::{SLIP_SQUARES, Votes};
use super::infer::{Candidate, ROUND_COLUMNS, Search};
use super::layout::{HomeColumn, Layout, Numbering, PieceIds, SeatOrder, TwoPlayers};
use crate::game::{Colour, Seats};

impl Search<'_> {
    pub fn labels(&self, best: &Candidate) -> Vec<Layout> {
        let mut layouts = Vec::new();
        if self.needs.piece_ids && self.stated.piece_ids.is_none() {
            layouts
                .extend(PieceIds::ALL.iter().map(|&piece_ids| Layout { piece_ids, ..best.layout }));
        }
        if self.needs.seat_numbers && self.stated.first_seat.is_none() {
            layouts.extend([0, 1].map(|first_seat| Layout { first_seat, ..best.layout }));
        }
        layouts
    }

    pub fn codes(&self, best: &Candidate) -> Vec<Layout> {
        let yards = leading(&best.fit.yards).filter(|_| self.stated.yard.is_none());
        let goals = leading(&best.fit.goals).filter(|_| self.stated.goal.is_none());
        let yards = yards.map(|code| Layout { yard: Some(code), ..best.layout });
        yards.chain(goals.map(|code| Layout { goal: Some(code), ..best.layout })).collect()
    }

    pub fn columns(&self, best: &Candidate) -> Vec<Layout> {
        let (layout, votes) = (best.layout, &best.fit.columns);
        let mut columns = Vec::new();
        if let HomeColumn::Label(_) = layout.home_column {
            columns.extend([0, 1].map(HomeColumn::Label));
        }
        for stride in self.strides() {
            let mut bases = Votes::new();
            for (&(seat, first), count) in votes {
                *bases.entry(first.saturating_sub(stride * seat as i16)).or_default() += count;
            }
            for base in leading(&bases) {
                let usual = [layout.plain_column(self.board), layout.after_track(self.board)];
                let is_near = |usual: &i16| usual.abs_diff(base) <= SLIP_SQUARES.into();
                let near = usual.into_iter().chain(ROUND_COLUMNS).filter(is_near);
                columns.extend(near.chain([base]).map(|base| spaced(base, stride)));
            }
        }
        if let HomeColumn::Numbers(known) = layout.home_column {
            columns.push(HomeColumn::Numbers(std::array::from_fn(|seat| {
                let own = votes.iter().filter(|vote| vote.0.0 == seat);
                own.max_by_key(|vote| vote.1).map_or(known[seat], |vote| vote.0.1)
            })));
            columns.extend(self.column_before_goal());
        }
        columns.retain(|_| self.stated.home_column.is_none());
        // A goal that only made up for the wrong column must not outlive it.
        let goals = [self.stated.goal, layout.goal];
        let with = |home_column| goals.map(|goal| Layout { home_column, goal, ..layout });
        columns.into_iter().flat_map(with).collect()
    }

    pub fn starts(&self, best: &Candidate) -> Vec<Layout> {
        let Layout { first_square, start_square, numbering, .. } = best.layout;
        let is_open = numbering == Numbering::Board && self.stated.start_square.is_none();
        let track = self.board.track_len();
        let shifted = leading(&best.fit.shifts).filter(|_| is_open);
        let starts =
            shifted.map(|shift| (start_square - first_square + shift) % track + first_square);
        let with = |start_square| Layout { start_square, ..best.layout };
        starts.chain(is_open.then_some(first_square)).map(with).collect()
    }

    pub fn seatings(&self, best: &Candidate) -> Vec<Layout> {
        let (layout, mut layouts) = (best.layout, Vec::new());
        if self.needs.seat_numbers {
            let ways = TwoPlayers::ALL.iter().filter(|_| self.stated.two_players.is_none());
            layouts.extend(ways.map(|&two_players| Layout { two_players, ..layout }));
        } else if self.stated.seats.is_none() {
            // Only the board's own numbers can tell which seat is the first.
            let is_on_board = self.needs.squares && layout.numbering == Numbering::Board;
            let orders =
                Seats::all().filter(|seats| is_on_board || seats.order()[0] == Colour::Red);
            layouts.extend(orders.map(|seats| Layout { seats: SeatOrder(seats), ..layout }));
        }
        // A start that only made up for the wrong seats must not outlive them.
        let start_square = self.stated.start_square.unwrap_or(layout.first_square);
        layouts.into_iter().flat_map(|layout| [Layout { start_square, ..layout }, layout]).collect()
    }

    /// The usual gaps between the numbers of one seat's column and the next's.
    pub fn strides(&self) -> [i16; 5] {
        let length = self.board.column_len().into();
        [0, length, length + i16::from(self.board.has_goal()), 10, 100]
    }
}

pub(super) fn spaced(base: i16, stride: i16) -> HomeColumn {
    HomeColumn::Numbers([0, 1, 2, 3].map(|seat| base.saturating_add(stride * seat)))
}

/// The two values with the most votes.
fn leading<T: Copy>(votes: &Votes<T>) -> impl Iterator<Item = T> + use<T> {
    let mut ranked: Vec<_> = votes.iter().map(|(&value, &count)| (value, count)).collect();
    ranked.sort_by_key(|vote| std::cmp::Reverse(vote.1));
    ranked.into_iter().take(2).map(|vote| vote.0)
}
