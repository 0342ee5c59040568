//! The folder of fixtures, built in so that any install has it.

use include_dir::{Dir, include_dir};

pub(super) static FIXTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/fixtures");

pub(super) fn embedded(path: &str) -> &'static [u8] {
    FIXTURES.get_file(path).expect("the fixtures are built in").contents()
}
