//! The smallest changes that can be made to a rule set.

use crate::game::{HOUSE_RULES, HouseRule, Kind, Options};

/// An option with one value, or one member of an option that is a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dial {
    option: u8,
    member: u8,
}

impl Dial {
    /// The other ways to set it.
    pub fn turned(self, options: &Options) -> Vec<Options> {
        let rule = HOUSE_RULES[usize::from(self.option)];
        let Kind::SetOf { get, set, .. } = rule.kind else {
            return rule.alternatives(options);
        };
        let mut other = *options;
        set(&mut other, get(options).toggled(self.member));
        vec![other]
    }
}

/// A set that is empty and may not be. Turning one member at a time can pass through one.
pub(super) fn unwritable(options: &Options) -> Option<&'static HouseRule> {
    HOUSE_RULES.iter().copied().find(
        |rule| matches!(rule.kind, Kind::SetOf { empty: None, get, .. } if get(options).is_empty()),
    )
}

/// Dials in the order in which they were added, each once.
#[derive(Clone, Debug, Default)]
pub(super) struct Dials(Vec<Dial>);

impl Dials {
    pub fn of(rules: &[&'static HouseRule]) -> Self {
        let mut dials = Self::default();
        rules.iter().for_each(|rule| dials.add(rule));
        dials
    }

    /// The options that the reason for a refusal names as `name=value`.
    pub fn named_in(refusal: &impl ToString) -> Self {
        let (reason, mut dials) = (refusal.to_string(), Self::default());
        for (name, _) in reason.split(' ').filter_map(|word| word.split_once('=')) {
            HOUSE_RULES.iter().filter(|rule| rule.name == name).for_each(|rule| dials.add(rule));
        }
        dials
    }

    /// Adds an option, or all the named members of a set.
    pub fn add(&mut self, rule: &'static HouseRule) {
        match rule.kind {
            Kind::OneOf { .. } => self.add_member(rule, 0),
            Kind::SetOf { members, .. } => {
                members.iter().for_each(|member| self.add_member(rule, member.0));
            }
        }
    }

    pub fn add_member(&mut self, rule: &'static HouseRule, member: u8) {
        let option = HOUSE_RULES.iter().take_while(|&&known| !std::ptr::eq(known, rule)).count();
        self.insert(Dial { option: option as u8, member });
    }

    pub fn add_all(&mut self, other: &Self) {
        for dial in other.iter() {
            self.insert(dial);
        }
    }

    pub fn insert(&mut self, dial: Dial) {
        if !self.contains(dial) {
            self.0.push(dial);
        }
    }

    pub fn contains(&self, dial: Dial) -> bool {
        self.0.contains(&dial)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Dial> {
        self.0.iter().copied()
    }
}
