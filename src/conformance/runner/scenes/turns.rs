//! Scenes about who rolls next: the start, sixes, tries, finishing, resigning and timeouts.

use super::builder::{SceneBuilder, SceneList};
use crate::conformance::kit::protocol::Ask;
use crate::conformance::kit::state::{ColourName, Step};
use crate::game::Colour;

pub(super) fn add(scenes: &mut SceneList) {
    scenes.scene("begin-four", 1, "A game of four begins").ask(Ask::Start);
    scenes.scene("begin-two", 1, "A game of two begins").ask(Ask::Start).without(&[1, 3]);
    scenes.scene("turn-two", 3, "{} moves in a game of two").own(&[4]).without(&[1, 3]);
    let about = "{} moves in a game where the last seat is empty";
    scenes.scene_of(Colour::Yellow, "turn-three", 3, about).own(&[4]).without(&[1]);
    sixes(scenes);
    tries(scenes);
    finishing(scenes);
    leaving(scenes);
}

fn after_sixes(builder: &mut SceneBuilder, count: u8, last: Option<Step>) -> &mut SceneBuilder {
    builder.with(|question| {
        question.state.sixes = Some(count);
        question.state.last = Some(last);
    })
}

fn sixes(scenes: &mut SceneList) {
    let (end, pieces) = (scenes.end, scenes.table.options().pieces);
    let stuck = if scenes.table.board().has_goal() { end - 1 } else { scenes.entrance };
    let about = "{} rolls a six that is too high for its last piece";
    scenes.scene("six-idle", 6, about).own(&[stuck]).home(0, pieces - 1);
    let about = "{} rolls a six with its last two pieces just short of the end";
    let builder = scenes.scene("six-idle-in-column", 6, about).own(&[end - 2, end - 1]);
    builder.home(0, pieces.saturating_sub(2));
    let about = "{} rolls a six while a pair stands in the way of its only piece";
    scenes.scene("six-idle-behind-pair", 6, about).own(&[1]).other(3, &[2, 2]).home(0, pieces - 1);
    let mut add = |name, count, sixes, own: &[Step], about| {
        after_sixes(scenes.scene(name, count, about).own(own), sixes, own.last().copied());
    };
    add("six-second", 6, 1, &[7], "{} rolls a second six in a row");
    add("six-third", 6, 2, &[13], "{} rolls a third six in a row");
    add(
        "six-third-of-two",
        6,
        2,
        &[2, 15],
        "{} rolls a third six, having moved the foremost piece",
    );
    add("six-third-column", 6, 2, &[end - 2], "{} rolls a third six, having just turned in");
    add("six-run-ends", 2, 2, &[13], "{} rolls no six after two sixes");
    let builder = scenes.scene("six-run-ends-capture", 2, "{} reaches an opponent after two sixes");
    after_sixes(builder.own(&[13]).other(3, &[15]), 2, Some(13));
}

fn tries(scenes: &mut SceneList) {
    let end = scenes.end;
    for (name, count, used, about) in [
        ("try-second", 2, 1, "{} fails a second time to bring a piece out"),
        ("try-third", 2, 2, "{} fails a third time to bring a piece out"),
        ("try-third-opens", 6, 2, "{} rolls a six at the third try"),
    ] {
        scenes.scene(name, count, about).with(|question| question.state.tries = Some(used));
    }
    scenes
        .scene("try-rest-home", 2, "{} rolls no six, with one piece as far as it goes")
        .home(0, 1);
    scenes
        .scene("try-column", 5, "{} has one piece out, one step short of the end")
        .own(&[end - 1]);
}

fn finishing(scenes: &mut SceneList) {
    let (entrance, end, pieces) = (scenes.entrance, scenes.end, scenes.table.options().pieces);
    let last_step = if scenes.table.board().has_goal() { end - 1 } else { entrance };
    for home in 0..4 {
        let about = "{} can bring one more piece home";
        scenes.scene(&format!("home-{}", home + 1), 1, about).own(&[last_step]).home(0, home);
    }
    for (name, done, about) in [
        ("finish-second", &[1][..], "{} can finish after the next seat has"),
        ("finish-after-opposite", &[2], "{} can finish after the opposite seat has"),
        ("finish-third", &[3, 1], "{} can finish after both neighbours have"),
    ] {
        let builder = scenes.scene(name, 1, about).own(&[last_step]).home(0, pieces - 1);
        for &seats in done {
            builder.done(seats);
        }
    }
    let about = "{} can finish with a six";
    scenes.scene("finish-six", 6, about).own(&[last_step - 5]).home(0, pieces - 1);
    scenes.scene("turn-past-done", 3, "{} moves when the next seat is done").own(&[4]).done(1);
}

fn leaving(scenes: &mut SceneList) {
    let about = "{} resigns in its turn, with pieces in play and at the end";
    scenes.scene("resign-in-turn", 1, about).own(&[4]).home(0, 1).ask(Ask::Resign);
    let builder = scenes.scene("resign-out-of-turn", 1, "{} resigns while another is to roll");
    builder
        .place(1, &[4])
        .ask(Ask::Resign)
        .with(|question| question.player = ColourName(Colour::Green));
    scenes.scene("resign-of-two", 1, "{} resigns a game of two").without(&[1, 3]).ask(Ask::Resign);
    scenes.scene("timeout-unrolled", 1, "{} times out before rolling").own(&[4]).ask(Ask::Timeout);
    let builder = scenes.scene("timeout-third-six", 6, "{} times out after a third six").own(&[13]);
    after_sixes(builder, 2, Some(13)).with(|question| question.ask = Ask::Timeout);
    after_timeouts(scenes, "timeout-second", 1, "{} times out for the second time");
    after_timeouts(scenes, "timeout-third", 2, "{} times out for the third time");
    let builder = scenes.scene("turn-past-out", 3, "{} moves when the next seat is out").own(&[4]);
    builder.with(|question| question.state.out = Some([ColourName(Colour::Green)].into()));
}

pub(super) fn every_count_of_timeouts(scenes: &mut SceneList) {
    for count in 3..9 {
        after_timeouts(scenes, &format!("timeout-{}", count + 1), count, "{} times out once more");
    }
}

fn after_timeouts(scenes: &mut SceneList, name: &str, count: u8, about: &'static str) {
    let builder = scenes.scene(name, 1, about).own(&[4]).ask(Ask::Timeout);
    builder.with(|question| question.state.timeouts = Some([(question.player, count)].into()));
}
