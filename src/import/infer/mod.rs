//! The fourth stage: choosing the one way of counting that fits a log, by reading a sample of its
//! games under each.
//!
//! Every row that does not add up costs a little, so no single row decides. An unusual counting
//! starts with a handicap of more than one slip, so it can never win by explaining one away.

mod alternatives;
mod choice;
mod fit;
mod sample;
mod search;
mod trial;

pub(super) use choice::{Choice, choose};
pub(super) use sample::sample;
