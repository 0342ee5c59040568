//! Keeping score at the table: a record that grows by one entry at a time, and has no fault but
//! the referee's rulings.

mod entry;
mod error;
mod keeper;
mod seating;
mod state;
#[cfg(feature = "render")]
mod texts;
#[cfg(feature = "render")]
mod view;

pub use entry::{Change, ChangeKind, Entry};
pub use error::ScoreError;
pub use keeper::ScoreKeeper;
pub use seating::Seating;
pub use state::ScoreState;
#[cfg(feature = "render")]
pub use view::{ScoreView, first_record};
