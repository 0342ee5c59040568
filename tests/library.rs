//! The library alone gives each fixture's answer, through its public API.
//!
//! It needs nothing of the `cli` feature, and so builds quickly enough for `cargo mutants`.

use std::path::{Path, PathBuf};

use ludo_replay::{Colour, Event, Game, Outcome, Place, Reader, Record, Roll, Rules, Verdict};
use serde_json::{Value, json};

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures")
}

#[test]
fn each_record_gets_its_expected_verdict() {
    let mut checked = 0;
    let folders = fixtures().read_dir().unwrap().map(|entry| entry.unwrap().path());
    for folder in folders.filter(|folder| folder.is_dir() && !folder.ends_with("moves")) {
        for line in std::fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
            let expected: Value = serde_json::from_str(line).unwrap();
            let file = std::fs::File::open(folder.join(expected["file"].as_str().unwrap()));
            let index = expected["game"].as_u64().unwrap() as usize - 1;
            let verdict = Reader::new(file.unwrap()).unwrap().nth(index).unwrap().verify();
            check_verdict(&verdict, &expected);
            checked += 1;
        }
    }
    assert!(checked > 700);
}

/// A fixture must state the fields that matter for its outcome, and each that it states is checked.
fn check_verdict(verdict: &Verdict, expected: &Value) {
    /// These name the fixture, or are not in the library's API. The suite checks `dice`.
    const NOT_CHECKED: [&str; 4] = ["file", "game", "about", "dice"];
    let (fault, required): (_, &[&str]) = match verdict.outcome() {
        Outcome::Legal => (verdict.faults().first(), &["verdict", "position", "result"]),
        Outcome::Illegal => (verdict.faults().first(), &["verdict", "code", "event", "position"]),
        Outcome::Unreadable => (verdict.faults().last(), &["verdict", "code"]),
    };
    let found = json!({
        "verdict": verdict.outcome().to_string(),
        "code": fault.map(|fault| fault.code()),
        "event": fault.map(|fault| fault.event()),
        "line": fault.map(|fault| fault.line()),
        "column": fault.map(|fault| fault.column()),
        "events": verdict.events(),
        "position": verdict.game().map(Game::position),
        "hash": verdict.game().map(Game::hash),
        "result": verdict.result(),
        "warnings": verdict.warnings().iter().map(|it| it.code()).collect::<Value>(),
    });
    for (field, wanted) in expected.as_object().unwrap() {
        if !NOT_CHECKED.contains(&field.as_str()) {
            assert_eq!(found.get(field), Some(wanted), "{field} of {expected}");
        }
    }
    for field in required {
        assert!(expected.get(field).is_some(), "{expected} lacks {field}");
    }
}

#[test]
fn each_roll_gets_its_expected_moves() {
    let mut checked = 0;
    for name in ["moves/worked.json", "moves/generated.json"] {
        let cases: Vec<Value> =
            serde_json::from_slice(&std::fs::read(fixtures().join(name)).unwrap()).unwrap();
        for case in cases.iter().filter(|case| case["ask"] == "roll") {
            check_roll(case);
            checked += 1;
        }
    }
    assert!(checked > 800);
}

fn check_roll(case: &Value) {
    let text = |field: &str| case[field].as_str().unwrap();
    let game = Game::from_position(text("rules").parse().unwrap(), text("position")).unwrap();
    let faces: Vec<u8> = serde_json::from_value(case["roll"].clone()).unwrap();
    let after = |event: &Event| {
        let mut next = game.clone();
        assert_eq!(next.try_play(event).unwrap(), *event);
        let pieces = next.players().map(|colour| {
            let step = |&place| step(case["options"]["board"].as_i64().unwrap(), colour, place);
            let mut steps: Vec<_> = next.pieces(colour).iter().map(step).collect();
            steps.sort_unstable();
            (name(colour), steps)
        });
        json!([pieces.collect::<Value>(), next.turn().map(name)]).to_string()
    };
    let mut found: Vec<_> =
        game.legal_events(Roll::new(&faces).unwrap()).iter().map(after).collect();

    let moves = case["expect"]["moves"].as_array().into_iter().flatten();
    let states = moves.map(|moved| &moved["after"]).chain(case["expect"].get("after"));
    let mut expected: Vec<_> =
        states.map(|state| json!([state["pieces"], state["turn"]]).to_string()).collect();
    found.sort();
    expected.sort();
    assert_eq!(found, expected, "{}", text("id"));

    for wrong in case["wrong"].as_array().into_iter().flatten() {
        let event = wrong["event"].as_str().unwrap().parse().unwrap();
        let refusal = game.clone().try_play(&event).unwrap_err();
        assert_eq!(refusal.code(), wrong["code"], "{}", text("id"));
    }
}

fn name(colour: Colour) -> String {
    colour.to_string().to_lowercase()
}

/// Written from "Steps" in spec/conformance.md, as another engine's author would.
fn step(track: i64, colour: Colour, place: Place) -> i64 {
    let entrance = if track == 40 { track } else { track - 1 };
    let start = 1 + "RGYB".find(colour.letter()).unwrap() as i64 * track / 4;
    match (place.track_square(), place.column_square()) {
        (Some(square), _) => match (i64::from(square) - start).rem_euclid(track) + 1 {
            step if step > entrance => -1,
            step => step,
        },
        (_, Some(square)) => entrance + i64::from(square),
        _ if place == Place::YARD => 0,
        _ if track == 52 => 57,
        _ => 75,
    }
}

#[test]
fn a_record_still_has_a_start_after_an_event_that_contradicts_its_position() {
    let text = r#"[Rules "indian three-sixes=yard"] [Position "R:5 Y:30 sixes:1 last:5"]"#;
    let mut record: Record = text.parse().unwrap();
    record.push("Y1:30-31".parse().unwrap());
    assert_eq!(record.start().turn(), Some(Colour::Red));
    assert_eq!(record.verify().faults()[0].code(), "bad-position");
}

#[test]
fn a_new_record_knows_who_rolls_first() {
    let game = Game::new(Rules::default(), &[Colour::Yellow, Colour::Red]).unwrap();
    let mut record = Record::new(&game);
    assert_eq!(record.start(), game);
    assert_eq!(record.to_string().parse::<Record>().unwrap().start(), game);
    record.push("R3:-".parse().unwrap());
    assert_eq!(record.verify().faults()[0].code(), "wrong-turn");
}

#[test]
fn a_move_for_the_partner_in_own_numbers_is_written_in_the_boards() {
    let text = r#"[Rules "indian teams=on partner=plays pieces=1"] [Numbering "own"]
                  [Position "R:goal G:yard Y:4 B:yard turn:R done:R"] R3:4-7
"#;
    let written = text.parse::<Record>().unwrap().to_string();
    assert!(written.ends_with("R3:30-33\n"), "{written}");
    assert!(written.parse::<Record>().unwrap().verify().is_legal());
}
