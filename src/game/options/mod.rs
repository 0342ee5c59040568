//! The house rules. Each is defined once, in `catalogue`; everything else reads that.

mod catalogue;
mod clashes;
mod define;
mod definition;
mod derived;
mod house_rule;
mod values;

pub(crate) use catalogue::{HOUSE_RULES, HouseRule, Options, house_rules};
pub(super) use clashes::Clash;
#[cfg(feature = "render")]
pub(crate) use definition::Section;
pub(crate) use definition::{Kind, Version};
pub(crate) use derived::rules_that_excuse;
pub(crate) use values::*;
