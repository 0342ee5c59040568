//! Each `console` block of the README, the docs and the spec prints what it shows.
//!
//! A page's commands run in order, by `sh`, in a fresh folder that holds a copy of `examples/games`.
//! A line `...` stands for any number of lines.

#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::{BINARY, Block, blocks, path};

#[test]
fn commands_print_what_the_docs_show() {
    let blocks: Vec<_> = blocks().into_iter().filter(|block| block.info == "console").collect();
    assert!(!blocks.is_empty());
    let failures: Vec<_> =
        blocks.chunk_by(|one, other| one.page == other.page).flat_map(check_page).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn check_page(blocks: &[Block]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("examples/games");
    std::fs::create_dir_all(&games).unwrap();
    for entry in path("examples/games").read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(entry.path(), games.join(entry.file_name())).unwrap();
    }
    let mut failures = Vec::new();
    for block in blocks {
        for part in format!("\n{}", block.text).split("\n$ ").skip(1) {
            let lines: Vec<_> = part.lines().collect();
            let (command, shown) =
                lines.split_at(1 + lines.iter().take_while(|line| line.ends_with('\\')).count());
            let printed = run_shell(&command.join("\n"), folder.path());
            if !matches(shown, &printed.trim_end().lines().collect::<Vec<_>>()) {
                failures.push(format!("{}: `{}` printed\n{printed}", block.place, command[0]));
            }
        }
    }
    failures
}

fn run_shell(command: &str, folder: &Path) -> String {
    let search_path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1\n{command}")]).current_dir(folder).stdin(Stdio::null());
    String::from_utf8(shell.env("PATH", search_path).env("NO_COLOR", "1").output().unwrap().stdout)
        .unwrap()
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        ([line, rest @ ..], [first, others @ ..]) => {
            line.trim_end() == first.trim_end() && matches(rest, others)
        }
        _ => printed.is_empty() && shown.iter().all(|line| line.is_empty()),
    }
}
