//! `generate`: random legal games.

use std::path::PathBuf;

use crate::api::generate::generate;
use crate::cli::exit::{Result, Status};
use crate::cli::flags::NewGame;
use crate::cli::output::Output;

/// How much text is gathered before it is written.
const PIECE_BYTES: usize = 64 << 10;

/// Write random legal games; a seed gives the same ones for ever
#[derive(clap::Args, Debug)]
#[command(
    after_help = "Example:\n  ludo-replay generate --games 100 --seed 7 --rules british --players 2"
)]
pub(in crate::cli) struct Arguments {
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u64,
    /// A whole number from 0
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    game: NewGame,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let start = arguments.game.start()?;
    let mut out = Output::to(arguments.output.as_deref())?;
    let mut text = String::new();
    for number in 0..arguments.games {
        text.push_str(if number == 0 { "" } else { "\n" });
        generate(&start, arguments.seed, number).write_to(&mut text);
        if text.len() >= PIECE_BYTES {
            out.write(text.as_bytes())?;
            text.clear();
        }
    }
    out.write(text.as_bytes())?;
    out.commit()?;
    Ok(Status::Passed)
}
