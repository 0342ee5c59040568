//! Presets, options and rule sets in plain words.

use super::style::{BOLD, DIM, TextFormat};
use crate::game::{HOUSE_RULES, Kind, Options, Preset, Rules, Section, Victim};
use crate::sorting::SortOn;
use crate::text::{capitalised, listed};

/// Each section with what holds there under any rules.
const SECTIONS: [(Section, &[&str]); 6] = [
    (Section::SettingUp, &[]),
    (Section::Rolling, &["turns go round the seats in order"]),
    (Section::LeavingTheYard, &[]),
    (Section::Moving, &["a player who can move must do so"]),
    (Section::Capturing, &[]),
    (Section::Finishing, &["a player may resign at any time, and is then out"]),
];

pub(crate) fn presets(format: TextFormat) -> String {
    let mut text = String::new();
    for preset in Preset::all() {
        text += &format!("{}\n", format.styled(BOLD, preset.name()));
        text += &lines(format, preset.about(), "  ", "  ");
        let differences = preset.differences_from_nordic();
        if !differences.is_empty() {
            text += &lines(format, &format!("= nordic {}", differences.join(" ")), "  ", "    ");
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

pub(crate) fn options(format: TextFormat) -> String {
    let mut text = String::new();
    for rule in HOUSE_RULES {
        let nordic = rule.value(&Options::NORDIC);
        text +=
            &format!("{}: {} (nordic has {nordic})\n", format.styled(BOLD, rule.name), rule.topic);
        for (value, meaning) in rule.value_meanings() {
            text += &lines(format, &meaning, &format!("  {value:<15}"), &" ".repeat(17));
        }
        if !matches!(rule.kind, Kind::OneOf { .. }) {
            text += &lines(format, &format!("It takes {}.", rule.describe_values()), "  ", "  ");
        }
        text.push('\n');
    }
    text.pop();
    text
}

/// A page to agree on before a game.
pub(crate) fn rule_set(format: TextFormat, rules: &Rules) -> String {
    let (options, preset) = (rules.options(), rules.preset());
    let mut text =
        format!("{}\n", format.styled(BOLD, format.wrapped(&rules.to_string(), "", "  ")));
    if rules.overrides().any(|rule| rule.has_effect(options)) {
        text += &format!("A * marks what differs from {}.\n", preset.name());
    }
    for (section, always) in SECTIONS {
        let mut members: Vec<_> =
            rules.options_in_effect().filter(|it| it.section.0 == section).collect();
        members.sort_on(|rule| rule.section.1);
        let capture = (section == Section::Capturing).then(|| what_a_capture_is(options));
        let always: Vec<_> = always.iter().copied().chain(capture).collect();
        if always.is_empty() && members.is_empty() {
            continue;
        }
        text += &format!("\n{}\n", format.styled(BOLD, section.title()));
        text.extend(always.iter().map(|meaning| lines(format, &sentence(meaning), "  - ", "    ")));
        for rule in members {
            let (meaning, setting) = (sentence(&rule.meaning(options)), rule.setting(options));
            text += &if rule.differs(options, preset.options()) {
                let line = format!("{meaning} ({setting}, not {})", rule.value(preset.options()));
                format!("{}\n", format.styled(BOLD, format.wrapped(&line, "  * ", "    ")))
            } else {
                let label = format!("({setting})");
                let line = lines(format, &format!("{meaning} {label}"), "  - ", "    ");
                line.replace(&label, &format.styled(DIM, &label))
            };
        }
    }
    let idle = rules.overrides_without_effect();
    let idle = listed(idle.map(|rule| rule.setting(options)), "and");
    if !idle.is_empty() {
        text += "\n";
        text += &lines(format, &format!("Without effect under these rules: {idle}."), "", "");
    }
    text
}

/// Where the piece goes is left to the line of `victim`, if the page has one.
const fn what_a_capture_is(options: &Options) -> &'static str {
    match options.victim {
        Victim::Yard => {
            "landing on a lone opponent that is not safe captures it: it goes back to its yard"
        }
        Victim::Start => "landing on a lone opponent that is not safe captures it",
    }
}

fn sentence(meaning: &str) -> String {
    capitalised(meaning) + "."
}

fn lines(format: TextFormat, text: &str, first_indent: &str, later_indent: &str) -> String {
    format.wrapped(text, first_indent, later_indent) + "\n"
}
