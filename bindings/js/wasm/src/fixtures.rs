//! The test cases for other Ludo programs.

use ludo_replay::api::fixtures::{self, Kit};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::exchange::{Result, parsed, to_json};

/// A file, and JSON that says what it is.
#[wasm_bindgen(getter_with_clone)]
pub struct File {
    pub about: String,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
pub fn move_cases(rules: Option<String>) -> Result {
    Ok(fixtures::moves(parsed(rules.as_deref())?))
}

/// Each is about its path and its expected verdicts.
#[wasm_bindgen]
pub fn record_cases() -> Vec<File> {
    let records = fixtures::records().into_iter();
    records
        .map(|it| File { about: to_json(&(it.path, it.expected)), bytes: it.bytes.into() })
        .collect()
}

/// Each is about its path.
#[wasm_bindgen]
pub fn kit_files(rules: Option<String>) -> Result<Vec<File>> {
    let kit = Kit::new(parsed(rules.as_deref())?);
    Ok(kit
        .files()
        .map(|(path, bytes)| File { about: to_json(&path), bytes: bytes.into() })
        .collect())
}

/// What to say once the kit is in a folder: as data, and in words.
#[wasm_bindgen]
pub fn kit_written(rules: Option<String>, folder: &str) -> Result {
    let written = Kit::new(parsed(rules.as_deref())?).written_to(folder);
    Ok(to_json(&(&written, format!("{}\n{}\n", written.summary(), written.next_step()))))
}
