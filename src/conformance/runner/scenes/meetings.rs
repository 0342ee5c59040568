//! Scenes in which pieces meet: passing, landing, safe squares and obligations.

use super::builder::SceneList;
use crate::conformance::kit::state::Step;
use crate::game::Colour;

pub(super) fn add(scenes: &mut SceneList) {
    let (entrance, quarter) = (scenes.entrance, scenes.quarter);
    let mut own = |name, count, own: &[Step], about| {
        scenes.scene(name, count, about).own(own);
    };
    own("own-onto", 3, &[4, 7], "{} counts onto its own piece");
    own("own-past", 4, &[4, 6], "{} counts past its own piece");
    own("own-onto-pair", 3, &[4, 7, 7], "{} counts onto two of its own pieces");
    own("own-past-pair", 4, &[4, 6, 6], "{} counts past two of its own pieces");
    own("own-pair-parts", 2, &[6, 6], "{} has two pieces on one square");
    own("own-on-start", 6, &[1], "{} rolls a six with a piece on its start");
    own("own-on-start-and-ahead", 3, &[1, 7], "{} has one piece on its start and one ahead");
    own("own-six-ahead", 6, &[1, 7], "{} rolls a six with pieces on its start and six further");

    // Blue is an opponent under teams too, and has Red's first squares on its way.
    let mut meet = |name, count, own: &[Step], others: &[Step], about| {
        scenes.scene(name, count, about).own(own).other(3, others);
    };
    meet("opponent-onto", 3, &[4], &[7], "{} counts onto a lone opponent");
    meet("opponent-onto-six", 6, &[2], &[8], "{} counts a six onto a lone opponent");
    meet("opponent-past", 4, &[4], &[6], "{} counts past a lone opponent");
    meet("opponent-or-not", 3, &[4, 17], &[7], "{} can reach an opponent with one piece of two");
    meet("opponent-or-yard", 6, &[2], &[8, 3], "{} can reach one opponent past another with a six");
    meet("pair-onto", 3, &[4], &[7, 7], "{} counts onto two pieces of one opponent");
    meet("pair-past", 4, &[4], &[6, 6], "{} counts past two pieces of one opponent");
    meet("pair-short", 2, &[4], &[7, 7], "{} stops just short of two pieces of one opponent");
    meet("three-onto", 3, &[4], &[7, 7, 7], "{} counts onto three pieces of one opponent");
    meet("start-opponent", 6, &[], &[1], "{} rolls a six with an opponent on its start");
    meet("start-pair", 6, &[], &[1, 1], "{} rolls a six with an opponent's pair on its start");
    meet("star-opponent", 3, &[6], &[9], "{} counts onto an opponent on a star");
    meet("star-pair", 3, &[6], &[9, 9], "{} counts onto an opponent's pair on a star");
    let next_start = quarter + 1;
    meet("start-guest", 1, &[quarter], &[next_start], "{} counts onto a guest on another's start");

    let about = "{} counts onto an opponent on that opponent's start";
    scenes.scene("start-owner", 1, about).own(&[quarter]).other(1, &[next_start]);
    let about = "{} counts onto two colours on the start of one of them";
    scenes
        .scene("start-owner-and-guest", 1, about)
        .own(&[quarter])
        .other(1, &[next_start])
        .other(3, &[next_start]);
    let about = "{} counts onto an opponent on the start of an empty seat";
    scenes
        .scene("start-empty-seat", 1, about)
        .own(&[quarter])
        .other(2, &[next_start])
        .without(&[1, 3]);
    scenes
        .scene("opposite-onto", 3, "{} counts onto the opposite seat's piece")
        .own(&[4])
        .other(2, &[7]);
    scenes
        .scene("opposite-pair-past", 4, "{} counts past the opposite seat's pair")
        .own(&[4])
        .other(2, &[6, 6]);
    let about = "{} counts onto an opponent on its own entrance";
    scenes.scene("entrance-opponent", 2, about).own(&[entrance - 2]).other(1, &[entrance]);
    let about = "{} counts one past its entrance, with an opponent on the next track square";
    scenes.scene("h1-beside-opponent", 1, about).own(&[entrance]).other(3, &[entrance + 1]);
    let about = "{} counts onto the track square after the entrance of an opponent who is on h1";
    let beside = entrance + 1 - 3 * quarter;
    scenes.scene("opponent-on-h1", 3, about).own(&[beside - 3]).place(1, &[entrance + 1]);
    let about = "{} counts onto the empty start of an opponent who is on h1";
    scenes.scene("start-owner-on-h1", 1, about).own(&[quarter]).place(1, &[entrance + 1]);
    let about = "{} counts to the same column square that an opponent has in its own column";
    scenes.scene("columns-alike", 1, about).own(&[entrance + 1]).place(1, &[entrance + 2]);
    let about = "{} counts to the same step as an opponent, which is another square";
    scenes.scene("steps-alike", 3, about).own(&[4]).place(1, &[7]);
}

/// Any square may be safe, for its owner or for all.
pub(super) fn on_every_square(scenes: &mut SceneList) {
    let (table, quarter) = (scenes.table, scenes.quarter);
    for seat in 0..4 {
        // The mover is half a lap out, so that neither its yard nor its entrance has a say.
        let mover = Colour::ALL[(seat + 2) % 4];
        for step in 2 * quarter + 1..=3 * quarter {
            let name = format!("square-{}", table.square_at(mover, step as u8));
            let about = "{} counts onto an opponent";
            scenes.scene_of(mover, &name, 1, about).own(&[step - 1]).other(1, &[step]);
        }
        let name = format!("start-of-{}", Colour::ALL[seat].lower_name());
        let (mover, about) = (Colour::ALL[(seat + 3) % 4], "{} counts onto an opponent's start");
        scenes.scene_of(mover, &name, 1, about).own(&[quarter]).other(1, &[quarter + 1]);
    }
}
