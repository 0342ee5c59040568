//! Where each place lies on the grid of a cross-shaped board. Text and SVG both draw from this.

use crate::game::{Board, Colour, Place, Seats, Spot, Table};
use crate::record::Direction;

/// A square of the grid, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    board: Board,
    seats: Seats,
    direction: Direction,
}

impl Geometry {
    pub const fn new(table: &Table, direction: Direction) -> Self {
        Self { board: table.board(), seats: table.seats(), direction }
    }

    /// The length of an arm, which is also the side of a yard.
    pub const fn arm(&self) -> usize {
        (self.board.track_len() as usize / 4 - 1) / 2
    }

    /// The side of the whole grid: 15, 19 or 11.
    pub const fn size(&self) -> usize {
        2 * self.arm() + 3
    }

    /// Where a place of this colour lies. A yard is more than one cell, and has none.
    pub fn cell(&self, colour: Colour, place: Place) -> Option<Cell> {
        let (seat, middle) = (self.seats.seat_of(colour), self.arm() + 1);
        match place.spot() {
            Spot::Yard => None,
            Spot::Track(square) => Some(self.track(square)),
            Spot::Column(square) => {
                Some(self.turned(Cell { row: middle, column: square.into() }, seat))
            }
            Spot::Goal => {
                let row = if self.has_goal_in_corner() { self.arm() } else { middle };
                Some(self.turned(Cell { row, column: self.arm() }, seat))
            }
        }
    }

    /// A long column takes the goal's usual cell. The goal is then beside its last square, in the
    /// corner of the middle that points to the colour's yard.
    pub const fn has_goal_in_corner(&self) -> bool {
        self.board.has_goal() && self.board.column_len() as usize == self.arm()
    }

    pub fn track(&self, square: u8) -> Cell {
        let (arm, quarter) = (self.arm(), usize::from(self.board.track_len() / 4));
        let (seat, along) =
            ((usize::from(square) - 1) / quarter, (usize::from(square) - 1) % quarter);
        // The first seat's quarter runs in along the left arm, up the top one, and across its end.
        // The small board starts at the arm's very end, and uses the inner corner too.
        let (inward, first_column) =
            if self.board.has_goal() { (arm - 1, 1) } else { (arm + 1, 0) };
        let cell = if along < inward {
            Cell { row: arm, column: first_column + along }
        } else if along < inward + arm {
            Cell { row: arm - 1 - (along - inward), column: arm }
        } else {
            Cell { row: 0, column: arm + 1 + along - inward - arm }
        };
        self.turned(cell, seat)
    }

    /// The top left cell of a colour's yard.
    pub fn yard(&self, colour: Colour) -> Cell {
        let corner = self.turned(Cell { row: 0, column: 0 }, self.seats.seat_of(colour));
        let far = self.size() - self.arm();
        Cell { row: corner.row.min(far), column: corner.column.min(far) }
    }

    /// The step, in rows and columns, with which a colour's pieces leave its start.
    pub fn heading(&self, colour: Colour) -> (isize, isize) {
        let start = self.board.start(self.seats.seat_of(colour));
        let (from, to) = (self.track(start), self.track(start + 1));
        (to.row as isize - from.row as isize, to.column as isize - from.column as isize)
    }

    /// Takes a cell of the first seat's quarter to another seat's.
    fn turned(&self, cell: Cell, seat: usize) -> Cell {
        let last = self.size() - 1;
        let cell =
            (0..seat).fold(cell, |cell, _| Cell { row: cell.column, column: last - cell.row });
        match self.direction {
            Direction::Clockwise => cell,
            Direction::CounterClockwise => Cell { column: last - cell.column, ..cell },
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::game::ColourSet;

    #[test]
    fn each_track_is_one_closed_loop_that_leads_into_the_columns() {
        let touch = |one: Cell, other: Cell| {
            one.row.abs_diff(other.row).max(one.column.abs_diff(other.column)) == 1
        };
        let boards = [
            ("nordic", 15),
            ("british-long", 19),
            ("german", 11),
            ("nordic entrance=late column=long", 15),
            ("british-long entrance=late column=long", 19),
        ];
        for (rules, size) in boards {
            for direction in Direction::ALL {
                let table = Table::new(rules.parse().unwrap(), Seats::default(), ColourSet::ALL);
                let (geometry, len) = (Geometry::new(&table, direction), table.board().track_len());
                assert_eq!(geometry.size(), size);
                assert_eq!(
                    (1..=len).map(|square| geometry.track(square)).collect::<HashSet<_>>().len(),
                    usize::from(len)
                );
                assert!(
                    (1..=len).all(|square| touch(
                        geometry.track(square),
                        geometry.track(square % len + 1)
                    ))
                );
                for colour in Colour::ALL {
                    let cell = |place| geometry.cell(colour, place).unwrap();
                    assert!(touch(cell(table.entrance(colour)), cell(Place::column(1))));
                    let last = cell(Place::column(table.board().column_len()));
                    assert!(!table.board().has_goal() || touch(last, cell(Place::GOAL)));
                }
                let mut owners = HashMap::new();
                for (colour, place) in Colour::ALL
                    .iter()
                    .flat_map(|&colour| table.board().places().map(move |place| (colour, place)))
                {
                    let owner = (place, Some(colour).filter(|_| !place.is_track()));
                    if let Some(cell) = geometry.cell(colour, place) {
                        assert_eq!(*owners.entry(cell).or_insert(owner), owner, "{rules}");
                    }
                }
            }
        }
    }
}
