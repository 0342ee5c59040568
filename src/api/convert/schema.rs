//! Keeps the schemas in `spec/` the same as the types that are written.

use std::path::Path;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;

use crate::api::convert::{RecordJson, VerdictJson};

fn check<T: JsonSchema>(name: &str) {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    let schema =
        serde_json::to_string_pretty(&generator.into_root_schema_for::<T>()).unwrap() + "\n";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("spec").join(name);
    if std::env::var_os("LUDO_UPDATE").is_some() {
        std::fs::write(&path, &schema).unwrap();
    }
    let is_current = std::fs::read_to_string(&path).is_ok_and(|stored| stored == schema);
    assert!(is_current, "spec/{name} is stale: run LUDO_UPDATE=1 cargo test --lib schema");
}

#[test]
fn the_stored_schemas_are_those_of_the_types() {
    check::<RecordJson<'_>>("record.schema.json");
    check::<VerdictJson<'_>>("verdict.schema.json");
}
