//! `compare` on records with endings, rulings, gaps and several moves on a roll.

use crate::compare::{compare, differences, game};

#[track_caller]
fn check(a: &str, b: &str, expected: &[&str]) {
    assert_eq!(differences(&game(a), &game(b)), expected, "{a} / {b}");
    assert_eq!(differences(&game(b), &game(a)).len(), expected.len(), "{b} / {a}");
}

#[test]
fn what_happens_off_the_board_makes_a_difference() {
    let cases = [
        ("end:time", "", "end time / -"),
        ("end:time", "end:forfeit", "end time / forfeit"),
        ("end:time result:R", "end:time", "declared R / -"),
        ("end:time result:R", "end:time result:draw", "declared R / R=Y"),
        ("Y1:-(auto)", "Y1:-", "auto Y1:-(auto) / Y1:-"),
        ("R1:3-4 stands:\"late\"", "R1:3-4", "stands late / -"),
        ("R1:3-4 stands:\"late\"", "R1:3-4 stands:\"fine\"", "stands late / fine"),
        ("result:draw", "result:R", "result draw / R"),
    ];
    for (a, b, expected) in cases {
        check(&format!("R6:yard-1 R2:1-3 {a}"), &format!("R6:yard-1 R2:1-3 {b}"), &[expected]);
    }
    check("R1:-@1 end:agreed@2 result:draw", "R1:- end:agreed result:Y=R", &[]);
}

#[test]
fn play_goes_on_from_a_board_that_is_set() {
    let with_board = |red, rest| format!("R1:- set:\"R:{red} Y:30 turn:Y\" {rest}");
    check(&with_board(9, "Y2:30-32 R1:9-10"), &with_board(9, "Y2:a R1:9"), &[]);
    let found = compare(&game(&with_board(9, "Y2:a")), &game(&with_board(8, "Y2:a")));
    assert_eq!(found["differences"].as_array().unwrap().len(), 1);
    assert_eq!(found["differences"][0]["kind"], "set");
    assert_eq!(found["parting"]["b"]["position"], "R:yard,yard,yard,8 Y:yard,yard,yard,30 turn:Y");
}

#[test]
fn a_blank_agrees_with_any_value_that_fits() {
    let whole = "R6:yard-1 R4:1-5 Y2:- R3:5-8";
    for blank in ["R?:yard-1 R?:1-5 Y?:- R3:5-8", "R6:yard-1 R4:? Y2:? R?:?", "R6:a R?:a Y2:- R3:a"]
    {
        check(blank, whole, &[]);
    }
    check("R6:yard-1 R?:a", "R6:yard-1 R3:?", &[]);
    check("R6:yard-1 R?:1-4", "R6:yard-1 R4:1-5", &["event R3:1-4 / R4:1-5"]);
    check("R6:yard-1 R4:?", "R6:yard-1 R4:1-9", &["event R4:1-5 / R4:1-9"]);
    check("R?:-", "R6:yard-1", &["event R?:- / R6:yard-1"]);
}

#[test]
fn passes_that_are_left_out_are_no_difference() {
    let whole = "Y1:- R6:yard-1 R4:1-5 Y2:- R3:5-8 Y5:- R1:8-9 Y4:-";
    check("omits:passes R6:yard-1 R4:1-5 R3:5-8 R1:8-9", whole, &[]);
    check("omits:passes R6:yard-1 R4:1-5 R3:5-8 Y5:- R1:8-9", whole, &[]);
    check("omits:passes R6:yard-1 R4:1-5 R3:5-8 Y2:- R1:8-9", whole, &["event Y2:- / -"]);
    let other = game("omits:passes R6:yard-1 R4:1-5 R3:5-8 R2:8-10");
    let found = &compare(&other, &game(whole))["differences"];
    assert_eq!(found.as_array().unwrap().len(), 1);
    assert_eq!([&found[0]["a"]["event"], &found[0]["b"]["event"]], [4, 7]);
}

#[test]
fn every_move_of_a_roll_is_compared() {
    let roll =
        |moves| format!("[Rules \"nigerian\"] [Position \"R:5,20 Y:30\"] {moves} Y1+2:30-33");
    check(&roll("R3+4:5-8/20-24"), &roll("R4+3:5-8/b"), &[]);
    check(
        &roll("R3+4:5-8/20-24"),
        &roll("R3+4:5-8/8-12"),
        &["event R3+4:5-8/20-24 / R3+4:5-8/8-12"],
    );
    check(
        &roll("R3+4:5-8/20-25"),
        &roll("R3+4:5-8/20-26"),
        &["event R3+4:5-8/20-25 / R3+4:5-8/20-26"],
    );
}
