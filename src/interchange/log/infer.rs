//! Choosing the one layout that fits a log.
//!
//! Every row that does not fit costs a little, so no single row decides. An unusual layout starts
//! with a handicap of more than one slip, so it can never win by explaining one away.

use super::cells::{Code, Who};
use super::fit::{Fit, SLIP, SLIP_SQUARES, Tally, Trial, Votes};
use super::layout::{
    HomeColumn, Layout, Needs, Numbering, PieceIds, SeatOrder, Stated, TwoPlayers,
};
use super::rows::Log;
use super::sample::sample;
use super::{Problem, Settings};
use crate::game::{Board, Colour, HomeEntry, Seats};
use crate::text::{counted, listed, with_commas};

const HANDICAP: u32 = 2 * SLIP;
/// Numbers that servers give a column because they are round.
const ROUND_COLUMNS: [i16; 2] = [100, 101];
const ROUND_GOALS: [i16; 5] = [99, 100, 999, 1000, 9999];
/// Parts of a layout lean on each other, so each is looked at again after the others have moved.
const MOST_ROUNDS: usize = 4;

pub(super) struct Choice {
    pub layout: Layout,
    pub needs: Needs,
    pub has_passes: bool,
    /// The flags of an unusual layout that would make one more row fit.
    pub runner_up: Option<String>,
}

#[derive(Clone)]
struct Candidate {
    layout: Layout,
    fit: Fit,
    handicap: u32,
    score: u32,
}

struct Search<'a> {
    trial: Trial<'a>,
    stated: Stated,
    needs: Needs,
    board: Board,
    /// Those that came near enough to the best of their time to be judged in full.
    candidates: Vec<Candidate>,
    tried: Vec<Layout>,
}

pub(super) fn choose(log: &Log, settings: &Settings) -> Result<Choice, Problem> {
    let has_passes = log.has_passes();
    let mut search = Search {
        trial: Trial { log, games: sample(log), rules: settings.rules, has_passes },
        stated: settings.layout,
        needs: Needs {
            squares: log.has_origins || log.has_destinations,
            seat_numbers: log.rows.iter().any(|row| matches!(row.who, Who::Seat(_))),
            piece_ids: !log.has_origins && log.rows.iter().any(|row| row.piece.is_some()),
        },
        board: settings.rules.options().board,
        candidates: Vec::new(),
        tried: Vec::new(),
    };
    for plain in search.plain_layouts() {
        search.improve(plain);
    }
    search.decide()
}

