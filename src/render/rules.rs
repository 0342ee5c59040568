//! Presets, options and rule sets in plain words.

use super::style::{BOLD, DIM, WIDTH, styled, wrapped};
use crate::game::house_rules::*;
use crate::game::{HOUSE_RULES, HouseRule, Kind, Options, Preset, Rules, Stack, again};
use crate::text::{capitalised, listed};

/// A heading, what holds there under any rules, and the options that belong there.
type Section = (&'static str, &'static [&'static str], &'static [&'static HouseRule]);

static SECTIONS: [Section; 6] = [
    ("Setting up", &[], &[&BOARD, &PIECES, &HEAD_START, &TEAMS]),
    (
        "Rolling",
        &["turns go round the seats in order"],
        &[&DICE, &AGAIN, &IDLE_SIX, &THREE_SIXES, &TIMEOUTS],
    ),
    ("Leaving the yard", &[], &[&OPEN, &ENTRY, &TRIES]),
    ("Moving", &["a player who can move must do so"], &[&MUST, &STACK, &OVERTAKE, &JUMPS]),
    (
        "Capturing",
        &["landing on a lone opponent that is not safe captures it: it goes back to its yard"],
        &[&SAFE, &ON_SAFE, &PAIR],
    ),
    (
        "Finishing",
        &["a player may resign at any time, and is then out"],
        &[&HOME_ENTRY, &FINISH, &WIN, &PLAY_ON],
    ),
];

/// Whether the situation that an option is about can come up under these rules.
pub(crate) fn can_apply(rule: &HouseRule, options: &Options) -> bool {
    let has_several = options.pieces > 1;
    let conditions = [
        (&STACK, has_several),
        (&OVERTAKE, has_several),
        (&PAIR, has_several && options.stack == Stack::Share),
        (&ON_SAFE, !options.safe.is_empty()),
        (&IDLE_SIX, options.again.has(again::SIX)),
        (&THREE_SIXES, !options.again.is_empty() || options.tries > 1),
    ];
    conditions.iter().all(|&(about, is_met)| is_met || about != rule)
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
    for (heading, always, section) in &SECTIONS {
        text += &format!("\n{}\n", styled(BOLD, heading));
        text.extend(always.iter().map(|meaning| lines(&sentence(meaning), "  - ", "    ")));
        for rule in section.iter().filter(|rule| can_apply(rule, options)) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_option_is_in_one_section() {
        for rule in HOUSE_RULES {
            let sections = SECTIONS.iter().filter(|section| section.2.contains(rule));
            assert_eq!(sections.count(), 1, "{}", rule.name);
        }
    }
}
