//! `conform` against engines that keep to the protocol.

use serde_json::json;

use crate::support::{BINARY, Run, read, run};

fn against(rules: &str, played: &[&str], flags: &[&str]) -> Run {
    let conform = ["conform", "--rules", rules, "--positions", "50"];
    run(&[&conform, flags, &["--", BINARY, "engine"], played].concat())
}

#[test]
fn our_engine_passes_each_preset() {
    for rules in ["nordic", "british", "british-long", "indian", "globe-star", "german", "swedish"]
    {
        let lines = against(rules, &[], &["--json"]).json();
        assert_eq!(lines.len(), 1, "{}", lines[0]);
        let summary = json!([lines[0]["passed"], lines[0]["skipped"], lines[0]["unchecked"]]);
        assert_eq!(summary, json!([true, 0, {}]));
    }
}

#[test]
fn a_changed_option_fails_with_a_minimal_case_in_json_and_junit() {
    let folder = tempfile::tempdir().unwrap();
    let xml = folder.path().join("ludo.xml");
    let flags = ["--json", "--junit", xml.to_str().unwrap()];
    let run = against("british", &["--rules", "british idle-six=pass"], &flags);
    let [failure, summary] = &run.json()[..] else { panic!("{}", run.stdout) };
    assert_eq!((run.status, &summary["matches"]), (1, &json!("british idle-six=pass")));
    assert_eq!(failure["message"], "the wrong player rolls after a six with no move");
    // The least that stops a six is a blockade on the start.
    assert_eq!(failure["request"]["position"], "R:yard,yard,yard,yard Y:yard,yard,1,1 turn:R");
    assert_eq!(failure["expected"]["after"]["turn"], "red");
    assert_eq!(failure["got"]["after"]["turn"], "yellow");

    let xml = read(xml);
    let failures = xml.matches("<failure ").count();
    assert!(failures > 0 && xml.contains(&format!("failures=\"{failures}\"")));
    let tests = xml.matches("<testcase ").count();
    for element in ["<testsuites ", "<testsuite "] {
        let tag = xml.lines().find(|line| line.contains(element)).unwrap();
        let totals =
            format!("tests=\"{tests}\" failures=\"{failures}\" errors=\"0\" skipped=\"0\" time=\"");
        let (_, time) = tag.split_once(&totals).expect(tag);
        assert!(time.trim_end_matches(['"', '>']).parse::<f64>().unwrap() > 0.0);
    }
    assert_eq!(xml.matches(" time=\"").count(), tests + 2);
}

#[test]
fn a_report_fits_the_terminal() {
    let report = against("indian", &["--rules", "swedish"], &[]).expect(1);
    assert!(report.contains("it passes with\n  --rules \"swedish\""), "{report}");
    assert_eq!(report.lines().find(|line| line.chars().count() > 80), None);
}

#[test]
fn an_engine_that_cannot_be_started_is_wrong_usage() {
    let run = run(&["conform", "--", "./no-such-engine"]);
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("cannot start the engine ./no-such-engine"), "{}", run.stderr);
}

#[test]
fn a_command_in_quotes_gets_a_hint() {
    assert!(run(&["conform", "--", "python3 adapter.py"]).stderr.contains("leave out the quotes"));
}

#[test]
fn the_default_rules_are_announced() {
    let run = run(&["conform", "--positions", "0", "--", BINARY, "engine"]);
    assert!(run.stderr.starts_with("note: testing under nordic"), "{}", run.stderr);
    assert_eq!(against("british", &[], &[]).stderr, "");
}

#[test]
fn our_own_engine_passes_under_the_rules_of_version_2() {
    let shared = "nigerian teams=neighbours partner=shared rerolls=on";
    let others = ["indian rolls=pooled", "indian three-sixes=undo entrance=late", shared];
    for rules in ["nigerian", "pakistani", "indian-quick", "points"].into_iter().chain(others) {
        let flags = ["conform", "--rules", rules, "--positions", "100", "--json", "--"];
        let run = crate::support::run(&[&flags[..], &[crate::support::BINARY, "engine"]].concat());
        let summary = &run.json()[0];
        assert!(summary["passed"] == true && summary["scenes"].as_u64() > Some(50), "{summary}");
        assert_eq!(summary["unchecked"], serde_json::json!({}));
    }
}

#[test]
fn players_are_a_number_or_colours_that_the_rules_can_seat() {
    for (players, named) in
        [("2", json!(["red", "yellow"])), ("blue,green", json!(["green", "blue"]))]
    {
        let summary = against("british", &[], &["--json", "--players", players]).json().remove(0);
        assert_eq!((&summary["passed"], &summary["players"]), (&json!(true), &named));
    }
    for (rules, players) in [("british", "5"), ("british", "red"), ("british teams=on", "2")] {
        assert_eq!(against(rules, &[], &["--players", players]).expect(2), "");
    }
}
