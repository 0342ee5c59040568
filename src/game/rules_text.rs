//! A rule set as text: `nordic stack=blockade-all safe=+stars`.

use std::fmt;
use std::str::FromStr;

use super::{HOUSE_RULES, HouseRule, Options, Preset, Rules, RulesError, Version};
use crate::text::{did_you_mean, listed, quoted};

/// Rules as written: perhaps a preset, then settings whose meaning depends on what they change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Overrides {
    preset: Option<Preset>,
    settings: String,
}

impl Overrides {
    /// Whether they stand alone, so that the record's own rules do not matter.
    pub fn has_preset(&self) -> bool {
        self.preset.is_some()
    }

    /// The rules they give: on their own preset if they name one, or else on top of `base`.
    pub fn apply_to(&self, base: &Rules) -> Result<Rules, RulesError> {
        build(&self.preset.map_or(*base, Rules::of), &self.settings)
    }

    /// Applies `name=value` words, with no check of the combination.
    fn change(mut options: Options, settings: &str) -> Result<Options, RulesError> {
        let mut given = 0u64;
        for word in settings.split_whitespace() {
            let (name, value) = word.split_once('=').ok_or_else(|| not_a_setting(word))?;
            let found = HOUSE_RULES.iter().position(|rule| rule.name.eq_ignore_ascii_case(name));
            let index = found.ok_or_else(|| unknown_option(name))?;
            let rule = HOUSE_RULES[index];
            if given >> index & 1 == 1 {
                return Err(RulesError::new(format!("the option {} is given twice", rule.name)));
            }
            given |= 1 << index;
            rule.read(&mut options, value).map_err(RulesError::new)?;
        }
        Ok(options)
    }
}

impl From<Rules> for Overrides {
    fn from(rules: Rules) -> Self {
        let settings: Vec<_> =
            rules.overrides().map(|rule| rule.setting(rules.options())).collect();
        Self { preset: Some(rules.preset()), settings: settings.join(" ") }
    }
}

impl FromStr for Overrides {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (preset, settings) = split_preset(text)?;
        match preset {
            Some(preset) => build(&Rules::of(preset), settings).map(drop)?,
            None => Self::change(Options::NORDIC, settings).map(drop)?,
        }
        Ok(Self { preset, settings: settings.to_owned() })
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (preset, settings) = split_preset(text)?;
        build(&Self::of(preset.unwrap_or(Preset::NORDIC)), settings)
    }
}

/// The canonical text: the preset, then each option that differs from it.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.preset().name())?;
        self.overrides().try_for_each(|rule| write!(f, " {}", rule.setting(self.options())))
    }
}

/// Whether free text names a preset or an option. Plain words such as "board" and "dice" count
/// only before `=`, as any title may hold them, unless the text is known to be about rules. Names
/// that came after version 1 of the format do not count: records with such a title exist.
pub(crate) fn names_rules(text: &str, is_about_rules: bool) -> bool {
    let is_part_of_word = |c: char| c.is_alphanumeric() || c == '-' || c == '=';
    text.split(|c| !is_part_of_word(c)).any(|word| {
        let name = word.split('=').next().unwrap_or(word);
        let is_named = |rule: &&HouseRule| rule.name.eq_ignore_ascii_case(name);
        let is_option =
            HOUSE_RULES.iter().copied().filter(is_named).any(|it| it.version() == Version::V1);
        let is_preset = |part| Preset::named(part).is_some_and(|it| it.version() == Version::V1);
        (is_option && (is_about_rules || word.contains(['=', '-'])))
            || word.split(['=', '-']).any(is_preset)
    })
}

fn build(base: &Rules, settings: &str) -> Result<Rules, RulesError> {
    if settings.is_empty() {
        return Ok(*base);
    }
    Rules::new(base.preset(), Overrides::change(*base.options(), settings)?)
}

fn split_preset(text: &str) -> Result<(Option<Preset>, &str), RulesError> {
    let text = text.trim();
    let (first, settings) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    match Preset::named(first) {
        Some(preset) => Ok((Some(preset), settings)),
        None if first.is_empty() || first.contains('=') => Ok((None, text)),
        None if HOUSE_RULES.iter().any(|rule| rule.name == first) => Err(not_a_setting(first)),
        None => Err(unknown_preset(first)),
    }
}

#[cold]
fn unknown_preset(name: &str) -> RulesError {
    let names = || Preset::all().map(Preset::name);
    let (all, hint) = (listed(names(), "and"), did_you_mean(name, names()));
    RulesError::new(format!("{} is not a preset: they are {all}{hint}", quoted(name)))
}

#[cold]
fn unknown_option(name: &str) -> RulesError {
    let names = || HOUSE_RULES.iter().map(|rule| rule.name);
    let mut hint = did_you_mean(name, names());
    if hint.is_empty() {
        hint = format!(": they are {}", listed(names(), "and"));
    }
    RulesError::new(format!("{} is not an option{hint}", quoted(name)))
}

#[cold]
fn not_a_setting(word: &str) -> RulesError {
    if Preset::named(word).is_some() {
        return RulesError::new(format!(
            "the preset {word} must come first, and there can be only one"
        ));
    }
    match HOUSE_RULES.iter().find(|rule| rule.name.eq_ignore_ascii_case(word)) {
        Some(rule) => RulesError::new(format!(
            "{0} needs a value, as in {0}={1}, with no spaces: it takes {2}",
            rule.name,
            rule.value(&Options::NORDIC),
            rule.describe_values()
        )),
        None => RulesError::new(format!(
            "{} is not of the form option=value, with no spaces{}",
            quoted(word),
            did_you_mean(word, HOUSE_RULES.iter().map(|rule| rule.name))
        )),
    }
}
