//! `standings`. Each expected figure is worked out from the scale and the rules.

mod captures;
mod folder;
mod results;
mod untidy;

use serde_json::Value;

use crate::support::{Run, run_with_input};

/// A game of these players, who take the colours from Red on. `rest` is any more tags, and the events.
fn game(names: &[&str], rest: &str) -> String {
    let colours = ["Red", "Green", "Yellow", "Blue"].iter().zip(names);
    let tags: String = colours.map(|(colour, name)| format!("[{colour} \"{name}\"]\n")).collect();
    format!("[LDN \"2\"]\n{tags}{rest}\n\n")
}

/// A game that is agreed before its first roll. The id keeps it apart from any like it.
fn agreed(id: usize, names: &[&str], result: &str) -> String {
    game(names, &format!("[Id \"{id}\"]\nend:agreed result:{result}"))
}

fn standings(flags: &[&str], games: &str) -> Run {
    run_with_input(&[&["standings"], flags].concat(), games)
}

/// These fields of each line of JSON, with spaces between them and commas between the lines.
fn fields(flags: &[&str], games: &str, names: &[&str]) -> String {
    let word = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    let line = |row: &Value| names.iter().map(|&it| word(&row[it])).collect::<Vec<_>>().join(" ");
    let rows = standings(&[flags, &["--json"]].concat(), games).json();
    rows.iter().map(line).collect::<Vec<_>>().join(", ")
}
