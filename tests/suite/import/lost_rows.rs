//! Rows that are lost or doubled in a log with no sequence numbers.

use super::{assert_says, import};
use crate::support::verdicts;

const LAYOUT: &str = "--numbering own --first-square 1 --home-column 52";
/// Red and Yellow each bring a piece out.
const OPENING: &str = "red,6,0,1 red,3,1,4 yellow,6,0,1 yellow,2,1,3";

fn log(rows: &str, is_numbered: bool) -> String {
    let rows = OPENING.split(' ').chain(rows.split(' ')).zip(1..);
    let rows: String = rows.map(|(row, number)| format!("{number},{row}\n")).collect();
    format!("{},colour,roll,from,to\n{rows}", if is_numbered { "seq" } else { "note" })
}

fn first_fault(log: &str) -> String {
    let fault = &verdicts(import(log, "british", LAYOUT).expect(0))[0]["faults"][0];
    format!("{}@{}", fault["code"].as_str().unwrap(), fault["event"])
}

#[test]
fn a_later_row_shows_the_loss_unless_numbers_rule_it_out() {
    for (rows, cause, fault) in [
        // Red's six from 4 to 10.
        (
            "red,2,10,12 yellow,1,3,4",
            "-:6: game 1 is left out: a row of Red's seems to be lost",
            "no-piece@5",
        ),
        // Red's two from 4 to 6.
        ("yellow,1,3,4 red,1,6,7", "a row of Red's seems to be lost", "wrong-turn@5"),
        // A round in which each has moved.
        ("red,1,6,7 yellow,1,8,9", "rows seem to be lost before this one", "no-piece@5"),
    ] {
        let run = import(log(rows, false), "british", LAYOUT);
        assert_says(&run, cause);
        assert_eq!(run.expect(2), "");
        assert_eq!(first_fault(&log(rows, true)), fault);
    }
}

#[test]
fn a_fault_that_no_other_row_puts_down_to_a_loss_stays() {
    for (rows, fault) in [
        ("yellow,1,3,4 red,1,4,5", "wrong-turn@5"),
        ("red,2,4,12 yellow,1,3,4 red,1,12,13", "wrong-distance@5"),
        ("red,2,20,22 yellow,1,3,4 red,1,22,23", "no-piece@5"),
        ("red,2,, yellow,1,3,4 red,1,6,7", "must-move@5"),
    ] {
        assert_eq!(first_fault(&log(rows, false)), fault);
    }
}

#[test]
fn a_doubled_six_is_found_long_after() {
    // If both of the first sixes brought a piece out, the last has none left to bring.
    let rows =
        "red,6,0,1 red,6,0,1 red,1,4,5 yellow,1,3,4 red,6,0,1 red,1,5,6 yellow,1,4,5 red,6,0,1";
    let run = import(log(rows, false), "british", LAYOUT);
    assert_says(&run, "seems to have been sent twice");
    assert_eq!(run.expect(2), "");
    assert_eq!(first_fault(&log(rows, true)), "no-piece@12");
}

#[test]
fn a_winner_who_lacks_one_row_is_not_called_false() {
    let log = |reached: u8| {
        let mut log = "colour,roll,from,to,winner\nred,6,0,1\n".to_owned();
        for from in (1..reached).step_by(5) {
            log += &format!("red,5,{from},{}\nyellow,1,,\n", from + 5);
        }
        import(log + ",,,,red\n", "british pieces=1", LAYOUT)
    };
    assert_says(&log(51), "the result of game 1 is not checked");
    assert_eq!(verdicts(log(46).expect(0))[0]["faults"][0]["code"], "wrong-result");
}
