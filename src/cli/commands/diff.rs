//! `diff`: what changed on the board.

use std::path::PathBuf;

use serde_json::json;

use crate::cli::arguments::Json;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::input::{Pick, RulesOverride, one_game};
use crate::cli::moment::game_at;
use crate::cli::output::{print, print_json};
use crate::diagnose::Timeline;
use crate::render::diff::{Change, Diff};

/// Show what changed on the board in one event or several
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay diff game.ldn --from 10 --to 14")]
pub(in crate::cli) struct Arguments {
    /// A record; - or none is standard input
    file: Option<PathBuf>,
    /// Start from the game after event N; 0 is the start [default: one event before --to]
    #[arg(long, value_name = "N")]
    from: Option<usize>,
    /// End with the game after event N [default: the end]
    #[arg(long, visible_alias = "at", value_name = "N")]
    to: Option<usize>,
    #[command(flatten)]
    pick: Pick,
    #[command(flatten)]
    rules: RulesOverride,
    #[command(flatten)]
    json: Json,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let found = one_game(arguments.file.as_deref(), arguments.pick)?;
    let timeline = Timeline::of(&found.source, &arguments.rules.settings());
    let (to, _) = game_at(&found, &timeline, arguments.to)?;
    let (from, before) =
        game_at(&found, &timeline, Some(arguments.from.unwrap_or(to.saturating_sub(1))))?;
    if from > to {
        return Err(Failure::usage(format!("--from {from} comes after --to {to}")));
    }
    arguments.rules.announce();
    let diff = Diff::new(from, before, timeline.steps().take(to).skip(from));
    if arguments.json.json {
        let changes: Vec<_> = diff.changes.iter().map(change_json).collect();
        print_json(
            &json!({"from": from, "to": to, "before": diff.before.position(), "after": diff.after.position(), "changes": changes}),
        )?;
    } else {
        print(&diff.to_text(timeline.verdict.tags()))?;
    }
    Ok(Status::Passed)
}

fn change_json(change: &Change) -> serde_json::Value {
    json!({
        "player": change.piece.colour.letter(),
        "piece": change.piece.letter(),
        "from": change.from.to_string(),
        "to": change.to.to_string(),
        "captured_by": change.captured_by.map(|colour| colour.letter()),
    })
}
