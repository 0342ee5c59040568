//! JSON as people and programs write it.

use std::io::Read;

use ludo_replay::Reader;
use serde_json::{Value, json};

use super::{codes, convert, fmt, game};
use crate::support::{run_with_input, verdicts};

fn minimal() -> Value {
    json!({"players": {"R": "North", "Y": "South"}, "rules": "nordic", "events": [
        {"player": "R", "dice": [6], "moves": [{"from": "yard", "to": 1}]},
        {"player": "red", "dice": [4.0], "action": "Move", "moves": [{"piece": "a"}]},
        {"player": "Y", "dice": [2], "moves": []},
    ]})
}

fn with(field: &str, value: Value) -> String {
    let mut record = minimal();
    record[field] = value;
    record.to_string()
}

fn message(text: &str) -> String {
    verdicts(text)[0]["faults"][0]["message"].as_str().unwrap().to_owned()
}

#[test]
fn a_minimal_record_is_enough() {
    assert_eq!(fmt(minimal().to_string()).expect(0), game("R6:yard-1 R4:1-5 Y2:-"));
    let rules = json!({"teams": false, "open": [1, 6], "preset": "british", "tries": 3});
    assert_eq!(verdicts(with("rules", rules))[0]["rules"], "british open=1,6 tries=3");
    assert_eq!(
        verdicts(with("players", json!(["R", "Y"])))[0]["players"],
        json!({"R": "", "Y": ""})
    );
}

#[test]
fn every_layout_holds_the_same_games_however_it_arrives() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.by_ref().take(1).read(buffer)
        }
    }
    let (one, two) = (minimal(), json!([minimal(), minimal()]));
    let flush_left = format!("{two:#}").replace("  ", "");
    for text in [
        format!("{one}\r\n\r\n{one}"),
        format!("{one}{one}"),
        format!("{one:#}\n{one:#}\n"),
        format!("[{one}]\n\u{feff}[{one}]"),
        format!("\u{feff}```json\n{two:#}\n```\n"),
        two.to_string(),
        flush_left,
    ] {
        assert_eq!(codes(&text), ["legal"; 2], "{text}");
        let games = Reader::new(Trickle(text.as_bytes())).unwrap();
        assert_eq!(
            games.map(|game| game.verify().is_legal()).collect::<Vec<_>>(),
            [true; 2],
            "{text}"
        );
    }
}

#[test]
fn the_fields_decide_and_not_the_stored_verdict() {
    let json = convert("jsonl", game("R6:yard-1 R4:1-5")).expect(0);
    assert_eq!(codes(json.replace("\"to\":\"5\"", "\"to\":\"6\"")), ["wrong-distance"]);
    assert_eq!(codes(json.replace("\"captures\":[]", "\"captures\":[{}]")), ["false-capture"]);
    assert_eq!(codes(json.replace("\"open\":[\"6\"]", "\"open\":[\"1\"]")), ["cannot-open"]);
    assert_eq!(codes(json.replace("\"legal\"", "\"illegal\"")), ["legal"]);
}

#[test]
fn a_fault_points_at_its_event_in_the_json() {
    let text = "\n{\"players\": [\"R\", \"Y\"], \"events\": [\n {\"player\": \"R\", \"dice\": [1]},\n    {\"player\": \"R\", \"dice\": [1]}]}";
    let fault = &verdicts(text)[0]["faults"][0];
    assert_eq!(json!([fault["code"], fault["line"], fault["column"]]), json!(["wrong-turn", 4, 5]));
    let fault = &verdicts(text.replace("[1]}]", "[7]}]"))[0]["faults"][0];
    assert_eq!(json!([fault["code"], fault["line"]]), json!(["syntax", 4]));
}

