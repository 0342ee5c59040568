//! What the program prints fits the schemas in `spec/`.

use serde_json::{Value, json};

use super::games::untidy_games;
use super::{convert, game};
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
    let ldn = untidy_games(3, 30).concat() + &game("R9:-");
    let with_positions = run_with_input(&["convert", "--to", "jsonl", "--positions"], ldn).json();
    let fixtures =
        run(&["convert", "--to", "jsonl", "fixtures/faults", "fixtures/variants"]).json();
    assert_valid("record", &[with_positions, fixtures, convert("jsonl", "{\"ldn\":2}").json()]);
}

#[test]
fn verdicts_fit_their_schema() {
    let fixtures = run(&["verify", "--json", "--keep-going", "fixtures/faults"]).json();
    assert_valid("verdict", &[verdicts(untidy_games(3, 30).concat()), fixtures, verdicts("")]);
}

#[test]
fn the_schemas_refuse_wrong_values() {
    let record = convert("jsonl", game("R6:yard-1")).json().remove(0);
    for (pointer, wrong) in
        [("/events/0/dice/0", json!(7)), ("/rules/stack", json!("tall")), ("/ldn", json!(2))]
    {
        let mut changed = record.clone();
        *changed.pointer_mut(pointer).unwrap() = wrong;
        assert!(!validator("record").is_valid(&changed), "{pointer}");
    }
    assert!(!validator("verdict").is_valid(&record));
}
