//! Games as a table, with a row for each event or each game.
//!
//! Each column is defined once, for CSV and for the data frames of the bindings alike. Columns are
//! only ever added, at the end.

mod cell;
mod columns;
mod csv;
mod event_row;
mod game_facts;
mod game_row;
mod inert;

pub use cell::Cell;
pub use columns::{Columns, Row};
#[cfg(feature = "analysis")]
pub(crate) use inert::inert;
