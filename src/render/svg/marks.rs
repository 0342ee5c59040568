//! What is pointed out on a board: the last move, a refused one, legal ones, a win.

use std::collections::BTreeMap;

use serde::Serialize;

use super::arrangement::Arrangement;
use super::arrows::{Arrow, MAIN_LANE, Pen, SIDE_LANE};
use super::layout::{Layout, Point, RIM, SQUARE};
use crate::diagnose::PlayedEvent;
use crate::game::{Colour, Game, Piece, Place, Play, Roll, Route};
use crate::render::captions::{route_taken, winners};
use crate::render::refusal::{RefusedMove, Way};

/// Shapes, each of which follows a move to its middle.
const FRAME: &str = "m-19-19h38v38h-38z";
const RING: &str = "m-24 3a25 25 0 1 0 50 0 25 25 0 1 0-50 0";
const BURST: &str = "m2-28 7 14 14-7-2 15 15 3-12 9 10 12-15 1 1 15-13-8-7 13-6-14-14 7 2-15-15-3 \
    12-9-10-12 15-1-1-15 13 8z";
const CROWN: &str = "m-30 20-8-40 22 18 16-28 16 28 22-18-8 40z";
const CROSS: &str = "m-40-40 80 80m0-80-80 80";

/// The least that a close-up shows, in squares. It keeps this shape when it shows more.
const CLOSE_UP: Point = Point::new(7, 4);

/// For each name, the outline of the SVG's `<path data-mark="…">`. One that is missing is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Marks {
    paths: BTreeMap<&'static str, String>,
    /// The `viewBox` of the move and what lies round it.
    pub close_up: String,
}

impl Marks {
    pub fn has(&self, name: &str) -> bool {
        self.paths.contains_key(name)
    }

    /// The attributes of the path of that name.
    pub(super) fn slot(&self, name: &str) -> String {
        format!("data-mark=\"{name}\" d=\"{}\"", self.paths.get(name).map_or("", String::as_str))
    }
}

/// Gathers the marks for one position.
pub(crate) struct Marker<'a> {
    layout: &'a Layout,
    pieces: &'a Arrangement,
    paths: BTreeMap<&'static str, String>,
    /// What the close-up must show.
    focus: Vec<Point>,
}

impl<'a> Marker<'a> {
    pub const fn new(layout: &'a Layout, pieces: &'a Arrangement) -> Self {
        Self { layout, pieces, paths: BTreeMap::new(), focus: Vec::new() }
    }

    /// A crown in the yard of each winner, and a cross in that of each player who is out.
    pub fn standing(&mut self, game: &Game) {
        for colour in winners(game.standing()) {
            self.stamp("win", CROWN, colour, Place::YARD);
        }
        for colour in game.out().iter() {
            self.stamp("out", CROSS, colour, Place::YARD);
        }
    }

    /// The event that led here: each move's trail, each capture, and the way of each piece that
    /// was sent back.
    pub fn last(&mut self, step: &PlayedEvent) {
        let PlayedEvent { before, after, play, .. } = step;
        for made in play.moves() {
            let (colour, from) = (made.piece.colour, made.from);
            let Play::Move(roll, _) = *play else { continue };
            let route = route_taken(&self.layout.table, roll, made)
                .or_else(|| self.route(Way { colour, from, to: made.counted_to }, None));
            let arrow = self.pen(made.piece, MAIN_LANE).arrow(from, route, made.to);
            self.draw(["trail", "trail_head"], &arrow);
            self.look_at(Way { colour, from, to: made.to }, route);
            for victim in made.captures.iter() {
                self.stamp("capture", BURST, victim.colour, before.place_of(victim));
            }
        }
        let has_moved = |piece| play.moves().iter().any(|made| made.piece == piece);
        for (piece, from) in Arrangement::of(before).0.into_iter().filter(|it| !has_moved(it.0)) {
            let arrow = self.pen(piece, MAIN_LANE).leap(from, after.place_of(piece));
            self.draw(["sent_back", "sent_back_head"], &arrow);
            if !arrow.line.is_empty() && play.moves().is_empty() {
                self.focus.push(self.layout.centre(piece.colour, from));
            }
        }
        if self.focus.is_empty() {
            self.look_at_player(step.event.colour());
        }
    }

