//! The command line: arguments, files, threads and exit status. It knows nothing of Ludo.

mod arguments;
mod commands;
mod exit;
mod input;
mod moment;
mod output;
mod pool;
mod progress;

use std::process::ExitCode;

/// Runs the program with the arguments of the process.
pub fn run() -> ExitCode {
    let status = arguments::parse().command.run().unwrap_or_else(exit::Failure::report);
    ExitCode::from(status as u8)
}
