//! `import`.

use crate::cli::exit::{Failure, Result};

/// Not built yet
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay import")]
pub(in crate::cli) struct Arguments {}

pub(super) fn run(_: &Arguments) -> Result {
    Err(Failure::usage("import is not built yet"))
}
