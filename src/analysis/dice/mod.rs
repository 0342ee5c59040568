//! Are the dice fair? `docs/dice.md` has the method and its measured error rates.

mod assessment;
mod census;
mod copies;
mod evidence;
mod reuse;
#[cfg(test)]
mod simulation;
mod tally;
mod throws;

pub(crate) use assessment::{Assessment, Fairness};
#[cfg(feature = "render")]
pub(crate) use assessment::{Count, ENOUGH_DICE, Test, TestResult};
pub(crate) use census::{Census, GameCounts, Player};
pub(crate) use reuse::SharedDice;
pub(crate) use throws::Throws;
