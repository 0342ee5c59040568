//! What the page's script is told: for each frame, which pieces are drawn somewhere new.
//!
//! It is made only of our own numbers and names of places, so it holds none of a user's text.

use std::collections::HashMap;
use std::hash::Hash;

use serde_json::json;

use crate::game::Game;
use crate::render::svg::{Layout, Token, tokens};

pub(super) struct Frames {
    layout: Layout,
    drawn: Vec<Token>,
    /// Where a piece is drawn: its transform, the size of its stack, and the name of its place.
    stands: Numbered<(String, usize, String)>,
    trails: Numbered<Vec<String>>,
    /// The number of a trail, then pairs of a piece and the number of its new stand.
    frames: Vec<Vec<usize>>,
}

impl Frames {
    pub fn new(layout: Layout) -> Self {
        let (stands, trails) = (Numbered(HashMap::new()), Numbered(HashMap::new()));
        Self { layout, drawn: Vec::new(), stands, trails, frames: Vec::new() }
    }

    /// Adds a frame, and gives its number.
    pub fn add(&mut self, game: &Game, trail: Vec<String>) -> usize {
        let tokens = tokens(&self.layout, game);
        let mut frame = vec![self.trails.number(trail)];
        for (piece, token) in tokens.iter().enumerate() {
            if self.drawn.get(piece) != Some(token) {
                let stand = (token.transform(), token.count, token.place.to_string());
                frame.extend([piece, self.stands.number(stand)]);
            }
        }
        self.drawn = tokens;
        self.frames.push(frame);
        self.frames.len() - 1
    }

    pub fn into_json(self) -> String {
        let (stands, trails) = (self.stands.into_list(), self.trails.into_list());
        json!({"stands": stands, "trails": trails, "frames": self.frames}).to_string()
    }
}

/// Values that recur, each written once and referred to by its number.
struct Numbered<T>(HashMap<T, usize>);

impl<T: Hash + Eq> Numbered<T> {
    fn number(&mut self, value: T) -> usize {
        let next = self.0.len();
        *self.0.entry(value).or_insert(next)
    }

    fn into_list(self) -> Vec<T> {
        let mut entries: Vec<_> = self.0.into_iter().collect();
        entries.sort_by_key(|&(_, number)| number);
        entries.into_iter().map(|(value, _)| value).collect()
    }
}
