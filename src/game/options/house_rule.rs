//! What can be done with one option: read, write, explain, vary.

use super::catalogue::{HouseRule, Options};
use super::definition::{Kind, Version};
use super::values::Members;
use crate::game::Board;
use crate::text::{did_you_mean, listed, quoted};

/// The value of a `Kind::Number` that has no number.
const OFF: &str = "off";

impl PartialEq for HouseRule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for HouseRule {}

impl HouseRule {
    /// Whether the situation that the option is about can come up under these rules.
    pub fn has_effect(&self, options: &Options) -> bool {
        self.condition.is_none_or(|is_met| is_met(options))
    }

    /// The faults that another value can make go away.
    #[cfg(feature = "analysis")]
    pub fn excused_faults(&self) -> impl Iterator<Item = crate::game::Code> {
        self.excuses.iter().map(|excuse| excuse.0)
    }

    /// The version of the format that brought the option.
    pub const fn version(&self) -> Version {
        self.versions[0]
    }

    /// The first version of the format that has the option with this value.
    pub fn version_of(&self, options: &Options) -> Version {
        match self.kind {
            Kind::OneOf { get, .. } => self.versions[get(options)],
            Kind::Number { .. } => self.version(),
            Kind::SetOf { members, get, .. } => {
                let named = members.iter().zip(self.versions);
                let present = named.filter(|(member, _)| get(options).has(member.0));
                present.map(|(_, &version)| version).max().unwrap_or(self.version())
            }
        }
    }

    pub fn differs(&self, one: &Options, other: &Options) -> bool {
        match self.kind {
            Kind::OneOf { get, .. } => get(one) != get(other),
            Kind::SetOf { get, .. } => get(one) != get(other),
            Kind::Number { get, .. } => get(one) != get(other),
        }
    }

    /// The value's words: one, or a set's members in canonical order.
    pub fn words(&self, options: &Options) -> Vec<String> {
        match self.kind {
            Kind::OneOf { values, get, .. } => vec![values[get(options)].0.to_owned()],
            Kind::Number { get, .. } => {
                vec![get(options).map_or_else(|| OFF.to_owned(), |number| number.to_string())]
            }
            Kind::SetOf { members, squares, get, .. } => {
                let set = get(options);
                let named = members.iter().filter(|member| set.has(member.0));
                let numbers = set.squares().filter(|_| squares).map(|square| square.to_string());
                named.map(|member| member.1.to_owned()).chain(numbers).collect()
            }
        }
    }

    /// The value as it is written.
    pub fn value(&self, options: &Options) -> String {
        let words = self.words(options);
        if words.is_empty() { "none".to_owned() } else { words.join(",") }
    }

    /// `name=value`.
    pub fn setting(&self, options: &Options) -> String {
        [self.name, "=", &self.value(options)].concat()
    }

    /// What the value means, as a sentence without its capital and full stop.
    pub fn meaning(&self, options: &Options) -> String {
        match self.kind {
            Kind::OneOf { values, get, .. } => values[get(options)].1.to_owned(),
            Kind::Number { off, sentence, get, .. } => match get(options) {
                Some(number) => sentence.replace("{}", &number.to_string()),
                None => off.to_owned(),
            },
            Kind::SetOf { members, squares, sentence, joiner, empty, get, .. } => {
                let set = get(options);
                let named = members.iter().filter(|member| set.has(member.0));
                let numbers =
                    set.squares().filter(|_| squares).map(|square| format!("on {square}"));
                let phrases: Vec<_> =
                    named.map(|member| member.2.to_owned()).chain(numbers).collect();
                match empty {
                    Some(meaning) if phrases.is_empty() => meaning.to_owned(),
                    _ => sentence.replace("{}", &listed(phrases, joiner)),
                }
            }
        }
    }

    /// The meaning, with the setting after it in brackets.
    pub fn explanation(&self, options: &Options) -> String {
        format!("{} ({})", self.meaning(options), self.setting(options))
    }

