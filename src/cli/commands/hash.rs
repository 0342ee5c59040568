//! `hash`: each game's state hash or digest.

use std::io::Write;

use crate::api::hash::{Options, hash};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::{At, Json, RulesFlag};
use crate::cli::input::{Files, Found};
use crate::cli::output::{Output, push_json};
use crate::cli::pool::Jobs;
use crate::text::printable;

/// Print the hash of each game's last position, or its digest
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay hash --digest game.ldn")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    /// Print the digest, which names the whole game, not only where it ended
    #[arg(long, conflicts_with = "at")]
    digest: bool,
    #[command(flatten)]
    at: At,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Default)]
struct Batch {
    lines: Vec<u8>,
    failures: Vec<Failure>,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let options = Options {
        rules: arguments.rules.get().cloned(),
        at: arguments.at.at,
        digest: arguments.digest,
    };
    arguments.rules.announce();
    let mut status = Status::Passed;
    let mut out = Output::standard();
    let work = |found: &Found, batch: &mut Batch| match hash(&found.input, &options) {
        Ok(hashes) if arguments.json.json => push_json(&mut batch.lines, &hashes),
        Ok(hashes) => {
            let value = hashes.digest.unwrap_or(hashes.hash);
            let _ = writeln!(batch.lines, "{value}  {}", printable(&found.input.name()));
        }
        Err(error) => batch.failures.push(found.failure(error)),
    };
    let files = arguments.jobs.run(arguments.files.games()?, work, |batch| {
        batch.failures.into_iter().for_each(|failure| status.raise_to(failure.report()));
        out.write(&batch.lines)
    });
    let printed = files.map(|files| status.raise_to(files));
    status.after(printed)
}
