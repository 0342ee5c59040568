//! `detect`.

use crate::cli::exit::{Failure, Result};

/// Not built yet
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay detect")]
pub(in crate::cli) struct Arguments {}

pub(super) fn run(_: &Arguments) -> Result {
    Err(Failure::usage("detect is not built yet"))
}
