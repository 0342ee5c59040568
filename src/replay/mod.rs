//! A record's items meet the game: the referee, the digest and the dice proof.

mod as_written;
pub(crate) mod claims;
pub(crate) mod cut_off;
mod digest;
pub(crate) mod mending;
pub(crate) mod proof;
#[cfg(test)]
mod properties;
mod referee;
mod resolve;
#[cfg(test)]
mod rulings_tests;

pub(crate) use digest::digest;
pub(crate) use proof::DiceProof;
pub(crate) use referee::Referee;
pub(crate) use resolve::{Refusal, Resolved, resolve};
