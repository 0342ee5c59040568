//! What a record says, in no format, and with no judgement of whether it is true.

mod action;
mod event;
mod event_list;
mod game_record;
mod item;
mod item_list;
mod tags;
mod time;

pub(crate) use action::{Action, AfterRoll, Choice, Die, Named, Owner, WrittenMove, WrittenRoll};
pub use event::Event;
pub(crate) use event::{PlainEvent, PlainMove};
pub use game_record::Record;
pub(crate) use item::{Claim, Item, Statement};
pub(crate) use item_list::{ItemList, Items};
pub(crate) use tags::{Direction, Tags, opening_winner};
pub(crate) use time::Time;
