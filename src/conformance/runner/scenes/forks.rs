//! Scenes for all that can stand near a fork: the own entrance, another's, and the start.
//!
//! An engine that counts in board squares easily looks along the wrong branch for what bars a move
//! or is captured by it.

use super::builder::{SceneBuilder, SceneList};
use crate::conformance::kit::state::Step;
use crate::game::Colour;

/// The furthest that one die leads past a fork.
const REACH: Step = 6;

/// What stands so many steps past the mover's entrance.
#[derive(Clone, Copy)]
enum Obstacle {
    Opponents,
    OwnOnTrack,
    OwnInColumn,
}

pub(super) fn add(scenes: &mut SceneList) {
    let entrance = scenes.entrance;
    for colour in Colour::ALL {
        at_own_entrance(scenes, colour, Obstacle::Opponents, entrance - 1);
        at_other_entrances(scenes, colour);
        at_start(scenes, colour);
    }
    for obstacle in [Obstacle::Opponents, Obstacle::OwnOnTrack, Obstacle::OwnInColumn] {
        for from in [entrance - 2, entrance, entrance + 1] {
            at_own_entrance(scenes, Colour::Red, obstacle, from);
        }
    }
}

/// A piece stops one short of the obstacle's distance, on it, and one beyond it.
fn at_own_entrance(scenes: &mut SceneList, colour: Colour, obstacle: Obstacle, from: Step) {
    let (entrance, kind) = (scenes.entrance, obstacle.name());
    for past in 0..=REACH {
        let at = entrance + past;
        let counts = (at - 1 - from..=at + 1 - from).filter(|count| (1..=REACH).contains(count));
        for (count, pieces) in counts.flat_map(|count| [(count, 1), (count, 2)]) {
            let name = format!("{from}-die-{count}-{kind}-{pieces}-on-{at}");
            let scene = fork(scenes, colour, &name, count).own(&[from]);
            match obstacle {
                Obstacle::Opponents => scene.other(any_seat(past), &vec![at; pieces]),
                Obstacle::OwnOnTrack => scene.other(0, &vec![at; pieces]),
                Obstacle::OwnInColumn => scene.own(&vec![at; pieces]),
            };
        }
    }
}

/// A piece counts along the track as far past an entrance as its owner stands up the column.
fn at_other_entrances(scenes: &mut SceneList, colour: Colour) {
    let (entrance, quarter) = (scenes.entrance, scenes.quarter);
    for seats in 1..4 {
        let theirs = entrance - (4 - seats) * quarter;
        for past in 1..REACH {
            for (pieces, count) in [(1, past), (2, past + 1)] {
                let name = format!("{theirs}-die-{count}-column-{pieces}-on-h{past}");
                let scene = fork(scenes, colour, &name, count).own(&[theirs]);
                scene.place(seats as usize, &vec![entrance + past; pieces]);
            }
        }
    }
}

/// A piece comes out, with opponents just behind its start or just ahead.
fn at_start(scenes: &mut SceneList, colour: Colour) {
    let lap = 4 * scenes.quarter;
    for at in (lap - 1..=lap).chain(1..=REACH + 1) {
        for pieces in [1, 2] {
            let name = format!("yard-opponents-{pieces}-on-{at}");
            fork(scenes, colour, &name, REACH).other(any_seat(at), &vec![at; pieces]);
        }
    }
}

fn fork<'a>(
    scenes: &'a mut SceneList,
    colour: Colour,
    name: &str,
    count: Step,
) -> &'a mut SceneBuilder {
    let name = format!("fork-{}-{name}", colour.lower_name());
    scenes.scene_of(colour, &name, count as u8, "{} counts near a fork")
}

/// The other three seats take turns.
fn any_seat(step: Step) -> usize {
    1 + step as usize % 3
}

impl Obstacle {
    const fn name(self) -> &'static str {
        match self {
            Self::Opponents => "opponents",
            Self::OwnOnTrack => "own",
            Self::OwnInColumn => "column",
        }
    }
}
