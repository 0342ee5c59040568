//! `completions`: a shell's completion script.

use clap_complete::Shell;

use crate::cli::exit::{Result, Status};
use crate::cli::output::Output;

/// Print a completion script for a shell
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay completions bash > ludo-replay.bash")]
pub(in crate::cli) struct Arguments {
    /// The shell to complete in
    shell: Shell,
}

pub(super) fn run(arguments: &Arguments, mut program: clap::Command) -> Result {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut program, env!("CARGO_PKG_NAME"), &mut script);
    Output::standard().write(&script)?;
    Ok(Status::Passed)
}