    /// The move that was refused, what stood in its way, and the legal moves.
    pub fn refused(&mut self, refused: &RefusedMove) {
        let &RefusedMove { colour, roll, from, to, obstacle, .. } = refused;
        self.focus.clear();
        let played = from.zip(to).map(|(from, to)| Way { colour, from, to });
        if let Some(way) = played {
            let route = self.route(way, roll);
            let arrow = self.pen(self.piece_for(way), MAIN_LANE).arrow(way.from, route, way.to);
            self.draw(["played", "played_head"], &arrow);
            self.look_at(way, route);
        }
        let taken = self.focus.clone();
        for place in from.into_iter().chain(to).filter(|&place| place != Place::YARD) {
            self.stamp("played_square", FRAME, colour, place);
            self.focus.push(self.layout.centre(colour, place));
        }
        if let Some(place) = obstacle {
            self.stamp("obstacle", RING, colour, place);
            self.focus.push(self.layout.centre(colour, place));
        }
        for &way in &refused.legal {
            let is_shared =
                self.points(way, self.route(way, roll)).iter().any(|it| taken.contains(it));
            self.legal_in(if is_shared { SIDE_LANE } else { MAIN_LANE }, way, roll);
        }
        match refused.legal.first() {
            _ if !self.focus.is_empty() => {}
            Some(&way) => self.look_at(way, self.route(way, roll)),
            None => self.look_at_player(colour),
        }
    }

    /// A move that may be made.
    pub fn legal(&mut self, way: Way, roll: Option<Roll>) {
        self.legal_in(MAIN_LANE, way, roll);
    }

    pub fn finish(self) -> Marks {
        Marks { close_up: self.close_up(), paths: self.paths }
    }

    fn legal_in(&mut self, lane: Point, way: Way, roll: Option<Roll>) {
        let arrow =
            self.pen(self.piece_for(way), lane).arrow(way.from, self.route(way, roll), way.to);
        self.draw(["legal", "legal_head"], &arrow);
        if way.to != Place::YARD {
            self.stamp("legal_square", FRAME, way.colour, way.to);
        }
    }

    /// A miscount, or a face from the hand, is drawn along the squares as any count would go.
    fn route(&self, Way { colour, from, to }: Way, roll: Option<Roll>) -> Option<Route> {
        let table = &self.layout.table;
        let mut routes = roll.into_iter().flat_map(|roll| table.routes(colour, from, roll));
        let is_one_leap = from == Place::YARD && !table.options().spends_faces();
        let by_any_count = || table.route_between(colour, from, to).filter(|_| !is_one_leap);
        routes.find(|route| route.end() == Some(to)).or_else(by_any_count)
    }

    /// The middle of each place on the way, both ends included. A yard is too large to count.
    fn points(&self, way: Way, route: Option<Route>) -> Vec<Point> {
        let passed = route.iter().flat_map(|route| route.passed().chain(route.end()));
        let places = passed.chain([way.from, way.to]).filter(|&place| place != Place::YARD);
        places.map(|place| self.layout.centre(way.colour, place)).collect()
    }

    fn look_at(&mut self, way: Way, route: Option<Route>) {
        self.focus.extend(self.points(way, route));
    }

    /// Where nothing has moved: at the player's leading piece that is still on its way, or else
    /// at their start.
    fn look_at_player(&mut self, colour: Colour) {
        let table = &self.layout.table;
        let own = self.pieces.0.iter().filter(|it| it.0.colour == colour && it.1.is_square());
        let leader = own.map(|it| it.1).max_by_key(|&place| table.progress(colour, place));
        self.focus.push(self.layout.centre(colour, leader.unwrap_or(table.start(colour))));
    }

    fn close_up(&self) -> String {
        let span = |part: fn(&Point) -> i32| {
            let (parts, middle) = (self.focus.iter().map(part), part(&self.layout.middle()));
            (parts.clone().min().unwrap_or(middle), parts.max().unwrap_or(middle))
        };
        let (across, down) = (span(|at| at.x), span(|at| at.y));
        let fitting = |(low, high): (i32, i32), squares| (high - low + 2 * SQUARE) / squares;
        let unit = fitting(across, CLOSE_UP.x).max(fitting(down, CLOSE_UP.y)).max(SQUARE);
        let (width, height) = (unit * CLOSE_UP.x, unit * CLOSE_UP.y);
        let start = |(low, high): (i32, i32), length: i32| {
            let spare = self.layout.outer_side() - length;
            if spare < 0 {
                spare / 2 - RIM
            } else {
                ((low + high - length) / 2).clamp(-RIM, spare - RIM)
            }
        };
        format!("{} {} {width} {height}", start(across, width), start(down, height))
    }

    fn piece_for(&self, Way { colour, from, .. }: Way) -> Piece {
        let own = self.pieces.on(colour, from).find(|piece| piece.colour == colour);
        own.unwrap_or(Piece { colour, index: 0 })
    }

    const fn pen(&self, piece: Piece, lane: Point) -> Pen<'a> {
        Pen { layout: self.layout, piece, pieces: self.pieces, lane }
    }

    fn draw(&mut self, [line, head]: [&'static str; 2], arrow: &Arrow) {
        self.add(line, &arrow.line);
        self.add(head, &arrow.head);
    }

    fn stamp(&mut self, name: &'static str, shape: &str, colour: Colour, place: Place) {
        self.add(name, &format!("M{}{shape}", self.layout.centre(colour, place)));
    }

    fn add(&mut self, name: &'static str, path: &str) {
        if !path.is_empty() {
            self.paths.entry(name).or_default().push_str(path);
        }
    }
}
