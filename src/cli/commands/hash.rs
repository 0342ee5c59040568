//! `hash`: each game's state hash or digest.

use std::io::Write;

use serde::Serialize;

use crate::cli::arguments::Json;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::input::{Files, Found, RulesOverride};
use crate::cli::moment::{At, game_at};
use crate::cli::output::{Output, push_json};
use crate::cli::pool::Jobs;
use crate::diagnose::{Settings, Timeline, verify};
use crate::game::Game;
use crate::replay::digest;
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
    rules: RulesOverride,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    game: usize,
    rules: String,
    position: String,
    hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    digest: Option<String>,
}

#[derive(Default)]
struct Batch {
    lines: Vec<u8>,
    failures: Vec<Failure>,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let settings = Settings { skip_hints: true, ..arguments.rules.settings() };
    arguments.rules.announce();
    let (mut status, mut out) = (Status::Passed, Output::standard());
    let work = |found: &Found, batch: &mut Batch| match arguments.game(found, &settings) {
        Ok(game) => arguments.add(found, &game, &settings, &mut batch.lines),
        Err(failure) => batch.failures.push(failure),
    };
    let files = arguments.jobs.run(arguments.files.games(), work, |batch| {
        batch.failures.into_iter().for_each(|failure| status.raise_to(failure.report()));
        out.write(&batch.lines)
    });
    let printed = files.map(|files| status.raise_to(files));
    status.after(printed)
}

impl Arguments {
    fn game(&self, found: &Found, settings: &Settings) -> Result<Game> {
        if self.at.at.is_some() {
            return game_at(found, &Timeline::of(&found.source, settings), self.at.at)
                .map(|(_, game)| game);
        }
        let verdict = verify(&found.source, settings);
        verdict
            .game()
            .filter(|_| verdict.is_legal())
            .cloned()
            .ok_or_else(|| found.failure(&verdict))
    }

    fn add(&self, found: &Found, game: &Game, settings: &Settings, lines: &mut Vec<u8>) {
        let digest = self.digest.then(|| digest(&found.source, settings.rules.as_ref())).flatten();
        if self.json.json {
            let (rules, position, hash) = (game.rules().to_string(), game.position(), game.hash());
            push_json(
                lines,
                &Line { file: &found.file, game: found.number, rules, position, hash, digest },
            );
        } else {
            let _ = writeln!(
                lines,
                "{}  {}",
                digest.unwrap_or_else(|| game.hash()),
                printable(&found.name())
            );
        }
    }
}
