//! The first stage: bytes become rows, each a few cells by field, whatever the format.

mod cells;
mod columns;
mod flatten;
mod header;
mod json;
mod lenient;
mod lines;
mod names;
mod nested;
mod pattern;
mod row;
mod sheet;
mod table;
mod text;
mod tree;
mod workbook;

use std::io::{Cursor, Read};

pub(super) use columns::Columns;
pub(super) use row::{Holds, Row, Sink};

use super::layout::Layout;
use super::message::{Cause, Message, Stop};
use crate::text::Encoding;
use text::{Text, cannot_read};

/// Tells a log's format by its content, and hands its rows to the sink.
pub(super) fn read(
    input: impl Read + Send,
    encoding: Option<Encoding>,
    layout: &Layout,
    columns: &Columns,
    sink: &mut dyn Sink,
) -> Result<(), Stop> {
    let (mut input, _) = crate::text::gunzipped(input).map_err(cannot_read)?;
    let mut start = Vec::new();
    input.by_ref().take(workbook::MAGIC_BYTES).read_to_end(&mut start).map_err(cannot_read)?;
    let is_workbook = workbook::begins(&start)?;
    let input = Cursor::new(start).chain(input);
    if is_workbook {
        read_sheets(input, layout, columns, sink)
    } else {
        read_text(input, encoding, layout, columns, sink)
    }
}

fn read_text(
    input: impl Read + Send,
    encoding: Option<Encoding>,
    layout: &Layout,
    columns: &Columns,
    sink: &mut dyn Sink,
) -> Result<(), Stop> {
    let mut text = Text::new(input, encoding).map_err(cannot_read)?;
    let opening = text.opening().map_err(cannot_read)?;
    if !layout.patterns.is_empty() {
        return pattern::read(text, &layout.patterns, columns, sink);
    } else if is_record(&opening) {
        let why = "this is already a record: use verify or convert";
        return Err(Message::new(Cause::NoLog, why).into());
    } else if json::begins(&opening) {
        return json::read(text, &opening, columns, sink);
    }
    let headers = header::candidates(&opening, columns);
    if let Some(header) = headers.iter().find(|header| header.is_whole()) {
        table::read(text, header, columns, sink)
    } else if let Some(reader) = lines::Reader::of(&opening, &layout.players) {
        reader.read(text, sink)
    } else if let Some(sheet) = sheet::Sheet::find(&headers, &layout.players, columns) {
        sheet.read(text, sink)
    } else {
        Err(header::missing(&headers).into())
    }
}

/// Each sheet is read as a text of its own. Where several hold games, their names are the ids.
fn read_sheets(
    input: impl Read,
    layout: &Layout,
    columns: &Columns,
    sink: &mut dyn Sink,
) -> Result<(), Stop> {
    let sheets = workbook::sheets(input)?;
    let mut unread = Vec::new();
    for (name, text) in &sheets {
        sink.begin_game(if sheets.len() > 1 { name } else { "" });
        match read_text(text.as_bytes(), None, layout, columns, sink) {
            Err(Stop::Refused(why)) if why.code == Cause::NoLog => unread.push((name, *why)),
            read => read?,
        }
    }
    if unread.len() == sheets.len() {
        let why = unread.into_iter().next().map(|sheet| sheet.1);
        return Err(why.unwrap_or(Message::new(Cause::NoLog, "its sheets are empty")).into());
    }
    unread.into_iter().try_for_each(|(name, why)| {
        let text = format!("skipped the sheet {}: {}", crate::text::quoted(name), why.text);
        sink.note(Message::new(Cause::Skipped, text))
    })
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
