//! Held sixes in a log that has a row for each die.

use super::{assert_gives, assert_says, import};
use crate::support::verdicts;

const LAYOUT: &str = "--numbering own --first-square 1 --home-column 52";

/// Red has a piece on 4, and is to roll.
fn log(rows: &str) -> String {
    let rows = format!("red,6,0,1 red,3,1,4 yellow,2,, {rows}").replace(' ', "\n");
    format!("colour,dice,from,to\n{rows}\n")
}

#[test]
fn a_hand_is_gathered_in_any_order() {
    for (rows, hand) in [
        ("red,6,4,10 red,2,10,12", "R6:- R2:4-10/10-12"),
        ("red,2,4,6 red,6,6,12", "R6:- R2:4-6/6-12"),
        ("red,6,0,1 red,1,4,5 red,6,5,11", "R6:- R6:- R1:yard-1/4-5/5-11"),
        ("red,6,, red,6,, red,6,,", "R6:- R6:- R6:-"),
    ] {
        let game = format!("R6:- R3:yard-1/1-4 Y2:- {hand} Y1:-");
        assert_gives(log(&format!("{rows} yellow,1,,")), "pakistani", "", &game);
    }
    let chat = "Red 6 out\nRed 3: 1 to 4\nYellow 2\n";
    assert_gives(chat, "pakistani", "", "R6:- R3:yard-1/1-4 Y2:-");
    assert_says(&import(chat, "pakistani", ""), "each die has a row with its move in game 1");
}

#[test]
fn a_fault_within_a_hand_stays() {
    for (rows, code) in [
        ("red,6,4,9 red,2,9,11", "wrong-distance"),
        ("red,6,4,10 red,2,10,13 red,1,13,14", "wrong-distance"),
        ("red,6,, red,2,4,6", "must-move"),
        ("red,6,4,10", "too-many-moves"),
    ] {
        let ldn = import(log(&format!("{rows} yellow,1,,")), "pakistani", LAYOUT).expect(0);
        assert_eq!(verdicts(ldn)[0]["faults"][0]["code"], code, "{rows}");
    }
}

#[test]
fn a_hand_that_the_rows_leave_open_accuses_nobody() {
    for rows in [
        // The log stops in it.
        "red,6,4,10",
        // The rows are in the order of the dice.
        "red,6,6,12 red,2,4,6 yellow,1,,",
        // Each move's row repeats the last die.
        "red,6,, red,2,4,10 red,2,10,12 yellow,1,,",
    ] {
        let run = import(log(rows), "pakistani", LAYOUT);
        assert_says(&run, "leave open how the sixes were held and spent");
        assert_eq!(run.expect(2), "");
    }
}
