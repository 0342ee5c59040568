//! The standings of many games. `docs/tournaments.md` says what counts, and for how much.

mod copies;
mod entry;
mod finish;
mod roster;
mod scale;
mod season;
mod status;
mod table;

pub(crate) use entry::{Entry, Seat};
pub(crate) use roster::Who;
pub(crate) use scale::Points;
pub use scale::Scale;
pub(crate) use season::Season;
pub(crate) use status::{LeftOut, Mark};
pub(crate) use table::{PlayerRow, TIE_BREAKS};
