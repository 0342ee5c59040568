//! Servers' move logs as records.
//!
//! A log is read whole, because its games may be interleaved and its last row may be the one that
//! shows how it counts. Text becomes cells (`delimited`, `json`), cells become compact rows
//! (`collect`), the rows choose a layout (`infer`), and the layout makes them events (`events`).

mod alternatives;
mod cells;
mod collect;
mod columns;
mod delimited;
mod events;
mod feed;
mod fit;
mod infer;
mod json;
mod json_node;
mod keys;
mod kind;
mod layout;
mod lenient;
mod limits;
mod misfit;
mod read_row;
mod records;
mod rows;
mod sample;
mod victims;
mod winner;

use std::io::Read;

pub(crate) use cells::{Alias, PlaceCode};
pub(crate) use columns::NamedColumn;
pub(crate) use layout::{HomeColumn, Numbering, PieceIds, SeatOrder, Stated, TwoPlayers};
pub(crate) use records::Import;

use crate::game::Rules;

/// What the user says about a log. All but the rules can be inferred.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub rules: Rules,
    pub columns: Vec<NamedColumn>,
    pub players: Vec<Alias>,
    pub layout: Stated,
}

/// Why a log, or one game of it, gives no record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub line: Option<u32>,
    pub message: String,
}

impl Problem {
    fn new(message: impl ToString) -> Self {
        Self { line: None, message: message.to_string() }
    }

    fn at(line: u32, message: impl ToString) -> Self {
        Self { line: Some(line), message: message.to_string() }
    }
}

/// Reads a log and settles its layout. The result yields each game's record, or why it has none.
pub(crate) fn import(input: impl Read + Send, settings: &Settings) -> Result<Import, Problem> {
    let mut feed = feed::Feed::new(input).map_err(Problem::new)?;
    let mut collector = collect::Collector::new(settings);
    let opening = feed.opening().map_err(Problem::new)?.to_owned();
    if is_record(&opening) {
        return Err(Problem::new("this is already a record: use verify or convert"));
    }
    let read = if json::begins(&opening) { json::read } else { delimited::read };
    read(feed, &opening, &mut collector)?;
    let log = collector.finish()?;
    let choice = infer::choose(&log, settings)?;
    Ok(Import::new(log, choice, settings.clone()))
}

/// Whether a text is LDN, or the JSON that `convert` writes. Each states its version.
fn is_record(opening: &str) -> bool {
    let states_version = |(at, key): (usize, &str)| {
        let value = opening[at + key.len()..].trim_start().strip_prefix(':').unwrap_or_default();
        value.trim_start().starts_with(|c: char| c.is_ascii_digit())
    };
    opening.trim_start().starts_with("[LDN \"")
        || (json::begins(opening) && opening.match_indices("\"ldn\"").any(states_version))
}
