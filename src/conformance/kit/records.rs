//! The record fixtures: LDN files, each with the verdicts that its games should get.

use serde_json::Value;

use super::embedded::{FIXTURES, embedded, name_of};

/// Each folder of records has this file, with a line for each game.
const EXPECTED: &str = "expected.jsonl";

/// A file for a reader of LDN to try.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RecordFile {
    /// Within the kit's folder, such as `faults/blockade.ldn`.
    pub path: String,
    /// Some files are not UTF-8, on purpose.
    pub bytes: &'static [u8],
    /// Its lines of `expected.jsonl`, one for each game. `fixtures/README.md` gives the fields.
    pub expected: Vec<Value>,
}

/// Every LDN file of the kit, with the expected verdict of each of its games.
pub fn records() -> Vec<RecordFile> {
    let mut files: Vec<RecordFile> = Vec::new();
    for folder in FIXTURES.dirs() {
        let folder = name_of(folder.path());
        let Some(lines) = FIXTURES.get_file(format!("{folder}/{EXPECTED}")) else { continue };
        for expected in serde_json::Deserializer::from_slice(lines.contents()).into_iter() {
            let expected: Value = expected.expect("a test reads the expected verdicts");
            let path = format!("{folder}/{}", expected["file"].as_str().unwrap_or_default());
            match files.iter_mut().rfind(|file| file.path == path) {
                Some(file) => file.expected.push(expected),
                None => {
                    let bytes = embedded(&path);
                    files.push(RecordFile { path, bytes, expected: vec![expected] });
                }
            }
        }
    }
    files
}
