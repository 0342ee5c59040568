//! A rule set, and why one may be refused.

use super::house_rules::TEAMS;
use super::{Clash, ColourSet, HOUSE_RULES, HouseRule, Options, Partner, Preset, Version};

/// A set of house rules: a preset followed by overrides.
///
/// ```
/// use ludo_replay::Rules;
///
/// let rules: Rules = "nordic three-sixes=void safe=+stars".parse()?;
/// assert_eq!(rules.to_string(), "nordic safe=own-start,stars three-sixes=void");
/// assert!("nordic jumps=on".parse::<Rules>().is_err());
/// # Ok::<(), ludo_replay::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    options: Options,
}

/// Why a rule set cannot stand, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct RulesError {
    reason: String,
    options: Vec<&'static HouseRule>,
}

impl RulesError {
    /// For a text that is no rule set.
    pub(crate) const fn new(reason: String) -> Self {
        Self { reason, options: Vec::new() }
    }

    fn of_clash(Clash { between, because }: Clash, options: &Options) -> Self {
        let [one, other] = between.map(|rule| rule.setting(options));
        if one == other {
            let reason = format!("{one} cannot be played: {because}");
            return Self { reason, options: vec![between[0]] };
        }
        let reason = format!("{one} cannot go with {other}: {because}");
        Self { reason, options: between.to_vec() }
    }

    /// The options that clash, with each other or with the number of players.
    #[cfg_attr(not(feature = "render"), allow(dead_code))]
    pub(crate) fn options(&self) -> &[&'static HouseRule] {
        &self.options
    }
}

/// The `nordic` preset.
impl Default for Rules {
    fn default() -> Self {
        Self { preset: Preset::NORDIC, options: Options::NORDIC }
    }
}

impl Rules {
    pub(crate) fn new(preset: Preset, options: Options) -> Result<Self, RulesError> {
        match options.clash() {
            None => Ok(Self { preset, options }),
            Some(clash) => Err(RulesError::of_clash(clash, &options)),
        }
    }

    pub(crate) fn of(preset: Preset) -> Self {
        Self { preset, options: *preset.options() }
    }

    /// The same preset with other options, unless they clash.
    pub(crate) fn with(&self, options: Options) -> Option<Self> {
        options.clash().is_none().then_some(Self { preset: self.preset, options })
    }

    pub(crate) const fn preset(&self) -> Preset {
        self.preset
    }

    #[inline]
    pub(crate) const fn options(&self) -> &Options {
        &self.options
    }

    /// The options that differ from the preset.
    pub(crate) fn overrides(&self) -> impl Iterator<Item = &'static HouseRule> {
        self.options.differences(self.preset.options())
    }

    /// Whether the preset, an option or a value is one that version 1 of the format lacks.
    pub(crate) fn needs_version_2(&self) -> bool {
        let is_later = |rule: &HouseRule| rule.version_of(&self.options) > Version::V1;
        self.preset.version() > Version::V1 || self.overrides().any(is_later)
    }

    /// The options that a listing of this rule set has: all those of version 1 of the format, and
    /// a later one only where it differs from its default or from the preset.
    pub(crate) fn listed_options(&self) -> impl Iterator<Item = &'static HouseRule> {
        HOUSE_RULES.iter().copied().filter(|rule| {
            rule.version() == Version::V1
                || rule.differs(&self.options, &Options::NORDIC)
                || rule.differs(&self.options, self.preset.options())
        })
    }

    /// The `listed_options` whose situation can come up: all that a page of these rules needs.
    #[cfg_attr(not(feature = "render"), allow(dead_code))]
    pub(crate) fn options_in_effect(&self) -> impl Iterator<Item = &'static HouseRule> {
        self.listed_options().filter(|rule| rule.has_effect(&self.options))
    }

    /// The overrides that change nothing, as what they are about cannot come up.
    #[cfg_attr(not(feature = "render"), allow(dead_code))]
    pub(crate) fn overrides_without_effect(&self) -> impl Iterator<Item = &'static HouseRule> {
        self.overrides().filter(|rule| !rule.has_effect(&self.options))
    }

    /// The colours that play when these are named. Under `partner=shared` all four do.
    pub(crate) fn players_given(&self, named: ColourSet) -> ColourSet {
        if self.options.partner == Partner::Shared { ColourSet::ALL } else { named }
    }

    /// Refuses a number of players that these rules cannot be played by.
    pub(crate) fn check_players(&self, players: usize) -> Result<(), RulesError> {
        if self.options.has_teams() && players != 4 {
            let teams = TEAMS.setting(&self.options);
            let reason = format!("{teams} needs four players, and there are {players}");
            return Err(RulesError { reason, options: vec![&TEAMS] });
        }
        Ok(())
    }
}
