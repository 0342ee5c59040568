//! `verify`: the verdict on each game.

use std::sync::Arc;

use crate::api::convert::VerdictJson;
use crate::cli::arguments::Json;
use crate::cli::exit::{Result, Status};
use crate::cli::input::{Files, Found, RulesOverride};
use crate::cli::output::{Output, print, push_json};
use crate::cli::pool::Jobs;
use crate::diagnose::{Outcome, Settings, Verdict, verify};
use crate::render::summary::Summary;
use crate::replay::DiceProof;
use crate::text::printable;

/// Replay games, and say whether each is legal and why not
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay verify game.ldn")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    rules: RulesOverride,
    /// Make an illegal move as it is written and go on, to list every slip once
    #[arg(long)]
    keep_going: bool,
    /// Fail on a warning too
    #[arg(long)]
    strict: bool,
    /// Fail unless the game has this digest (from `hash --digest`; 8 to 64 digits)
    #[arg(long, value_name = "HEX", value_parser = digest_digits)]
    digest: Option<String>,
    /// Fail unless the game has a dice proof that holds
    #[arg(long)]
    require_proof: bool,
    #[command(flatten)]
    json: Json,
    /// Print no verdicts: only the exit status tells
    #[arg(long, short, conflicts_with = "json")]
    quiet: bool,
    #[command(flatten)]
    jobs: Jobs,
}

fn digest_digits(text: &str) -> std::result::Result<String, &'static str> {
    let is_digest =
        (8..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_digest.then(|| text.to_ascii_lowercase()).ok_or("a digest is 8 to 64 hex digits")
}

#[derive(Default)]
struct Batch {
    json: Vec<u8>,
    text: String,
    summary: Summary,
    status: Status,
    /// The file and number of the first illegal game.
    first_illegal: Option<(Arc<str>, usize)>,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let settings = Settings {
        keep_going: arguments.keep_going,
        digest: arguments.digest.clone(),
        require_proof: arguments.require_proof,
        skip_hints: arguments.quiet,
        ..arguments.rules.settings()
    };
    let (mut summary, mut status, mut out) =
        (Summary::default(), Status::Passed, Output::standard());
    let mut first_illegal = None;
    let work = |found: &Found, batch: &mut Batch| {
        arguments.add(found, &verify(&found.source, &settings), batch)
    };
    let finished = arguments.jobs.run(arguments.files.games(), work, |batch| {
        status.raise_to(batch.status);
        summary.merge(batch.summary);
        first_illegal = first_illegal.take().or(batch.first_illegal);
        if batch.json.is_empty() { print(&batch.text) } else { out.write(&batch.json) }
    });
    let printed = finished.and_then(|files| {
        status.raise_to(files);
        print(&closing(&summary, first_illegal))
    });
    status.after(printed)
}

fn closing(summary: &Summary, first_illegal: Option<(Arc<str>, usize)>) -> String {
    match first_illegal {
        _ if summary.is_empty() => String::new(),
        None => summary.to_string(),
        Some((file, number)) => format!(
            "{summary}To see a fault on the board, verify its game alone: {} --game {number}\n",
            printable(&file)
        ),
    }
}

impl Arguments {
    fn add(&self, found: &Found, verdict: &Verdict, batch: &mut Batch) {
        let status = self.status(verdict);
        batch.status.raise_to(status);
        let why_failed = match (verdict.is_legal(), status) {
            (true, Status::Failed) if self.strict => {
                "It fails all the same, as --strict allows no warning.\n"
            }
            (true, Status::Failed) => "It fails all the same, because of --require-proof.\n",
            _ => "",
        };
        if self.json.json {
            push_json(&mut batch.json, &VerdictJson::new(verdict, &found.file, found.number));
        } else if self.quiet {
        } else if found.is_only_game {
            batch.text += &(found.report(verdict).full() + why_failed);
        } else {
            batch.summary.add(verdict);
            if verdict.outcome() == Outcome::Illegal {
                batch.first_illegal.get_or_insert_with(|| (found.file.clone(), found.number));
            }
            if status != Status::Passed {
                batch.text += &(found.report(verdict).brief() + why_failed + "\n");
            }
        }
    }

    fn status(&self, verdict: &Verdict) -> Status {
        let is_warned = self.strict && !verdict.warnings().is_empty();
        let lacks_proof = self.require_proof && verdict.dice != DiceProof::Matches;
        Status::from(verdict.outcome()).max(Status::passed_if(!is_warned && !lacks_proof))
    }
}
