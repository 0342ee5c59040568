//! `verify`: the verdict on each game.

use std::path::PathBuf;

use crate::api::summary::Summary;
use crate::api::verify::{Options, Verified, verify};
use crate::api::{DigestPrefix, VerifyOptions};
use crate::cli::exit::{Result, Status};
use crate::cli::flags::{AcceptRulings, Json, RulesFlag, TrustNonce};
use crate::cli::input::{Files, Found};
use crate::cli::output::{Output, print, push_json, text_format};
use crate::cli::paths::{file_size, or_standard_input, shell_word};
use crate::cli::pool::Jobs;
use crate::text::printable;

/// Replay games, and say whether each is legal and why not
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay verify game.ldn")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    rules: RulesFlag,
    /// Make an illegal move as it is written and go on, to list every fault once
    #[arg(long)]
    keep_going: bool,
    /// Fail on a warning too
    #[arg(long)]
    strict: bool,
    /// Fail unless the game has this digest (from `hash --digest`; 8 to 64 digits)
    #[arg(long, value_name = "HEX")]
    digest: Option<DigestPrefix>,
    /// Fail unless the game has a dice proof that holds
    #[arg(long)]
    require_proof: bool,
    #[command(flatten)]
    rulings: AcceptRulings,
    #[command(flatten)]
    nonce: TrustNonce,
    #[command(flatten)]
    json: Json,
    /// Print no verdicts: only the exit status tells
    #[arg(long, short, conflicts_with = "json")]
    quiet: bool,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Default)]
struct Batch {
    json: Vec<u8>,
    text: String,
    summary: Summary,
    status: Status,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let among_many = arguments.options(false);
    let alone = arguments.options(true);
    let mut summary = Summary::default();
    let mut status = Status::Passed;
    let mut out = Output::standard();
    let mut games = arguments.files.games()?;
    let is_streaming = arguments.is_streaming();
    if is_streaming {
        games = games.without_looking_ahead();
    }
    let work = |found: &Found, batch: &mut Batch| {
        // The first game of a stream is judged before it is known whether a second follows.
        let may_be_alone = found.is_only_game || (is_streaming && found.is_first);
        let options = if may_be_alone { &alone } else { &among_many };
        arguments.add(&verify(&found.input, options), found.is_only_game, batch);
    };
    let finished = arguments.jobs.run(games, work, |batch| {
        status.raise_to(batch.status);
        summary.merge(batch.summary);
        if batch.json.is_empty() { print(&batch.text) } else { out.write(&batch.json) }
    });
    let printed = finished.and_then(|files| {
        status.raise_to(files);
        print(&closing(&summary))
    });
    status.after(printed)
}

fn closing(summary: &Summary) -> String {
    if summary.games() == 0 {
        return String::new();
    }
    let mut text = summary.text(text_format());
    if let Some((file, number)) = &summary.first_illegal {
        let file = printable(&shell_word(file)).into_owned();
        text += &format!(
            "To see a fault on the board, verify its game alone: {file} --game {number}\n"
        );
    }
    text
}

impl Arguments {
    /// Whether a program waits for each verdict while more games may be on their way.
    fn is_streaming(&self) -> bool {
        let is_stream = |path: &PathBuf| !path.is_dir() && file_size(path).is_none();
        self.json.json && or_standard_input(&self.files.files).iter().any(is_stream)
    }

    fn options(&self, is_only_game: bool) -> Options {
        let replay = VerifyOptions {
            rules: self.rules.get().cloned(),
            keep_going: self.keep_going,
            digest: self.digest.clone(),
            require_proof: self.require_proof,
            accept_rulings: self.rulings.accept_rulings,
            trust_nonce: self.nonce.trust_nonce,
            find_slips: is_only_game && !self.quiet,
        };
        Options { replay, strict: self.strict, skip_hints: self.quiet }
    }

    fn add(&self, verified: &Verified<'_>, is_only_game: bool, batch: &mut Batch) {
        batch.status.raise_to(verified.verdict.outcome().into());
        batch.status.raise_to(Status::passed_if(verified.passes()));
        if self.quiet {
            return;
        }
        if self.json.json {
            push_json(&mut batch.json, verified);
        } else if is_only_game {
            batch.text += &verified.text(text_format());
        } else {
            batch.summary.add(verified);
            batch.text += &verified.text_among_many(text_format());
        }
    }
}
