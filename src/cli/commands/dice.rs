//! `dice`: are the dice fair?

use serde::Serialize;

use crate::analysis::dice::{Assessment, Census, Fairness, GameCounts, Player, Throws};
use crate::cli::arguments::Json;
use crate::cli::exit::{Result, Status};
use crate::cli::input::{Files, Found, RulesOverride};
use crate::cli::output::{print, print_json};
use crate::cli::pool::Jobs;
use crate::diagnose::{Settings, Timeline};
use crate::render::dice::describe;

/// Test whether the dice look fair, for each player and for all
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Players are matched across games by name, or by colour if they have none.
Exit status 1 means that the dice look unfair, which fair dice do at most
1 time in 100.

Example:
  ludo-replay dice season/")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    rules: RulesOverride,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    scope: Scope<'a>,
    verdict: Fairness,
    #[serde(flatten)]
    assessment: Assessment,
}

#[derive(Serialize)]
#[serde(tag = "scope", rename_all = "lowercase")]
enum Scope<'a> {
    All { games: GameCounts, players: usize },
    Name { player: &'a str },
    Colour { player: char },
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let settings = Settings { skip_hints: true, ..arguments.rules.settings() };
    arguments.rules.announce();
    let (mut census, mut status) = (Census::default(), Status::Passed);
    let work = |found: &Found, batch: &mut Vec<Result<Throws>>| {
        let timeline = Timeline::of(&found.source, &settings);
        batch.push(Throws::of(&timeline).ok_or_else(|| found.failure(&timeline.verdict)));
    };
    let files = arguments.jobs.run(arguments.files.games(), work, |batch| {
        for game in batch {
            match game {
                Ok(throws) => census.add(&throws),
                Err(failure) => {
                    census.add_unreadable();
                    status.raise_to(failure.report());
                }
            }
        }
        Ok(())
    })?;
    status.raise_to(files);
    if status == Status::Unreadable && census.games.total == census.games.unreadable {
        return Ok(status);
    }
    let fairness = census.fairness();
    if fairness == Fairness::LooksUnfair {
        status.raise_to(Status::Failed);
    }
    let printed = if arguments.json.json {
        print_lines(&census, fairness)
    } else {
        print(&describe(&census, fairness))
    };
    status.after(printed)
}

fn print_lines(census: &Census, verdict: Fairness) -> Result<()> {
    let scope = Scope::All { games: census.games, players: census.player_count() };
    print_json(&Line { scope, verdict, assessment: census.pooled() })?;
    census.players().try_for_each(|(player, assessment)| {
        let scope = match player {
            Player::Named(name) => Scope::Name { player: name },
            Player::Nameless(colour) => Scope::Colour { player: colour.letter() },
        };
        print_json(&Line { scope, verdict: assessment.fairness(), assessment })
    })
}
