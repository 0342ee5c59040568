//! The line and the head of an arrow for one piece's move.

use super::arrangement::Arrangement;
use super::layout::{Layout, Point, SQUARE};
use crate::game::{Colour, Piece, Place, Route};

/// How far short of its lane's point on a square an arrow's line ends, to leave its head in view.
const SHORT_OF_PIECE: f64 = 27.0;
const SHORT_OF_EMPTY: f64 = 7.0;
/// Arrows keep clear of the squares' numbers, which are at the top left. A legal one that shares
/// squares with the played one runs beside it.
pub(super) const MAIN_LANE: Point = Point::new(11, 9);
pub(super) const SIDE_LANE: Point = Point::new(20, 18);

/// Two SVG paths, both empty for a move that goes nowhere.
#[derive(Default)]
pub(super) struct Arrow {
    pub line: String,
    pub head: String,
}

impl Arrow {
    /// `line` ends at `end`, coming from `behind`.
    fn new(line: String, behind: Point, end: Point) -> Self {
        let along = |length| (end - behind).resized(length);
        let (tip, back, across) = (end + along(13.0), end - along(5.0), along(8.0).turned());
        Self { line, head: format!("M{} {tip} {}Z", back + across, back - across) }
    }
}

pub(super) struct Pen<'a> {
    pub layout: &'a Layout,
    pub piece: Piece,
    /// Those among which the arrow will lie.
    pub pieces: &'a Arrangement,
    /// How far from the middle of each square the arrow runs.
    pub lane: Point,
}

impl Pen<'_> {
    /// Square by square along the route, and in a leap from its end to where the piece rests.
    pub fn arrow(&self, from: Place, route: Option<Route>, to: Place) -> Arrow {
        let Some((route, counted_to)) = route.and_then(|route| Some((route, route.end()?))) else {
            return self.leap(from, to);
        };
        let places = [from].into_iter().chain(route.passed()).chain([counted_to]);
        let mut points: Vec<_> = places.map(|place| self.point(place)).collect();
        let last = points.len() - 1;
        let heading = |index: usize| (points[index] - points[index - 1]).degrees();
        let corners: Vec<_> = (1..last).filter(|&it| heading(it) != heading(it + 1)).collect();
        if to == counted_to {
            points[last] = self.stop_short(points[last - 1], to);
        }
        let bends = [0].into_iter().chain(corners).chain([last]);
        let line =
            format!("M{}", bends.map(|it| points[it].to_string()).collect::<Vec<_>>().join(" "));
        if to == counted_to {
            Arrow::new(line, points[last - 1], points[last])
        } else {
            self.curve(&line, points[last], to)
        }
    }

    pub fn leap(&self, from: Place, to: Place) -> Arrow {
        if from == to {
            return Arrow::default();
        }
        self.curve(&format!("M{}", self.point(from)), self.point(from), to)
    }

    /// Goes on from a line that ends at `start`. It bends towards the nearest yard, where it hides
    /// no square. One step is too short to bend.
    fn curve(&self, line: &str, start: Point, to: Place) -> Arrow {
        let chord = self.point(to) - start;
        if chord.length() < f64::from(3 * SQUARE / 2) {
            let end = self.stop_short(start, to);
            return Arrow::new(format!("{line} {end}"), start, end);
        }
        let half_way = start + chord.resized(chord.length() / 2.0);
        let bend = chord.turned().resized(f64::from(SQUARE) * 0.8 + chord.length() / 8.0);
        let to_nearest_yard = |point: &Point| {
            let yards = Colour::ALL.map(|colour| self.layout.centre(colour, Place::YARD));
            yards.map(|yard| (yard - *point).length() as i32).into_iter().min()
        };
        let control = std::cmp::min_by_key(half_way + bend, half_way - bend, to_nearest_yard);
        let inside = |part: i32| part.clamp(0, self.layout.side());
        let control = Point::new(inside(control.x), inside(control.y));
        let end = self.stop_short(control, to);
        Arrow::new(format!("{line}Q{control} {end}"), control, end)
    }

    fn stop_short(&self, coming_from: Point, to: Place) -> Point {
        let back = coming_from - self.point(to);
        if self.pieces.on(self.piece.colour, to).next().is_none() {
            return self.point(to) + back.resized(SHORT_OF_EMPTY);
        }
        // The lane lies nearer to one side of the piece than to the other.
        let from_piece = self.layout.stand(self.piece, to) + back.resized(SHORT_OF_PIECE);
        let beyond = from_piece - self.point(to);
        let gap = f64::from(beyond.x * back.x + beyond.y * back.y) / back.length().max(1.0);
        self.point(to) + back.resized(gap.min(back.length() - 2.0))
    }

    fn point(&self, place: Place) -> Point {
        let lane = if place == Place::YARD { Point::new(0, 0) } else { self.lane };
        self.layout.stand(self.piece, place) + lane
    }
}
