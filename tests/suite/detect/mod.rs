//! `detect`, and `rules`, which puts its answers in words.

mod rules;
mod search;

use ludo_replay::api;
use serde_json::{Value, json};

use crate::support::{Run, run, run_with_input};

const PLAYERS: &str = "[Red \"\"]\n[Yellow \"\"]\n";

fn detect(text: &str) -> Run {
    run_with_input(&["detect", "--json"], text)
}

fn answers(text: &str) -> Vec<Value> {
    let found = detect(text);
    assert_eq!(found.status, 0, "{text}{}{}", found.stdout, found.stderr);
    found.json()
}

fn game(events: &str) -> String {
    format!("{PLAYERS}{events}\n")
}

fn from_position(position: &str, events: &str) -> String {
    format!("[Position \"{position}\"]\n{events}\n")
}

fn has(list: &Value, word: &str) -> bool {
    list.as_array().unwrap().iter().any(|item| item == word)
}

#[test]
fn the_sample_is_british_with_two_overrides() {
    let text = run(&["detect", "examples/games/unknown-rules.ldn"]).expect(0);
    assert_eq!(text.lines().nth(2), Some("  british open=1,6 three-sixes=void"), "{text}");
    assert!(
        text.replace('\n', " ").contains("options of the first rule set, so yours may"),
        "{text}"
    );
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

#[test]
fn rules_tags_are_ignored_even_if_bad_or_lost() {
    for tag in ["[Rules \"german\"]", "[Rules \"no such thing\"]", "[Variant \"british\"]"] {
        assert_eq!(answers(&format!("{tag}\n{}", game("R6:yard-1")))[0]["rules"], "nordic");
    }
}

#[test]
fn a_set_of_several_members_is_one_override() {
    let found = answers(&game("R1:yard-1 Y3:yard-27 R2:1-3 Y2:27-29 R6:yard-1"));
    assert_eq!(found[0]["rules"], "nordic open=1,3,6");
    assert_eq!(found[0]["overrides"], json!(["open=1,3,6"]));
}

#[test]
fn no_answer_only_adds_to_another() {
    let found = answers(&game("R6:yard-1 R2:1-3 Y1:-"));
    let rules: Vec<_> = found.iter().map(|line| line["rules"].as_str().unwrap()).collect();
    assert_eq!(rules[..4], ["nordic", "british", "indian", "globe-star"]);
    assert!(!rules.iter().any(|rules| rules.starts_with("nordic ")), "{rules:?}");
}

#[test]
fn options_are_untested_until_an_event_depends_on_them() {
    let before = &answers(&game("R6:yard-1"))[0];
    assert!(has(&before["untested"], "tries") && !has(&before["untested"], "entry"));
    assert!(has(&before["also_fits"], "open=1,6"));
    let after = &answers(&game("R1:- Y6:yard-27"))[0];
    assert!(!has(&after["untested"], "tries") && !has(&after["also_fits"], "open=1,6"));
}

#[test]
fn a_capture_that_is_only_read_into_a_move_is_flagged() {
    let text = from_position("R:2 Y:4 turn:R", "R2:2-4");
    let found = answers(&text);
    assert_eq!((&found[0]["rules"], &found[0]["unmarked"]), (&json!("nordic"), &json!(1)));
    assert!(found.iter().any(|line| line["rules"] == "nordic safe=own-start,4"), "{found:?}");
    let said = run_with_input(&["detect"], text).expect(0);
    assert!(said.contains("only if 1 event did more than is written"), "{said}");
}

#[test]
fn among_equals_the_one_that_adds_nothing_comes_first() {
    let found = answers(&from_position("R:7 Y:9 turn:R", "R2:7-9"));
    assert_eq!((&found[0]["rules"], &found[0]["unmarked"]), (&json!("indian"), &json!(0)));
}

#[test]
fn claims_and_own_numbering_are_evidence() {
    let quick = from_position("R:h5 Y:30 turn:R", "R1:h5-goal result:R");
    assert_eq!(answers(&quick)[0]["rules"], "indian-quick");
    let own = "[Numbering \"own\"]\n[Position \"R:36 Y:3 turn:R\"]\nR1:36x37\n";
    assert_eq!(answers(own)[0]["rules"], "british-long");
}

#[test]
fn the_event_that_nothing_explains_is_named() {
    let text = game("R6:yard-1") + &game("R6:yard-1 R2:1-3 Y1:- R4:3-9");
    let found = detect(&text);
    assert_eq!(found.status, 1);
    let [line] = &found.json()[..] else { panic!("{}", found.stdout) };
    let facts = ["rules", "game", "event", "code", "best_try", "alone", "gave_up"];
    assert_eq!(
        Value::from_iter(facts.map(|fact| line[fact].clone())),
        json!([null, 2, 4, "wrong-distance", "nordic", null, false])
    );
    let said = run_with_input(&["detect"], text).expect(1);
    assert!(said.contains("No rule set fits.\nNone explains event 4 of -#2"), "{said}");
    for hint in [
        "1 of the 2 games is legal under",
        "a bug",
        "a rule that",
        "a move may be missing",
        "[Numbering \"own\"]",
    ] {
        assert!(said.replace('\n', " ").contains(hint), "{said}");
    }
}

#[test]
fn games_under_different_rules_are_told_from_a_bad_game() {
    let found = detect(&(game("R6:yard-1") + &game("R6+2:yard-1")));
    assert_eq!(found.status, 1);
    assert_eq!(found.json()[0]["alone"], "nordic dice=choose");
}

#[test]
fn what_no_rules_can_read_exits_with_2() {
    let texts = [
        (game("R6:yard-1") + &game("R7:yard-1"), "syntax"),
        (game("R6:yard-1 R2+3:1-6"), "syntax"),
        (from_position("R:goal,goal,goal,goal Y:3 turn:R", ""), "bad-position"),
    ];
    for (text, code) in texts {
        let found = detect(&text);
        assert!(found.stderr.contains(code), "{}", found.stderr);
        assert_eq!(found.expect(2), "");
    }
    assert_eq!(run(&["detect", "examples/games/unknown-rules.ldn", "no-such.ldn"]).expect(2), "");
}

#[test]
fn an_ambiguous_short_form_is_not_blamed_on_a_player() {
    // Under nordic the 4 may turn in or go round, so what follows cannot be judged.
    let found = detect(&from_position("R:50 Y:30 turn:R", "R4:50 Y1:30 R1:2 Y1:31 R1:h3"));
    assert!(found.stderr.contains("ambiguous"), "{}{}", found.stdout, found.stderr);
    assert_eq!(found.expect(2), "");
}

#[test]
fn a_game_without_its_passes_is_explained() {
    let found = answers(&game("omits:passes R2:yard-1 Y2:yard-27 R3:1-4"));
    assert_eq!(found[0]["overrides"], json!(["open=2,6"]));
}

#[test]
fn the_rules_that_fit_most_games_are_given_even_if_the_first_is_not_among_them() {
    let texts = [
        "R1:- Y1:- R6:yard-1",
        "R1:yard-1 Y2:-",
        "R6:yard-6 Y1:yard-27",
        "R6:yard-1 R1:1-5",
        "R1:yard-1 Y1:yard-27",
    ];
    let partial = &detect(&texts.map(game).concat()).json()[0]["partial"];
    assert!(partial["legal"].as_u64() >= Some(3), "{partial}");
    assert_eq!(partial["rest"], json!([{"file": "-", "game": 1}, {"file": "-", "game": 4}]));
}

#[test]
fn another_order_of_seats_is_found_for_all_the_games_or_for_each() {
    let (next, last) = (game("R6:yard-1 R1:1-2 Y6:yard-14"), game("R6:yard-1 R1:1-2 Y6:yard-40"));
    let found = &answers(&next)[0];
    assert_eq!(
        (&found["rules"], &found["seats"]),
        (&json!("nordic"), &json!("red yellow green blue"))
    );

    let partial = &detect(&(next + &last)).json()[0]["partial"];
    let seats = partial["reseated"].as_array().unwrap().iter().map(|game| &game["seats"]);
    assert_eq!(seats.collect::<Vec<_>>(), ["red yellow green blue", "red green blue yellow"]);
}

#[test]
fn two_dice_that_no_rules_explain_are_no_syntax_error() {
    let text = format!("[Rules \"nordic dice=choose\"]\n{}", game("R6+3:yard-4 Y1+2:- R2+2:4-6"));
    let found = detect(&(text + "Y6+1:yard-27 Y1+2:27-28\n"));
    assert_eq!((found.status, found.stderr.as_str()), (1, ""));
}

#[test]
fn the_library_gives_each_outcome_in_one_form() {
    let outcome = |events: &str| {
        let text = game(events);
        let games = [api::read(text.as_bytes(), "-").unwrap().one(None).unwrap()];
        let found = api::detect::detect(&games).unwrap();
        (serde_json::to_value(&found).unwrap(), found.text(Default::default()))
    };
    let (fits, text) = outcome("R6:yard-1");
    assert_eq!(
        (&fits["outcome"], &fits["rule_sets"][0]["rules"]),
        (&json!("fits"), &json!("nordic"))
    );
    assert!(text.starts_with("The game is legal"), "{text}");
    assert_eq!(outcome("R6:yard-1 R1:1-9").0["misfit"]["event"], 2);
    let (unreadable, text) = outcome("R7:yard-1");
    assert_eq!(unreadable["unreadable"][0]["faults"][0]["code"], "syntax");
    assert!(text.starts_with("error[syntax]"), "{text}");
}
