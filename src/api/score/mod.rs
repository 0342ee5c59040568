//! Keeping score at the table: a record that grows by one roll at a time, and is always legal.

mod error;
mod keeper;
mod seating;

pub use error::ScoreError;
pub use keeper::{Change, ChangeKind, Entry, ScoreKeeper, ScoreState};
pub use seating::Seating;
