//! Our own end of the protocol.

use serde_json::{Value, json};

use super::assert_fits;
use super::kit::cases_in;
use crate::support::{path, run_with_input};

#[test]
fn a_fixture_is_a_request_and_its_spelled_out_fields_are_enough() {
    let cases: Vec<_> = cases_in(&path("fixtures")).into_iter().step_by(5).collect();
    let spelled_out = |case: &Value| {
        let mut request = case.as_object().unwrap().clone();
        request.retain(|key, _| !["rules", "position", "expect"].contains(&key.as_str()));
        format!("{}\n", Value::from(request))
    };
    let answers =
        run_with_input(&["engine"], cases.iter().map(spelled_out).collect::<String>()).json();
    assert_eq!(answers.len(), cases.len());
    assert_fits("protocol", &answers);
    for (mut case, answer) in cases.into_iter().zip(answers) {
        case["expect"]["id"] = case["id"].clone();
        assert_eq!(answer, case["expect"]);
    }
}

#[test]
fn a_bad_request_gets_an_error_and_the_next_an_answer() {
    let long = "x".repeat(3 << 20);
    let bad = [
        ("hello", "not JSON"),
        ("[1]", "a JSON object"),
        (&long, "too long"),
        (r#"{"roll":[3]}"#, r#"needs "state" or "position""#),
        (r#"{"position":"R:1 Y:2"}"#, r#""roll" is missing"#),
        (r#"{"position":"R:1 Y:2","roll":[7]}"#, "each 1 to 6"),
        (r#"{"position":"R:1 Y:2","roll":[1,2]}"#, "dice=one"),
        (r#"{"position":"R:1 Y:2","roll":[1],"rules":"brittish"}"#, "did you mean british"),
        (r#"{"position":"R:1 Y:2","ask":"resign","player":"blue"}"#, "Blue is not playing"),
        (r#"{"state":{"pieces":{}},"roll":[1]}"#, "two to four players"),
        (r#"{"state":{"pieces":{"pink":[]}},"roll":[1]}"#, "is not red, green"),
        (r#"{"state":{"pieces":{"red":[0,0,0,0,0],"blue":[0]}},"roll":[1]}"#, "Red has 5"),
        (r#"{"state":{"pieces":{"red":[0,0,0,58],"blue":[0,0,0,0]}},"roll":[1]}"#, "step 58"),
    ];
    let mut input: String = bad.iter().map(|(line, _)| format!("{line}\n\n")).collect();
    input += r#"{"id":"last","position":"R:1 Y:2","roll":[2]}"#;
    let run = run_with_input(&["engine"], input);
    let answers = run.json();
    assert_eq!((run.status, answers.len()), (0, bad.len() + 1));
    for (answer, (_, reason)) in answers.iter().zip(bad) {
        assert!(answer["error"].as_str().unwrap().contains(reason), "{answer}");
    }
    assert_eq!(answers[bad.len()]["moves"][0]["to"], 3);
}

#[test]
fn its_own_rules_win_over_the_requests() {
    let request = json!({"rules": "nordic", "position": "R:51 Y:2", "roll": [1]}).to_string();
    let ends = |arguments: &[&str]| -> Vec<Value> {
        let answer = &run_with_input(arguments, &request).json()[0];
        answer["moves"].as_array().unwrap().iter().map(|moved| moved["to"].clone()).collect()
    };
    assert_eq!(ends(&["engine"]), [-1, 52]);
    assert_eq!(ends(&["engine", "--rules", "british"]), [52]);
}
