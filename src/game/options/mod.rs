//! The house rules. Each is defined once, in `catalogue`; everything else reads that.

mod catalogue;
mod house_rule;
mod values;

pub(crate) use catalogue::{HOUSE_RULES, Options, house_rules};
pub(crate) use house_rule::{HouseRule, Kind};
pub(crate) use values::*;
