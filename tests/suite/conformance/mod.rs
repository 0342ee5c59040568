//! `fixtures`, `conform` and `engine`.

mod engine;
mod kit;
#[cfg(unix)]
mod misbehaviour;
mod runs;

use serde_json::Value;

use crate::support::{path, read};

#[track_caller]
fn assert_fits(schema: &str, values: &[Value]) {
    let schema = serde_json::from_str(&read(path(&format!("spec/{schema}.schema.json")))).unwrap();
    let validator = jsonschema::validator_for(&schema).unwrap();
    for value in values {
        if let Err(error) = validator.validate(value) {
            panic!("{error}");
        }
    }
    assert!(!validator.is_valid(&serde_json::json!([{"id": "bare"}])));
}
