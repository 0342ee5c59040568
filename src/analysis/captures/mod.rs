//! Do two players spare each other? `docs/tournaments.md` has the method and its measured error rates.

mod evidence;
mod offer;
mod pairs;
#[cfg(test)]
mod simulation;

#[cfg(feature = "render")]
pub(crate) use evidence::Count;
pub(crate) use offer::{Offer, offers};
pub(crate) use pairs::{Ledger, Pair, Side, Sparing};
