//! The folder of fixtures, built in so that any install has it.

use std::path::Path;

use include_dir::{Dir, include_dir};

pub(super) static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/fixtures");

pub(super) fn embedded(path: &str) -> &'static [u8] {
    FIXTURES.get_file(path).expect("the fixtures are built in").contents()
}

/// A built-in path as text. Its parts are joined by `/` on every system.
pub(super) fn name_of(path: &'static Path) -> &'static str {
    path.to_str().expect("the fixtures' names are ASCII")
}
