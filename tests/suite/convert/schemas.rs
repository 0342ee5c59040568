//! What the program prints fits the schemas in `spec/`.

use serde_json::{Value, json};

use super::games::untidy_games;
use super::{codes, convert, game, more_rules, real_games};
use crate::support::{path, read, run, run_with_input, verdicts};

fn validator(name: &str) -> jsonschema::Validator {
    let schema: Value =
        serde_json::from_str(&read(path(&format!("spec/{name}.schema.json")))).unwrap();
    jsonschema::validator_for(&schema).unwrap()
}

fn assert_valid(name: &str, lines: &[Vec<Value>]) {
    let validator = validator(name);
    assert!(lines.iter().all(|lines| !lines.is_empty()));
    for line in lines.iter().flatten() {
        validator.validate(line).unwrap_or_else(|error| panic!("{error}"));
    }
}

#[test]
fn records_fit_their_schema() {
    let ldn = untidy_games(3, 30).concat()
        + &game("R9:-")
        + &game("R6:yard-1 R2:1-3 Y1:-\n3. R1:7-8 Y1:-")
        + &real_games::games()
        + &more_rules::games();
    let with_positions = run_with_input(&["convert", "--to", "jsonl", "--positions"], ldn).json();
    let fixtures =
        run(&["convert", "--to", "jsonl", "fixtures/faults", "fixtures/variants"]).json();
    let all = [with_positions, fixtures, convert("jsonl", "{\"ldn\":3}").json()];
    assert_valid("record", &all);
    assert_valid("input", &all);
}

#[test]
fn verdicts_fit_their_schema() {
    let fixtures = run(&["verify", "--json", "--keep-going", "fixtures/faults"]).json();
    assert_valid(
        "verdict",
        &[
            verdicts(untidy_games(3, 30).concat() + &real_games::games() + &more_rules::games()),
            fixtures,
            verdicts(""),
        ],
    );
}

fn with(value: &Value, pointer: &str, part: Value) -> Value {
    let mut changed = value.clone();
    *changed.pointer_mut(pointer).unwrap() = part;
    changed
}

#[test]
fn the_schemas_refuse_wrong_values_as_the_reader_does() {
    let ldn = game("R6:yard-1@1 end:time");
    let record = convert("jsonl", &ldn).json().remove(0);
    let schemas = ["record", "input"].map(validator);
    for (pointer, wrong) in [
        ("/ldn", json!(3)),
        ("/players", json!({"Z": "", "R": ""})),
        ("/seats/0", json!("Z")),
        ("/direction", json!("up")),
        ("/dice_commit", json!("abc")),
        ("/events/0/player", json!("Z")),
        ("/events/0/action", json!("jump")),
        ("/events/0/dice/0", json!(7)),
        ("/events/0/time", json!(-1)),
        ("/events/0/moves", json!("unknown")),
        ("/events/0/moves/0/piece", json!("e")),
        ("/events/0/moves/0/from", json!("banana")),
        ("/events/0/moves/0/to", json!("69")),
        ("/events/0/notes/0/end", json!("never")),
    ] {
        let changed = with(&record, pointer, wrong);
        assert!(!schemas.iter().any(|schema| schema.is_valid(&changed)), "{pointer}");
        assert_eq!(verdicts(changed.to_string())[0]["verdict"], "unreadable", "{pointer}");
    }
    assert!(!schemas[0].is_valid(&with(&record, "/rules/stack", json!("tall"))));
    let (verdict, schema) = (&verdicts(ldn)[0], validator("verdict"));
    assert!(schema.is_valid(verdict) && !schema.is_valid(&record));
    for field in ["/hash", "/result", "/ended", "/declared"] {
        assert!(!schema.is_valid(&with(verdict, field, json!("banana"))), "{field}");
    }
}

#[test]
fn the_input_schema_takes_what_is_written_by_hand() {
    let by_hand = json!({"players": ["red", "Y"], "rules": {"tries": 3, "teams": false}, "events": [
        {"player": "Red", "dice": ["6"], "moves": [{"from": "YARD", "to": 1}], "time": "1.5"},
        {"player": "r", "dice": ["?"], "moves": [{"piece": "A"}], "notes": null},
        {"player": "Y", "action": "resign"},
    ]});
    assert_eq!(codes(by_hand.to_string()), ["legal"]);
    let schema = validator("input");
    schema.validate(&by_hand).unwrap_or_else(|error| panic!("{error}"));
    for wrong in [json!({"rules": "british"}), json!({"events": [], "rule": "british"})] {
        assert!(!schema.is_valid(&wrong), "{wrong}");
    }
}
