//! Nothing is lost or repaired.

use serde_json::{Value, json};

use super::games::untidy_games;
use super::{HEAD, codes, convert, fmt, game, gzipped, judgements};
use crate::reference_data::{ARCHIVES, LATER_ARCHIVES};
use crate::support::{path, read, reference, run, run_in, run_with_input};

#[track_caller]
fn assert_same<T: PartialEq + std::fmt::Debug>(
    one: impl IntoIterator<Item = T>,
    other: impl IntoIterator<Item = T>,
) {
    let (one, other): (Vec<_>, Vec<_>) = (one.into_iter().collect(), other.into_iter().collect());
    one.iter().zip(&other).for_each(|(one, other)| assert_eq!(one, other));
    assert_eq!(one.len(), other.len());
}

pub fn assert_round_trips(ldn: &str) {
    let (once, verdicts) = (fmt(ldn), judgements(ldn));
    assert_same(fmt(&once.stdout).stdout.split('\n'), once.stdout.split('\n'));
    assert_same(&judgements(&once.stdout), &verdicts);
    for format in [&["json"][..], &["jsonl", "--positions"]] {
        let json =
            run_with_input(&[&["convert", "--to"], format].concat(), ldn).expect(once.status);
        assert_same(convert("ldn", &json).expect(once.status).split('\n'), once.stdout.split('\n'));
        assert_same(&judgements(&json), &verdicts);
    }
}

#[test]
fn random_games_survive() {
    let ldn = untidy_games(1, 200).concat();
    let legal = codes(&ldn).iter().filter(|code| *code == "legal").count();
    assert!((40..160).contains(&legal), "{legal} of 200 are legal");
    assert_round_trips(&ldn);
}

#[test]
fn the_fixtures_survive() {
    let json = run(&["convert", "--to", "jsonl", "fixtures/faults", "fixtures/variants"]);
    let records = json.json().into_iter().filter(|record| record.get("events").is_some());
    let json: String = records.map(|record| format!("{record}\n")).collect();
    let files = ["faults", "variants"].into_iter().flat_map(|folder| {
        let entries =
            path("fixtures").join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
        let mut files: Vec<_> = entries.filter(|file| file.extension().unwrap() == "ldn").collect();
        files.sort();
        files
    });
    let ldn: String = files.map(read).collect();
    assert_same(judgements(json), judgements(&ldn));
    assert_round_trips(&ldn);
}

#[test]
#[ignore = "needs the reference data"]
fn the_reference_archives_survive() {
    for archive in ARCHIVES.iter().chain(&LATER_ARCHIVES) {
        assert_round_trips(&read(reference(&format!("{archive}.ldn"))));
    }
}

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let ldn = [game("R6:yard-1"), game("R9:-"), game("R6:-")].concat().repeat(300);
    for format in ["json", "csv", "ldn"] {
        let with = |jobs| run_with_input(&["convert", "--to", format, "--jobs", jobs], &ldn);
        assert!(with("1") == with("5"), "{format}");
    }
    let array: Vec<Value> = serde_json::from_str(&convert("json", &ldn).stdout).unwrap();
    assert_eq!(array.len(), 900);
}

#[test]
fn an_illegal_game_keeps_each_event_as_written() {
    let ldn = "[Position \"R:5,1 Y:7,30 turn:R\"] R2:5-7 Y1:b R1:1 Y1:31x32 R2:a-9";
    let record = &convert("jsonl", ldn).json()[0];
    let moves: Vec<_> =
        record["events"].as_array().unwrap().iter().map(|event| &event["moves"][0]).collect();
    let captures = json!([{"player": "Y", "piece": "a"}]);
    assert_eq!(
        json!(moves),
        json!([
            {"piece": "a", "from": "5", "to": "7", "captures": captures, "marked": false},
            {"piece": "b", "from": null, "to": null, "captures": []},
            {"piece": "b", "from": "1", "to": null, "captures": []},
            {"piece": null, "from": "31", "to": "32", "captures": [], "marked": true},
            {"piece": "a", "from": null, "to": "9", "captures": []},
        ])
    );
    assert_eq!(record["faults"][0]["code"], "false-capture");
}

