//! The board as SVG: for the report, and as a picture of its own.

mod arrows;
mod ground;
mod layout;
mod paint;
mod tokens;

use askama::Template;

use self::arrows::Dispute;
pub(super) use self::arrows::trail;
use self::ground::Ground;
pub(super) use self::layout::Layout;
use self::layout::{Point, SQUARE};
pub(super) use self::tokens::{Token, tokens};
use super::refusal::RefusedMove;
use super::style::wrapped;
use crate::diagnose::PlayedEvent;
use crate::game::{Game, MOST_MOVES};
use crate::record::Tags;
use crate::text::listed;

/// The rim round the squares.
const RIM: i32 = 8;
/// The height of a line of text under a standalone board.
const LINE: i32 = 22;

/// A game's board, with what is to be pointed out on it.
#[derive(Template)]
#[template(path = "svg/board.svg", whitespace = "minimize", blocks = ["position"])]
pub(crate) struct Drawing {
    layout: Layout,
    pub(super) ground: Ground,
    tokens: Vec<Token>,
    /// A path for each move of the last event.
    trail: Vec<String>,
    pub(super) dispute: Dispute,
    has_large_numbers: bool,
    /// The position in words, for those who cannot see it.
    description: String,
    /// Only a standalone board has one. The report sets its own in HTML.
    caption: Vec<String>,
}

impl Drawing {
    /// The tags give the players' names and the direction of play.
    pub fn new(game: &Game, tags: Option<&Tags>) -> Self {
        let layout = Layout::new(game.table(), tags);
        let pieces = game.players().map(|colour| {
            let places: Vec<_> = game.pieces(colour).iter().map(ToString::to_string).collect();
            format!("{colour}: {}.", places.join(", "))
        });
        Self {
            layout,
            ground: Ground::new(&layout, tags),
            tokens: tokens(&layout, game),
            trail: Vec::new(),
            dispute: Dispute::default(),
            has_large_numbers: false,
            description: pieces.collect::<Vec<_>>().join(" "),
            caption: Vec::new(),
        }
    }

    /// With an arrow for the event that led here.
    pub fn after(self, step: Option<&PlayedEvent>) -> Self {
        Self { trail: step.map(|step| trail(&self.layout, step)).unwrap_or_default(), ..self }
    }

    /// With the move that was refused, what stood in its way, and the legal moves.
    pub(super) fn disputed(self, refused: &RefusedMove) -> Self {
        Self { dispute: Dispute::new(&self.layout, refused), ..self }
    }

    /// With no pieces and large numbers, to print and keep score from.
    pub fn numbered(self) -> Self {
        let table = &self.layout.table;
        let ways = table.players_in_order().map(|colour| {
            let (start, entrance) = (table.start(colour), table.entrance(colour));
            format!("{colour} starts on {start} and turns in after {entrance}")
        });
        let description = listed(ways, "and") + ".";
        Self { tokens: Vec::new(), has_large_numbers: true, description, ..self }
    }

    /// A whole SVG file, with a caption and a key under the board.
    pub fn standalone(self, caption: &str) -> String {
        let columns = (self.side() / 9).unsigned_abs() as usize;
        let caption = wrapped(caption, columns, "", "").lines().map(str::to_owned).collect();
        format!("{}\n", Self { caption, ..self })
    }

    /// The `viewBox` of the refused move and what lies round it, if that is much less than the board.
    pub(super) fn close_up(&self) -> Option<String> {
        let span = |part: fn(&Point) -> i32, least: i32| {
            let Dispute { route, played_squares, obstacle, .. } = &self.dispute;
            let parts = route.iter().chain(played_squares).chain(obstacle).map(part);
            let (low, high) = (parts.clone().min()?, parts.max()?);
            let length = (high - low + 5 * SQUARE / 2).max(least * SQUARE);
            let start = ((low + high - length) / 2).min(self.layout.side() + RIM - length);
            (length <= self.side() * 3 / 4).then_some((start.max(-RIM), length))
        };
        let ((left, width), (top, height)) = (span(|at| at.x, 7)?, span(|at| at.y, 4)?);
        Some(format!("{left} {top} {width} {height}"))
    }

    /// The trail, with an empty path for each further move that a roll can have: the report's script
    /// fills them in.
    fn trail_paths(&self) -> impl Iterator<Item = &str> {
        let room = if self.layout.table.options().allows_several_moves() { MOST_MOVES } else { 1 };
        self.trail.iter().map(String::as_str).chain(std::iter::repeat("")).take(room)
    }

    fn side(&self) -> i32 {
        self.layout.side() + 2 * RIM
    }

    fn height(&self) -> i32 {
        match self.caption.len() {
            0 => self.side(),
            lines => self.side() + LINE * (lines + self.ground.key.len().div_ceil(2) + 1) as i32,
        }
    }

    /// The baseline of a line of text under the board.
    fn baseline(&self, line: usize) -> i32 {
        self.layout.side() + RIM + LINE * (line as i32 + 1) + 2
    }

    /// Where an entry of the key begins. They stand two to a line.
    fn key_place(&self, entry: usize) -> String {
        let left = (entry % 2) as i32 * self.layout.side() / 2;
        format!("{} {}", left + SQUARE / 4, self.baseline(self.caption.len() + entry / 2))
    }
}
