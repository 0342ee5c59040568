//! `import`.

mod bad_input;
mod formats;
mod layouts;
mod results;
mod synthetic;

use crate::support::{Run, json_lines, mismatches, read, reference, run, run_with_input, verdicts};

/// Imports a log from standard input. The flags have spaces between them.
fn import(log: impl AsRef<[u8]>, rules: &str, flags: &str) -> Run {
    let arguments = ["import", "--rules", rules].into_iter().chain(flags.split_whitespace());
    run_with_input(&arguments.collect::<Vec<_>>(), log)
}

/// Each game's events, with spaces between them.
fn events(ldn: &str) -> Vec<String> {
    let games = synthetic::records(ldn).into_iter();
    games
        .map(|game| game.events().map(|event| event.to_string()).collect::<Vec<_>>().join(" "))
        .collect()
}

/// Standard error must hold the words, however its lines are broken.
#[track_caller]
fn assert_says(run: &Run, words: &str) {
    let said = run.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(said.contains(words), "{words:?} is not in:\n{}", run.stderr);
}

#[test]
#[ignore = "needs the reference data"]
fn reference_logs_need_only_their_rules() {
    let logs = json_lines(&read(reference("logs/expected.jsonl")));
    assert!(!logs.is_empty());
    for log in logs {
        let path = reference("logs").join(log["log"].as_str().unwrap());
        let rules = log["rules"].as_str().unwrap();
        let found = verdicts(run(&["import", path.to_str().unwrap(), "--rules", rules]).expect(0));
        let expected = log["games"].as_array().unwrap();
        assert_eq!(found.len(), expected.len(), "{}", path.display());
        for (verdict, expected) in found.iter().zip(expected) {
            assert_eq!(mismatches(verdict, expected), [""; 0], "{}", path.display());
        }
    }
}
