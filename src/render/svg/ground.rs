//! The board without its pieces: yards, squares and their emblems.

use textwrap::core::display_width;
use unicode_segmentation::UnicodeSegmentation;

use super::arrows::MAIN_LANE;
use super::emblems::{ENTRANCE, Emblem, START};
use super::layout::{Layout, Point, SQUARE};
use super::paint::Paint;
use crate::game::{Colour, Piece, Place};
use crate::render::markup::{isolated, shown_names};

const PLAIN_SQUARE: &str = "#fff";
/// Tells that a square is safe even while a piece hides its star.
const SAFE_SQUARE: &str = "#e4e7ea";
/// The room that each letter of a name is given, to decide where to cut it.
const LETTER_WIDTH: i32 = 15;
/// A label that would be smaller than this has its colour's letter in place of the word.
const LEGIBLE_SIZE: i32 = 15;

#[derive(Clone)]
pub(super) struct Ground {
    pub yards: Vec<Yard>,
    pub squares: Vec<Square>,
    pub signs: Vec<Sign>,
    /// The emblems that this board uses.
    pub key: Vec<Emblem>,
}

/// A colour's corner, and its share of the middle.
#[derive(Clone)]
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

#[derive(Clone)]
pub(super) struct Square {
    pub place: Place,
    pub centre: Point,
    pub fill: &'static str,
}

/// An emblem in its place.
#[derive(Clone)]
pub(super) struct Sign {
    pub emblem: Emblem,
    pub at: Point,
    pub degrees: i32,
    pub is_small: bool,
    pub fill: &'static str,
}

impl Ground {
    pub fn new(layout: &Layout, names: [&str; 4]) -> Self {
        let table = &layout.table;
        let names = shown_names(names, (label_room(layout) / LETTER_WIDTH) as usize);
        let mut ground = Self {
            yards: Colour::ALL
                .map(|colour| Yard::new(layout, colour, &names[colour.index()]))
                .into(),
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
        ground.key = [START, ENTRANCE]
            .into_iter()
            .chain(Emblem::of_effects(table))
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

        let start =
            owner.map(|owner| (START, layout.heading(owner).degrees(), Paint::of(owner).full));
        let ink = owner.map_or("#7c848e", |owner| Paint::of(owner).dark);
        let emblems = Emblem::on(table, place).map(|it| (it, 0, ink)).chain(start);
        // The number has the top left corner. The first emblem is large, and any other small.
        let offsets = [Point::new(8, 8), Point::new(-11, 11), Point::new(13, -12)];
        for (index, ((emblem, degrees, fill), offset)) in emblems.zip(offsets).enumerate() {
            let at = centre + offset;
            self.signs.push(Sign { emblem, at, degrees, is_small: index > 0, fill });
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
            let aside =
                if inward.x == 0 { Point::new(MAIN_LANE.x, 0) } else { Point::new(0, MAIN_LANE.y) };
            self.signs.push(Sign {
                emblem: ENTRANCE,
                at: entrance + aside + inward.resized(inward.length() / 2.0 + 1.0),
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
    fn new(layout: &Layout, colour: Colour, name: &str) -> Self {
        let table = &layout.table;
        let is_playing = table.players().contains(colour);
        let room = label_room(layout);
        let size_of = |label: &str| (room * 30 / width_of(label).max(1)).min(room / 20 + 10);
        let in_full = format!("{colour} · {}", isolated(name));
        let label = match name {
            _ if !is_playing => String::new(),
            "" => colour.to_string(),
            _ if size_of(&in_full) >= LEGIBLE_SIZE => in_full,
            name => format!("{} · {}", colour.letter(), isolated(name)),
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
            label_size: size_of(&label),
            label,
            triangle: [middle, base + outward.turned(), base - outward.turned()],
            goal_square: goal.filter(|_| !holds_goal),
            goal_letter: goal.filter(|_| is_playing && holds_goal),
        }
    }
}

const fn label_room(layout: &Layout) -> i32 {
    layout.yard_side() - 24
}

fn paint_at(layout: &Layout, colour: Colour) -> Paint {
    if layout.table.players().contains(colour) { Paint::of(colour) } else { Paint::VACANT }
}

/// About how wide a bold text is, in thirtieths of its height. No font is at hand to measure.
fn width_of(text: &str) -> i32 {
    let broad = text.matches(['M', 'W', 'm', 'w']).count();
    // An emoji of several characters is no wider than one.
    let columns: usize = text.graphemes(true).map(|letter| display_width(letter).min(2)).sum();
    (20 * columns + 12 * broad) as i32
}
