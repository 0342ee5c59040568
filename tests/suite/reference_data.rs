//! Games and cases judged by other implementations, which are kept outside the repository.

use serde_json::json;

use crate::support::{json_lines, mismatches, read, reference, run_with_input, verdicts};

pub const ARCHIVES: [&str; 8] = [
    "games/source-rules",
    "games/all-rules",
    "peers/openspiel",
    "peers/stacks-wars",
    "peers/ludo-king",
    "peers/ludopy",
    "peers/libreludo",
    "peers/biszaal",
];

/// Games under the rules that came with version 2 of the format.
pub const LATER_ARCHIVES: [&str; 3] =
    ["games/more-rules", "peers/alpha-brain", "peers/ludo-ai-agents"];

/// `rewrite` gives the text to verify, from an archive's LDN.
fn check_archives(archives: &[&str], rewrite: impl Fn(String) -> String) {
    let mut failures = Vec::new();
    for archive in archives {
        let verdicts = verdicts(rewrite(read(reference(&format!("{archive}.ldn")))));
        let expected = json_lines(&read(reference(&format!("{archive}.expected.jsonl"))));
        assert!(!expected.is_empty(), "{archive}");
        assert_eq!(verdicts.len(), expected.len(), "{archive}");
        for (verdict, expected) in verdicts.iter().zip(&expected) {
            failures.extend(
                mismatches(verdict, expected)
                    .iter()
                    .map(|mismatch| format!("{archive}#{}: {mismatch}", verdict["game"])),
            );
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[ignore = "needs the reference data"]
fn archives_get_their_expected_verdicts() {
    check_archives(&ARCHIVES, |ldn| ldn);
}

#[test]
#[ignore = "needs the reference data"]
fn archives_under_later_rules_get_their_expected_verdicts() {
    check_archives(&LATER_ARCHIVES, |ldn| ldn);
    check_archives(&LATER_ARCHIVES, |ldn| run_with_input(&["fmt"], ldn).stdout);
}

#[test]
#[ignore = "needs the reference data"]
fn archives_get_their_expected_verdicts_as_json() {
    check_archives(&ARCHIVES, |ldn| run_with_input(&["convert", "--to", "jsonl"], ldn).expect(0));
    check_archives(&LATER_ARCHIVES, |ldn| {
        run_with_input(&["convert", "--to", "jsonl"], ldn).stdout
    });
}

#[test]
#[ignore = "needs the reference data"]
fn rule_cases_get_their_expected_verdicts() {
    check_cases("cases/rules.tsv");
}

#[test]
#[ignore = "needs the reference data"]
fn cases_under_later_rules_get_their_expected_verdicts() {
    check_cases("cases/more-rules.tsv");
}

#[test]
#[ignore = "needs the reference data"]
fn cases_of_real_games_get_their_expected_verdicts() {
    check_cases("cases/real-games.tsv");
}

fn check_cases(file: &str) {
    let table = read(reference(file));
    let cases: Vec<[&str; 5]> = table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
        .collect();
    let games: String = cases
        .iter()
        .map(|[_, rules, position, events, _]| {
            format!("[Rules \"{rules}\"]\n[Position \"{position}\"]\n{events}\n")
        })
        .collect();
    let verdicts = run_with_input(&["verify", "--json", "--accept-rulings"], games).json();
    assert_eq!(verdicts.len(), cases.len());
    for ([name, .., expected], verdict) in cases.iter().zip(&verdicts) {
        let expected = match expected.split_once('@') {
            Some((code, event)) => {
                json!({"verdict": "illegal", "code": code, "event": event.parse::<u64>().unwrap()})
            }
            None => json!({"verdict": "legal", "position": expected}),
        };
        assert_eq!(mismatches(verdict, &expected), [""; 0], "{name}");
    }
}
