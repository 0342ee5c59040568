//! Several moves on a roll, partners' pieces, rerolls and points in JSON and CSV.

use serde_json::{Value, json};

use super::csv::column;
use super::round_trips::assert_round_trips;
use super::{codes, convert};
use crate::support::{run, run_with_input, verdicts};

fn from(rules: &str, position: &str, items: &str) -> String {
    format!("[Rules \"{rules}\"] [Position \"{position}\"] {items}\n")
}

fn both_dice(items: &str) -> String {
    from("nigerian", "R:5,20 Y:8,30 turn:R", items)
}

fn partners(items: &str) -> String {
    from("nordic teams=on partner=shared", "R:5 G:yard Y:30 B:yard turn:R", items)
}

fn on_points() -> String {
    from("points", "R:1,1,1,goal Y:27,27,27,30 turn:R", "R4:1-5 end:time")
}

/// Red is done, and moves Yellow's piece without naming it, in squares from Yellow's start.
fn in_own_numbers(items: &str) -> String {
    let position = "R:goal,goal,goal,goal G:yard Y:4 B:yard done:R turn:R";
    from("nordic teams=on partner=plays", position, &format!("[Numbering \"own\"] {items}"))
}

pub fn games() -> String {
    [
        both_dice("R3+2:5x8/20-22"),
        both_dice("R3+2:a-7/b"),
        both_dice("R3+2:20-23/23-26"),
        both_dice("R?+2:20-23/a"),
        partners("R2:Y:30-32 G1:-"),
        partners("R2:G:yard-14"),
        from("nordic rerolls=on", "R:5 Y:30 turn:R", "R3:reroll R?:reroll R2:5-7"),
        from("nordic", "R:5 Y:30 turn:R", "R3:reroll"),
        from("pakistani", "R:5 Y:30 turn:R", "R6:- R3:5-8/8-14"),
        from("nigerian captor=stays", "R:5 Y:30 turn:R", "result:*"),
        on_points(),
        in_own_numbers("R2:4-6 G1:-"),
        in_own_numbers("R2:4-6 G1:- B1:-"),
        in_own_numbers("R2:4-7"),
    ]
    .concat()
}

#[test]
fn every_form_survives() {
    let unreadable = verdicts(games()).into_iter().filter(|it| it["verdict"] == "unreadable");
    assert_eq!(unreadable.collect::<Vec<_>>(), [Value::Null; 0]);
    assert_round_trips(&games());
    assert!(convert("jsonl", games()).json().iter().all(|record| record["ldn"] == 2));
}

#[test]
fn random_games_of_the_later_rules_survive() {
    for rules in ["nigerian", "pakistani", "points", "indian teams=on partner=plays column=long"] {
        assert_round_trips(&run(&["generate", "--seed", "1", "--rules", rules]).expect(0));
    }
}

#[test]
fn the_moves_are_spelled_as_the_spec_says() {
    let event = |ldn: String| convert("jsonl", ldn).json()[0]["events"][0].clone();
    assert_eq!(
        event(both_dice("R3+2:5x8/20-22"))["moves"],
        json!([
            {"piece": "c", "from": "5", "to": "8", "captures": [{"player": "Y", "piece": "d"}]},
            {"piece": "d", "from": "20", "to": "22", "captures": []},
        ])
    );
    assert_eq!(
        event(partners("R2:Y:30-32"))["moves"],
        json!([{"player": "Y", "piece": "d", "from": "30", "to": "32", "captures": []}])
    );
    assert_eq!(
        event(from("nordic rerolls=on", "R:5 Y:30 turn:R", "R3:reroll")),
        json!({"player": "R", "action": "reroll", "dice": [3], "moves": []})
    );
}

#[test]
fn a_later_option_is_listed_only_where_it_says_something() {
    let captor = |rules| {
        convert("jsonl", from(rules, "R:5 Y:30", "")).json()[0]["rules"].get("captor").cloned()
    };
    let rules = ["nordic", "pakistani", "nigerian", "nigerian captor=stays"];
    assert_eq!(json!(rules.map(captor)), json!([null, null, "goal", "stays"]));
}

#[test]
fn a_verdict_has_the_faulty_move_and_the_scores() {
    let fault = &verdicts(both_dice("R3+2:20-23/23-26"))[0]["faults"][0];
    assert_eq!(json!([fault["code"], fault["move"]]), json!(["wrong-distance", 2]));
    let verdict = &verdicts(on_points())[0];
    assert_eq!(json!([verdict["scores"], verdict["result"]]), json!([{"R": 116, "Y": 3}, "R,Y"]));
    assert_eq!(verdicts(partners(""))[0]["scores"], Value::Null);
}

#[test]
fn csv_keeps_a_row_for_each_event() {
    let ldn = [both_dice("R3+2:5x8/20-22"), both_dice("R3+2:20-23/23-26"), partners("R2:Y:30-32")];
    let table = convert("csv", ldn.concat()).expect(0);
    for (name, values) in [
        ("from", ["5", "20", "30"]),
        ("to_step", ["8", "23", "6"]),
        ("captured", ["Yd", "", ""]),
        ("owner", ["R", "R", "Y"]),
        ("moves", ["2", "2", "1"]),
        ("all_moves", ["Rc:5x8 Rd:20-22", "R?:20-23 R?:23-26", ""]),
        ("fault_move", ["", "2", ""]),
    ] {
        assert_eq!(column(&table, name), values, "{name}");
    }
    let table = run_with_input(&["convert", "--to", "csv", "--per-game"], on_points()).expect(0);
    let scores =
        ["red_score", "green_score", "yellow_score"].map(|name| column(&table, name).remove(0));
    assert_eq!(scores, ["116", "", "3"]);
}

#[test]
fn moves_that_the_rules_do_not_have_are_unreadable() {
    let record = |moves: Value| {
        json!({"players": ["R", "Y"], "events": [{"player": "R", "dice": [6], "moves": moves}]})
            .to_string()
    };
    let out = json!({"from": "yard", "to": 1});
    assert_eq!(codes(record(json!([out, out]))), ["syntax"]);
    assert_eq!(codes(record(json!([{"player": "Y", "from": "yard"}]))), ["syntax"]);
    assert_eq!(codes(record(vec![out; 9].into())), ["too-large"]);
}
