//! The winner that a log names.

use super::{assert_says, import};
use crate::support::verdicts;

/// Red wins, as Yellow resigns. The log is a table, and JSON with the winner beside the rows.
fn logs(key: &str, value: &str) -> [String; 2] {
    [
        format!("colour,name,roll,piece,{key}\nred,North,2,,\nyellow,South,resign,,{value}\n"),
        format!(
            r#"{{"games":[{{"{key}":"{value}","players":{{"red":"North","yellow":"South"}},
            "turns":[{{"colour":"red","roll":2,"piece":null}},
            {{"colour":"yellow","type":"resign"}}]}}]}}"#
        ),
    ]
}

#[test]
fn a_winner_is_a_claim_and_a_false_one_is_a_fault() {
    for (key, value, claim, code) in [
        ("winner", "red", "result:R", None),
        ("winner", "North", "result:R", None),
        ("winner", "yellow", "result:Y", Some("wrong-result")),
        ("result", "South", "result:Y", Some("wrong-result")),
    ] {
        for log in logs(key, value) {
            let ldn = import(&log, "british", "").expect(0);
            assert!(ldn.contains(claim), "{log}\n{ldn}");
            assert_eq!(verdicts(ldn)[0]["faults"][0]["code"].as_str(), code, "{log}");
        }
    }
}

#[test]
fn what_names_no_player_clearly_is_noted_and_not_claimed() {
    for (key, value) in [("winner", "2"), ("winner", "Y"), ("winner", "blue"), ("result", "1-0")] {
        for log in logs(key, value) {
            let run = import(&log, "british", "");
            assert_says(&run, "the result of game 1 is not checked");
            assert!(!run.expect(0).contains("result:"), "{log}");
        }
    }
}

#[test]
fn a_winner_may_be_a_seat_an_object_or_a_team() {
    let seats = "seat,roll,piece,type,winner\n0,2,,,\n2,,,resign,\n,,,game_over,0\n";
    let object = logs("winner", "?")[1].replace("\"?\"", r#"{"name":"North"}"#);
    for log in [seats, &object] {
        assert!(import(log, "british", "").expect(0).contains("result:R"), "{log}");
    }
    let teams = import(&logs("winner", "red")[0], "british teams=on", "").expect(0);
    assert!(teams.contains("result:R+Y"), "{teams}");
}

#[test]
fn a_one_that_may_only_flag_a_row_is_not_taken_for_a_seat() {
    let run = import(
        "seat,roll,piece,type,winner\n0,2,,,\n1,,,resign,\n0,,,game_over,1\n",
        "british",
        "",
    );
    assert_says(&run, "the result of game 1 is not checked");
    assert!(!run.expect(0).contains("result:"));
}
