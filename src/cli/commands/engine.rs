//! `engine`: our own end of the protocol that `conform` speaks.

use std::io::{self, BufRead};

use serde_json::json;

use crate::cli::exit::{Failure, Result, Status};
use crate::cli::output::print_json;
use crate::conformance::oracle::serve;
use crate::conformance::process::{Line, read_line};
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
            Line::Whole(line) if line.trim_ascii().is_empty() => {}
            Line::Whole(line) => print_json(&serve(&line, arguments.rules))?,
            Line::TooLong(_) => {
                print_json(&json!({"id": null, "error": "the line is too long for a request"}))?;
                input.skip_until(b'\n').map_err(cannot_read)?;
            }
        }
    }
    Ok(Status::Passed)
}
