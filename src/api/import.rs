//! A server's move log, or a score sheet, as records.
//!
//! ```
//! use ludo_replay::api::import::{Numbering, Options, import};
//!
//! let log = "colour,dice,from,to\nred,6,-1,0\nred,4,0,4\nyellow,6,-1,26\n";
//! let options = Options { rules: "british".parse()?, ..Options::default() };
//! let imported = import(log.as_bytes(), &options);
//! assert!(imported.errors.is_empty());
//! assert_eq!(imported.layout.unwrap().numbering, Some(Numbering::Board));
//! assert_eq!(imported.games[0].events().last().unwrap().to_string(), "Y6:yard-27");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::Read;
use std::ops::ControlFlow;

use serde::{Serialize, Serializer};

use crate::game::Rules;
pub use crate::import::{
    Advice, Alias, Cause, Change, ColouredSquares, Field, Games, HomeColumn, Layout, Message,
    NamedColumn, NamedType, Numbering, Order, Output, Passes, PieceIds, PlaceCode, RowType,
    SeatOrder, TwoPlayers,
};
use crate::record::Record;
use crate::text::Encoding;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub rules: Rules,
    /// Whatever it leaves out is inferred.
    pub layout: Layout,
    /// With none, it is told from the bytes.
    pub encoding: Option<Encoding>,
}

/// All that a log gives.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Imported {
    /// How the log was read. `None` if it was refused before that was settled.
    pub layout: Option<Layout>,
    /// Each serialises as its LDN.
    #[serde(serialize_with = "as_texts")]
    pub games: Vec<Record>,
    /// The rows that are lost and the games that are left out, and last any refusal of the whole.
    pub errors: Vec<Message>,
    pub notes: Vec<Message>,
}

impl Imported {
    pub fn add(&mut self, output: Output) {
        match output {
            Output::Layout(layout) => self.layout = Some(*layout),
            Output::Game(record) => self.games.push(*record),
            Output::Error(error) => self.errors.push(error),
            Output::Note(note) => self.notes.push(note),
        }
    }
}

/// Reads a whole log into memory.
pub fn import(input: impl Read + Send, options: &Options) -> Imported {
    let mut imported = Imported::default();
    let read = import_each(input, options, |output| {
        imported.add(output);
        ControlFlow::Continue(())
    });
    imported.errors.extend(read.err());
    imported
}

/// Hands over each record and message as soon as it is ready, until `take` breaks off. The error is
/// why the log cannot be read any further.
pub fn import_each(
    input: impl Read + Send,
    options: &Options,
    mut take: impl FnMut(Output) -> ControlFlow<()>,
) -> Result<(), Message> {
    crate::import::import(input, options.encoding, options.rules, &options.layout, &mut take)
}

/// Reads the text of a layout's file.
pub fn read_layout(text: &str) -> Result<Layout, serde_json::Error> {
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
}

/// The text of a layout's file.
pub fn layout_text(layout: &Layout) -> String {
    serde_json::to_string_pretty(layout).expect("a layout holds only strings and numbers") + "\n"
}

fn as_texts<S: Serializer>(games: &[Record], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(games.iter().map(Record::to_string))
}
