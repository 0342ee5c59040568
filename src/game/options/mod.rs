//! The house rules. Each is defined once, in `catalogue`; everything else reads that.

mod catalogue;
mod clashes;
mod define;
mod house_rule;
mod values;

pub(crate) use catalogue::{HOUSE_RULES, Options, house_rules, rules_that_excuse};
pub(super) use clashes::Clash;
pub(crate) use house_rule::{HouseRule, Kind, Section, Version};
pub(crate) use values::*;
