//! Scenes about counting: the yard, the wrap, the entrance, the column, jumps and two dice.

use super::builder::SceneList;
use crate::conformance::kit::state::{BEHIND_START, ColourName, Step};
use crate::game::{Colour, Dice};

pub(super) fn add(scenes: &mut SceneList) {
    let is_one_die = scenes.table.options().dice == Dice::One;
    for colour in Colour::ALL.into_iter().take(if is_one_die { 4 } else { 2 }) {
        of_colour(scenes, colour);
    }
    for face in 1..=5 {
        scenes.scene(
            &format!("yard-{face}"),
            face,
            "{} has every piece in the yard and rolls no six",
        );
    }
    scenes
        .scene("yard-or-track", 6, "{} rolls a six with pieces both waiting and in play")
        .own(&[7]);
    scenes.scene("four-in-play", 2, "{} has four pieces in play").own(&[2, 8, 15, 27]);
    column(scenes);
    if scenes.table.options().jumps {
        jumps(scenes);
    }
    if !is_one_die {
        two_dice(scenes);
    }
}

/// Engines that store board squares get these wrong for one colour at a time.
fn of_colour(scenes: &mut SceneList, colour: Colour) {
    let (entrance, end) = (scenes.entrance, scenes.end);
    let highest = scenes.quarter * (4 - colour.index() as Step);
    let mut add = |name: &str, count, own: &[Step], about| {
        let name = format!("{name}-{}", colour.lower_name());
        scenes.scene_of(colour, &name, count, about).own(own);
    };
    add("opens", 6, &[], "{} rolls a six with every piece in the yard");
    add("leaves-start", 2, &[1], "{} counts on from its start");
    if colour != Colour::Red {
        add("wrap-onto-last", 2, &[highest - 2], "{} counts onto the track's highest square");
        add("wrap-onto-first", 1, &[highest], "{} counts from the highest square to square 1");
        add("wrap-across", 5, &[highest - 2], "{} counts across the end of the numbering");
    }
    add("entrance-exact", 2, &[entrance - 2], "{} counts exactly onto its entrance");
    add("entrance-one-past", 1, &[entrance], "{} counts one on from its entrance");
    add("entrance-across", 5, &[entrance - 2], "{} counts three past its entrance");
    add("column-end", 2, &[end - 2], "{} counts exactly to the end of its column");
    add("behind-start", 3, &[BEHIND_START], "{} has gone past its entrance and counts on");
    let name = format!("wrap-capture-{}", colour.lower_name());
    if colour != Colour::Red {
        let about = "{} counts across the end of the numbering onto an opponent";
        scenes.scene_of(colour, &name, 4, about).own(&[highest - 1]).other(1, &[highest + 3]);
    }
}

fn column(scenes: &mut SceneList) {
    let (entrance, end, quarter) = (scenes.entrance, scenes.end, scenes.quarter);
    let mut add = |name, count, own: &[Step], about| {
        scenes.scene(name, count, about).own(own);
    };
    add("foreign-entrance", 5, &[quarter - 3], "{} counts past another colour's entrance");
    add("entrance-six", 6, &[entrance], "{} rolls a six on its entrance");
    add("column-step", 1, &[entrance + 1], "{} counts one up its column");
    add("column-one-over", 3, &[end - 2], "{} rolls one more than its column has room for");
    add("column-far-over", 5, &[end - 1], "{} rolls four more than its column has room for");
    add("column-over-and-back", 4, &[end - 2], "{} rolls twice what its column has room for");
    add("column-over-other-moves", 4, &[7, end - 1], "{} rolls too high for one piece of two");
    add("column-onto-own", 1, &[entrance + 1, entrance + 2], "{} counts onto its own column piece");
    add("column-past-own", 2, &[entrance + 1, entrance + 2], "{} counts past its own column piece");
    add("column-in-past-own", 3, &[entrance - 1, entrance + 1], "{} turns in past its own piece");
    let pair = [entrance - 1, entrance + 1, entrance + 1];
    add("column-past-own-pair", 3, &pair, "{} turns in past two of its own pieces");
    add("column-end-taken", 1, &[end - 1, end], "{} counts to the end, where it has a piece");
    scenes
        .scene("entrance-after-capture", 4, "{} has captured, and counts past its entrance")
        .own(&[entrance - 2])
        .with(|question| question.state.captured = Some([ColourName(Colour::Red)].into()));
}

/// An engine may look these up in a table, where any one entry can be wrong.
pub(super) fn every_count_near_home(scenes: &mut SceneList) {
    for step in scenes.entrance - 6..scenes.end {
        for face in 1..=6 {
            scenes
                .scene(&format!("step-{step}-die-{face}"), face, "{} counts near home")
                .own(&[step]);
        }
    }
}

fn jumps(scenes: &mut SceneList) {
    for step in [5, 12, 18, 25, 31, 38, 44] {
        scenes.scene(&format!("jump-{step}"), 2, "{} counts onto a jump square").own(&[step - 2]);
    }
    scenes.scene("jump-passed", 4, "{} counts over a jump square").own(&[3]);
    scenes.scene_of(Colour::Green, "jump-wraps", 2, "{} jumps from 51 to 5").own(&[36]);
    let mut add = |name, others: &[Step], about| {
        scenes.scene(name, 3, about).own(&[2]).other(3, others);
    };
    add("jump-opponent-near", &[5], "{} counts onto an opponent on a jump square");
    add("jump-opponent-far", &[12], "{} jumps onto an opponent");
    add("jump-opponent-both", &[5, 12], "{} meets an opponent at each end of a jump");
    add("jump-opponents-between", &[8, 8], "{} jumps over two pieces of an opponent");
    add("jump-pair-near", &[5, 5], "{} counts onto an opponent's pair on a jump square");
    add("jump-pair-far", &[12, 12], "{} jumps onto an opponent's pair");
    add("jump-one-then-pair", &[5, 12, 12], "{} jumps from an opponent onto a pair");
    scenes.scene("jump-own-far", 3, "{} jumps onto its own piece").own(&[2, 12]);
}

fn two_dice(scenes: &mut SceneList) {
    let (entrance, end) = (scenes.entrance, scenes.end);
    let mut add = |name, [first, second]: [u8; 2], own: &[Step], others: &[Step], about| {
        scenes.scene(name, first, about).dice(first, second).own(own).other(3, others);
    };
    add("dice-double", [2, 2], &[3], &[], "{} rolls a double");
    add("dice-double-six", [6, 6], &[3], &[], "{} rolls two sixes at once");
    add("dice-six-second", [2, 6], &[], &[], "{} rolls a six with the second die");
    add("dice-sum-six-yard", [2, 4], &[], &[], "{} rolls a sum of six with nothing in play");
    add("dice-sum-six-track", [2, 4], &[2], &[], "{} rolls a sum of six with a piece in play");
    add("dice-sum-onto", [2, 3], &[2], &[7], "{} reaches an opponent with the sum alone");
    add("dice-sum-past-pair", [2, 4], &[2], &[7, 7], "{} passes a pair with the sum alone");
    add("dice-sum-turns-in", [2, 3], &[entrance - 3], &[], "{} passes its entrance by the sum");
    add("dice-sum-ends", [1, 2], &[end - 3], &[], "{} reaches the end of its column by the sum");
    add("dice-sum-far-over", [5, 5], &[end - 1], &[], "{} rolls far too high in its column");
}
