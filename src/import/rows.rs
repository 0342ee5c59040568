//! A whole log in memory, a few bytes to an event.

use super::Problem;
use super::cells::{PieceId, PlaceCode, Who};
use super::columns::Field;
use super::kind::Kind;
use super::winner::Told;
use crate::game::Roll;
use crate::text::quoted;

/// One event. A roll and its move are one row here, even if the log gives each its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub line: u32,
    /// Where the game's next row is. Games may be interleaved, and a list each would waste room.
    pub next: u32,
    pub who: Who,
    pub kind: Kind,
    pub roll: Option<Roll>,
    pub piece: Option<PieceId>,
    pub from: Option<PlaceCode>,
    pub to: Option<PlaceCode>,
    pub capture: bool,
}

impl Row {
    pub const fn has_move(&self) -> bool {
        self.piece.is_some() || self.from.is_some() || self.to.is_some()
    }
}

#[derive(Debug, Default)]
pub(super) struct LoggedGame {
    pub id: Option<Box<str>>,
    pub names: Vec<(Who, Box<str>)>,
    pub winner: Told,
    pub result: Told,
    pub first: u32,
    pub last: u32,
    pub len: u32,
    /// Its first bad row. No row is kept after that.
    pub problem: Option<Box<Problem>>,
}

/// The lines that held no event.
#[derive(Debug, Default)]
pub(super) struct Skipped {
    pub count: usize,
    pub first_lines: Vec<u32>,
}

#[derive(Debug, Default)]
pub(super) struct Log {
    pub rows: Vec<Row>,
    /// In the order of their first rows.
    pub games: Vec<LoggedGame>,
    /// Damage that cannot be laid at any one game's door, in the order of its lines.
    pub strays: Vec<Problem>,
    pub skipped: Skipped,
    /// The columns that were read, as the values of `--column`.
    pub columns: Vec<(Field, String)>,
    /// Whether a row calls its player by a single letter.
    pub has_initials: bool,
    /// Whether a winner is named where no one game is meant.
    pub has_stray_winner: bool,
    pub has_winner_above_one: bool,
    pub has_origins: bool,
    pub has_destinations: bool,
}

impl Log {
    pub fn has(&self, field: Field) -> bool {
        self.columns.iter().any(|column| column.0 == field)
    }

    pub fn rows_of(&self, game: &LoggedGame) -> impl Iterator<Item = &Row> + Clone {
        let first = self.rows.get(game.first as usize);
        std::iter::successors(first, |row| self.rows.get(row.next as usize)).take(game.len as usize)
    }

    /// How a message names a game.
    pub fn title(&self, index: usize) -> String {
        match &self.games[index].id {
            Some(id) => format!("game {}", quoted(id)),
            None => format!("game {}", index + 1),
        }
    }

    /// Whether any roll is logged without a move.
    pub fn has_passes(&self) -> bool {
        self.rows.iter().any(|row| {
            row.roll.is_some() && row.from == row.to && (row.to.is_some() || !row.has_move())
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_most_rows_fit_in_half_the_memory() {
        assert!(size_of::<super::Row>() * super::super::limits::ROWS <= 128 << 20);
    }
}
