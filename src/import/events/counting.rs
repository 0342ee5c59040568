//! How a log counts its squares, seats and pieces: the parts of a layout that are inferred, each
//! with a value.

use crate::game::{Board, Colour, Place, Table};
use crate::import::layout::{
    ColouredSquares, HomeColumn, Layout, Numbering, PieceIds, SeatOrder, TwoPlayers,
};
use crate::import::values::{PieceId, PlaceCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) struct Counting {
    pub numbering: Numbering,
    /// The lowest number on the track. Anything below it is the yard.
    pub first_square: u8,
    /// The number of the first seat's start, where squares are counted on the board.
    pub start_square: u8,
    pub home_column: HomeColumn,
    pub coloured_squares: ColouredSquares,
    pub yard: Option<PlaceCode>,
    /// Without one, the goal is the number after the column's last.
    pub goal: Option<PlaceCode>,
    pub first_seat: u8,
    pub two_players: TwoPlayers,
    pub seats: SeatOrder,
    pub piece_ids: PieceIds,
}

impl Counting {
    /// The number that follows the track's last.
    pub fn after_track(&self, board: Board) -> i16 {
        i16::from(self.first_square) + i16::from(board.track_len())
    }

    /// The number of `h1` where nothing is skipped on the way to it.
    pub fn plain_column(&self, board: Board) -> i16 {
        match self.numbering {
            Numbering::Own => i16::from(self.first_square) + i16::from(board.entrance_step()),
            Numbering::Board => self.after_track(board),
        }
    }

    /// A label such as `R3` as the number or the square of the column that it stands for.
    #[inline]
    fn uncoloured(&self, table: &Table, code: PlaceCode) -> PlaceCode {
        let PlaceCode::Coloured(colour, number) = code else { return code };
        let quarter = table.seats().seat_of(colour) as u8 * (table.board().track_len() / 4);
        match self.coloured_squares {
            ColouredSquares::Column => PlaceCode::Column(number),
            ColouredSquares::Quarter => PlaceCode::Track(quarter.saturating_add(number)),
            ColouredSquares::Route => PlaceCode::Number(number.into()),
        }
    }

    /// Which square up the column a code is, from 1 and running on past the column's end.
    #[inline]
    pub fn column_step(&self, table: &Table, colour: Colour, code: PlaceCode) -> Option<i32> {
        let step = match (self.uncoloured(table, code), self.home_column) {
            (PlaceCode::Number(number), HomeColumn::Numbers(firsts)) => {
                i32::from(number) - i32::from(firsts[table.seats().seat_of(colour)]) + 1
            }
            (PlaceCode::Column(label), HomeColumn::Label(0)) => i32::from(label) + 1,
            (PlaceCode::Column(label), _) => label.into(),
            _ => return None,
        };
        (step > 0).then_some(step)
    }

    /// The place that a code stands for, if the board has one. `is_origin` tells from from to.
    #[inline(always)]
    pub fn place(
        &self,
        table: &Table,
        colour: Colour,
        code: PlaceCode,
        is_origin: bool,
    ) -> Option<Place> {
        match (code, self.home_column) {
            // A number on the track is nearly every code.
            (PlaceCode::Number(number), HomeColumn::Numbers(firsts))
                if firsts.iter().all(|&first| number < first)
                    && self.yard != Some(code)
                    && self.goal != Some(code) =>
            {
                self.on_track(table, colour, number)
            }
            _ => self.any_place(table, colour, code, is_origin),
        }
    }

    #[inline(never)]
    fn any_place(
        &self,
        table: &Table,
        colour: Colour,
        code: PlaceCode,
        is_origin: bool,
    ) -> Option<Place> {
        let board = table.board();
        let goal = board.has_goal().then_some(Place::GOAL);
        if Some(code) == self.yard {
            return Some(Place::YARD);
        } else if Some(code) == self.goal {
            return goal;
        }
        let length = i32::from(board.column_len());
        let code = self.uncoloured(table, code);
        match (code, self.column_step(table, colour, code)) {
            (_, Some(step)) if step <= length => Some(Place::column(step as u8)),
            (_, Some(step)) if step == length + 1 && self.goal.is_none() => goal,
            (PlaceCode::Number(number), _) => self.on_track(table, colour, number),
            (PlaceCode::Track(number), _) => self.on_track(table, colour, number.into()),
            (PlaceCode::Yard, _) => Some(Place::YARD),
            (PlaceCode::Home, _) if is_origin => Some(Place::YARD),
            (PlaceCode::Goal | PlaceCode::Home, _) => goal,
            (PlaceCode::Start, _) => Some(table.start(colour)),
            (PlaceCode::Column(_) | PlaceCode::Coloured(..), _) => None,
        }
    }

    #[inline(always)]
    fn on_track(&self, table: &Table, colour: Colour, number: i16) -> Option<Place> {
        let (first, board) = (i16::from(self.first_square), table.board());
        if number < first {
            return Some(Place::YARD);
        } else if number >= self.after_track(board) {
            return None;
        }
        let track = i16::from(board.track_len());
        let past_first_start = match self.numbering {
            Numbering::Own => number - first + i16::from(table.start(colour).track_square()?) - 1,
            Numbering::Board => number - i16::from(self.start_square),
        };
        // It is seldom more than one lap out, and a division is slow.
        let on_lap = past_first_start - if past_first_start < track { 0 } else { track };
        let index = if on_lap < 0 { on_lap.rem_euclid(track) } else { on_lap };
        Some(Place::track(index as u8 + 1))
    }

    /// A piece's letter, from 0, if the id is one of this colour's.
    pub fn letter(&self, table: &Table, colour: Colour, id: PieceId) -> Option<u8> {
        let pieces = table.options().pieces;
        let number = match (id, self.piece_ids) {
            (PieceId::Letter(letter), _) => return (letter < pieces).then_some(letter),
            (PieceId::Number(number), PieceIds::From0 | PieceIds::Running0) => number,
            (PieceId::Number(number), _) => number.checked_sub(1)?,
        };
        let owner = usize::from(number / pieces);
        let is_own = match self.piece_ids {
            PieceIds::From0 | PieceIds::From1 => owner == 0,
            // The count may or may not leave room for empty seats.
            PieceIds::Running0 | PieceIds::Running1 => {
                owner == table.seats().seat_of(colour)
                    || table.players_in_order().nth(owner) == Some(colour)
            }
        };
        is_own.then_some(number % pieces)
    }

    pub fn as_layout(&self) -> Layout {
        Layout {
            numbering: Some(self.numbering),
            first_square: Some(self.first_square),
            start_square: Some(self.start_square),
            home_column: Some(self.home_column),
            coloured_squares: Some(self.coloured_squares),
            yard: self.yard,
            goal: self.goal,
            first_seat: Some(self.first_seat),
            two_players: Some(self.two_players),
            seats: Some(self.seats),
            piece_ids: Some(self.piece_ids),
            ..Layout::default()
        }
    }
}
