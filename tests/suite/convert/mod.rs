//! `convert`, `fmt`, and JSON records as input.

mod csv;
mod cut_off;
mod files;
mod fmt;
mod games;
mod json_input;
mod layouts;
mod letters;
mod limits;
mod more_rules;
mod real_games;
mod round_trips;
mod schemas;

use serde_json::{Value, json};

use crate::support::{Run, run_with_input, verdicts};

const HEAD: &str = "[LDN \"1\"]\n[Red \"North\"]\n[Yellow \"South\"]\n[Rules \"nordic\"]\n\n";

/// A game in canonical form, if its events are.
fn game(events: &str) -> String {
    format!("{HEAD}1. {events}\n")
}

fn convert(format: &str, input: impl AsRef<[u8]>) -> Run {
    run_with_input(&["convert", "--to", format], input)
}

fn fmt(input: impl AsRef<[u8]>) -> Run {
    run_with_input(&["fmt"], input)
}

/// For each game `legal`, or the code of the fault that decides its verdict.
fn codes(input: impl AsRef<[u8]>) -> Vec<String> {
    let code = |verdict: &Value| {
        let last = verdict["faults"].as_array().unwrap().last();
        last.map_or("legal", |fault| fault["code"].as_str().unwrap()).to_owned()
    };
    verdicts(input).iter().map(code).collect()
}

/// What must survive any conversion of each game.
fn judgements(input: impl AsRef<[u8]>) -> Vec<Value> {
    let essence = |verdict: &Value| {
        let faults = verdict["faults"].as_array().unwrap().iter();
        let faults: Vec<_> =
            faults.map(|fault| json!([fault["code"], fault["event"], fault["move"]])).collect();
        #[rustfmt::skip]
        let kept = [
            "verdict", "id", "rules", "events", "position", "result", "ended", "declared", "scores",
            "dice", "filled", "players", "tags",
        ];
        json!([faults, kept.map(|field| &verdict[field])])
    };
    verdicts(input).iter().map(essence).collect()
}

fn gzipped(data: impl AsRef<[u8]>) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut gzip, data.as_ref()).unwrap();
    gzip.finish().unwrap()
}
