//! What the app asks of the library: rulings on tried moves, forms, views and analyses.

use ludo_replay::api::board::Options;
use ludo_replay::api::dice::{DiceTests, rolls};
use ludo_replay::api::score::{Entry, ScoreKeeper, Seating, first_record};
use ludo_replay::api::{self, Input, compare, detect, question, rule_form::rule_form};
use serde_json::{Value, from_value, json, to_value};

fn ask(rules: &str, pieces: Value, rest: Value) -> Value {
    let mut question = rest;
    question["board"] = json!({"rules": rules, "pieces": pieces});
    to_value(question::ask(&from_value(question).unwrap()).unwrap()).unwrap()
}

fn red(from: &str, to: &str) -> Value {
    json!({"colour": "R", "from": from, "to": to})
}

fn game(text: &str) -> Input {
    api::read(text.as_bytes(), "game").unwrap().one(None).unwrap()
}

#[test]
fn a_forbidden_move_gets_its_rule_and_the_rule_that_allows_it() {
    let pieces = json!({"R": ["1", "28"], "Y": ["31", "31"]});
    let answer = ask("british", pieces, json!({"roll": [5], "tried": [red("28", "33")]}));
    assert_eq!(answer["legal"], json!([{"text": "Moving from 1 to 6", "steps": [red("1", "6")]}]));
    let ruling = &answer["ruling"];
    assert_eq!(ruling["verdict"], "no");
    assert_eq!(ruling["explanation"], "Red cannot pass Yellow's blockade on 31.");
    assert!(!ruling["rule"].as_str().unwrap().contains('='));
    let other = ruling["allowed_under"][0]["rules"].as_str().unwrap();
    assert!(other.starts_with("british stack="), "{other}");
}

#[test]
fn a_capture_need_not_be_claimed() {
    let pieces = json!({"R": ["2"], "Y": ["5"]});
    let answer = ask("british", pieces, json!({"roll": [3], "tried": [red("2", "5")]}));
    assert_eq!(answer["ruling"]["verdict"], "yes");
    assert!(answer["ruling"]["explanation"].as_str().unwrap().contains("capturing Yellow"));
}

#[test]
fn the_first_of_two_moves_is_allowed_until_the_player_stops() {
    let verdict = |is_whole| {
        let rest = json!({"roll": [3, 5], "tried": [red("2", "5")], "is_whole": is_whole});
        ask("nigerian", json!({"R": ["2", "10"], "Y": []}), rest)["ruling"]["verdict"].clone()
    };
    assert_eq!(verdict(false), "so_far");
    assert_eq!(verdict(true), "no");
}

#[test]
fn sixes_and_captures_count_only_under_rules_that_care() {
    let verdict = |rules, sixes| {
        let rest =
            json!({"roll": [6], "sixes": sixes, "captured": ["R"], "tried": [red("2", "8")]});
        ask(rules, json!({"R": ["2"], "Y": []}), rest)["ruling"]["verdict"].clone()
    };
    assert_eq!(verdict("british", 2), "yes");
    assert_eq!(verdict("indian", 1), "yes");
    assert_eq!(verdict("indian", 2), "no");
}

#[test]
fn a_board_that_cannot_be_played_on_is_drawn_with_its_problem() {
    for (rules, pieces, problem) in [
        ("nordic", json!({"R": ["5", "5"], "Y": []}), "Red has two pieces on 5"),
        ("nordic pieces=1", json!({"R": ["goal"], "Y": []}), "Red won"),
        ("nordic pieces=1 play-on=on", json!({"R": ["goal"], "Y": []}), "Red won"),
        ("nordic teams=on", json!({"R": [], "Y": []}), "The rule “Teams” needs four players"),
    ] {
        let answer = ask(rules, pieces, json!({"roll": [6]}));
        assert!(answer["problem"].as_str().unwrap().starts_with(problem), "{}", answer["problem"]);
        assert_eq!(answer["legal"], json!([]));
    }
}

#[test]
fn a_form_holds_a_clash_and_names_its_topics() {
    let change = |option: &str, value: &str| (option.to_owned(), value.to_owned());
    let base = "nordic".parse().unwrap();
    let form = rule_form(&base, &[change("jumps", "on")]).unwrap();
    assert_eq!(form.rules, None);
    assert_eq!(form.clash.unwrap(), "The choices for “Jumps” and “Turning in” do not go together.");
    let form = rule_form(&base, &[change("jumps", "on"), change("home-entry", "forced")]).unwrap();
    assert_eq!(form.rules.unwrap(), "nordic jumps=on home-entry=forced");
}

#[test]
fn score_is_kept_from_json_with_the_seats_of_the_board() {
    let look = json!({
        "rules": "british", "seats": ["R", "Y", "G", "B"], "direction": "counter-clockwise",
        "names": {"R": "A \"b\"", "Y": ""},
    });
    let text = first_record(&from_value::<Options>(look).unwrap()).unwrap();
    let mut keeper = ScoreKeeper::resume(text.as_bytes(), "game", &Seating::default()).unwrap();
    let entries = json!([{"first": "Y"}, {"roll": [6]}, {"roll": [6]}]);
    for entry in from_value::<Vec<Entry>>(entries).unwrap() {
        keeper.enter(entry).unwrap();
    }
    let view = keeper.score_view().unwrap();
    assert_eq!((view.direction, view.names["R"].as_str()), ("counter-clockwise", "A \"b\""));
    let mut choices: Vec<_> = view.choices.iter().map(|it| it.text.as_str()).collect();
    choices.sort_unstable();
    assert_eq!(choices, ["Moving from 14 to 20", "Moving from the yard to 14"]);
}

#[test]
fn analyses_are_told_with_no_notation_or_flag() {
    let games = ["R6:yard-1 R4:1-5 Y3:-\n", "R6:yard-1 R3:1-5 Y3:-\n"].map(game);
    let pair = compare::Pair::new([&games[0], &games[1]], &compare::Options::default());
    let compared = pair.compare().story();
    assert_eq!(compared.headline, "1 difference. Only A is legal.");
    let mut dice = DiceTests::default();
    dice.add(&rolls(&games[1], None).unwrap());
    assert_eq!(dice.story().headline, "Too few rolls to tell");
    let found = detect::detect(&games[..1]).unwrap().story();
    assert_eq!(found.rule_sets[0], "nordic");
    for story in [compared, dice.story(), found] {
        let words = story.parts.iter().flat_map(|part| &part.lines).chain(&story.notes);
        for line in words {
            assert!(!["R4:", "event", "`", "--"].iter().any(|it| line.contains(it)), "{line}");
        }
    }
}
