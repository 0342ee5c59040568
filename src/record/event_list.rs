//! Events of any kind, held in less room than `Event` takes with its eight moves inline.

use super::{Action, AfterRoll, Event, Time, WrittenMove, WrittenRoll};
use crate::game::{Colour, MoveList};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct EventList {
    outlines: Vec<Outline>,
    moves: Vec<WrittenMove>,
    times: Vec<Time>,
}

/// An event without its moves and its time, which are next in the lists for those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Outline {
    colour: Colour,
    shape: Shape,
    is_auto: bool,
    has_time: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Moves(WrittenRoll, u8),
    Pass(WrittenRoll),
    Reroll(WrittenRoll),
    Unknown(WrittenRoll),
    Timeout(Option<WrittenRoll>),
    Resign,
}

impl EventList {
    pub fn push(&mut self, event: &Event) {
        let shape = match event.action.halves() {
            Some((roll, AfterRoll::Moves(moves))) => Shape::Moves(roll, moves.len() as u8),
            Some((roll, AfterRoll::Pass)) => Shape::Pass(roll),
            Some((roll, AfterRoll::Reroll)) => Shape::Reroll(roll),
            Some((roll, AfterRoll::Unknown)) => Shape::Unknown(roll),
            Some((roll, AfterRoll::Timeout)) => Shape::Timeout(Some(roll)),
            None if event.takes_turn() => Shape::Timeout(None),
            None => Shape::Resign,
        };
        let Event { colour, is_auto, time, .. } = *event;
        self.outlines.push(Outline { colour, shape, is_auto, has_time: time.is_some() });
        self.moves.extend_from_slice(event.moves());
        self.times.extend(time);
    }

    pub fn iter(&self) -> Events<'_> {
        Events { outlines: &self.outlines, moves: &self.moves, times: &self.times }
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.outlines) + size_of_val(&*self.moves) + size_of_val(&*self.times)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Events<'a> {
    outlines: &'a [Outline],
    moves: &'a [WrittenMove],
    times: &'a [Time],
}

impl Iterator for Events<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let Outline { colour, shape, is_auto, has_time } = *self.outlines.split_off_first()?;
        let action = match shape {
            Shape::Moves(roll, count) => {
                let moves = MoveList::of(self.moves.split_off(..usize::from(count))?)?;
                Action::of(roll, AfterRoll::Moves(moves))
            }
            Shape::Pass(roll) => Action::of(roll, AfterRoll::Pass),
            Shape::Reroll(roll) => Action::of(roll, AfterRoll::Reroll),
            Shape::Unknown(roll) => Action::of(roll, AfterRoll::Unknown),
            Shape::Timeout(Some(roll)) => Action::of(roll, AfterRoll::Timeout),
            Shape::Timeout(None) => Action::Timeout(None),
            Shape::Resign => Action::Resign,
        };
        let time = if has_time { self.times.split_off_first().copied() } else { None };
        Some(Event { colour, action, is_auto, time })
    }
}
