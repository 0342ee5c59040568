//! Arrows and marks for moves: the last one, a refused one, and those that were legal instead.

use super::layout::{Layout, Point, SQUARE};
use crate::diagnose::PlayedEvent;
use crate::game::{Colour, Game, Move, Piece, Place, Play, Roll};
use crate::render::refusal::{RefusedMove, Way};

/// How far short of a square's middle an arrow's line ends, to leave its head in view.
const SHORT_OF_PIECE: f64 = 26.0;
const SHORT_OF_EMPTY: f64 = 5.0;
/// Arrows run through the middle of squares. A legal one that shares squares with the played one
/// runs beside it, on the side away from the squares' numbers.
const MIDDLE_LANE: Point = Point::new(0, 0);
const SIDE_LANE: Point = Point::new(11, 11);

/// What is pointed out at a refused event.
#[derive(Debug, Default)]
pub(crate) struct Dispute {
    /// The path of the move as it is written, or nothing.
    pub played: String,
    /// The squares of that move, if any count leads along them.
    pub(super) route: Vec<Point>,
    pub legal: Vec<String>,
    pub(super) played_squares: Vec<Point>,
    pub(super) legal_squares: Vec<Point>,
    pub obstacle: Option<Point>,
    /// The squares that the verdict may name, whose numbers no piece must hide.
    pub(super) labels: Vec<(Point, Place)>,
}

impl Dispute {
    pub(super) fn new(layout: &Layout, refused: &RefusedMove) -> Self {
        let RefusedMove { game, colour, roll, legal, .. } = refused;
        let pen = |way: &Way| {
            let piece = game.piece_on(way.colour, way.from);
            let piece = piece.unwrap_or(Piece { colour: way.colour, index: 0 });
            Pen { layout, piece, game, lane: MIDDLE_LANE }
        };
        let route_of = |way: &Way| pen(way).route(way.from, way.to, *roll).unwrap_or_default();
        let of_mover = |place| (*colour, place);
        let written: Vec<_> = refused.from.into_iter().chain(refused.to).map(of_mover).collect();
        let legal_ends =
            legal.iter().map(|it| (it.colour, it.to)).filter(|it| !written.contains(it));
        let squares = |places: &mut dyn Iterator<Item = (Colour, Place)>| {
            places.filter(|it| it.1 != Place::YARD).map(|it| layout.centre(it.0, it.1)).collect()
        };
        let ends = |way: &Way| [(way.colour, way.from), (way.colour, way.to)];
        let mut named: Vec<_> = legal.iter().flat_map(ends).collect();
        named.extend(written.iter().copied().chain(refused.obstacle.map(of_mover)));
        named.retain(|(_, place)| place.is_square());
        named.sort_by_key(|(colour, place)| (place.code(), colour.index()));
        let mut labels: Vec<_> =
            named.into_iter().map(|it| (layout.centre(it.0, it.1), it.1)).collect();
        labels.dedup();
        let played =
            refused.from.zip(refused.to).map(|(from, to)| Way { colour: *colour, from, to });
        let route = played.as_ref().map(route_of).unwrap_or_default();
        let arrow =
            |way: &Way, lane| Pen { lane, ..pen(way) }.counted(way.from, way.to, way.to, *roll);
        let legal_arrow = |way: &Way| {
            let is_shared = route_of(way).iter().any(|point| route.contains(point));
            arrow(way, if is_shared { SIDE_LANE } else { MIDDLE_LANE })
        };
        Self {
            played: played.map(|way| arrow(&way, MIDDLE_LANE)).unwrap_or_default(),
            legal: legal.iter().map(legal_arrow).collect(),
            route,
            played_squares: squares(&mut written.iter().copied()),
            legal_squares: squares(&mut { legal_ends }),
            obstacle: refused.obstacle.map(|place| layout.centre(*colour, place)),
            labels,
        }
    }
}

/// A path for each move that an event made.
pub(crate) fn trail(layout: &Layout, step: &PlayedEvent) -> Vec<String> {
    let pen = |piece| Pen { layout, piece, game: &step.after, lane: MIDDLE_LANE };
    match step.play {
        Play::Move(roll, moves) => {
            let path = |it: &Move| pen(it.piece).counted(it.from, it.counted_to, it.to, Some(roll));
            moves.iter().map(path).collect()
        }
        Play::Pass(roll) => {
            let path = |piece| pen(piece).leap(step.before.place_of(piece), Place::YARD);
            step.before.penalty(roll).map(path).into_iter().collect()
        }
        Play::Reroll(_) | Play::Timeout(_) | Play::Resign => Vec::new(),
    }
}

/// Draws one piece's moves as SVG paths.
struct Pen<'a> {
    layout: &'a Layout,
    piece: Piece,
    /// The position on which the arrow will lie.
    game: &'a Game,
    /// How far from the middle of each square the arrow runs.
    lane: Point,
}

impl Pen<'_> {
    /// Square by square to where the count ends, and in a leap from there to where the piece rests.
    fn counted(&self, from: Place, counted_to: Place, to: Place, roll: Option<Roll>) -> String {
        let Some(mut points) = self.route(from, counted_to, roll) else {
            return self.leap(from, to);
        };
        let last = points.len() - 1;
        let mut onward = String::new();
        if to == counted_to {
            points[last] = self.stop_short(points[last - 1], to);
        } else {
            onward = self.curve(points[last], to);
        }
        let is_corner = |&index: &usize| {
            index == 0
                || index == last
                || (points[index] - points[index - 1]).degrees()
                    != (points[index + 1] - points[index]).degrees()
        };
        let corners: Vec<_> =
            (0..=last).filter(is_corner).map(|it| points[it].to_string()).collect();
        format!("M{}{onward}", corners.join(" "))
    }

    /// Each square on the way, both ends included.
    fn route(&self, from: Place, to: Place, roll: Option<Roll>) -> Option<Vec<Point>> {
        let (table, colour) = (&self.layout.table, self.piece.colour);
        let mut routes = roll.into_iter().flat_map(|roll| table.routes(colour, from, roll));
        // A miscount, or a face from the hand, is drawn along the squares as any count would go.
        let by_any_count = || {
            let is_one_leap = from == Place::YARD && !table.options().spends_faces();
            table.route_between(colour, from, to).filter(|_| !is_one_leap)
        };
        let route = routes.find(|route| route.end() == Some(to)).or_else(by_any_count)?;
        let places = [from].into_iter().chain(route.passed()).chain([to]);
        Some(places.map(|place| self.point(place)).collect())
    }

    fn leap(&self, from: Place, to: Place) -> String {
        if from == to {
            return String::new();
        }
        format!("M{}{}", self.point(from), self.curve(self.point(from), to))
    }

    /// It bends towards the nearest yard, where it hides no square. One step is too short to bend.
    fn curve(&self, start: Point, to: Place) -> String {
        let chord = self.point(to) - start;
        if chord.length() < f64::from(3 * SQUARE / 2) {
            return format!(" {}", self.stop_short(start, to));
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
        format!("Q{control} {}", self.stop_short(control, to))
    }

    fn stop_short(&self, coming_from: Point, to: Place) -> Point {
        let mut owners = self.game.players().filter(|&it| to.is_track() || it == self.piece.colour);
        let is_taken = owners.any(|colour| self.game.count_on(colour, to) > 0);
        let gap = if is_taken { SHORT_OF_PIECE } else { SHORT_OF_EMPTY };
        self.point(to) + (coming_from - self.point(to)).resized(gap)
    }

    fn point(&self, place: Place) -> Point {
        self.layout.stand(self.piece, place) + self.lane
    }
}
