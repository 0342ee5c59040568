//! `man`: the manual pages.

use std::path::PathBuf;

use crate::cli::exit::{Result, Status};
use crate::cli::output::{Output, cannot_write};

/// Print the man page, or write one for each command
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay man -o man1")]
pub(in crate::cli) struct Arguments {
    /// Write a page for the program and one for each command into this directory
    #[arg(long, short, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, program: clap::Command) -> Result {
    let program = program.disable_help_subcommand(true);
    if let Some(folder) = &arguments.output {
        let written = std::fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(program, folder));
        written.map_err(|error| cannot_write(folder, &error))?;
    } else {
        let mut page = Vec::new();
        clap_mangen::Man::new(program).render(&mut page)?;
        Output::standard().write(&page)?;
    }
    Ok(Status::Passed)
}
