//! `dice`: are the dice fair?

use crate::api::dice::{DiceTests, Rolls, rolls};
use crate::cli::exit::{Result, Status};
use crate::cli::flags::{Json, RulesFlag};
use crate::cli::input::{Files, Found};
use crate::cli::output::{print, print_json, text_format};
use crate::cli::pool::Jobs;

/// Test whether the dice look fair, for each player and for all
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Players are matched across games by name, or by colour if they have none.
Exit status 1 means that the dice look unfair, which fair dice do at most
1 time in 100, or that two games drew the same dice from one secret.

Example:
  ludo-replay dice season/")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    arguments.rules.announce();
    let mut tests = DiceTests::default();
    let mut status = Status::Passed;
    let work = |found: &Found, batch: &mut Vec<Result<Rolls>>| {
        batch
            .push(rolls(&found.input, arguments.rules.get()).map_err(|error| found.failure(error)));
    };
    let files = arguments.jobs.run(arguments.files.games()?, work, |batch| {
        for game in batch {
            match game {
                Ok(rolls) => tests.add(&rolls),
                Err(failure) => {
                    tests.add_unreadable();
                    status.raise_to(failure.report());
                }
            }
        }
        Ok(())
    })?;
    status.raise_to(files);
    if status == Status::Unreadable && !tests.has_readable_game() {
        return Ok(status);
    }
    status.raise_to(Status::passed_if(!tests.looks_unfair()));
    let printed = if arguments.json.json {
        tests.results().try_for_each(|result| print_json(&result))
    } else {
        print(&tests.text(text_format()))
    };
    status.after(printed)
}
