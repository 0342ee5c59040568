//! Scenes that only some rules call for: both dice, a hand, an undone turn, partners and the rest.

use super::builder::SceneList;
use crate::conformance::kit::protocol::Ask;
use crate::conformance::kit::state::{ColourName, Step};
use crate::game::{Colour, Dice, Entry, Rolls, StackOnSafe, ThreeSixes};

pub(super) fn add(scenes: &mut SceneList) {
    let options = *scenes.table.options();
    if options.dice == Dice::Both {
        both_dice(scenes);
    }
    if options.rolls != Rolls::Each {
        hands(scenes);
    }
    if options.three_sixes == ThreeSixes::Undo {
        undone_turns(scenes);
    }
    if options.allows_partner_moves() {
        partners(scenes);
    }
    if options.rerolls {
        let builder = scenes.scene("reroll", 3, "{} throws a roll away").own(&[4]);
        builder.with(|question| question.ask = Ask::Reroll);
    }
    if options.stack_on_safe == StackOnSafe::Share {
        scenes.scene("safe-own-onto", 3, "{} counts onto its own piece on a star").own(&[6, 9]);
        let about = "{} counts past an opponent's pair on a star";
        scenes.scene("safe-pair-past", 4, about).own(&[6]).other(3, &[9, 9]);
    }
    if options.evict {
        let about = "{} rolls a six with two other colours on its start";
        scenes.scene("evict-two-colours", 6, about).other(1, &[1]).other(3, &[1]);
    }
    if options.entry == Entry::CountOrTwo {
        let about = "{} rolls a six with one piece in the yard";
        scenes.scene("two-out-last-piece", 6, about).home(0, options.pieces - 1);
        scenes.scene("two-out-six-taken", 6, "{} rolls a six with a piece six out").own(&[6]);
    }
}

fn both_dice(scenes: &mut SceneList) {
    let (end, pieces) = (scenes.end, scenes.table.options().pieces);
    let mut add = |name, [first, second]: [u8; 2], own: &[Step], others: &[Step], about| {
        scenes.scene(name, first, about).dice(first, second).own(own).other(3, others);
    };
    add("both-two-pieces", [4, 3], &[5, 20], &[], "{} has two pieces for two dice");
    add("both-lone-piece", [4, 3], &[5], &[8], "{} can capture with its only piece and one die");
    add("both-dead-die", [2, 5], &[5, end - 3], &[7], "{} can capture and leave a die unplayable");
    add("both-two-captures", [2, 3], &[4, 17], &[6, 20], "{} can capture with each die");
    add("both-out-past-start", [6, 3], &[], &[1], "{} comes out with an opponent on its start");
    add("both-out-onto", [6, 3], &[], &[4], "{} comes out, and reaches an opponent");
    add("both-one-fits", [1, 5], &[end - 2], &[], "{} has room for the lower die alone");
    add("both-either-fits", [2, 3], &[end - 4], &[], "{} has room for either die, but not both");
    for (name, other, about) in [
        ("both-six-unspent", 1, "{} cannot spend the six of its two dice"),
        ("both-sixes-unspent", 6, "{} cannot spend either of two sixes"),
        ("both-finishes", 2, "{} can finish with one die"),
    ] {
        scenes.scene(name, 6, about).dice(6, other).own(&[end - 2]).home(0, pieces - 1);
    }
}

fn hands(scenes: &mut SceneList) {
    let end = scenes.end;
    let mut add = |name, face, sixes, hand: &[u8], own: &[Step], others: &[Step], about| {
        scenes.scene(name, face, about).own(own).other(3, others).with(|question| {
            question.state.sixes = Some(sixes);
            question.state.hand = Some(hand.to_vec());
        });
    };
    add("hand-opens", 3, 1, &[6], &[], &[], "{} holds a six with nothing in play");
    add("hand-two-pieces", 3, 1, &[6], &[5, 20], &[], "{} spends a six and a three");
    add("hand-capture", 3, 1, &[6], &[5], &[8], "{} can capture with the face rolled last");
    add("hand-goal", 2, 1, &[6], &[5, end - 2], &[], "{} can reach the end with a six in hand");
    add("hand-kept", 2, 0, &[3], &[5], &[], "{} rolls with a face kept from before");
    add("hand-kept-six", 6, 0, &[3], &[5], &[], "{} rolls a six with a face kept from before");
    add("hand-third-six", 6, 2, &[6, 6, 3], &[5], &[], "{} rolls a third six with a face kept");
}

fn undone_turns(scenes: &mut SceneList) {
    // Red has gone from step 2 to step 14, and captured Blue on its way.
    let blue_was = scenes.quarter + 8;
    for (name, face, ask, about) in [
        ("undo-third-six", 6, Ask::Roll, "{} rolls a third six after a capture"),
        ("undo-turn-ends", 2, Ask::Roll, "{} rolls no six after two sixes and a capture"),
        ("undo-timeout", 6, Ask::Timeout, "{} times out on a third six after a capture"),
    ] {
        scenes.scene(name, face, about).own(&[14]).with(|question| {
            let mut before = question.state.pieces.clone();
            before.insert(ColourName(Colour::Red), vec![2]);
            before.insert(ColourName(Colour::Blue), vec![blue_was]);
            question.state.before = Some(Some(before));
            question.state.sixes = Some(2);
            question.ask = ask;
        });
    }
}

fn partners(scenes: &mut SceneList) {
    let (end, pieces) = (scenes.end, scenes.table.options().pieces);
    let is_opposite = scenes.table.partner(Colour::Red) == Some(Colour::Yellow);
    let partner = if is_opposite { 2 } else { 1 };
    scenes.scene("partner-both", 3, "{} and its partner can move").own(&[4]).place(partner, &[7]);
    scenes.scene("partner-alone", 3, "only the partner of {} can move").place(partner, &[7]);
    scenes.scene("partner-done", 3, "{} is done, and rolls").done(0).place(partner, &[7]);
    scenes.scene("partner-done-six", 6, "{} is done, and rolls a six").done(0).place(partner, &[7]);
    let about = "{} is done, and its partner can turn in";
    scenes.scene("partner-turns-in", 3, about).done(0).place(partner, &[end - 7]);
    let about = "{} can finish while its partner is in play";
    scenes
        .scene("partner-finish", 1, about)
        .own(&[end - 1])
        .home(0, pieces - 1)
        .place(partner, &[7]);
    scenes.scene("partner-resigns", 1, "{} resigns when it is done").done(0).ask(Ask::Resign);
}
