//! What a record says, in no format, and with no judgement of whether it is true.

mod claim;
mod event;
mod game_record;
mod tags;

pub(crate) use claim::{Claim, HashPrefix};
pub use event::Event;
pub(crate) use event::{Action, Named, PlainEvent, PlainMove, WrittenMove};
pub(crate) use game_record::Item;
pub use game_record::Record;
pub(crate) use tags::{Direction, Tags, opening_winner};
