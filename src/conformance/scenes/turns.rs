//! Scenes about who rolls next: the start, sixes, tries, finishing, resigning and timeouts.

use super::{Draft, Stage};
use crate::conformance::protocol::Ask;
use crate::conformance::state::{Side, Step};
use crate::game::Colour;

pub(super) fn add(stage: &mut Stage) {
    stage.scene("begin-four", 1, "A game of four begins").ask(Ask::Start);
    stage.scene("begin-two", 1, "A game of two begins").ask(Ask::Start).without(&[1, 3]);
    stage.scene("turn-two", 3, "{} moves in a game of two").own(&[4]).without(&[1, 3]);
    let about = "{} moves in a game where the last seat is empty";
    stage.scene_of(Colour::Yellow, "turn-three", 3, about).own(&[4]).without(&[1]);
    sixes(stage);
    tries(stage);
    finishing(stage);
    leaving(stage);
}

fn after_sixes(draft: &mut Draft, count: u8, last: Option<Step>) -> &mut Draft {
    draft.with(|question| (question.state.sixes, question.state.last) = (Some(count), Some(last)))
}

fn sixes(stage: &mut Stage) {
    let (end, pieces) = (stage.end, stage.table.options().pieces);
    let stuck = if stage.table.board().has_goal() { end - 1 } else { stage.entrance };
    let about = "{} rolls a six that is too high for its last piece";
    stage.scene("six-idle", 6, about).own(&[stuck]).home(0, pieces - 1);
    let about = "{} rolls a six with its last two pieces just short of the end";
    let draft = stage.scene("six-idle-in-column", 6, about).own(&[end - 2, end - 1]);
    draft.home(0, pieces.saturating_sub(2));
    let about = "{} rolls a six while a pair stands in the way of its only piece";
    stage.scene("six-idle-behind-pair", 6, about).own(&[1]).other(3, &[2, 2]).home(0, pieces - 1);
    let mut add = |name, count, sixes, own: &[Step], about| {
        after_sixes(stage.scene(name, count, about).own(own), sixes, own.last().copied());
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
    let draft = stage.scene("six-run-ends-capture", 2, "{} reaches an opponent after two sixes");
    after_sixes(draft.own(&[13]).other(3, &[15]), 2, Some(13));
}

fn tries(stage: &mut Stage) {
    let end = stage.end;
    for (name, count, used, about) in [
        ("try-second", 2, 1, "{} fails a second time to bring a piece out"),
        ("try-third", 2, 2, "{} fails a third time to bring a piece out"),
        ("try-third-opens", 6, 2, "{} rolls a six at the third try"),
    ] {
        stage.scene(name, count, about).with(|question| question.state.tries = Some(used));
    }
    stage.scene("try-rest-home", 2, "{} rolls no six, with one piece as far as it goes").home(0, 1);
    stage.scene("try-column", 5, "{} has one piece out, one step short of the end").own(&[end - 1]);
}

fn finishing(stage: &mut Stage) {
    let (entrance, end, pieces) = (stage.entrance, stage.end, stage.table.options().pieces);
    let last_step = if stage.table.board().has_goal() { end - 1 } else { entrance };
    for home in 0..4 {
        let about = "{} can bring one more piece home";
        stage.scene(&format!("home-{}", home + 1), 1, about).own(&[last_step]).home(0, home);
    }
    for (name, done, about) in [
        ("finish-second", &[1][..], "{} can finish after the next seat has"),
        ("finish-after-opposite", &[2], "{} can finish after the opposite seat has"),
        ("finish-third", &[3, 1], "{} can finish after both neighbours have"),
    ] {
        let draft = stage.scene(name, 1, about).own(&[last_step]).home(0, pieces - 1);
        for &seats in done {
            draft.done(seats);
        }
    }
    let about = "{} can finish with a six";
    stage.scene("finish-six", 6, about).own(&[last_step - 5]).home(0, pieces - 1);
    stage.scene("turn-past-done", 3, "{} moves when the next seat is done").own(&[4]).done(1);
}

fn leaving(stage: &mut Stage) {
    let about = "{} resigns in its turn, with pieces in play and at the end";
    stage.scene("resign-in-turn", 1, about).own(&[4]).home(0, 1).ask(Ask::Resign);
    let draft = stage.scene("resign-out-of-turn", 1, "{} resigns while another is to roll");
    draft.place(1, &[4]).ask(Ask::Resign).with(|question| question.player = Side(Colour::Green));
    stage.scene("resign-of-two", 1, "{} resigns a game of two").without(&[1, 3]).ask(Ask::Resign);
    stage.scene("timeout-unrolled", 1, "{} times out before rolling").own(&[4]).ask(Ask::Timeout);
    let draft = stage.scene("timeout-third-six", 6, "{} times out after a third six").own(&[13]);
    after_sixes(draft, 2, Some(13)).with(|question| question.ask = Ask::Timeout);
    after_timeouts(stage, "timeout-second", 1, "{} times out for the second time");
    after_timeouts(stage, "timeout-third", 2, "{} times out for the third time");
    let draft = stage.scene("turn-past-out", 3, "{} moves when the next seat is out").own(&[4]);
    draft.with(|question| question.state.out = Some([Side(Colour::Green)].into()));
}

pub(super) fn every_count_of_timeouts(stage: &mut Stage) {
    for count in 3..9 {
        after_timeouts(stage, &format!("timeout-{}", count + 1), count, "{} times out once more");
    }
}

fn after_timeouts(stage: &mut Stage, name: &str, count: u8, about: &'static str) {
    let draft = stage.scene(name, 1, about).own(&[4]).ask(Ask::Timeout);
    draft.with(|question| question.state.timeouts = Some([(question.player, count)].into()));
}
