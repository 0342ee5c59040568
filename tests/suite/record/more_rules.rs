//! Keeping score with several moves on a roll, held sixes, rerolls, partners and points.

use super::real_games::typed;

fn start(rules: &str, position: &str) -> String {
    format!("[LDN \"2\"]\n[Rules \"{rules}\"]\n[Position \"{position} turn:R\"]\n")
}

#[test]
fn both_dice_are_picked_one_move_at_a_time() {
    let start = start("nigerian", "R:5,20 Y:yard");
    let (screens, items) = typed(&start, "4 3;1;undo;2;2");
    assert!(screens.contains("1. From 5 to 8, with the 3"), "{screens}");
    assert!(screens.contains("So far: from 5 to 9. 1. From 9 to 12"), "{screens}");
    assert_eq!(items, "1. R4+3:5-9/20-23");
    assert_eq!(typed(&start, "4 3;5-8;20-24").1, "1. R4+3:5-8/20-24");
    assert_eq!(typed(&start, "4 ? 5-9/20-21").1, "1. R4+?:5-9/20-21");
}

#[test]
fn a_six_is_held_and_then_spent() {
    let (screens, items) = typed(&start("pakistani", "R:5 Y:yard"), "6;3;2;1");
    assert!(screens.contains("Red, holding 6, rolls again:"), "{screens}");
    assert_eq!(items, "1. R6:- R3:5-8/yard-1");
}

#[test]
fn a_roll_is_thrown_away_before_or_after_its_moves_are_listed() {
    let (_, items) = typed(&start("indian rerolls=on", "R:5 Y:yard"), "3 reroll;6;reroll;2");
    assert_eq!(items, "1. R3:reroll R6:reroll R2:5-7");
}

#[test]
fn a_partners_piece_is_named_and_a_team_is_declared() {
    let start = start("indian teams=on partner=shared", "R:5 G:yard Y:30 B:yard");
    let (screens, items) = typed(&start, "3;2;end time;yellow");
    assert!(screens.contains("2. Yellow's piece from 30 to 33"), "{screens}");
    assert_eq!(items, "1. R3:Y:30-33\nend:time\nresult:R+Y");
}

#[test]
fn points_are_shown_and_decide_a_game_that_ends_on_time() {
    let (screens, items) = typed(&start("points", "R:1,1,1,goal Y:27,27,27,30"), "2;end time");
    assert!(screens.contains("Points: Red 114, Yellow 3."), "{screens}");
    assert_eq!(items, "1. R2:1-3\nend:time\nresult:R,Y");
}
