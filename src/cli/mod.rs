//! The command line: arguments, files, threads and exit status. It knows nothing of Ludo.

mod all_games;
mod arguments;
mod commands;
mod draft;
mod exit;
mod flags;
mod identity;
mod input;
mod interrupt;
mod messages;
mod moment;
mod output;
mod overlap;
mod paths;
mod pool;
mod progress;

use std::process::ExitCode;

/// Runs the program with the arguments of the process.
pub fn run() -> ExitCode {
    let status =
        arguments::parse().command.run(arguments::definition).unwrap_or_else(exit::Failure::report);
    ExitCode::from(status as u8)
}
