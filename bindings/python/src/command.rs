//! The whole `ludo-replay` command.

use std::ffi::OsString;
use std::io::Write;

use pyo3::prelude::*;

/// What a Rust program exits with after a panic. Python would exit with 1, which means "illegal".
const PANIC_STATUS: u8 = 101;

#[pyfunction]
pub fn run_command(py: Python<'_>, words: Vec<OsString>) -> u8 {
    let status = py.detach(|| std::panic::catch_unwind(|| ludo_replay::cli::run_with(&words)));
    // Rust does this itself only where it owns `main`, and there too ignores a failure.
    let _ = std::io::stdout().flush();
    status.unwrap_or(PANIC_STATUS)
}
