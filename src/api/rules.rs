//! The presets, the options, and one rule set in plain words.

use serde::Serialize;

use crate::game::{HOUSE_RULES, HouseRule, Kind, Options, Preset, Rules};
#[cfg(feature = "render")]
use crate::render::{rules as words, style::TextFormat};

#[derive(Clone, Debug, Serialize)]
pub struct PresetFacts {
    pub about: &'static str,
    /// From `nordic`, as settings such as `open=6`.
    pub differences: Vec<String>,
    pub preset: &'static str,
}

#[derive(Clone, Debug, Serialize)]
pub struct OptionFacts {
    /// Its value in `nordic`.
    pub default: String,
    pub option: &'static str,
    /// Whether it takes several values at once.
    pub set: bool,
    /// Whether numbers of squares may be among them.
    pub squares: bool,
    pub topic: &'static str,
    pub values: Vec<ValueFacts>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ValueFacts {
    pub meaning: String,
    pub value: &'static str,
}

#[derive(Clone, Debug, Serialize)]
pub struct RuleSetFacts {
    pub options: Vec<SettingFacts>,
    pub overrides: Vec<String>,
    pub preset: &'static str,
    pub rules: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct SettingFacts {
    /// Whether what it is about can come up under these rules.
    pub applies: bool,
    pub meaning: String,
    pub option: &'static str,
    pub value: String,
}

pub fn presets() -> Vec<PresetFacts> {
    let facts = |preset: Preset| PresetFacts {
        about: preset.about(),
        differences: preset.differences_from_nordic(),
        preset: preset.name(),
    };
    Preset::all().map(facts).collect()
}

pub fn options() -> Vec<OptionFacts> {
    let facts = |rule: &&HouseRule| OptionFacts {
        default: rule.value(&Options::NORDIC),
        option: rule.name,
        set: matches!(rule.kind, Kind::SetOf { .. }),
        squares: matches!(rule.kind, Kind::SetOf { squares: true, .. }),
        topic: rule.topic,
        values: rule
            .value_meanings()
            .into_iter()
            .map(|(value, meaning)| ValueFacts { meaning, value })
            .collect(),
    };
    HOUSE_RULES.iter().map(facts).collect()
}

pub fn rule_set(rules: &Rules) -> RuleSetFacts {
    let options = rules.options();
    let facts = |rule: &HouseRule| SettingFacts {
        applies: rule.has_effect(options),
        meaning: rule.meaning(options),
        option: rule.name,
        value: rule.value(options),
    };
    RuleSetFacts {
        options: rules.listed_options().map(facts).collect(),
        overrides: rules.overrides().map(|rule| rule.setting(options)).collect(),
        preset: rules.preset().name(),
        rules: rules.to_string(),
    }
}

#[cfg(feature = "render")]
pub fn presets_text(format: TextFormat) -> String {
    words::presets(format)
}

#[cfg(feature = "render")]
pub fn options_text(format: TextFormat) -> String {
    words::options(format)
}

/// A page to agree on before a game.
#[cfg(feature = "render")]
pub fn rule_set_text(rules: &Rules, format: TextFormat) -> String {
    words::rule_set(format, rules)
}
