//! From the grid's cells to points of the picture.

use std::fmt;
use std::ops::{Add, Sub};

use serde::Serialize;

use crate::game::{Colour, Piece, Place, Table};
use crate::record::Direction;
use crate::render::geometry::{Cell, Geometry};

/// The side of a square. It is large enough for every point to be in whole numbers.
pub(super) const SQUARE: i32 = 40;
/// The rim round the squares.
pub(super) const RIM: i32 = 8;
/// The strip at the top of a yard that holds the player's name.
const NAME_STRIP: i32 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        f64::from(self.x).hypot(self.y.into())
    }

    /// The same direction at another length.
    pub fn resized(self, length: f64) -> Self {
        let scaled = |part: i32| (f64::from(part) * length / self.length().max(1.0)).round() as i32;
        Self::new(scaled(self.x), scaled(self.y))
    }

    /// A quarter turn clockwise.
    pub const fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Clockwise from pointing right, as SVG's `rotate` takes it.
    pub fn degrees(self) -> i32 {
        f64::from(self.y).atan2(self.x.into()).to_degrees().round() as i32
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// As in a path or a `translate`: `20 60`.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(super) table: Table,
    geometry: Geometry,
}

impl Layout {
    pub fn new(table: &Table, direction: Direction) -> Self {
        Self { table: *table, geometry: Geometry::new(table, direction) }
    }

    pub(super) const fn side(&self) -> i32 {
        self.geometry.size() as i32 * SQUARE
    }

    pub(super) const fn has_goal_in_corner(&self) -> bool {
        self.geometry.has_goal_in_corner()
    }

    pub(super) const fn middle(&self) -> Point {
        Point::new(self.side() / 2, self.side() / 2)
    }

    pub(super) const fn yard_side(&self) -> i32 {
        self.geometry.arm() as i32 * SQUARE
    }

    pub(super) fn yard_corner(&self, colour: Colour) -> Point {
        corner(self.geometry.yard(colour))
    }

    /// The radius of the plate on which a yard's pieces wait.
    pub(super) const fn plate_radius(&self) -> i32 {
        self.yard_side() * 5 / 16 + 4
    }

    /// The side of the whole picture.
    pub(super) const fn outer_side(&self) -> i32 {
        self.side() + 2 * RIM
    }

    /// The middle of a square, of the goal's corner, or of a yard's plate.
    pub(super) fn centre(&self, colour: Colour, place: Place) -> Point {
        let half_yard = self.yard_side() / 2;
        match self.geometry.cell(colour, place) {
            Some(cell) => corner(cell) + Point::new(SQUARE / 2, SQUARE / 2),
            None => self.yard_corner(colour) + Point::new(half_yard, half_yard + NAME_STRIP / 2),
        }
    }

    /// Where a piece stands when it is on a place. In the yard each has a socket of its own.
    pub(super) fn stand(&self, piece: Piece, place: Place) -> Point {
        let centre = self.centre(piece.colour, place);
        if place != Place::YARD {
            return centre;
        }
        let reach = self.plate_radius() * 2 / 5;
        let sockets: &[(i32, i32)] = match self.table.options().pieces {
            1 => &[(0, 0)],
            2 => &[(-1, 0), (1, 0)],
            3 => &[(0, -1), (-1, 1), (1, 1)],
            _ => &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
        };
        let (x, y) = sockets[usize::from(piece.index) % sockets.len()];
        centre + Point::new(x * reach, y * reach)
    }

    /// The way a colour's pieces leave its start.
    pub(super) fn heading(&self, colour: Colour) -> Point {
        let (rows, columns) = self.geometry.heading(colour);
        Point::new(columns as i32, rows as i32)
    }
}

const fn corner(cell: Cell) -> Point {
    Point::new(cell.column as i32 * SQUARE, cell.row as i32 * SQUARE)
}