impl Search<'_> {
    /// A layout with nothing unusual for each way of counting the track.
    fn plain_layouts(&self) -> Vec<Layout> {
        let (stated, rows) = (self.stated, &self.trial.log.rows);
        let counts_from_1 = rows.iter().all(|row| row.who != Who::Seat(0));
        let has_labels = rows.iter().any(|row| matches!(row.to, Some(Code::Column(_))));
        let numbering = stated.numbering.or(stated.start_square.map(|_| Numbering::Board));
        let mut layouts = Vec::new();
        for numbering in numbering.map_or(Numbering::ALL.to_vec(), |stated| vec![stated]) {
            for first_square in stated.first_square.map_or(0..=1, |stated| stated..=stated) {
                let mut layout = Layout {
                    numbering,
                    first_square,
                    start_square: stated.start_square.unwrap_or(first_square),
                    home_column: HomeColumn::Label(1),
                    yard: stated.yard,
                    goal: stated.goal,
                    first_seat: stated.first_seat.unwrap_or(counts_from_1.into()),
                    two_players: stated.two_players.unwrap_or(TwoPlayers::AsNumbered),
                    seats: stated.seats.unwrap_or_default(),
                    piece_ids: stated.piece_ids.unwrap_or(PieceIds::From0),
                };
                if !has_labels {
                    layout.home_column = HomeColumn::Numbers([layout.plain_column(self.board); 4]);
                }
                layout.home_column = stated.home_column.unwrap_or(layout.home_column);
                layouts.push(layout);
            }
        }
        layouts.truncate(if self.needs.squares { layouts.len() } else { 1 });
        layouts
    }

    /// Changes one part of the layout at a time, for as long as that helps.
    fn improve(&mut self, layout: Layout) {
        let parts = [Self::labels, Self::codes, Self::columns, Self::starts, Self::seatings];
        let Some(mut best) = self.try_layout(layout, u32::MAX) else { return };
        for _ in 0..MOST_ROUNDS {
            let before = best.score;
            for part in parts {
                for layout in part(self, &best) {
                    let tried = self.try_layout(layout, best.score + SLIP);
                    best = tried.filter(|tried| tried.score < best.score).unwrap_or(best);
                }
            }
            if best.score == before {
                break;
            }
        }
    }

    fn try_layout(&mut self, layout: Layout, bound: u32) -> Option<Candidate> {
        if self.tried.contains(&layout) {
            return None;
        }
        self.tried.push(layout);
        let handicap = self.handicap(&layout);
        let fit = self.trial.fit(&layout, bound.checked_sub(handicap)?)?;
        // Under the wrong rules some seating fits a little better by chance.
        let margin = if self.is_reseated(&layout) { fit.cost / 2 } else { 0 };
        let candidate = Candidate { layout, score: fit.cost + handicap + margin, fit, handicap };
        self.candidates.push(candidate.clone());
        Some(candidate)
    }

    fn labels(&self, best: &Candidate) -> Vec<Layout> {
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

    fn codes(&self, best: &Candidate) -> Vec<Layout> {
        let yards = leading(&best.fit.yards).filter(|_| self.stated.yard.is_none());
        let goals = leading(&best.fit.goals).filter(|_| self.stated.goal.is_none());
        let yards = yards.map(|code| Layout { yard: Some(code), ..best.layout });
        yards.chain(goals.map(|code| Layout { goal: Some(code), ..best.layout })).collect()
    }

    fn columns(&self, best: &Candidate) -> Vec<Layout> {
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
        }
        columns.retain(|_| self.stated.home_column.is_none());
        // A goal that only made up for the wrong column must not outlive it.
        let goals = [self.stated.goal, layout.goal];
        let with = |home_column| goals.map(|goal| Layout { home_column, goal, ..layout });
        columns.into_iter().flat_map(with).collect()
    }

    fn starts(&self, best: &Candidate) -> Vec<Layout> {
        let Layout { first_square, start_square, numbering, .. } = best.layout;
        let is_open = numbering == Numbering::Board && self.stated.start_square.is_none();
        let track = self.board.track_len();
        let shifted = leading(&best.fit.shifts).filter(|_| is_open);
        let starts =
            shifted.map(|shift| (start_square - first_square + shift) % track + first_square);
        let with = |start_square| Layout { start_square, ..best.layout };
        starts.chain(is_open.then_some(first_square)).map(with).collect()
    }

    fn seatings(&self, best: &Candidate) -> Vec<Layout> {
        if self.needs.seat_numbers {
            let ways = TwoPlayers::ALL.iter().filter(|_| self.stated.two_players.is_none());
            return ways.map(|&two_players| Layout { two_players, ..best.layout }).collect();
        }
        let Layout { numbering, first_square, .. } = best.layout;
        let is_on_board = self.needs.squares && numbering == Numbering::Board;
        let orders = (0..256_usize).filter_map(|digits| {
            Seats::new(
                [6, 4, 2, 0].map(|shift| Colour::ALL[digits >> shift & 3]).into_iter().collect(),
            )
        });
        let start_square = self.stated.start_square.unwrap_or(first_square);
        orders
            .filter(|seats| {
                self.stated.seats.is_none() && (is_on_board || seats.order()[0] == Colour::Red)
            })
            .flat_map(|seats| {
                let layout = Layout { seats: SeatOrder(seats), ..best.layout };
                [Layout { start_square, ..layout }, layout]
            })
            .collect()
    }

    /// The usual gaps between the numbers of one seat's column and the next's.
    fn strides(&self) -> [i16; 5] {
        let length = self.board.column_len().into();
        [0, length, length + 1, 10, 100]
    }

    fn is_reseated(&self, layout: &Layout) -> bool {
        layout.seats != self.stated.seats.unwrap_or_default()
            || layout.two_players != self.stated.two_players.unwrap_or(TwoPlayers::AsNumbered)
    }

    fn handicap(&self, layout: &Layout) -> u32 {
        let stated = self.stated;
        let after_track = layout.after_track(self.board);
        // A piece that may go round needs a number for the square past its entrance.
        let may_go_round = self.trial.rules.options().home_entry != HomeEntry::Forced;
        let is_usual_base = |base| {
            base == layout.plain_column(self.board)
                || (base == after_track && may_go_round)
                || ROUND_COLUMNS.contains(&base)
        };
        let column_oddities = match layout.home_column {
            _ if stated.home_column.is_some() => 0,
            HomeColumn::Label(first) => u32::from(first == 0),
            column @ HomeColumn::Numbers([base, ..]) => {
                let is_even = self.strides().iter().any(|&stride| spaced(base, stride) == column);
                u32::from(!is_usual_base(base)) + u32::from(!is_even)
            }
        };
        let is_odd_goal = |goal| matches!(goal, Code::Number(n @ 0..) if !ROUND_GOALS.contains(&n));
        let is_square = |yard| matches!(yard, Code::Number(n) if (0..after_track).contains(&n));
        let oddities = [
            stated.goal.is_none() && layout.goal.is_some_and(is_odd_goal),
            stated.yard.is_none() && layout.yard.is_some_and(is_square),
            stated.start_square.is_none() && layout.start_square != layout.first_square,
            self.is_reseated(layout),
        ];
        HANDICAP * (column_oddities + oddities.into_iter().map(u32::from).sum::<u32>())
    }

    fn decide(mut self) -> Result<Choice, Problem> {
        self.candidates.sort_by_key(|candidate| (candidate.score, candidate.handicap));
        let (best, others) = self.candidates.split_first().expect("a plain layout has no bound");
        self.check_fit(&best.fit)?;
        let mut rivals =
            others.iter().filter(|other| other.fit.fingerprint != best.fit.fingerprint);
        // One move into the column cannot tell its numbers from a miscount.
        let hangs_on_one_entry = |rival: &Candidate| {
            rival.score == best.score + SLIP
                && rival.handicap == best.handicap
                && Layout { home_column: best.layout.home_column, ..rival.layout } == best.layout
        };
        let is_as_good =
            |rival: &&Candidate| rival.score == best.score || hangs_on_one_entry(rival);
        if let Some(rival) = rivals.clone().find(is_as_good) {
            let [one, other] = [(best, rival), (rival, best)].map(|pair| self.difference(pair));
            return Err(Problem::new(format!(
                "too few rows tell two layouts apart, and they give different games; say which \
                 is right:\n  {one}\n  {other}"
            )));
        }
        let runner_up = rivals.find(|rival| rival.fit.cost < best.fit.cost && rival.fit.cost == 0);
        Ok(Choice {
            layout: best.layout,
            needs: self.needs,
            has_passes: self.trial.has_passes,
            runner_up: runner_up.map(|rival| self.difference((rival, best))),
        })
    }

    /// Refuses the best layout if it is still a bad one, unless the user has vouched for it.
    fn check_fit(&self, fit: &Fit) -> Result<(), Problem> {
        let stated = self.stated;
        let refuse = |tally: Tally, moves: &str, flags: &[&str]| {
            let message = format!(
                "no layout fits: at best, {} of {}{moves} do not add up, such as this one; check \
                 the board and entry in --rules, or state {}",
                with_commas(tally.misfits),
                counted(tally.all, "move"),
                listed(flags, "and")
            );
            Err(Problem { line: tally.first_line, message })
        };
        let is_poor = |tally: Tally, share| tally.misfits > 2 && tally.misfits * share > tally.all;
        if is_poor(fit.moves, 4) && (stated.numbering.is_none() || stated.first_square.is_none()) {
            refuse(fit.moves, "", &["--numbering", "--first-square"])
        } else if is_poor(fit.entries, 2) && stated.home_column.is_none() {
            refuse(fit.entries, " into the column", &["--home-column"])
        } else {
            Ok(())
        }
    }

    /// The flags that state the first layout where it differs from the second.
    fn difference(&self, (one, other): (&Candidate, &Candidate)) -> String {
        let theirs = other.layout.flags(self.needs);
        let own = one.layout.flags(self.needs).into_iter();
        let differing = own.filter(|flag| theirs.iter().all(|known| known.0 != flag.0));
        differing.map(|flag| flag.0).collect::<Vec<_>>().join(" ")
    }
}

fn spaced(base: i16, stride: i16) -> HomeColumn {
    HomeColumn::Numbers([0, 1, 2, 3].map(|seat| base.saturating_add(stride * seat)))
}

/// The two values with the most votes.
fn leading<T: Copy>(votes: &Votes<T>) -> impl Iterator<Item = T> + use<T> {
    let mut ranked: Vec<_> = votes.iter().map(|(&value, &count)| (value, count)).collect();
    ranked.sort_by_key(|vote| std::cmp::Reverse(vote.1));
    ranked.into_iter().take(2).map(|vote| vote.0)
}
