//! The boards of a replay: one picture, and for each frame what is drawn differently in it.
//!
//! The frames are made only of our own numbers and names, so they hold none of a user's text.

use std::collections::HashMap;
use std::hash::Hash;

use serde::Serialize;

use crate::diagnose::PlayedEvent;
use crate::game::Game;
use crate::render::refusal::RefusedMove;
use crate::render::svg::{Arrangement, Drawing, Layout, Marker, Marks, Stand, stands};

#[derive(Default, Serialize)]
pub(super) struct Frames {
    stands: Numbered<Stand>,
    marks: Numbered<Marks>,
    frames: Vec<Frame>,
}

/// Numbers in the lists above: of each piece's stand, in the picture's order, and of the marks.
#[derive(Serialize)]
struct Frame {
    stands: Vec<usize>,
    marks: usize,
}

/// What a frame points out.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Position,
    Played(&'a PlayedEvent),
    Refused(&'a RefusedMove),
}

impl Frames {
    /// Adds a frame, and gives its number.
    pub fn add(&mut self, layout: &Layout, game: &Game, subject: Subject<'_>) -> usize {
        let pieces = Arrangement::of(game);
        let mut marker = Marker::new(layout, &pieces);
        marker.standing(game);
        match subject {
            Subject::Position => {}
            Subject::Played(step) => marker.last(step),
            Subject::Refused(refused) => marker.refused(refused),
        }
        let stands = stands(layout, &pieces).into_iter().map(|stand| self.stands.number(stand));
        let frame = Frame { stands: stands.collect(), marks: self.marks.number(marker.finish()) };
        self.frames.push(frame);
        self.frames.len() - 1
    }

    pub fn marks(&self, frame: usize) -> Option<&Marks> {
        Some(&self.marks.values[self.frames.get(frame)?.marks])
    }

    /// A picture of this game, changed to show one frame.
    pub fn draw(&self, picture: &Drawing, frame: usize) -> Option<Drawing> {
        let stands =
            self.frames.get(frame)?.stands.iter().map(|&it| self.stands.values[it].clone());
        Some(picture.clone().moved(stands).marked(self.marks(frame)?.clone()))
    }
}

/// Values that recur, each written once and referred to by its number.
#[derive(Serialize)]
#[serde(transparent)]
struct Numbered<T> {
    values: Vec<T>,
    #[serde(skip)]
    numbers: HashMap<T, usize>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { values: Vec::new(), numbers: HashMap::new() }
    }
}

impl<T: Clone + Hash + Eq> Numbered<T> {
    fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }
}