    /// The options one step away: each other value, or the set with one named member added or
    /// removed. Some may be refused combinations.
    pub fn alternatives(&self, options: &Options) -> Vec<Options> {
        let changed = |change: &dyn Fn(&mut Options)| {
            let mut other = *options;
            change(&mut other);
            other
        };
        match self.kind {
            Kind::OneOf { values, get, set } => (0..values.len())
                .filter(|&value| value != get(options))
                .map(|value| changed(&|other| set(other, value)))
                .collect(),
            Kind::Number { usual, get, set, .. } => {
                vec![changed(&|other| set(other, get(options).xor(usual.parse().ok())))]
            }
            Kind::SetOf { members, empty, get, set, .. } => members
                .iter()
                .map(|member| get(options).toggled(member.0))
                .filter(|value| empty.is_some() || !value.is_empty())
                .map(|value| changed(&|other| set(other, value)))
                .collect(),
        }
    }

    /// Those of the `alternatives` whose value version 1 of the format has.
    #[cfg(all(test, feature = "cli"))]
    pub fn alternatives_in_version_1(&self, options: &Options) -> Vec<Options> {
        let mut alternatives = self.alternatives(options);
        alternatives.retain(|other| self.version_of(other) == Version::V1);
        alternatives
    }

    /// Sets the option from its written value. A set that begins with `+` adds to what is there.
    /// The error is in words.
    pub fn read(&self, options: &mut Options, text: &str) -> Result<(), String> {
        match self.kind {
            Kind::OneOf { values, set, .. } => {
                let found = values.iter().position(|value| value.0.eq_ignore_ascii_case(text));
                set(options, found.ok_or_else(|| self.unknown_value(text))?);
            }
            Kind::Number { set, .. } if text.eq_ignore_ascii_case(OFF) => set(options, None),
            Kind::Number { most, set, .. } => {
                let is_plain = |number: &u16| *number <= most && number.to_string() == text;
                let number = text.parse().ok().filter(is_plain);
                set(options, Some(number.ok_or_else(|| self.unknown_value(text))?));
            }
            Kind::SetOf { empty: Some(_), set, .. } if text.eq_ignore_ascii_case("none") => {
                set(options, Members::NONE);
            }
            Kind::SetOf { members, squares, get, set, .. } => {
                let (mut value, list) = match text.strip_prefix('+') {
                    Some(list) => (get(options), list),
                    None => (Members::NONE, text),
                };
                for word in list.split(',') {
                    let named = members.iter().find(|member| member.1.eq_ignore_ascii_case(word));
                    let square = || read_square(word).filter(|_| squares);
                    let member = named.map(|member| member.0).or_else(square);
                    value = value.with(member.ok_or_else(|| self.unknown_value(word))?);
                }
                set(options, value);
            }
        }
        Ok(())
    }

    /// The names of its values, or of a set's named members.
    pub fn value_names(&self) -> Vec<&'static str> {
        match self.kind {
            Kind::OneOf { values, .. } => values.iter().map(|value| value.0).collect(),
            Kind::SetOf { members, .. } => members.iter().map(|member| member.1).collect(),
            Kind::Number { .. } => vec![OFF],
        }
    }

    /// Those of the `value_names` that version 1 of the format has.
    #[cfg(test)]
    pub fn value_names_in_version_1(&self) -> Vec<&'static str> {
        let names = self.value_names().into_iter().zip(self.versions);
        names.filter(|(_, version)| **version == Version::V1).map(|(name, _)| name).collect()
    }

    /// What it may be set to, in words.
    pub fn describe_values(&self) -> String {
        let mut names = self.value_names();
        match self.kind {
            Kind::OneOf { .. } => listed(names, "or"),
            Kind::Number { most, .. } => format!("{OFF}, or a number from 0 to {most}"),
            Kind::SetOf { squares, empty, .. } => {
                names.extend(squares.then_some("squares of the board"));
                let none = if empty.is_some() { "none, or " } else { "" };
                format!("{none}any of {}, joined by commas", listed(names, "and"))
            }
        }
    }

    #[cold]
    fn unknown_value(&self, word: &str) -> String {
        let hint = did_you_mean(word, self.value_names());
        let (name, values) = (self.name, self.describe_values());
        format!("{name} cannot be {}: it takes {values}{hint}", quoted(word))
    }
}

fn read_square(word: &str) -> Option<u8> {
    word.parse().ok().filter(|square| (1..=Board::LARGEST.track_len()).contains(square))
}
