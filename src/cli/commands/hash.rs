//! `hash`: each game's state hash or digest.

use std::io::Write;

use crate::api::Input;
use crate::api::hash::{Hashes, Options, hash};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::{AcceptRulings, At, Json, RulesFlag};
use crate::cli::input::{Files, Found};
use crate::cli::output::{Output, push_json, remark};
use crate::cli::pool::Jobs;
use crate::text::printable;

/// Print the hash of each game's last position, or its digest
#[derive(clap::Args, Debug)]
#[command(after_help = "\
A position that a ruling led to is hashed, but without --accept-rulings the
exit status is 1, and the game has no digest.

Example:
  ludo-replay hash --digest game.ldn")]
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
    rulings: AcceptRulings,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Default)]
struct Batch {
    lines: Vec<u8>,
    failures: Vec<Failure>,
    rulings: Vec<String>,
}

impl Batch {
    fn add(&mut self, hashes: &Hashes<'_>, input: &Input, as_json: bool) {
        let rulings = hashes.rulings.iter();
        self.rulings
            .extend(rulings.map(|it| format!("a ruling in {}: {}", input.name(), it.message)));
        if as_json {
            push_json(&mut self.lines, hashes);
        } else {
            let value = hashes.digest.as_ref().unwrap_or(&hashes.hash);
            let _ = writeln!(self.lines, "{value}  {}", printable(&input.name()));
        }
    }
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let options = Options {
        rules: arguments.rules.get().cloned(),
        at: arguments.at.at,
        digest: arguments.digest,
        accept_rulings: arguments.rulings.accept_rulings,
    };
    arguments.rules.announce();
    let mut status = Status::Passed;
    let mut out = Output::standard();
    let work = |found: &Found, batch: &mut Batch| match hash(&found.input, &options) {
        Ok(hashes) => batch.add(&hashes, &found.input, arguments.json.json),
        Err(error) => batch.failures.push(found.failure(error)),
    };
    let files = arguments.jobs.run(arguments.files.games()?, work, |batch| {
        batch.failures.into_iter().for_each(|failure| status.raise_to(failure.report()));
        batch.rulings.iter().for_each(|ruling| remark(ruling));
        status.raise_to(Status::passed_if(batch.rulings.is_empty() || options.accept_rulings));
        out.write(&batch.lines)
    });
    let printed = files.map(|files| status.raise_to(files));
    status.after(printed)
}
