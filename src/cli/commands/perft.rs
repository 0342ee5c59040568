//! `perft`: the number of ways a game can go on.

use serde_json::json;

use crate::cli::arguments::{Json, NewGame};
use crate::cli::exit::{Result, Status};
use crate::cli::output::{print, print_json};
use crate::conformance::perft::{perft, successors};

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
    let (game, depth, is_json) = (arguments.game.start()?, arguments.depth, arguments.json.json);
    let total = if arguments.divide && depth > 0 {
        let counts = successors(&game).map(|(event, next)| {
            let count = perft(&next, depth - 1);
            let printed = if is_json {
                print_json(&json!({"event": event.to_string(), "count": count}))
            } else {
                print(&format!("{event} {count}\n"))
            };
            printed.map(|()| count)
        });
        counts.sum::<Result<u64>>()?
    } else {
        perft(&game, depth)
    };
    if is_json {
        print_json(&json!({"depth": depth, "total": total}))?
    } else {
        print(&format!("{total}\n"))?
    }
    Ok(Status::Passed)
}
