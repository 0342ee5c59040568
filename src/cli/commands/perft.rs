//! `perft`: the number of ways a game can go on.

use crate::api::perft::{Branch, divide, total};
use crate::cli::exit::{Result, Status};
use crate::cli::flags::{Json, NewGame};
use crate::cli::output::{print, print_json};

/// Count the sequences of N rolls with their legal moves
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay perft --depth 5 --rules british --players 2")]
pub(in crate::cli) struct Arguments {
    /// How many rolls
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=20))]
    depth: u8,
    /// First print the count that follows each first event
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    game: NewGame,
    #[command(flatten)]
    json: Json,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let game = arguments.game.start()?;
    let is_json = arguments.json.json;
    let print_branch = |branch: Branch| {
        if is_json {
            print_json(&branch)
        } else {
            print(&format!("{} {}\n", branch.event, branch.count))
        }
    };
    let counted = if arguments.divide {
        divide(&game, arguments.depth, print_branch)?
    } else {
        total(&game, arguments.depth)
    };
    if is_json {
        print_json(&counted)?;
    } else {
        print(&format!("{}\n", counted.total))?;
    }
    Ok(Status::Passed)
}
