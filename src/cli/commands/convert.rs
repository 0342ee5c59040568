//! `convert`: records as JSON, CSV or LDN.

use std::path::{Path, PathBuf};

use crate::api::conversion::{Batch, Joiner, Options, Request, Target};
use crate::api::{Error, Input};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::input::{Files, Found, failure};
use crate::cli::output::Output;
use crate::cli::pool::Jobs;

/// Write records as JSON, CSV or LDN
#[derive(clap::Args, Debug)]
#[command(after_help = "\
An illegal game is written as it stands, and exits 0. An unreadable one keeps
its text, except in CSV, and exits 2.

Example:
  ludo-replay convert games.ldn --to jsonl -o games.jsonl")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: FormatName,
    /// Add the position after each event (JSON and CSV)
    #[arg(long)]
    positions: bool,
    /// Write a row for each game, not for each event (CSV)
    #[arg(long)]
    per_game: bool,
    /// Add the legal ways to play each event's roll (CSV)
    #[arg(long)]
    legal: bool,
    /// Add a column for each of these tags, such as Event,Round (CSV)
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    tag_columns: Vec<String>,
    /// Begin with a byte order mark, so that Excel reads names right (CSV)
    #[arg(long)]
    bom: bool,
    /// Take a referee's rulings (stands: and set:) as warnings, and not as faults
    #[arg(long)]
    accept_rulings: bool,
    /// Write to this file; one that exists is replaced only if every game could be read
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum FormatName {
    /// One array of games
    Json,
    /// A game on each line
    Jsonl,
    /// A row for each event
    Csv,
    /// The notation, as fmt writes it
    Ldn,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let request = Request {
        to: match arguments.to {
            FormatName::Json => Target::Json,
            FormatName::Jsonl => Target::Jsonl,
            FormatName::Csv => Target::Csv,
            FormatName::Ldn => Target::Ldn,
        },
        positions: arguments.positions,
        per_game: arguments.per_game,
        legal: arguments.legal,
        tag_columns: arguments.tag_columns.clone(),
        bom: arguments.bom,
        accept_rulings: arguments.accept_rulings,
    };
    let options = request.options().map_err(|error| match error {
        Error::NotForFormat { option, formats } => {
            Failure::Usage(format!("--{} goes only with --to {formats}", option.replace('_', "-")))
        }
        Error::NotPerGame { .. } => Failure::Usage(format!("--{error}")),
        _ => error.into(),
    })?;
    convert(&arguments.files, options, &arguments.jobs, arguments.output.as_deref())
}

#[derive(Default)]
struct Work {
    batch: Batch,
    failures: Vec<Failure>,
    is_only_game: bool,
}

pub(super) fn convert(
    files: &Files,
    options: impl Into<Options>,
    jobs: &Jobs,
    path: Option<&Path>,
) -> Result {
    let options = options.into();
    let mut out = Output::to(path)?;
    let mut joiner = Joiner::new(options.clone());
    let mut status = Status::Passed;
    let work = |found: &Found, work: &mut Work| {
        work.is_only_game = found.is_only_game;
        found.warn_of_encoding();
        if let Err(error) = work.batch.add(&found.input, options.clone()) {
            work.failures.push(found.failure(error));
        }
    };
    let finished = jobs.run(files.games()?, work, |Work { batch, mut failures, is_only_game }| {
        let take_problem =
            |input: &Input, error| failures.push(failure(input, error, is_only_game));
        out.write_with(|out| joiner.write(batch, out, take_problem))?;
        failures.into_iter().for_each(|failure| status.raise_to(failure.report()));
        Ok(())
    });
    match finished {
        Ok(files) => status.raise_to(files),
        Err(Failure::ClosedPipe) => return Ok(status),
        Err(failure) => return Err(failure),
    }
    out.write_with(|out| joiner.finish(out))?;
    match status {
        _ if !joiner.has_games() => {}
        Status::Passed => out.commit()?,
        _ => out.commit_if_new()?,
    }
    Ok(status)
}
