//! `compare`.

use ludo_replay::{Event, Place, Record};
use serde_json::{Value, json};

use crate::support::{Run, run, run_in, run_with_input};

const PLAYERS: &str = "[Red \"North\"]\n[Yellow \"South\"]\n";

fn compare_with(a: &str, b: &str, flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.ldn"), a).unwrap();
    run_in(folder.path(), &[&["compare", "a.ldn", "-"], flags].concat(), b)
}

pub fn compare(a: &str, b: &str) -> Value {
    let run = compare_with(a, b, &["--json"]);
    let line = run.json().remove(0);
    assert_eq!(run.status, i32::from(line["same"] == false), "{line}");
    line
}

/// Each difference as `kind a-value / b-value`.
pub fn differences(a: &str, b: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap_or("-").to_owned();
    let line = |found: &Value| {
        format!(
            "{} {} / {}",
            text(&found["kind"]),
            text(&found["a"]["value"]),
            text(&found["b"]["value"])
        )
    };
    compare(a, b)["differences"].as_array().unwrap().iter().map(line).collect()
}

pub fn game(rest: &str) -> String {
    format!("{PLAYERS}{rest}\n")
}

#[test]
fn ways_of_writing_make_no_difference() {
    let plain = "[Rules \"british\"] [Position \"R:1,20 Y:5,30 turn:R\"] R4:1x5 Y2:30-32 R3:20-23";
    for other in [
        "[Rules \"british\"] [Position \"R:1,20 Y:5,30\"] [Event \"x\"]\n1. r4 : 1 - 5 {hit}\n2. Y2:30 R3:20 result:*",
        "[Rules \"british\"] [Position \"R:20,1 Y:30,5 turn:R\"] R4:b Y2:a R3:a-23",
        "[Rules \"british\"] [Numbering \"own\"] [Position \"R:1,20 Y:31,4\"] R4:1x5 Y2:4-6 R3:20-23",
        "[Rules \"stack=blockade safe=none home-entry=forced idle-six=again\"] [Position \"R:1,20 Y:5,30\"] R4:1 Y2:30 R3:20",
    ] {
        assert_eq!(differences(&game(plain), &game(other)), [""; 0], "{other}");
    }
    let two_dice = |events| game(&format!("[Rules \"dice=choose\"] {events}"));
    assert_eq!(
        compare(&two_dice("R6+2:yard-1 R1+3:1-5"), &two_dice("R2+6:yard R3+1:1-5"))["same"],
        true
    );
}

#[test]
fn each_tag_that_differs_is_listed() {
    let commit = "ab".repeat(32);
    let a = game(&format!(
        "[Id \"1\"] [Opening \"R6 Y1\"] [DiceCommit \"{commit}\"] [DiceSeed \"x\"] R1"
    ));
    let b = "[Red \"N\"] [Yellow \"South\"] [Blue \"\"]\n[Rules \"tries=3 open=1,6\"] [Seats \"R B Y G\"] R1:yard\n";
    let expected = [
        "rule 6 / 1,6",
        "rule 1 / 3",
        "player North / N",
        "player - / ",
        "seats red green yellow blue / red blue yellow green",
        "opening R6 Y1 / -",
        "id 1 / -",
        &format!("dice-commit {commit} / -"),
        "dice-seed x / -",
        "event R1:- / R1:yard-1",
    ];
    assert_eq!(differences(&a, b), expected);
    assert_eq!(compare(&a, b)["differences"][0]["b"]["line"], 2);
    let text = compare_with(&a, b, &[]).expect(1);
    assert!(
        text.contains("a piece leaves the yard on a die that shows 1 or 6 (open=1,6)"),
        "{text}"
    );
}

#[test]
fn the_start_differs_only_where_a_position_says_so() {
    assert_eq!(differences(&game("R1 Y2 R3"), &game("Y2 R3")), ["event R1:- / -"]);
    assert_eq!(differences(&game("R1"), &game("[Position \"R:yard Y:yard\"] R1")), [""; 0]);
    let apart = compare(&game("[Position \"R:4 Y:yard\"]"), &game("[Position \"R:5 Y:yard\"]"));
    assert_eq!(apart["differences"][0]["kind"], "start");
    assert_eq!(apart["parting"]["b"]["event"], 0);
}

