//! The files that `fixtures` writes.

use std::collections::BTreeSet;
use std::path::Path;

use ludo_replay::api::fixtures;
use ludo_replay::{Game, Roll, Rules};
use serde_json::{Value, json};

use super::assert_fits;
use crate::support::{path, read, run, run_in, run_with_input};

pub(super) fn cases_in(folder: &Path) -> Vec<Value> {
    let file = |name| read(folder.join(format!("moves/{name}.json")));
    ["worked", "generated"]
        .into_iter()
        .flat_map(|name| serde_json::from_str::<Vec<Value>>(&file(name)).unwrap())
        .collect()
}

#[test]
fn every_committed_file_is_written_and_the_users_own_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("README.md"), "mine").unwrap();
    let summary = &run_in(folder.path(), &["fixtures", "-o", ".", "--json"], "").json()[0];
    assert!(summary["records"].as_u64().unwrap() > 700);
    for group in path("fixtures").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        for file in group.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()) {
            let copy = folder.path().join(file.strip_prefix(path("fixtures")).unwrap());
            assert!(std::fs::read(&copy).ok() == std::fs::read(file).ok(), "{}", copy.display());
        }
    }
    assert_eq!(read(folder.path().join("README.md")), "mine");
    assert_fits("fixture", &[cases_in(folder.path()).into()]);
}

#[test]
fn the_cases_cover_each_fault_of_play() {
    let cases = cases_in(&path("fixtures"));
    let wrong = cases.iter().flat_map(|case| case["wrong"].as_array()).flatten();
    let codes: BTreeSet<_> = wrong.map(|event| event["code"].as_str().unwrap()).collect();
    let of_play = "game-over wrong-turn no-timeouts third-six must-move no-piece cannot-open \
        overshoot wrong-distance home-entry blockade overtake own-piece safe-square pair \
        must-clear must-enter must-capture false-capture";
    assert_eq!(codes, of_play.split(' ').collect());
}

#[test]
fn cases_for_a_rule_set_are_right_under_it() {
    let rules: Rules = "indian pieces=3 pair=capture-one safe=7,13 must=capture".parse().unwrap();
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &["fixtures", "-o", ".", "--rules", &rules.to_string()], "").expect(0);
    let cases = cases_in(folder.path());
    for case in cases.iter().filter(|case| case["ask"] == "roll") {
        assert_eq!(case["options"]["pieces"], 3);
        let game = Game::from_position(rules, case["position"].as_str().unwrap()).unwrap();
        let roll = Roll::new(&[case["roll"][0].as_u64().unwrap() as u8]).unwrap();
        let moves = game.legal_events(roll).iter().filter(|event| event.to().is_some()).count();
        assert_eq!(case["expect"]["moves"].as_array().unwrap().len(), moves, "{}", case["id"]);
    }
    let has = |id: &str| cases.iter().any(|case| case["id"] == id);
    assert!(has("third-six-void") && has("turn-in-green-52"));
    // It depends on no option that differs, but its capture is on 13.
    assert!(!has("again-for-capture") && !has("blockade-not-landed-on"));
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let run = run(&["fixtures", "-o", "Cargo.toml/kit"]);
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("cannot write Cargo.toml"), "{}", run.stderr);
}

#[test]
fn the_guide_is_pointed_to_and_names_only_what_was_written() {
    let folder = tempfile::tempdir().unwrap();
    let said =
        run_in(folder.path(), &["fixtures", "-o", "kit", "--rules", "british"], "").expect(0);
    assert!(said.ends_with("fixtures.md first\n"), "{said}");
    let spec = folder.path().join("kit/spec");
    let guide = read(spec.join("fixtures.md"));
    assert!(guide.contains("moves/worked.json") && !guide.contains("expected.jsonl"), "{guide}");
    assert!(!spec.join("notation.md").exists() && spec.join("rules.md").exists());
    let files = spec.read_dir().unwrap().map(|entry| entry.unwrap().path());
    for page in files.filter(|file| file.extension().is_some_and(|ending| ending == "md")) {
        for link in read(&page).split("](").skip(1).filter(|link| !link.starts_with("http")) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(spec.join(target).exists(), "{} links to {target}", page.display());
        }
    }
}

#[test]
fn the_library_gives_the_committed_cases_and_records() {
    let file = |name| read(path(&format!("fixtures/moves/{name}.json")));
    let committed: Vec<Value> = ["worked", "generated", "worked-2", "generated-2"]
        .into_iter()
        .flat_map(|name| serde_json::from_str::<Vec<Value>>(&file(name)).unwrap())
        .collect();
    assert!(serde_json::from_str::<Vec<Value>>(&fixtures::moves(None)).unwrap() == committed);

    let records = fixtures::records();
    let blockade = records.iter().find(|file| file.path == "faults/blockade.ldn").unwrap();
    assert_eq!(blockade.bytes, read(path("fixtures/faults/blockade.ldn")).as_bytes());
    assert_eq!(blockade.expected[0]["code"], "blockade");
}

/// The cases that `fixtures --from` prints for a game of `british` from a position.
fn cases_from(tags: &str, events: &str, flags: &[&str]) -> Value {
    let text = format!("[Rules \"british\"]\n{tags}\n{events}\n");
    let printed = run_with_input(&[&["fixtures", "--from", "-"], flags].concat(), text).expect(0);
    let cases: Value = serde_json::from_str(&printed).unwrap();
    assert_fits("fixture", std::slice::from_ref(&cases));
    cases
}

#[test]
fn a_moment_of_a_game_becomes_a_case() {
    let (tags, events) = ("[Position \"R:6 Y:11,12 turn:R\"]", "R3:6-9 Y1:11-12 R4:9-13");
    let second = &cases_from(tags, events, &["--at", "1"])[0];
    assert_eq!((&second["player"], &second["roll"]), (&json!("yellow"), &json!([1])));
    assert_eq!(second["state"]["pieces"], json!({"red": [0, 0, 0, 9], "yellow": [0, 0, 37, 38]}));

    let fault = cases_from(tags, events, &[]);
    assert_eq!(fault[0]["expect"]["moves"], json!([]));
    let wrong = json!([{"event": "R4:9-13", "code": "blockade", "from": 9, "to": 13}]);
    assert_eq!(fault[0]["wrong"], wrong);
    for at in ["2", "3"] {
        assert_eq!(cases_from(tags, events, &["--at", at]), fault);
    }
    assert_eq!(cases_from(tags, "R3:6-9", &[]).as_array().unwrap().len(), 6);
}

#[test]
fn a_wrong_turn_asks_about_the_move_that_passed_it_in_the_usual_colours() {
    let tags = "[Seats \"blue red green yellow\"]\n[Position \"B:6 G:30 turn:B\"]";
    let case = &cases_from(tags, "B3:6-9 B1:9-10", &[])[0];
    assert_eq!(case["position"], "R:yard,yard,yard,6 Y:yard,yard,yard,30 turn:R");
    assert_eq!(case["expect"]["moves"][0]["after"]["turn"], "yellow");
}

#[test]
fn cases_from_games_gather_in_a_folder_and_a_moment_must_exist() {
    let folder = tempfile::tempdir().unwrap();
    let game = path("examples/games/first.ldn");
    let from = |at| {
        run_in(
            folder.path(),
            &["fixtures", "--from", game.to_str().unwrap(), "--at", at, "-o", "."],
            "",
        )
    };
    from("1").expect(0);
    from("2").expect(0);
    from("9999").expect(2);
    assert_eq!(folder.path().join("moves").read_dir().unwrap().count(), 2);
}
