//! The board without its pieces: yards, squares and their emblems.

use textwrap::core::display_width;

use super::layout::{Layout, Point, SQUARE};
use super::paint::Paint;
use crate::game::{Colour, Piece, Place};
use crate::record::Tags;
use crate::render::markup::shown;

const PLAIN_SQUARE: &str = "#fff";
/// Tells that a square is safe even while a piece hides its star.
const SAFE_SQUARE: &str = "#e4e7ea";

/// A sign on a square, drawn round the origin. One with a direction points right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Emblem {
    pub path: &'static str,
    pub meaning: &'static str,
}

const START: Emblem = Emblem { path: "M-11-3H0V-8L11 0 0 8V3H-11Z", meaning: "start square" };
const ENTRANCE: Emblem = Emblem { path: "M-4-7 5 0-4 7Z", meaning: "way into a column" };
const STAR: Emblem = Emblem {
    path: "M0-11 3.2-4 10.5-3.2 5 1.9 6.6 9.3 0 5.5-6.6 9.3-5 1.9-10.5-3.2-3.2-4Z",
    meaning: "safe for everyone",
};
const SHIELD: Emblem =
    Emblem { path: "M0-10 8-7V0Q8 7 0 11-8 7-8 0V-7Z", meaning: "safe for its own colour" };
const JUMP: Emblem = Emblem { path: "M3-11-7 2H-1L-3 11 7-2H1Z", meaning: "jump square" };

pub(crate) struct Ground {
    pub(super) yards: Vec<Yard>,
    pub(super) squares: Vec<Square>,
    pub(super) signs: Vec<Sign>,
    /// The emblems that this board uses.
    pub key: Vec<Emblem>,
}

/// A colour's corner, and its share of the middle.
pub(super) struct Yard {
    pub colour: Colour,
    pub paint: Paint,
    pub corner: Point,
    pub plate: Point,
    pub sockets: Vec<Point>,
    pub label: String,
    pub label_size: i32,
    /// The corners of its triangle in the middle of the board.
    pub triangle: [Point; 3],
    /// The middle of its goal, where that is a square of its own and not the triangle.
    pub goal_square: Option<Point>,
    /// Where the letter goes that tells its goal without the colour.
    pub goal_letter: Option<Point>,
}

pub(super) struct Square {
    pub place: Place,
    pub centre: Point,
    pub fill: &'static str,
}

/// An emblem in its place.
pub(super) struct Sign {
    pub emblem: Emblem,
    pub at: Point,
    pub degrees: i32,
    pub is_small: bool,
    pub fill: &'static str,
}

impl Ground {
    pub(super) fn new(layout: &Layout, tags: Option<&Tags>) -> Self {
        let table = &layout.table;
        let name = |colour: Colour| tags?.names[colour.index()].as_deref();
        let mut ground = Self {
            yards: Colour::ALL.map(|colour| Yard::new(layout, colour, name(colour))).into(),
            squares: Vec::new(),
            signs: Vec::new(),
            key: Vec::new(),
        };
        for place in table.board().places().filter(|place| place.is_track()) {
            ground.add_track_square(layout, place);
        }
        for colour in Colour::ALL {
            ground.add_column(layout, colour);
        }
        ground.key = [START, ENTRANCE, STAR, SHIELD, JUMP]
            .into_iter()
            .filter(|emblem| ground.signs.iter().any(|sign| sign.emblem == *emblem))
            .collect();
        ground
    }

