//! `diff`: what changed on the board.

use std::path::PathBuf;

use crate::api::diff::{Options, diff};
use crate::cli::exit::{Result, Status};
use crate::cli::flags::{Json, Pick, RulesFlag};
use crate::cli::input::one_game;
use crate::cli::output::{print, print_json, text_format};

/// Show what changed on the board in one event or several
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay diff game.ldn --from 10 --to 14")]
pub(in crate::cli) struct Arguments {
    /// A record; - or none is standard input
    file: Option<PathBuf>,
    /// Start from the game after event N; 0 is the start [default: one event before --to]
    #[arg(long, value_name = "N")]
    from: Option<usize>,
    /// End with the game after event N [default: the end]
    #[arg(long, visible_alias = "at", value_name = "N")]
    to: Option<usize>,
    #[command(flatten)]
    pick: Pick,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    json: Json,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let found = one_game(arguments.file.as_deref(), &arguments.pick)?;
    let options =
        Options { rules: arguments.rules.get().cloned(), from: arguments.from, to: arguments.to };
    let changes = diff(&found.input, &options).map_err(|error| found.failure(error))?;
    arguments.rules.announce();
    if arguments.json.json {
        print_json(&changes)?;
    } else {
        print(&changes.text(text_format()))?;
    }
    Ok(Status::Passed)
}
