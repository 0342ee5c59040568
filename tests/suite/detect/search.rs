//! The rules that games were played by are an answer, so none that `detect` gives may be longer.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::Value;

use super::answers;
use crate::support::{json_lines, path, read, reference, run, run_with_input, verdicts};

fn length(rules: &Value) -> usize {
    rules.as_str().unwrap().split(' ').count()
}

#[track_caller]
fn check(found: &[Value], played: &Value) {
    let first = found.first().filter(|line| line["rules"].is_string() && line["gave_up"] == false);
    assert!(
        first.is_some_and(|line| length(&line["rules"]) <= length(played)),
        "{played} {found:?}"
    );
    assert!(found.is_sorted_by_key(|line| length(&line["rules"])), "{found:?}");
}

/// Without `x`, or without any destination.
fn blurred(text: &str, keeps_destinations: bool) -> String {
    let blur_move = |written: &str| match written.split_once(['-', 'x']) {
        Some((from, to)) if !from.is_empty() && !from.ends_with(':') => {
            if keeps_destinations {
                format!("{from}-{to}")
            } else {
                from.to_owned()
            }
        }
        _ => written.to_owned(),
    };
    let blur = |word: &str| {
        let is_event = word.contains(':') && word.starts_with(char::is_uppercase);
        if is_event {
            word.split('/').map(blur_move).collect::<Vec<_>>().join("/")
        } else {
            word.to_owned()
        }
    };
    let lines = text.lines().map(|line| line.split(' ').map(blur).collect::<Vec<_>>().join(" "));
    lines.map(|line| line + "\n").collect()
}

#[test]
fn random_rules_are_found_however_the_moves_are_written() {
    let mut chance = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    let mut pick = |list: &[Value]| list[chance.next_u32() as usize % list.len()].clone();
    let (presets, options) =
        (run(&["rules", "--json"]).json(), run(&["rules", "--options", "--json"]).json());
    let word = |value: &Value| value.as_str().unwrap().to_owned();
    let mut checked = 0;
    for seed in 0..48 {
        let mut rules = word(&pick(&presets)["preset"]);
        for _ in 0..3 {
            let option = pick(&options);
            let mut value = || word(&pick(option["values"].as_array().unwrap())["value"]);
            let value = if option["set"] == true { value() + "," + &value() } else { value() };
            rules += &format!(" {}={value}", word(&option["option"]));
        }
        let players = if rules.contains("teams=") { "4" } else { "2" };
        let seed_text = seed.to_string();
        let made =
            run(&["generate", "--seed", &seed_text, "--players", players, "--rules", &rules]);
        let text = if seed % 3 == 0 { made.stdout } else { blurred(&made.stdout, seed % 3 == 1) };
        // Some combinations are refused, and some short forms are ambiguous.
        let verdict = verdicts(&text).remove(0);
        if verdict["verdict"] != "legal" {
            continue;
        }
        let found = answers(&text);
        check(&found, &verdict["rules"]);
        for line in &found {
            run_with_input(&["verify", "--rules", &word(&line["rules"])], &text).expect(0);
        }
        checked += 1;
    }
    assert!(checked >= 12, "{checked}");
}

#[test]
fn a_later_preset_is_named_however_many_overrides_it_needs() {
    let rules = "nigerian board=68 pieces=3 entrance=late column=long";
    let text = run(&["generate", "--seed", "1", "--players", "2", "--rules", rules]).expect(0);
    check(&answers(&text), &rules.into());
}

fn check_each_legal_game(file: &str) -> usize {
    let mut legal = run(&["verify", "--json", file]).json();
    legal.retain(|verdict| verdict["verdict"] == "legal");
    for verdict in &legal {
        let (file, game) = (verdict["file"].as_str().unwrap(), verdict["game"].to_string());
        check(&run(&["detect", "--json", "--game", &game, file]).json(), &verdict["rules"]);
    }
    legal.len()
}

#[test]
fn every_legal_fixture_of_an_option_is_explained() {
    let expected = read(path("fixtures/options/expected.jsonl"));
    let legal = json_lines(&expected).iter().filter(|line| line["verdict"] == "legal").count();
    let files = path("fixtures/options").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let records = files.filter(|file| file.extension().is_some_and(|ending| ending == "ldn"));
    let checked: usize = records.map(|file| check_each_legal_game(file.to_str().unwrap())).sum();
    assert_eq!(checked, legal);
}

#[test]
#[ignore = "needs the reference data"]
fn every_legal_reference_game_is_explained() {
    for file in [
        "games/all-rules.ldn",
        "games/more-rules.ldn",
        "peers/openspiel.ldn",
        "peers/stacks-wars.ldn",
    ] {
        assert!(check_each_legal_game(reference(file).to_str().unwrap()) > 0);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn the_rules_of_other_engines_are_found_without_their_tags() {
    for file in ["peers/alpha-brain.ldn", "peers/ludo-ai-agents.ldn"] {
        let text = read(reference(file));
        let lines = text.lines().filter(|line| !line.starts_with("[Rules "));
        let untagged: String = lines.map(|line| format!("{line}\n")).collect();
        let found = answers(&untagged);
        check(&found, &verdicts(&text)[0]["rules"]);
        let rules = found[0]["rules"].as_str().unwrap();
        run_with_input(&["verify", "--rules", rules], &untagged).expect(0);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn the_games_that_an_engines_bug_spoils_are_told_from_the_rest() {
    let found =
        run(&["detect", "--json", reference("peers/libreludo.ldn").to_str().unwrap()]).json();
    let partial = &found[0]["partial"];
    let rest =
        partial["rest"].as_array().unwrap().iter().map(|game| game["game"].as_u64().unwrap());
    assert_eq!(rest.collect::<Vec<_>>(), [3, 5, 6, 11]);
    assert_eq!(partial["code"], "wrong-turn");
}
