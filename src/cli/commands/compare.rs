//! `compare`: the differences between two records of one game.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::api::compare::{Options, Pair};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::{AcceptRulings, FilterFlags, Json, Pick, RulesFlag};
use crate::cli::input::one_game;
use crate::cli::messages::error_format;
use crate::cli::output::{print, print_json, text_format};
use crate::cli::paths::is_standard_input;

/// List every difference between two records of one game
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Layout, comments and ways of writing the same move make no difference.
Exit status: 0 the same game, 1 different, 2 unreadable.

Example:
  ludo-replay compare north.ldn south.ldn")]
pub(in crate::cli) struct Arguments {
    /// A record; - is standard input
    a: PathBuf,
    /// The record to compare it with
    b: PathBuf,
    /// Take game N of each file, or game N of A and game M of B, counting from 1
    #[arg(long, value_name = "N[,M]", value_parser = game_numbers)]
    game: Option<[NonZeroUsize; 2]>,
    #[command(flatten)]
    filter: FilterFlags,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    rulings: AcceptRulings,
    #[command(flatten)]
    json: Json,
}

fn game_numbers(text: &str) -> std::result::Result<[NonZeroUsize; 2], &'static str> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    match [first, second].map(|number| number.trim().parse()) {
        [Ok(first), Ok(second)] => Ok([first, second]),
        _ => Err("give a game's number from 1, or one for each file, as in 3,1"),
    }
}

pub(super) fn run(arguments: &Arguments) -> Result {
    if is_standard_input(&arguments.a) && is_standard_input(&arguments.b) {
        return Err(Failure::usage("only one of the two records can be standard input"));
    }
    let pick = |side: usize| Pick {
        game: arguments.game.map(|numbers| numbers[side]),
        filter: arguments.filter.clone(),
    };
    let found = [one_game(Some(&arguments.a), &pick(0))?, one_game(Some(&arguments.b), &pick(1))?];
    let options = Options {
        rules: arguments.rules.get().cloned(),
        accept_rulings: arguments.rulings.accept_rulings,
    };
    let pair = Pair::new(found.each_ref().map(|found| &found.input), &options);
    let differences = pair.compare();
    let status = differences.is_same().map_or(Status::Unreadable, Status::passed_if);
    if arguments.json.json {
        return status.after(print_json(&differences));
    }
    if status == Status::Unreadable {
        return Err(Failure::Fault { report: differences.text(error_format()), status });
    }
    arguments.rules.announce();
    status.after(print(&differences.text(text_format())))
}
