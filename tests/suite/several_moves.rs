//! Several moves on a roll, the hand, partners' pieces and points, as each command shows them.

use serde_json::json;

use crate::support::{Run, assert_has, run_with_input};

fn on(rules: &str, position: &str, events: &str, command: &str) -> Run {
    let record = format!("[Rules \"{rules}\"]\n[Position \"{position}\"]\n{events}\n");
    run_with_input(&command.split(' ').collect::<Vec<_>>(), record)
}

#[test]
fn a_faulty_second_move_is_shown_on_the_board_that_the_first_left() {
    let with = |command| on("nigerian", "R:5,20 Y:30", "R3+4:5-8/20-25", command).expect(1);
    let text = with("verify");
    assert_has(&text, &["^^^^^ event 1, move 2", "after the roll's first move", "yard yard 8 20"]);
    assert!(
        text.contains("\n  |          ^^^^^ ") && text.contains("[25]") && text.contains("{24}"),
        "{text}"
    );
    assert_has(&with("report"), &["from 5 to 8, then from 20 to 25", "Red: 8, 20, yard, yard."]);
}

#[test]
fn every_move_of_a_roll_is_marked_and_told() {
    let with = |command| on("nigerian", "R:5,20 Y:24,30", "R3+4:5-8/20x24", command).expect(0);
    assert_has(&with("show"), &["(5 )", "(20)"]);
    assert_has(&with("diff"), &["5 → 8 moved", "20 → goal went home by a capture on 24"]);
    assert_has(&with("report"), &["then from 20 to 24, capturing Yellow and going to the goal"]);
    let svg = with("show --svg");
    assert_eq!(crate::report::mark(&svg, "trail_head").matches('M').count(), 2);
    let listed = on("nigerian", "R:5,20 Y:24,30", "", "moves --roll 3+4 --json").json();
    let last_captures = listed.iter().find(|it| it["event"] == "R3+4:5-8/20x24").unwrap();
    assert_eq!(last_captures["capture"], true);
    assert_eq!(
        last_captures["moves"][1],
        json!({"player": "R", "from": "20", "to": "24", "capture": true})
    );
}

#[test]
fn the_hand_and_rerolls_are_told() {
    let with = |command| on("pakistani rerolls=on", "R:5 Y:30", "R6:- R2:reroll R6:-", command);
    for command in ["show", "diff", "show --svg"] {
        assert_has(&with(command).expect(0), &["Red holds 6 and 6"]);
    }
    assert_has(&with("report").expect(0), &["the six is held", "rolls 2 and throws it away"]);
    assert_has(&with("moves --roll 3").stderr, &["R3:reroll"]);
}

#[test]
fn a_partners_piece_is_marked_in_its_own_column() {
    let position = "R:5 G:20 Y:h1 B:45";
    let with =
        |command| on("indian teams=on partner=shared", position, "R2:Y:h1-h3", command).expect(0);
    assert_has(&with("show"), &["[Y ]", "(h1)"]);
    assert_has(&with("report"), &["moves Yellow&#39;s piece from h1 to h3"]);
}

#[test]
fn points_are_given_wherever_a_position_is() {
    let with = |command| on("points", "R:1,1,5,goal Y:27,27,27,30", "end:time", command);
    for command in ["verify", "show", "diff", "show --svg", "report"] {
        assert_has(&with(command).expect(0), &["Points: Red 116, Yellow 3"]);
    }
    assert_eq!(with("show --json").json()[0]["scores"], json!({"R": 116, "Y": 3}));
}

#[test]
fn a_piece_that_is_sent_to_its_start_or_put_back_has_not_moved() {
    let captured = on("points", "R:1,1,1,5 Y:27,27,27,7", "R2:5x7", "diff").expect(0);
    assert!(captured.contains("27    captured by Red\n"), "{captured}");
    let undone =
        on("indian three-sixes=undo", "R:5 Y:30", "R6:5-11 R6:11-17 R6:-", "diff").expect(0);
    assert_has(&undone, &["17 → 5 put back by a third six"]);
}

#[test]
fn the_report_notes_an_override_without_effect() {
    let page = on("british pair=rebound", "R:5 Y:30", "", "report").expect(0);
    assert_has(&page, &["without effect under these rules: pair=rebound"]);
    assert!(!page.contains("Landing on a pair"));
}