#[test]
fn every_tag_and_claim_survives() {
    let ldn = format!(
        "[LDN \"1\"]\n[Id \"7\"]\n[Z \"1\"]\n[A \"2\"]\n[Yellow \"South\"]\n[Red \"North\"]\n\
         [Rules \"nordic\"]\n[Seats \"yellow blue red green\"]\n[Direction \"counter-clockwise\"]\n\
         [Opening \"R3 Y3 Y1 R2\"]\n[DiceCommit \"{}\"]\n[DiceSeed \"a\\nb\"]\n\n{{first}}\nresult:*\n\
         1. R1:-\nposition:\"Y:5 R:1\" {{after}}\nhash:0123abcd\nreveal:\"\\\"\"\n",
        "ab".repeat(32)
    );
    assert_eq!(convert("ldn", convert("json", &ldn).expect(0)).expect(0), ldn);
}

#[test]
fn positions_follow_each_event() {
    let json =
        run_with_input(&["convert", "--to", "jsonl", "--positions"], game("R6:a R2:a Y6:-")).json();
    let after = |event: usize| &json[0]["events"][event]["after"];
    assert_eq!(after(1)["position"], "R:yard,yard,yard,3 Y:yard,yard,yard,yard turn:Y");
    assert_eq!(after(1)["pieces"]["R"], json!(["3", "yard", "yard", "yard"]));
    assert!(after(2).is_null());
}

/// Each is a whole file, with the code that it must still have among other games.
fn unreadable_files() -> Vec<(Vec<u8>, Option<&'static str>)> {
    let text = |text: &str, code| (text.as_bytes().to_vec(), code);
    let gzip = gzipped(game("R6:yard-1"));
    vec![
        text(&format!("{HEAD}R6:yard-1 R4:1-"), Some("cut-off")),
        text(&format!("{HEAD}R6:yard-1 position:\"R:1"), Some("cut-off")),
        text(&format!("{HEAD}R9:- # no line break"), Some("syntax")),
        text(&format!("{HEAD}R6:yard-1 {{never closed"), Some("syntax")),
        text("\u{feff}\n[Red \"\"]\n[Yellow \"\"]\n[Rules \"chess\"]\n", Some("bad-rules")),
        text("R6:yard-1 Y9:-", Some("syntax")),
        text("[LDN \"3\"]\nwhatever", Some("later-version")),
        text("Played under british\n[LDN \"1\"]\nR1:- Y1:-\n", None),
        text("a shopping list", None),
        text("", None),
        text("[1] R9 [2]\n[LDN \"1\"] R1:- Y1:-", None),
        text("{\"ldn\":1,\"id\":\"[LDN \\\"1\\\"] R1:- Y1:-", None),
        (gzip[..gzip.len() - 4].to_vec(), None),
    ]
}

#[test]
fn unreadable_games_neither_swallow_nor_join_their_neighbours() {
    let (folder, files) = (tempfile::tempdir().unwrap(), unreadable_files());
    let legal = [HEAD.to_owned(), game("R6:yard-1")].map(|text| (text.into_bytes(), Some("legal")));
    let all: Vec<_> = files.iter().chain(&legal).collect();
    for (number, (bytes, _)) in all.iter().enumerate() {
        std::fs::write(folder.path().join(number.to_string()), bytes).unwrap();
    }
    let every_pair: Vec<_> =
        (0..all.len()).flat_map(|one| (0..all.len()).flat_map(move |other| [one, other])).collect();
    for order in (0..files.len()).map(|first| vec![first, files.len()]).chain([every_pair]) {
        let with = |command: &str| {
            let arguments: Vec<_> = command
                .split(' ')
                .map(String::from)
                .chain(order.iter().map(usize::to_string))
                .collect();
            run_in(folder.path(), &arguments, "").expect(2)
        };
        let (once, json) = (with("fmt"), with("convert --to json"));
        let found = codes(&once);
        assert_eq!(found.len(), order.len(), "{once}");
        for (code, &file) in found.iter().zip(&order) {
            assert!(all[file].1.map_or(code != "legal", |kept| kept == code), "{file} is {code}");
        }
        assert_same(fmt(&once).stdout.split('\n'), once.split('\n'));
        assert_same(convert("ldn", &json).stdout.split('\n'), once.split('\n'));
        assert_same(codes(&json), order.iter().flat_map(|&file| codes(&all[file].0)));
    }
}

#[test]
fn an_unreadable_game_keeps_its_text() {
    let text = "\u{feff}[Red \"x\"] [Yellow \"y\"]\r\nr6 : yard → 1  R\u{200b}9:what";
    assert_eq!(fmt(text).expect(2), text);
    let json = convert("jsonl", text);
    assert_eq!(json.json()[0]["text"], text);
    assert_eq!(convert("ldn", json.expect(2)).expect(2), text);
}