#[test]
fn the_same_letter_may_be_another_piece() {
    let (a, b) =
        (game("[Position \"R:4,9 Y:yard\"] R1:a"), game("[Position \"R:9,4 Y:yard\"] R1:a"));
    assert_eq!(differences(&a, &b), ["event R1:4-5 / R1:9-10"]);
}

#[test]
fn other_rules_part_the_boards_with_no_event_differing() {
    let under = |rules| game(&format!("[Rules \"{rules}\"] [Position \"R:25 Y:27\"] R2:25-27"));
    let line = compare(&under("nordic"), &under("safe=none"));
    assert_eq!(line["differences"].as_array().unwrap().len(), 1);
    assert_eq!(line["parting"]["a"]["position"], "R:yard,yard,yard,27 Y:yard,yard,yard,27 turn:Y");
    assert_eq!(
        line["parting"]["b"]["position"],
        "R:yard,yard,yard,27 Y:yard,yard,yard,yard turn:Y"
    );
    compare_with(&under("nordic"), &under("safe=none"), &["--rules", "british"]).expect(0);
}

#[test]
fn claims_differ_when_they_disagree_or_one_is_untrue() {
    let ending = |claim| game(&format!("R1 Y:resign {claim}"));
    assert_eq!(differences(&ending("result:R"), &ending("")), [""; 0]);
    assert_eq!(
        differences(&ending("result:R"), &ending("\n[Result \"yellow\"]")),
        ["result R / Y"]
    );
    assert_eq!(differences(&ending(""), &ending("hash:00000000")), ["claim - / hash:00000000"]);
}

#[test]
fn a_miscount_or_false_capture_is_not_explained_away_by_an_earlier_slip() {
    let a = game("R6:yard R2:1 Y1 R3:3 Y2 R4:6 Y3");
    let b = game("R6:yard-1 R2:1-3 Y5 R3:3x6 Y2 R4:6-11 Y3");
    assert_eq!(
        differences(&a, &b),
        ["event Y1:- / Y5:-", "event R3:3-6 / R3:3x6", "event R4:6-10 / R4:6-11"]
    );
}

#[test]
fn the_sample_sheets_differ_in_one_event() {
    let files = ["compare", "examples/games/sheet-north.ldn", "examples/games/sheet-south.ldn"];
    let line = run(&[&files[..], &["--json"]].concat()).json().remove(0);
    let (a, b) = (
        json!({"value": "Y1:36-37", "event": 12, "line": 9}),
        json!({"value": null, "event": 11, "line": 9}),
    );
    assert_eq!(line["differences"], json!([{"kind": "event", "name": null, "a": a, "b": b}]));
    let text = run(&files).expect(1);
    assert!(
        text.contains("A, after event 12: Y1:36-37\n╭") && text.contains("B, after event 11\n╭"),
        "{text}"
    );
    assert!(text.ends_with("1 difference. Only A is legal.\n"), "{text}");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

#[test]
fn games_are_picked_from_each_side() {
    let (one, other) = (game("R1 Y1"), game("R2 Y2"));
    let (a, b) = (one.clone() + &other, other + &one);
    compare_with(&a, &b, &["--game", "1,2"]).expect(0);
    compare_with(&a, &b, &["--game", "2"]).expect(1);
    for flags in [&["--game", "1,3"][..], &["--game", "0"], &[]] {
        compare_with(&a, &b, flags).expect(2);
    }
    run_with_input(&["compare", "-", "-"], one).expect(2);
}

#[test]
fn an_unreadable_record_is_not_compared() {
    let run = compare_with(&game("R1"), &game("R9"), &[]);
    assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains("-:3:2"), "{run:?}");
    let run = compare_with(&game("R1"), &game("R9"), &["--json"]);
    let line = &run.json()[0];
    assert_eq!(
        (run.status, &line["same"], &line["b"]["verdict"]),
        (2, &Value::Null, &json!("unreadable"))
    );
}

#[test]
fn names_stay_text() {
    let text =
        compare_with(&game("R1"), "[Red \"\u{1b}[2J\"] [Yellow \"\"] R2 ", &["--color", "never"])
            .expect(1);
    assert!(text.contains("\"\\u001b[2J\""), "{text}");
}

