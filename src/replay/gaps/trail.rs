//! The choices by which each game of a search came about. Walking them back shows which lead to a
//! game that survived.

use std::collections::VecDeque;
use std::ops::Range;

use super::choices::{self, Pass};
use super::{Certainty, Reading};
use crate::record::{Action, Event};

#[derive(Default)]
pub(super) struct Trail {
    pub layers: Vec<Layer>,
    pub edges: Vec<Edge>,
    /// What the edges refer to.
    events: Vec<Event>,
    pub passes: Vec<Pass>,
}

pub(super) struct Layer {
    pub first_edge: usize,
    /// The index in `events` of the item, if it is an event with a blank.
    pub written: Option<u32>,
}

/// How a game of one layer leads to a game of the next.
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub passes: Range<u32>,
    /// An index in `events`, where the event that is played is not the one written.
    pub event: Option<u32>,
}

impl Trail {
    pub fn clear(&mut self) {
        self.layers.clear();
        self.edges.clear();
        self.events.clear();
        self.passes.clear();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.edges)
            + size_of_val(&*self.events)
            + size_of_val(&*self.passes)
            + size_of_val(&*self.layers)
    }

    pub fn passes(&self, range: Range<usize>) -> impl Iterator<Item = Event> {
        self.passes[range].iter().map(|&(colour, roll)| Event::new(colour, Action::Pass(roll)))
    }

    /// Most games of a layer make the same few choices, so look among the last for this one.
    pub fn keep(&mut self, event: Event) -> u32 {
        const RECENT: usize = 32;
        let recent = self.events.iter().rev().take(RECENT).position(|known| *known == event);
        if recent.is_none() {
            self.events.push(event);
        }
        (self.events.len() - 1 - recent.unwrap_or(0)) as u32
    }

    /// Picks one way from the start to a game that survived, and notes what all such ways share.
    ///
    /// The last layer has this many `games`, of which `certainty` is known.
    pub fn walk_back(
        &self,
        games: usize,
        certainty: Certainty,
        dead_end: Option<Edge>,
        readings: &mut VecDeque<Reading>,
    ) {
        let mut certainty = Some(certainty);
        let mut chosen = dead_end.as_ref().map_or(0, |edge| edge.from);
        if let Some(edge) = &dead_end {
            let reading = self.reading(edge, certainty.take());
            readings.push_front(Reading { is_dead_end: true, is_certain: false, ..reading });
        }
        if let ([edge], [Layer { written: None, .. }]) = (&self.edges[..], &self.layers[..]) {
            // One item with one reading, as most are where only passes are missing.
            return readings.push_front(self.reading(edge, certainty));
        }
        let mut alive: Vec<u32> = (0..games as u32).collect();
        let mut end = self.edges.len();
        for layer in self.layers.iter().rev() {
            let edges = &self.edges[layer.first_edge..end];
            let live = || edges.iter().filter(|edge| alive.binary_search(&edge.to).is_ok());
            let edge = edges.iter().find(|edge| edge.to == chosen).expect("an edge made each game");
            let filled = layer.written.and_then(|written| {
                let possible = live().filter_map(|edge| self.events.get(edge.event? as usize));
                choices::agreed(&self.events[written as usize], possible)
            });
            readings.push_front(Reading {
                filled: filled.map(Box::new),
                is_certain: alive.len() == 1,
                ..self.reading(edge, certainty.take())
            });
            let mut before: Vec<u32> = live().map(|edge| edge.from).collect();
            before.dedup();
            alive = before;
            chosen = edge.from;
            end = layer.first_edge;
        }
    }

    fn reading(&self, edge: &Edge, certainty: Option<Certainty>) -> Reading {
        Reading {
            passes: edge.passes.start as usize..edge.passes.end as usize,
            event: edge.event.map(|index| Box::new(self.events[index as usize])),
            filled: None,
            is_certain: true,
            is_dead_end: false,
            certainty,
        }
    }
}
