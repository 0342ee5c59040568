//! The board as SVG: for the report, for the app, and as a picture of its own.
//!
//! It has no style, script or id, so any number can stand on a page with a strict policy.

mod arrangement;
mod arrows;
mod emblems;
mod ground;
mod layout;
mod marks;
mod paint;
mod targets;
mod tokens;

use askama::Template;

pub(crate) use self::arrangement::Arrangement;
pub(crate) use self::emblems::{Emblem, has_globes};
use self::ground::Ground;
pub(crate) use self::layout::Layout;
use self::layout::{RIM, SQUARE};
pub(crate) use self::marks::{Marker, Marks};
pub(crate) use self::targets::{PieceTarget, PlaceTarget};
use self::tokens::Token;
pub(super) use self::tokens::{Stand, stands};
use super::markup::harmless;
use super::style::wrapped;
use crate::diagnose::PlayedEvent;
use crate::game::Game;
use crate::record::Tags;
use crate::text::listed;

/// The height of a line of text under a standalone board.
const LINE: i32 = 22;

/// A board with its pieces, and what is to be pointed out on it.
#[derive(Clone, Template)]
#[template(path = "svg/board.svg", whitespace = "minimize")]
pub(crate) struct Drawing {
    layout: Layout,
    ground: Ground,
    tokens: Vec<Token>,
    marks: Marks,
    has_letters: bool,
    has_large_numbers: bool,
    /// Only a standalone board has one. The report sets its own in HTML.
    caption: Vec<String>,
}

impl Drawing {
    /// The tags give the players' names and the direction of play.
    pub fn new(game: &Game, tags: Option<&Tags>) -> Self {
        let layout = Layout::new(game.table(), tags.map(|tags| tags.direction).unwrap_or_default());
        let names = tags.map(|tags| tags.names.each_ref().map(|it| it.as_deref().unwrap_or("")));
        Self::arranged(layout, names.unwrap_or_default(), &Arrangement::of(game))
    }

    /// `names` are by colour, and empty where there is none.
    pub fn arranged(layout: Layout, names: [&str; 4], pieces: &Arrangement) -> Self {
        let tokens = pieces.0.iter().zip(stands(&layout, pieces));
        Self {
            layout,
            ground: Ground::new(&layout, names),
            tokens: tokens.map(|(&(piece, _), stand)| Token { piece, stand }).collect(),
            marks: Marks::default(),
            has_letters: false,
            has_large_numbers: false,
            caption: Vec::new(),
        }
    }

    /// With the marks of the event that led here.
    pub fn after(self, step: Option<&PlayedEvent>) -> Self {
        let Some(step) = step else { return self };
        let pieces = Arrangement::of(&step.after);
        let mut marker = Marker::new(&self.layout, &pieces);
        marker.standing(&step.after);
        marker.last(step);
        let marks = marker.finish();
        self.marked(marks)
    }

    pub fn marked(self, marks: Marks) -> Self {
        Self { marks, ..self }
    }

    /// With the same pieces standing elsewhere.
    pub(super) fn moved(mut self, stands: impl Iterator<Item = Stand>) -> Self {
        self.tokens.iter_mut().zip(stands).for_each(|(token, stand)| token.stand = stand);
        self
    }

    /// With each piece's letter beside that of its colour, or without.
    pub fn lettered(self, has_letters: bool) -> Self {
        Self { has_letters, ..self }
    }

    /// With no pieces and large numbers, to print and keep score from.
    pub fn numbered(self) -> Self {
        Self { tokens: Vec::new(), has_large_numbers: true, ..self }
    }

    /// A whole SVG file, with a caption and a key under the board.
    pub fn standalone(self, caption: &str) -> String {
        let columns = (self.layout.outer_side() / 9).unsigned_abs() as usize;
        let caption = wrapped(caption, columns, "", "").lines().map(harmless).collect();
        format!("{}\n", Self { caption, ..self })
    }

    /// Left, top, width and height.
    pub fn view_box(&self) -> [i32; 4] {
        [-RIM, -RIM, self.layout.outer_side(), self.height()]
    }

    /// The signs that this board has on its squares.
    pub fn key(&self) -> &[Emblem] {
        &self.ground.key
    }

    pub fn places(&self) -> Vec<PlaceTarget> {
        PlaceTarget::all(&self.layout)
    }

    pub fn pieces(&self) -> Vec<PieceTarget> {
        self.tokens.iter().map(PieceTarget::new).collect()
    }

    /// The position in words, for those who cannot see it.
    fn description(&self) -> String {
        let table = &self.layout.table;
        if self.has_large_numbers {
            let ways = table.players_in_order().map(|colour| {
                let (start, entrance) = (table.start(colour), table.entrance(colour));
                format!("{colour} starts on {start} and turns in after {entrance}")
            });
            return listed(ways, "and") + ".";
        }
        let colours = self.tokens.chunk_by(|one, other| one.piece.colour == other.piece.colour);
        let sentences = colours.map(|own| {
            let places: Vec<_> = own.iter().map(|token| token.stand.place.as_str()).collect();
            format!("{}: {}.", own[0].piece.colour, places.join(", "))
        });
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn height(&self) -> i32 {
        let lines = match self.caption.len() {
            0 => 0,
            lines => lines + self.ground.key.len().div_ceil(2) + 1,
        };
        self.layout.outer_side() + LINE * lines as i32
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