/// A random game: its tags, and its events in full, as short forms, and by letter.
fn spellings(rules: &str, seed: usize) -> (String, [Vec<String>; 3]) {
    let text = run(&["generate", "--players", "2", "--rules", rules, "--seed", &seed.to_string()])
        .expect(0);
    let record: Record = text.parse().unwrap();
    let mut game = record.start();
    let mut spelled: [Vec<String>; 3] = Default::default();
    for event in record.events() {
        let full = event.to_string();
        let roll = full.split(':').next().unwrap();
        let is_move = |from: &Place| {
            game.clone().try_play(&format!("{roll}:{from}").parse().unwrap()).is_ok()
        };
        let (short, lettered) = match event.from().filter(is_move) {
            Some(from) => {
                // The last of several on one place, which is not the one that naming the place moves.
                let letter =
                    game.pieces(event.colour()).iter().rposition(|&place| place == from).unwrap();
                (format!("{roll}:{from}"), format!("{roll}:{}", char::from(b'a' + letter as u8)))
            }
            None => (full.clone(), full.clone()),
        };
        game.try_play(&lettered.parse::<Event>().unwrap()).unwrap();
        spelled
            .iter_mut()
            .zip([full, short, lettered])
            .for_each(|(events, text)| events.push(text));
    }
    (text.split("\n\n").next().unwrap().to_owned(), spelled)
}

fn written(tags: &str, events: &[String]) -> String {
    format!("{tags}\n{}\n", events.join("\n"))
}

#[test]
fn one_slip_is_one_difference_in_any_spelling() {
    for (seed, rules) in
        ["british", "indian", "globe-star", "german", "swedish"].into_iter().enumerate()
    {
        let (tags, spelled) = spellings(rules, seed);
        for (round, events) in spelled.iter().cycle().take(9).enumerate() {
            let at = (round * 37 + seed * 11) % events.len();
            let other_roll = if events[at].as_bytes()[1] == b'1' { "2" } else { "1" };
            let mut slips = [events.clone(), events.clone(), events.clone()];
            slips[0].remove(at);
            slips[1].insert(at, events[at].clone());
            slips[2][at].replace_range(1..2, other_roll);
            for slip in slips {
                let (right, wrong) = (written(&tags, &spelled[round / 3]), written(&tags, &slip));
                let found = if at % 2 == 0 {
                    differences(&right, &wrong)
                } else {
                    differences(&wrong, &right)
                };
                assert_eq!(found.len(), 1, "{rules}, round {round}, event {}: {found:?}", at + 1);
            }
        }
    }
}

#[test]
fn slips_on_both_sides_and_missing_stretches_are_each_one_difference() {
    let (tags, [full, short, _]) = spellings("british", 7);
    let (mut a, mut b) = (full.clone(), short);
    a.remove(150);
    b.drain(30..110);
    b.truncate(b.len() - 5);
    let expected = [
        format!("event {} / -", full[30..110].join(" ")),
        format!("event - / {}", full[150]),
        format!("event {} / -", full[full.len() - 5..].join(" ")),
    ];
    let found = differences(&written(&tags, &a), &written(&tags, &b));
    assert_eq!((found.len(), &found[0]), (3, &expected[0]), "{found:?}");
    assert!(found[1].starts_with(&expected[1][..12]) && found[2].ends_with(" / -"), "{found:?}");
}

#[test]
fn a_changed_roll_among_equal_ones_is_one_change() {
    let (a, b) = (game("[Rules \"tries=3\"] R2 R4 R4 Y1"), game("[Rules \"tries=3\"] R4 R4 R4 Y1"));
    assert_eq!(differences(&a, &b), ["event R2:- / R4:-"]);
}

#[test]
fn times_make_no_difference() {
    let sheet = |events: &str| format!("{PLAYERS}{events}\n");
    // The last move is a miscount, which is compared as it is written.
    let (north, south) = (sheet("R6:yard-1@1 R2:1-4@2.5"), sheet("R6:yard-1@3 R2:1-4"));
    assert_eq!(compare(&north, &south)["same"], true);
}
