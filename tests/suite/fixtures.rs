//! Every record under `fixtures/` gets the verdict that its folder's `expected.jsonl` gives.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{json_lines, mismatches, path, read, run_in};

const FOLDERS: [&str; 7] =
    ["faq", "faults", "options", "reading", "real-games", "reports", "variants"];

fn expected_in(folder: &str) -> Vec<Value> {
    json_lines(&read(path(&format!("fixtures/{folder}/expected.jsonl"))))
}

#[test]
fn each_record_gets_its_expected_verdict() {
    let mut failures = Vec::new();
    for name in FOLDERS {
        let folder = path("fixtures").join(name);
        let mut files: Vec<_> = folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        files.retain(|file| file.contains(".ldn"));
        let verdicts =
            run_in(&folder, &[vec!["verify".to_owned(), "--json".to_owned()], files].concat(), "")
                .json();
        let expected = expected_in(name);
        let games = |lines: &[Value]| -> BTreeSet<_> {
            lines.iter().map(|line| format!("{}#{}", line["file"], line["game"])).collect()
        };
        failures.extend(
            games(&verdicts)
                .symmetric_difference(&games(&expected))
                .map(|game| format!("{name}/{game} is not both found and expected")),
        );
        for mut line in expected {
            let Some(verdict) = verdicts
                .iter()
                .find(|verdict| verdict["file"] == line["file"] && verdict["game"] == line["game"])
            else {
                continue;
            };
            if line["verdict"] != "unreadable" && line.get("warnings").is_none() {
                line["warnings"] = json!([]);
            }
            failures.extend(
                mismatches(verdict, &line)
                    .iter()
                    .map(|mismatch| format!("{name}/{}: {mismatch}", line["file"])),
            );
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_code_in_the_spec_has_a_fixture() {
    let lines: Vec<_> = FOLDERS.into_iter().flat_map(expected_in).collect();
    let codes = lines
        .iter()
        .flat_map(|line| line["warnings"].as_array().into_iter().flatten().chain([&line["code"]]));
    // These arise only from flags of `verify`, and are tested with it.
    let covered: BTreeSet<_> =
        codes.filter_map(Value::as_str).chain(["wrong-digest", "no-proof", "ruling"]).collect();
    let spec = read(path("spec/faults.md"));
    let specified: BTreeSet<_> =
        spec.lines().filter_map(|line| line.strip_prefix("### ")?.split(' ').next()).collect();
    assert_eq!(covered, specified);
}
