//! The replay that a front end is given as data.

use ludo_replay::api::{self, replay, report};
use serde_json::{Value, json};

use crate::report::{between, mark};
use crate::support::{path, read};

fn replay_of(record: &str, options: Value) -> replay::Replay {
    let input = api::read(record.as_bytes(), "game").unwrap().last().unwrap();
    replay::replay(&input, &serde_json::from_value(options).unwrap())
}

#[test]
fn the_verdict_and_each_row_are_data_with_the_inputs_lines() {
    let first = "[Red \"\"][Yellow \"\"]\nR1:-\n\n";
    let second =
        "[Red \"Ann\"][Yellow \"\"][Position \"R:1 Y:3 turn:R\"]\nR2:1x3 {ouch}\n Y6:yard-28\n";
    let told = json!(replay_of(&format!("{first}{second}"), json!({})));
    assert_eq!(told["verdict"], "illegal");
    assert_eq!(told["headline"], "Move 2, as recorded, breaks the rules");
    assert_eq!([&told["fault"]["line"], &told["fault"]["column"]], [6, 2]);
    assert_eq!(
        told["players"][0],
        json!({"colour": "R", "colour_name": "Red", "name": "Ann", "has_won": false})
    );
    let legal = told["reasons"].as_array().unwrap().iter().find(|it| it["kind"] == "legal");
    assert_eq!(legal.unwrap()["lines"], json!(["Moving from the yard to 27."]));
    let playback = &told["playback"];
    assert_eq!(
        playback["rows"][1],
        json!({
            "number": 1, "colour": "R", "text": "Red rolls 2 and moves from 1 to 3, capturing Yellow",
            "kind": "passed", "highlights": ["capture"], "labels": ["capture"], "frame": 1,
            "line": 5, "column": 1,
        })
    );
    assert_eq!([&playback["rows"][2]["kind"], &playback["rows"][3]["kind"]], ["comment", "fault"]);
    assert_eq!([&playback["opening_row"], &playback["fault_row"]], [3, 3]);
}

#[test]
fn each_frame_can_be_had_whole_or_as_what_changes() {
    let replay = replay_of("R6:yard-1 R4:1-5 Y2:-\n", json!({"at": 1}));
    let playback = &json!(replay)["playback"];
    assert_eq!(playback["svg"], replay.svg(1).unwrap());
    assert_eq!(replay.svg(4), None);
    let (frame, svg) = (&playback["frames"][2], replay.svg(2).unwrap());
    let entry = |list: &str, index: &Value| &playback[list][index.as_u64().unwrap() as usize];
    let stand = entry("stands", &frame["stands"][0]);
    assert_eq!(stand["place"], "5");
    assert_eq!(stand["transform"], between(&svg, "data-place=\"5\" transform=\"", "\""));
    assert_eq!(entry("marks", &frame["marks"])["paths"]["trail"], mark(&svg, "trail"));
}

#[test]
fn options_change_the_verdict_and_unknown_ones_are_refused() {
    let dispute = read(path("examples/games/dispute.ldn"));
    assert!(replay_of(&dispute, json!({"rules": "stack=share"})).verdict.is_legal());
    let ruling = read(path("examples/games/ruling.ldn"));
    assert!(!replay_of(&ruling, json!({})).verdict.is_legal());
    assert!(replay_of(&ruling, json!({"accept_rulings": true})).verdict.is_legal());
    assert!(serde_json::from_value::<replay::Options>(json!({"rule": "indian"})).is_err());
    assert_eq!(json!(replay_of("[Rules \"chess\"]", json!({})))["playback"], Value::Null);
}

#[test]
fn a_page_links_back_to_an_index_only_by_a_path() {
    let input = api::read("R1:- Y1:-\n".as_bytes(), "game").unwrap().one(None).unwrap();
    let page = |options| report::report(&input, &serde_json::from_value(options).unwrap()).html;
    assert!(!page(json!({})).contains("<nav>"));
    for (index, link) in [("../index.html", "../index.html"), ("javascript:\"", "javascript%3A%22")]
    {
        assert_eq!(between(&page(json!({"index": index})), "<nav><a href=\"", "\""), link);
    }
}

/// Quoting the record is left to `fault.text`, for those who want to look it up.
#[test]
fn no_fault_is_told_in_notation_or_as_an_event() {
    let folders = ["fixtures/faults", "examples/games"].map(path);
    for file in folders.iter().flat_map(|folder| crate::layout::files(folder, "ldn")) {
        let told = json!(replay_of(&read(&file), json!({})));
        let each = |list: &Value, field: &str| {
            list.as_array().unwrap().iter().map(|it| it[field].to_string()).collect::<String>()
        };
        let prose = ["headline", "explanation", "notes", "warnings"].map(|it| told[it].to_string());
        let prose = prose.concat()
            + &each(&told["reasons"], "lines")
            + &each(&told["playback"]["rows"], "text");
        let is_notation = |word: &&str| {
            word.trim_end_matches(':').contains([':', '=']) || word.starts_with("event")
        };
        assert_eq!(prose.split([' ', '"']).find(is_notation), None, "{}", file.display());
    }
}
