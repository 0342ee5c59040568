//! Choosing the one layout that fits a log.
//!
//! Every row that does not fit costs a little, so no single row decides. An unusual layout starts
//! with a handicap of more than one slip, so it can never win by explaining one away.

use super::alternatives::spaced;
use super::cells::{PlaceCode, Who};
use super::columns::Field;
use super::fit::{Fit, SLIP, Trial};
use super::layout::{HomeColumn, Layout, Needs, Numbering, PieceIds, Stated, TwoPlayers};
use super::rows::Log;
use super::sample::sample;
use super::{Problem, Settings};
use crate::game::{Board, HomeEntry};

const HANDICAP: u32 = 2 * SLIP;
/// Numbers that servers give a column because they are round.
pub(super) const ROUND_COLUMNS: [i16; 2] = [100, 101];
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
pub(super) struct Candidate {
    pub layout: Layout,
    pub fit: Fit,
    pub handicap: u32,
    score: u32,
}

impl Candidate {
    const fn cost(&self) -> u32 {
        self.fit.cost + self.handicap
    }
}

pub(super) struct Search<'a> {
    trial: Trial<'a>,
    pub stated: Stated,
    pub needs: Needs,
    pub board: Board,
    pub is_capture_column_stated: bool,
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
        board: settings.rules.options().whole_board(),
        is_capture_column_stated: settings.columns.iter().any(|it| it.field == Field::Capture),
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
        let has_labels = rows.iter().any(|row| matches!(row.to, Some(PlaceCode::Column(_))));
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
        let parts = [Self::labels, Self::seatings, Self::codes, Self::columns, Self::starts];
        let Some(mut best) = self.try_layout(layout, u32::MAX) else { return };
        for _ in 0..MOST_ROUNDS {
            let before = best.layout;
            for part in parts {
                for layout in part(self, &best) {
                    let tried = self.try_layout(layout, best.score + SLIP);
                    best = tried.filter(|tried| tried.cost() < best.cost()).unwrap_or(best);
                }
            }
            if best.layout == before {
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
        let handicap = handicap + HANDICAP * u32::from(self.has_goal_on_next_column(&layout, &fit));
        // Under the wrong rules some seating fits a little better by chance.
        let margin = if self.is_reseated(&layout) { fit.cost.div_ceil(2) } else { 0 };
        let candidate = Candidate { layout, score: fit.cost + handicap + margin, fit, handicap };
        self.candidates.push(candidate.clone());
        Some(candidate)
    }

    /// Whether a number that the log uses for one seat's goal would be the next seat's `h1` too.
    fn has_goal_on_next_column(&self, layout: &Layout, fit: &Fit) -> bool {
        let HomeColumn::Numbers(firsts) = layout.home_column else { return false };
        let is_a_goal = |&first: &i16| fit.goals.contains_key(&PlaceCode::Number(first));
        self.stated.home_column.is_none() && firsts[1..].iter().any(is_a_goal)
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
            column if Some(column) == self.column_before_goal() => 0,
            HomeColumn::Label(first) => u32::from(first == 0),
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
        self.check_fit(best)?;
        let mut rivals =
            others.iter().filter(|other| other.fit.fingerprint != best.fit.fingerprint);
        // One move into the column cannot tell its numbers from a miscount.
        let hangs_on_one_entry = |rival: &Candidate| {
            rival.score == best.score + SLIP
                && rival.handicap == best.handicap
                && (rival.fit.entries.misfits > best.fit.entries.misfits
                    || Layout { home_column: best.layout.home_column, ..rival.layout }
                        == best.layout)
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
        let mends_column = |rival: &Fit| rival.entries.misfits == 0 && best.fit.entries.misfits > 0;
        let runner_up = rivals.find(|Candidate { fit, .. }| {
            fit.cost < best.fit.cost && (fit.cost == 0 || mends_column(fit))
        });
        Ok(Choice {
            layout: best.layout,
            needs: self.needs,
            has_passes: self.trial.has_passes,
            runner_up: runner_up.map(|rival| self.difference((rival, best))),
        })
    }

    pub fn is_one_nameless_game(&self) -> bool {
        matches!(&self.trial.log.games[..], [game] if game.id.is_none())
    }

    /// The column that a stated goal would follow on from.
    pub fn column_before_goal(&self) -> Option<HomeColumn> {
        let Some(PlaceCode::Number(goal)) = self.stated.goal else { return None };
        Some(HomeColumn::Numbers([goal.checked_sub(self.board.column_len().into())?; 4]))
    }

    /// The flags that state the first layout where it differs from the second.
    fn difference(&self, (one, other): (&Candidate, &Candidate)) -> String {
        let theirs = other.layout.flags(self.needs);
        let own = one.layout.flags(self.needs).into_iter();
        let differing = own.filter(|flag| theirs.iter().all(|known| known.0 != flag.0));
        differing.map(|flag| flag.0).collect::<Vec<_>>().join(" ")
    }
}
