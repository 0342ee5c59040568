//! Presets, options and rule sets in plain words.

use super::style::{BOLD, DIM, WIDTH, styled, wrapped};
use crate::game::{HOUSE_RULES, HouseRule, Kind, Options, Preset, Rules, Section};
use crate::text::{capitalised, listed};

/// Each section with its heading, and what holds there under any rules.
const SECTIONS: [(Section, &str, &[&str]); 6] = [
    (Section::SettingUp, "Setting up", &[]),
    (Section::Rolling, "Rolling", &["turns go round the seats in order"]),
    (Section::LeavingTheYard, "Leaving the yard", &[]),
    (Section::Moving, "Moving", &["a player who can move must do so"]),
    (
        Section::Capturing,
        "Capturing",
        &["landing on a lone opponent that is not safe captures it: it goes back to its yard"],
    ),
    (Section::Finishing, "Finishing", &["a player may resign at any time, and is then out"]),
];

/// Whether the situation that an option is about can come up under these rules.
pub(crate) fn can_apply(rule: &HouseRule, options: &Options) -> bool {
    rule.has_effect(options)
}

/// How a preset differs from `nordic`.
pub(crate) fn differences_from_nordic(preset: Preset) -> Vec<String> {
    let options = preset.options();
    options.differences(&Options::NORDIC).map(|rule| rule.setting(options)).collect()
}

/// Each value of an option, or each named member of a set, with its meaning.
pub(crate) fn meanings(rule: &HouseRule) -> Vec<(&'static str, String)> {
    match rule.kind {
        Kind::OneOf { values, .. } => {
            values.iter().map(|&(name, meaning)| (name, meaning.to_owned())).collect()
        }
        Kind::SetOf { members, sentence, empty, .. } => {
            let named = members.iter().map(|member| (member.1, sentence.replace("{}", member.2)));
            empty.map(|meaning| ("none", meaning.to_owned())).into_iter().chain(named).collect()
        }
    }
}

pub(crate) fn presets() -> String {
    let mut text = String::new();
    for preset in Preset::all() {
        text += &format!("{}\n", styled(BOLD, preset.name()));
        text += &lines(preset.about(), "  ", "  ");
        let differences = differences_from_nordic(preset);
        if !differences.is_empty() {
            text += &lines(&format!("= nordic {}", differences.join(" ")), "  ", "    ");
        }
        text.push('\n');
    }
    text + "\
A rule set is a preset, then any overrides as option=value. With no preset, they
change nordic. Commas join the members of a set, and + adds to the preset's.

  ludo-replay rules british open=1,6 safe=+stars   these rules in plain words
  ludo-replay rules --options                      every option and its values
"
}

pub(crate) fn options() -> String {
    let mut text = String::new();
    for rule in HOUSE_RULES {
        let nordic = rule.value(&Options::NORDIC);
        text += &format!("{}: {} (nordic has {nordic})\n", styled(BOLD, rule.name), rule.topic);
        for (value, meaning) in meanings(rule) {
            text += &lines(&meaning, &format!("  {value:<15}"), &" ".repeat(17));
        }
        if let Kind::SetOf { .. } = rule.kind {
            text += &lines(&format!("It takes {}.", rule.describe_values()), "  ", "  ");
        }
        text.push('\n');
    }
    text.pop();
    text
}

/// A page to agree on before a game.
pub(crate) fn rule_set(rules: &Rules) -> String {
    let (options, preset) = (rules.options(), rules.preset());
    let mut text = format!("{}\n", styled(BOLD, wrapped(&rules.to_string(), WIDTH, "", "  ")));
    if rules.overrides().any(|rule| can_apply(rule, options)) {
        text += &format!("A * marks what differs from {}.\n", preset.name());
    }
    for (section, heading, always) in SECTIONS {
        text += &format!("\n{}\n", styled(BOLD, heading));
        text.extend(always.iter().map(|meaning| lines(&sentence(meaning), "  - ", "    ")));
        let mut members: Vec<_> = HOUSE_RULES.iter().filter(|it| it.section.0 == section).collect();
        members.sort_by_key(|rule| rule.section.1);
        for rule in members.into_iter().filter(|rule| rule.has_effect(options)) {
            let (meaning, setting) = (sentence(&rule.meaning(options)), rule.setting(options));
            text += &if rule.differs(options, preset.options()) {
                let line = format!("{meaning} ({setting}, not {})", rule.value(preset.options()));
                format!("{}\n", styled(BOLD, wrapped(&line, WIDTH, "  * ", "    ")))
            } else {
                let label = format!("({setting})");
                let line = lines(&format!("{meaning} {label}"), "  - ", "    ");
                line.replace(&label, &styled(DIM, &label))
            };
        }
    }
    let idle = rules.overrides().filter(|rule| !can_apply(rule, options));
    let idle = listed(idle.map(|rule| rule.setting(options)), "and");
    if !idle.is_empty() {
        text += "\n";
        text += &lines(&format!("Without effect under these rules: {idle}."), "", "");
    }
    text
}

fn sentence(meaning: &str) -> String {
    capitalised(meaning) + "."
}

fn lines(text: &str, first_indent: &str, later_indent: &str) -> String {
    wrapped(text, WIDTH, first_indent, later_indent) + "\n"
}
