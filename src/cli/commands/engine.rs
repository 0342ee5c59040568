//! `engine`: our own end of the protocol that `conform` speaks.

use std::io::{self, BufRead};

use crate::api::conform::reply_to_long_line;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::output::print_json;
use crate::conformance::runner::process::{ProtocolLine, read_line};
use crate::conformance::runner::serve::serve;
use crate::game::Rules;

/// Answer the requests of conform, a JSON line each
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  \
    echo '{\"position\":\"R:10 Y:13\",\"roll\":[3]}' | ludo-replay engine")]
pub(in crate::cli) struct Arguments {
    /// Play these rules, whatever a request asks for
    #[arg(long, value_name = "RULES")]
    rules: Option<Rules>,
    /// Changes nothing: the answers are always JSON Lines
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let cannot_read = |error| Failure::usage(format!("cannot read standard input: {error}"));
    let mut input = io::stdin().lock();
    while let Some(line) = read_line(&mut input).map_err(cannot_read)? {
        match line {
            ProtocolLine::Whole(line) if line.trim_ascii().is_empty() => {}
            ProtocolLine::Whole(line) => print_json(&serve(&line, arguments.rules))?,
            ProtocolLine::TooLong(_) => {
                print_json(&reply_to_long_line())?;
                input.skip_until(b'\n').map_err(cannot_read)?;
            }
        }
    }
    Ok(Status::Passed)
}
