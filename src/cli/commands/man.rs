//! `man`: the manual pages.

use std::path::PathBuf;

use clap::{Arg, ArgAction};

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
    let program = program.disable_help_subcommand(true).mut_subcommands(|command| {
        let name = format!("{} {}", env!("CARGO_PKG_NAME"), command.get_name());
        with_synopsis(command, &name)
    });
    let subcommand = format!("{} [--color WHEN] COMMAND [ARGUMENTS]", env!("CARGO_PKG_NAME"));
    let program = program.override_usage(subcommand);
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

/// The generator's own synopsis leaves out the options' values, and the `--` before a command.
fn with_synopsis(command: clap::Command, name: &str) -> clap::Command {
    let (positionals, options): (Vec<_>, Vec<_>) =
        command.get_arguments().partition(|argument| argument.is_positional());
    let mut words = vec![name.to_owned()];
    words.extend(options.into_iter().map(synopsis_of));
    words.push("[--color WHEN]".to_owned());
    words.extend(positionals.into_iter().map(synopsis_of));
    command.override_usage(words.join(" "))
}

fn synopsis_of(argument: &Arg) -> String {
    let mut words = Vec::new();
    if argument.is_last_set() {
        words.push("--".to_owned());
    }
    match (argument.get_short(), argument.get_long()) {
        (Some(short), Some(long)) => words.push(format!("-{short}|--{long}")),
        (_, long) => words.extend(long.map(|long| format!("--{long}"))),
    }
    if argument.get_action().takes_values() {
        let name = argument.get_value_names().and_then(<[_]>::first);
        let value =
            name.map_or_else(|| argument.get_id().as_str().to_uppercase(), ToString::to_string);
        let is_optional = argument.get_num_args().is_some_and(|count| count.min_values() == 0);
        let more = if matches!(argument.get_action(), ArgAction::Append) { "..." } else { "" };
        words.push(if is_optional { format!("[{value}]") } else { value + more });
    }
    let words = words.join(" ");
    if argument.is_required_set() { words } else { format!("[{words}]") }
}
