//! The parts of a rule set that the search changes, one at a time.

use crate::game::{Dice, HOUSE_RULES, HouseRule, Kind, Options, again, must};

/// An option with one value, or one member of an option that is a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Part {
    option: u8,
    member: u8,
}

impl Part {
    /// The other ways to set it.
    pub fn alternatives(self, options: &Options) -> Vec<Options> {
        let rule = HOUSE_RULES[usize::from(self.option)];
        let Kind::SetOf { get, set, .. } = rule.kind else {
            return rule.alternatives(options);
        };
        let mut other = *options;
        set(&mut other, get(options).toggled(self.member));
        // The search never changes the dice, so nothing could lift the refusal of these members.
        let needs_both_dice =
            |it: &Options| [it.must.has(must::BOTH), it.again.has(again::DOUBLE_SIX)];
        let is_hopeless =
            options.dice != Dice::Both && needs_both_dice(&other) > needs_both_dice(options);
        if is_hopeless { Vec::new() } else { vec![other] }
    }
}

/// A set that is empty and may not be. Changing one member at a time can pass through one.
pub(super) fn unwritable(options: &Options) -> Option<&'static HouseRule> {
    HOUSE_RULES.iter().copied().find(
        |rule| matches!(rule.kind, Kind::SetOf { empty: None, get, .. } if get(options).is_empty()),
    )
}

/// Parts in the order in which they were added, each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Parts(Vec<Part>);

impl Parts {
    pub fn of(rules: &[&'static HouseRule]) -> Self {
        let mut parts = Self::default();
        rules.iter().for_each(|rule| parts.add(rule));
        parts
    }

    /// Adds an option, or all the named members of a set.
    pub fn add(&mut self, rule: &'static HouseRule) {
        match rule.kind {
            Kind::OneOf { .. } | Kind::Number { .. } => self.add_member(rule, 0),
            Kind::SetOf { members, .. } => {
                members.iter().for_each(|member| self.add_member(rule, member.0));
            }
        }
    }

    pub fn add_member(&mut self, rule: &'static HouseRule, member: u8) {
        let option = HOUSE_RULES.iter().take_while(|&&known| !std::ptr::eq(known, rule)).count();
        self.insert(Part { option: option as u8, member });
    }

    pub fn add_all(&mut self, other: &Self) {
        for part in other.iter() {
            self.insert(part);
        }
    }

    pub fn insert(&mut self, part: Part) {
        if !self.contains(part) {
            self.0.push(part);
        }
    }

    pub fn contains(&self, part: Part) -> bool {
        self.0.contains(&part)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Part> {
        self.0.iter().copied()
    }
}
