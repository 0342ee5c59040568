//! `rules`: the presets, the options, or one rule set in plain words.

use serde_json::{Value, json};

use crate::cli::arguments::Json;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::output::{print, print_json};
use crate::game::{HOUSE_RULES, HouseRule, Kind, Options, Preset, Rules};
use crate::render::rules as words;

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
    let (text, lines) = if arguments.options {
        (words::options(), HOUSE_RULES.iter().map(|rule| option_line(rule)).collect())
    } else if arguments.rules.is_empty() {
        (words::presets(), Preset::all().map(preset_line).collect())
    } else {
        let rules = arguments.rules.join(" ").parse().map_err(Failure::usage)?;
        (words::rule_set(&rules), vec![rule_set_line(&rules)])
    };
    if arguments.json.json {
        lines.iter().try_for_each(print_json)?;
    } else {
        print(&text)?;
    }
    Ok(Status::Passed)
}

fn preset_line(preset: Preset) -> Value {
    let differences = words::differences_from_nordic(preset);
    json!({ "preset": preset.name(), "about": preset.about(), "differences": differences })
}

fn option_line(rule: &HouseRule) -> Value {
    let values = words::meanings(rule).into_iter();
    let values = values.map(|(value, meaning)| json!({ "value": value, "meaning": meaning }));
    json!({
        "option": rule.name,
        "topic": rule.topic,
        "default": rule.value(&Options::NORDIC),
        "set": matches!(rule.kind, Kind::SetOf { .. }),
        "squares": matches!(rule.kind, Kind::SetOf { squares: true, .. }),
        "values": values.collect::<Value>(),
    })
}

fn rule_set_line(rules: &Rules) -> Value {
    let options = rules.options();
    let describe = |rule: &&HouseRule| {
        json!({
            "option": rule.name,
            "value": rule.value(options),
            "meaning": rule.meaning(options),
            "applies": words::can_apply(rule, options),
        })
    };
    json!({
        "rules": rules.to_string(),
        "preset": rules.preset().name(),
        "overrides": rules.overrides().map(|rule| rule.setting(options)).collect::<Value>(),
        "options": HOUSE_RULES.iter().map(describe).collect::<Value>(),
    })
}