    fn add_track_square(&mut self, layout: &Layout, place: Place) {
        let table = &layout.table;
        let centre = layout.centre(Colour::Red, place);
        let owner = table.players().iter().find(|&colour| table.start(colour) == place);
        let is_safe = table.is_safe_for_all(place);
        let unowned = if is_safe { SAFE_SQUARE } else { PLAIN_SQUARE };
        let fill = owner.map_or(unowned, |owner| Paint::of(owner).pale);
        self.squares.push(Square { place, centre, fill });

        let protects_owner = owner.is_some_and(|owner| table.protects(owner, place));
        let start =
            owner.map(|owner| (START, layout.heading(owner).degrees(), Paint::of(owner).full));
        let ink = owner.map_or("#9aa1a9", |owner| Paint::of(owner).dark);
        let effects = [
            is_safe.then_some(STAR),
            (protects_owner && !is_safe).then_some(SHIELD),
            table.is_jump_square(place).then_some(JUMP),
        ];
        let emblems = start.into_iter().chain(effects.into_iter().flatten().map(|it| (it, 0, ink)));
        // The first takes the middle, clear of the number. Any other goes small into a corner.
        let offsets = [Point::new(1, 4), Point::new(13, -13), Point::new(-13, 13)];
        for (index, ((emblem, degrees, fill), offset)) in emblems.zip(offsets).enumerate() {
            self.signs.push(Sign {
                emblem,
                at: centre + offset,
                degrees,
                is_small: index > 0,
                fill,
            });
        }
    }

    fn add_column(&mut self, layout: &Layout, colour: Colour) {
        let (table, paint) = (&layout.table, paint_at(layout, colour));
        let column = table.board().places().filter(|place| place.is_column());
        self.squares.extend(column.map(|place| Square {
            place,
            centre: layout.centre(colour, place),
            fill: paint.pale,
        }));
        if table.players().contains(colour) {
            let entrance = layout.centre(colour, table.entrance(colour));
            let inward = layout.centre(colour, Place::column(1)) - entrance;
            self.signs.push(Sign {
                emblem: ENTRANCE,
                at: entrance + inward.resized(inward.length() / 2.0 + 1.0),
                degrees: inward.degrees(),
                is_small: false,
                fill: paint.full,
            });
        }
    }
}

impl Sign {
    /// Whether it takes the middle of its square.
    pub fn is_central(&self) -> bool {
        !self.is_small && self.emblem != ENTRANCE
    }
}

impl Yard {
    fn new(layout: &Layout, colour: Colour, name: Option<&str>) -> Self {
        let table = &layout.table;
        let is_playing = table.players().contains(colour);
        let room = layout.yard_side() - 24;
        let label = match name.filter(|name| !name.is_empty()) {
            Some(name) => format!("{colour} · {}", shown(name, room as usize / 13)),
            None if is_playing => colour.to_string(),
            None => String::new(),
        };
        let pieces = (0..table.options().pieces).filter(|_| is_playing);
        let outward = layout.centre(colour, Place::column(1)) - layout.middle();
        let has_goal = table.board().has_goal();
        let holds_goal = has_goal && !layout.has_goal_in_corner();
        let outward =
            outward.resized(f64::from(if holds_goal { 3 * SQUARE / 2 } else { SQUARE / 2 }));
        let (middle, base) = (layout.middle(), layout.middle() + outward);
        let goal = has_goal.then(|| layout.centre(colour, Place::GOAL));
        Self {
            colour,
            paint: paint_at(layout, colour),
            corner: layout.yard_corner(colour),
            plate: layout.centre(colour, Place::YARD),
            sockets: pieces
                .map(|index| layout.stand(Piece { colour, index }, Place::YARD))
                .collect(),
            label_size: (room * 30 / width_of(&label).max(1)).min(room / 20 + 10),
            label,
            triangle: [middle, base + outward.turned(), base - outward.turned()],
            goal_square: goal.filter(|_| !holds_goal),
            goal_letter: goal.filter(|_| is_playing && holds_goal),
        }
    }
}

fn paint_at(layout: &Layout, colour: Colour) -> Paint {
    if layout.table.players().contains(colour) { Paint::of(colour) } else { Paint::VACANT }
}

/// About how wide a bold text is, in thirtieths of its height. No font is at hand to measure.
fn width_of(text: &str) -> i32 {
    let broad = text.matches(['M', 'W', 'm', 'w']).count();
    (20 * display_width(text) + 12 * broad) as i32
}
