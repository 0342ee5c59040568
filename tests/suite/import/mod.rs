//! `import`.

mod bad_input;
mod formats;
mod held_sixes;
mod layout_files;
mod layouts;
mod lost_rows;
mod order;
mod proofs;
mod properties;
mod results;
mod server;
mod sheets;
mod synthetic;
mod turns;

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

#[test]
#[ignore = "needs the reference data"]
fn untidy_reference_logs_give_what_they_must() {
    let table = read(reference("inputs/expected.tsv"));
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let logs: Vec<_> = rows.filter(|row| !row[1].is_empty()).collect();
    assert!(!logs.is_empty());
    for log in logs {
        let (rules, flags) = log[1].split_at(log[1].find(" --").unwrap_or(log[1].len()));
        let run = import(std::fs::read(reference("inputs").join(log[0])).unwrap(), rules, flags);
        let found = if run.stdout.is_empty() { Vec::new() } else { verdicts(&run.stdout) };
        let count = |verdict: &str| found.iter().filter(|it| it["verdict"] == verdict).count();
        let is_right = match log[2].split_once(['*', '@']).unwrap_or((log[2], "")) {
            ("no-blame", _) => count("illegal") == 0,
            ("illegal", event) => {
                found.len() == 1 && found[0]["faults"][0]["event"].as_u64() == event.parse().ok()
            }
            (_, games) => {
                run.status == 0 && count("legal") == games.parse().unwrap_or(found.len().max(1))
            }
        };
        assert!(is_right, "{}: {}{found:?}", log[0], run.stderr);
    }
}

/// The one game that a log gives must have these events, and be legal.
#[track_caller]
fn assert_gives(log: impl AsRef<[u8]>, rules: &str, flags: &str, expected: &str) -> String {
    let ldn = import(log, rules, flags).expect(0);
    assert_eq!(events(&ldn), [expected]);
    assert_eq!(verdicts(&ldn)[0]["verdict"], "legal", "{ldn}");
    ldn
}
