//! `rules`: the presets, the options, or one rule set in plain words.

use crate::api::rules;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::Json;
use crate::cli::output::{print, print_json, text_format};

/// List the presets, or put a rule set in plain words
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay rules british open=1,6 safe=+stars")]
pub(in crate::cli) struct Arguments {
    /// A preset, then any overrides as option=value; quoted or not
    #[arg(value_name = "RULES")]
    rules: Vec<String>,
    /// List every option with its values
    #[arg(long, conflicts_with = "rules")]
    options: bool,
    #[command(flatten)]
    json: Json,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let words = &arguments.rules;
    let chosen =
        (!words.is_empty()).then(|| words.join(" ").parse()).transpose().map_err(Failure::usage)?;
    match (chosen, arguments.json.json) {
        (Some(chosen), true) => print_json(&rules::rule_set(&chosen))?,
        (Some(chosen), false) => print(&rules::rule_set_text(&chosen, text_format()))?,
        (None, true) if arguments.options => rules::options().iter().try_for_each(print_json)?,
        (None, false) if arguments.options => print(&rules::options_text(text_format()))?,
        (None, true) => rules::presets().iter().try_for_each(print_json)?,
        (None, false) => print(&rules::presets_text(text_format()))?,
    }
    Ok(Status::Passed)
}
