//! `dice`.

use crate::cli::exit::{Failure, Result};

/// Not built yet
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay dice")]
pub(in crate::cli) struct Arguments {}

pub(super) fn run(_: &Arguments) -> Result {
    Err(Failure::usage("dice is not built yet"))
}
