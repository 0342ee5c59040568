//! `convert`: records as JSON, CSV or LDN.

use std::path::{Path, PathBuf};

use crate::api::convert::{Export, LdnArchive, LdnGame, RecordJson, Rows};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::input::{Files, Found};
use crate::cli::output::{Output, push_json};
use crate::cli::pool::Jobs;
use crate::diagnose::Settings;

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
    to: Format,
    /// Add the position after each event (JSON and CSV)
    #[arg(long, conflicts_with = "per_game")]
    positions: bool,
    /// Write a row for each game, not for each event (CSV)
    #[arg(long)]
    per_game: bool,
    /// Write to this file; one that exists is replaced only if every game could be read
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum Format {
    /// One array of games
    Json,
    /// A game on each line
    Jsonl,
    /// A row for each event
    Csv,
    /// The notation, as fmt writes it
    Ldn,
}

/// A format with its settings.
#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Json { is_array: bool, with_positions: bool },
    Csv(Rows),
    Ldn,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let with_positions = arguments.positions;
    let target = match (arguments.to, arguments.per_game) {
        (Format::Csv, true) => Target::Csv(Rows::PerGame),
        (_, true) => return Err(Failure::usage("--per-game goes only with --to csv")),
        (Format::Csv, _) => Target::Csv(Rows::PerEvent { with_positions }),
        (Format::Json, _) => Target::Json { is_array: true, with_positions },
        (Format::Jsonl, _) => Target::Json { is_array: false, with_positions },
        (Format::Ldn, _) if with_positions => {
            return Err(Failure::usage("--positions goes only with --to json, jsonl or csv"));
        }
        (Format::Ldn, _) => Target::Ldn,
    };
    target.convert(&arguments.files, &arguments.jobs, arguments.output.as_deref())
}

#[derive(Default)]
struct Batch {
    data: Vec<u8>,
    /// LDN is joined up in order, as what parts two games depends on both.
    ldn: Vec<LdnGame>,
    failures: Vec<Failure>,
}

impl Target {
    pub fn convert(self, files: &Files, jobs: &Jobs, path: Option<&Path>) -> Result {
        let settings =
            Settings { skip_hints: !matches!(self, Self::Json { .. }), ..Settings::default() };
        let (mut out, mut archive) = (Output::to(path)?, LdnArchive::default());
        let (mut status, mut has_games) = (Status::Passed, false);
        let work = |found: &Found, batch: &mut Batch| self.add(found, &settings, batch);
        let finished = jobs.run(files.games(), work, |mut batch| {
            if batch.data.is_empty() && batch.ldn.is_empty() {
                return Ok(());
            }
            out.write(self.before_batch(has_games).as_bytes())?;
            has_games = true;
            batch.ldn.into_iter().for_each(|game| archive.push(&mut batch.data, game));
            out.write(&batch.data)?;
            batch.failures.into_iter().for_each(|failure| status.raise_to(failure.report()));
            Ok(())
        });
        match finished {
            Ok(files) => status.raise_to(files),
            Err(Failure::ClosedPipe) => return Ok(status),
            Err(failure) => return Err(failure),
        }
        if has_games && matches!(self, Self::Json { is_array: true, .. }) {
            out.write(b"\n]\n")?;
        }
        match status {
            _ if !has_games => {}
            Status::Passed => out.commit()?,
            _ => out.commit_if_new()?,
        }
        Ok(status)
    }

    fn before_batch(self, has_games: bool) -> String {
        match (self, has_games) {
            (Self::Json { is_array: true, .. }, false) => "[\n".to_owned(),
            (Self::Json { is_array: true, .. }, true) => ",\n".to_owned(),
            (Self::Csv(rows), false) => rows.header(),
            _ => String::new(),
        }
    }

    fn add(self, found: &Found, settings: &Settings, batch: &mut Batch) {
        let export = Export::of(&found.source, settings);
        match self {
            Self::Json { is_array, with_positions } => {
                if is_array && !batch.data.is_empty() {
                    batch.data.extend_from_slice(b",\n");
                }
                push_json(&mut batch.data, &RecordJson::new(&export, with_positions));
                batch.data.truncate(batch.data.len() - usize::from(is_array));
            }
            Self::Csv(rows) => rows.write(&mut batch.data, &export, &found.file, found.number),
            Self::Ldn => batch.ldn.push(LdnGame::of(&export)),
        }
        if export.record.is_none() {
            batch.failures.push(found.failure(&export.verdict));
        } else if !matches!(self, Self::Csv(_)) {
            let limit = export.outgrown_limit(matches!(self, Self::Json { .. }));
            batch.failures.extend(limit.map(|limit| found.outgrows(limit)));
        }
    }
}