#[test]
fn mistyped_rules_are_never_taken_for_the_default() {
    let start = r#"{"players":["R","Y"],"events":[]"#;
    for (rest, code) in [
        (r#","rule":"british"}"#, "syntax"),
        (r#","Rules":"british"}"#, "syntax"),
        (r#"},"rules":"british"}"#, "syntax"),
        ("},\n\"rules\":\"british\"}", "syntax"),
        (r#","rules":"british","rules":"nordic"}"#, "syntax"),
        (r#","rules":["british"]}"#, "syntax"),
        (r#","rules":{"preset":""}}"#, "syntax"),
        (r#","rules":{"name":"british"}}"#, "bad-rules"),
        (r#","tags":{"Rules":"british"}}"#, "syntax"),
        (r#","tags":{"Variant":"british"}}"#, "lost-rules"),
    ] {
        assert_eq!(codes(format!("{start}{rest}")), [code], "{rest}");
    }
    assert!(message(&with("rule", json!("british"))).ends_with("did you mean rules?"));
}

#[test]
fn games_are_not_parted_from_rules_that_stand_round_them() {
    let inner = r#"{"players":["R","Y"],"events":[]}"#;
    for games in [format!("[\n{inner},\n{inner}\n]"), format!("\n{inner}\n")] {
        assert_eq!(codes(format!("{{\"rules\":\"british\",\"games\":{games}}}")), ["no-game"]);
    }
}

#[test]
fn text_cannot_pose_as_notation() {
    let text = "\"]\n[LDN \"1\"]\n} R1:- {";
    assert_eq!(verdicts(with("id", json!(text)))[0]["id"], text);
    let commented = with("preface", json!([{"comment": text}]));
    assert_eq!(
        verdicts(fmt(commented).expect(0)).iter().map(|one| &one["events"]).collect::<Vec<_>>(),
        [3]
    );
    for (field, value) in [
        ("tags", json!({"A \"\"] [Rules": "british"})),
        ("preface", json!([{"hash": "00000000 R1:-"}])),
        ("rules", json!({"tries": "3 open=1"})),
    ] {
        assert_eq!(codes(with(field, value)), ["syntax"], "{field}");
    }
}

#[test]
fn an_event_at_odds_with_itself_is_unreadable() {
    for event in [
        json!({"player": "R"}),
        json!({"player": "R", "dice": [1.5]}),
        json!({"player": "R", "dice": [1, 2, 3]}),
        json!({"player": "R", "dice": [6], "action": "move"}),
        json!({"player": "R", "dice": [6], "action": "pass", "moves": [{"from": "yard"}]}),
        json!({"player": "R", "dice": [6], "action": "resign"}),
        json!({"player": "R", "dice": [6], "moves": [{"to": 1}]}),
        json!({"player": "R", "dice": [6], "move": [{"from": "yard"}]}),
    ] {
        assert_eq!(codes(with("events", json!([event]))), ["syntax"], "{event}");
    }
}

#[test]
fn a_later_version_is_refused_by_name() {
    let text = r#"{"clock": 1, "events": 3, "ldn": 3}"#;
    assert_eq!(codes(text), ["later-version"]);
    assert!(message(text).contains("version 3"));
}

#[test]
fn other_json_points_to_import() {
    let verdict = run_with_input(&["verify", "--json"], game("R1:-")).stdout;
    for text in [r#"{"seat":1,"die":6}"#, r#"[{"id":1,"events":[{"seat":1}]}]"#, "[1,2]", &verdict]
    {
        assert_eq!(codes(text), ["no-game"], "{text}");
        assert!(message(text).contains("`import`"), "{text}");
    }
}

#[test]
fn the_encoding_is_decided_once_for_a_record() {
    let json = convert("jsonl", game("R1:-")).expect(0);
    let (before, after) = json.split_once("North").unwrap();
    let bytes = [before.as_bytes(), b"\x93Gau\xdf\x94", after.as_bytes()].concat();
    assert_eq!(verdicts(bytes)[0]["players"]["R"], "“Gauß”");
}
