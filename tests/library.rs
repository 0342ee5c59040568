//! The library alone gives each fixture's answer, through its public API.
//!
//! It needs nothing of the `cli` feature, and so builds quickly enough for `cargo mutants`.

use std::path::{Path, PathBuf};

use ludo_replay::{
    Colour, Event, Game, Outcome, Place, Reader, Record, Roll, Rules, Verdict, VerifyOptions,
};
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
            check_record(&folder, &serde_json::from_str(line).unwrap());
            checked += 1;
        }
    }
    assert!(checked > 700);
}

fn check_record(folder: &Path, expected: &Value) {
    let mut bytes = std::fs::read(folder.join(expected["file"].as_str().unwrap())).unwrap();
    let index = expected["game"].as_u64().unwrap() as usize - 1;
    let verify = |bytes: &[u8]| Reader::new(bytes).unwrap().nth(index).unwrap().verify();
    check_verdict(&verify(&bytes), expected);
    // A `Record` is replayed from a list of items, as JSON is, and not from text.
    let record = str::from_utf8(&bytes).ok().and_then(|text| text.parse::<Record>().ok());
    if let Some(record) = record.filter(|_| expected["verdict"] == "legal" && index == 0) {
        let position = record.verify().game().map(Game::position);
        assert_eq!(json!(position), expected["position"], "{expected}");
    }
    // The fast paths leave the last few bytes alone, and that is where a fixture makes its point.
    if expected["verdict"] != "unreadable" && bytes.is_ascii() && bytes.ends_with(b"\n") {
        bytes.extend([b'\n'; 40]);
        check_verdict(&verify(&bytes), expected);
    }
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
    for name in ["worked", "worked-2", "generated", "generated-2"] {
        let file = std::fs::read(fixtures().join(format!("moves/{name}.json"))).unwrap();
        let cases: Vec<Value> = serde_json::from_slice(&file).unwrap();
        for case in cases.iter().filter(|case| case["ask"] == "roll") {
            check_roll(case);
            checked += 1;
        }
    }
    assert!(checked > 1_000);
}

