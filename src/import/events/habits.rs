//! How a log writes a roll that moves nothing. A row that is written otherwise may have lost its move.

use crate::import::layout::Passes;
use crate::import::order::{Act, LoggedGame, Survey, Turn};
use crate::import::values::{Kind, PieceId};

/// Fewer rows of a sort than this are accidents.
const HABIT_ROWS: usize = 3;
/// A log with fewer passes than one in this many rolls does not log them.
const RAREST_PASSES: usize = 200;
/// Where fewer than one roll in this many leaves a piece in its place, those are moves.
const RAREST_STAYS: usize = 20;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::import) struct Habits {
    stated: Option<Passes>,
    counts: Counts,
}

/// Rolls by how they end. A six is left out, as a log that omits passes may still tell of a third.
#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    rolls: usize,
    /// A row or a word says that nothing moved.
    said: usize,
    /// The move's cells are empty.
    blank: usize,
    /// They show one place twice, as they also do for a piece that bounces back.
    stays: usize,
    /// The row stops before them.
    short: usize,
    /// A piece is named, in a log that has destinations, and goes nowhere.
    idle_pieces: usize,
    zero_pieces: usize,
}

impl Counts {
    fn add(&mut self, game: &LoggedGame<'_>, survey: &Survey) {
        let is_last =
            |turn: &Turn| game.turns.last().is_some_and(|last| last.entries == turn.entries);
        for turn in
            game.turns.iter().filter(|turn| turn.dice.roll().is_some() && !turn.dice.is_six())
        {
            self.rolls += 1;
            match (turn.act, game.steps_of(turn)) {
                (Act::Passed, _) => self.said += 1,
                (Act::Blank, _)
                    if is_last(turn) && (survey.splits_rolls || turn.kind == Kind::Roll) => {}
                (Act::Blank | Act::Unsaid, _) => self.blank += 1,
                (Act::Short, _) => self.short += 1,
                (_, [step]) if step.to.is_some() => self.stays += usize::from(step.from == step.to),
                (_, [step]) if step.piece == Some(PieceId::Number(0)) && !survey.moves_piece_0 => {
                    self.zero_pieces += 1
                }
                (_, [_]) => {
                    self.idle_pieces += usize::from(survey.has_destinations && !turn.is_spoken)
                }
                _ => {}
            }
        }
    }

    const fn is_habit(&self, rows: usize) -> bool {
        rows >= HABIT_ROWS && rows > self.said + self.blank + self.stays
    }

    fn passes(&self, zero_is_none: bool) -> usize {
        let habits = [self.short, self.idle_pieces].into_iter().filter(|&rows| self.is_habit(rows));
        let stays = if self.stays * RAREST_STAYS >= self.rolls { self.stays } else { 0 };
        let zeros = if zero_is_none { self.zero_pieces } else { 0 };
        self.said + self.blank + stays + zeros + habits.sum::<usize>()
    }
}

impl Habits {
    pub fn of(games: &[LoggedGame<'_>], survey: &Survey, stated: Option<Passes>) -> Self {
        let mut counts = Counts::default();
        games.iter().for_each(|game| counts.add(game, survey));
        Self { stated, counts }
    }

    /// Whether a game's passes have no rows. `zero_is_none` is whether the piece 0 means a pass.
    pub fn omits_passes(&self, game: &LoggedGame<'_>, survey: &Survey, zero_is_none: bool) -> bool {
        let is_rare = |counts: &Counts| counts.passes(zero_is_none) * RAREST_PASSES <= counts.rolls;
        let has_none = || {
            let mut own = Counts::default();
            own.add(game, survey);
            is_rare(&own)
        };
        self.stated
            .map_or_else(|| is_rare(&self.counts) && has_none(), |stated| stated == Passes::Omitted)
    }

    /// Where each pass has a row that says so, a roll with no row after it has lost one.
    pub const fn says_passes(&self) -> bool {
        self.counts.said >= HABIT_ROWS && self.counts.said > 4 * self.counts.blank
    }

    pub const fn writes_passes_short(&self) -> bool {
        self.counts.is_habit(self.counts.short)
    }

    pub const fn names_idle_pieces(&self) -> bool {
        self.counts.is_habit(self.counts.idle_pieces)
    }

    /// Whether the piece 0 can mean a pass. It cannot if passes are mostly written otherwise.
    pub const fn may_write_zero(&self) -> bool {
        self.counts.zero_pieces > self.counts.said + self.counts.blank
    }
}
