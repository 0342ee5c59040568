//! The command line: arguments, files, threads and exit status. It holds no rule of Ludo.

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

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs the program with the arguments of the process.
pub fn run() -> ExitCode {
    // On Windows the shell leaves patterns such as `*.ldn` to the program. What follows `--` may be
    // another program's arguments, but is expanded there too, as any other shell would.
    run_with(&wild::args_os().collect::<Vec<_>>()).into()
}

/// Runs the program, whose name is the first of the words, and gives its exit status. It owns the
/// process from then on: it may handle signals, or exit.
pub fn run_with(words: &[OsString]) -> u8 {
    let finished = arguments::parse(words).command.run(arguments::definition);
    finished.unwrap_or_else(exit::Failure::report) as u8
}