fn check_roll(case: &Value) {
    let text = |field: &str| case[field].as_str().unwrap();
    let game = Game::from_position(text("rules").parse().unwrap(), text("position")).unwrap();
    let faces: Vec<u8> = serde_json::from_value(case["roll"].clone()).unwrap();
    let after = |event: &Event| {
        let mut next = game.clone();
        assert_eq!(next.try_play(event).unwrap(), *event);
        let pieces = next.players().map(|colour| {
            let step = |&place| step(&case["options"], colour, place);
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
fn step(options: &Value, colour: Colour, place: Place) -> i64 {
    let track = options["board"].as_i64().unwrap();
    let entrance = if track == 40 || options["entrance"] == "late" { track } else { track - 1 };
    let column = if track == 52 { 5 } else { 7 } + i64::from(options["column"] == "long");
    let start = 1 + "RGYB".find(colour.letter()).unwrap() as i64 * track / 4;
    match (place.track_square(), place.column_square()) {
        (Some(square), _) => match (i64::from(square) - start).rem_euclid(track) + 1 {
            step if step > entrance => -1,
            step => step,
        },
        (_, Some(square)) => entrance + i64::from(square),
        _ if place == Place::YARD => 0,
        _ => entrance + column + 1,
    }
}

#[test]
fn an_event_that_is_let_stand_leaves_the_board_that_is_written() {
    let mut options = VerifyOptions::default();
    options.accept_rulings = true;
    // Each event is illegal. With no position after it, it cannot stand.
    for (rules, before, event, after) in [
        ("nordic", "R:2 Y:5", "R2:2-5", Some("R:5 Y:yard turn:Y")),
        ("nordic", "R:24 Y:27", "R3:24x27", Some("R:27 Y:yard turn:Y")),
        ("nordic", "R:2 Y:yard", "R3:-", Some("R:2 Y:yard turn:Y")),
        ("nordic", "R:2 Y:yard", "R3:2-6", Some("R:6 Y:yard turn:Y")),
        ("nordic", "R:2 Y:30", "Y3:30-33", Some("R:2 Y:33 turn:R")),
        ("nordic", "R:2 Y:30", "Y3:30", None),
        ("nordic", "R:2 Y:30", "R3:a-6", None),
        ("nordic", "R:2 Y:30", "R:timeout", None),
        ("nordic play-on=on", "R:2 G:goal Y:30 done:G", "G3:-", None),
        // On a third six a move still has its usual effects.
        (
            "globe-star three-sixes=void",
            "R:6 Y:yard sixes:2",
            "R6:6-12",
            Some("R:18 Y:yard turn:R"),
        ),
        ("globe-star three-sixes=void", "R:6 Y:12 sixes:2", "R6:6-18", Some("R:18 Y:yard turn:R")),
        ("globe-star three-sixes=void", "R:6 Y:12 sixes:2", "R6:6x18", Some("R:18 Y:yard turn:R")),
        ("indian captor=goal", "R:2 Y:8 sixes:2", "R6:2xgoal", Some("R:goal Y:yard turn:- done:R")),
        ("indian captor=goal", "R:2 Y:8 sixes:2", "R6:2-goal", Some("R:goal Y:8 turn:- done:R")),
    ] {
        let text = format!(
            r#"[Rules "{rules} pieces=1"] [Position "{before} turn:R"] {event} stands:"late" "#
        );
        let verdict = Reader::new(text.as_bytes()).unwrap().next().unwrap().verify_with(&options);
        assert_eq!(verdict.outcome(), after.map_or(Outcome::Illegal, |_| Outcome::Legal), "{text}");
        if let Some(after) = after {
            assert_eq!(verdict.game().unwrap().position(), after, "{text}");
        }
    }
}

#[test]
fn a_letter_beside_a_place_says_which_of_the_pieces_there_moves() {
    let events = json!([
        {"player": "R", "dice": [6], "moves": [{"piece": "b", "from": "yard", "to": 1}]},
        {"player": "R", "dice": [2], "moves": [{"piece": "b", "to": 3}]},
    ]);
    let text = json!({"players": ["R", "Y"], "events": events}).to_string();
    assert!(Reader::new(text.as_bytes()).unwrap().next().unwrap().verify().is_legal());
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

#[test]
fn a_move_for_the_partner_counts_from_the_partners_start_after_a_fault_too() {
    // Red finishes after or with the fault. Yellow's own squares 4 and 7 are the board's 30 and 33.
    for (rules, items, ending) in [
        ("indian", "R1:h2-h4 R2:h4-goal R3:4-7", "R3:30-33"),
        ("indian", "R1:h2-goal R3:4-7", "R3:30-33"),
        ("indian", "R2:h1-h3 R3:h3-goal R3:4-7", "R3:30-33"),
        ("indian", "G1:- R4:h2 R3:4", "R3:30"),
        ("indian", "G1:- R?:h2-goal R3:4-7", "R3:30-33"),
        ("indian", "result:R+Y R4:h2-goal R3:4-7", "R3:30-33"),
        ("indian", r#"G1:- set:"R:goal G:yard Y:4 B:yard turn:R done:R" R3:4-7"#, "R3:30-33"),
        ("nigerian", "R4+2:h2-goal/4-7", "R4+2:h2-goal/30-33"),
        // Here Red does not finish, and the squares are Red's.
        ("indian", "R1:h2-h4 R3:4-7", "R3:4-7"),
    ] {
        let text = format!(
            r#"[Rules "{rules} teams=on partner=plays pieces=1"] [Numbering "own"]
               [Position "R:h2 G:yard Y:4 B:yard turn:R"] {items} "#
        );
        let written = text.parse::<Record>().unwrap().to_string();
        assert!(written.trim_end().ends_with(ending), "{items}: {written}");
    }
}
