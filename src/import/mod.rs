//! Servers' logs and score sheets as records, in five stages.
//!
//! | stage | from | to |
//! |---|---|---|
//! | `rows` | bytes in any format | rows of cells, by field |
//! | `fields` | one row | compact entries |
//! | `order` | entries | games, each a list of turns in the order of play |
//! | `infer` | a sample of games | how the log counts its squares, seats and pieces |
//! | `events` | one game | its record, or why it is left out |
//!
//! `intake` runs the first three as the input streams past, and `writer` the last two. All of them
//! share `values`, for what one cell can say, and `layout`, for what the user can.

mod events;
mod fields;
mod infer;
mod intake;
mod layout;
mod limits;
mod message;
mod notes;
mod order;
mod rows;
mod values;
mod writer;

use std::io::Read;
use std::ops::ControlFlow;

pub use layout::{
    Alias, ColouredSquares, Field, Games, HomeColumn, Layout, NamedColumn, NamedType, Numbering,
    Order, Passes, PieceIds, SeatOrder, TwoPlayers,
};
pub use message::{Advice, Cause, Change, Message};
pub use values::{PlaceCode, RowType};
pub use writer::Output;

use crate::game::Rules;
use crate::text::Encoding;
use message::Stop;

/// Reads a log, and hands over its records and messages as they are ready. An error is why the log
/// cannot be read any further.
pub(crate) fn import(
    input: impl Read + Send,
    encoding: Option<Encoding>,
    rules: Rules,
    layout: &Layout,
    take: &mut dyn FnMut(Output) -> ControlFlow<()>,
) -> Result<(), Message> {
    if let Some(flaw) = layout.flaw() {
        return Err(Message::new(Cause::BadLayout, format!("the layout cannot be right: {flaw}")));
    }
    let columns = rows::Columns::new(layout);
    let mut intake = intake::Intake::new(writer::Writer::new(rules, layout, &columns, take));
    match rows::read(input, encoding, layout, &columns, &mut intake).and_then(|()| intake.finish())
    {
        Ok(()) | Err(Stop::Enough) => Ok(()),
        Err(Stop::Refused(why)) => Err(why.without_advice_in(layout)),
    }
}
