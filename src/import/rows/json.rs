//! Logs in JSON and JSON Lines.

use std::io::{self, BufRead, Read};

use serde::de::IgnoredAny;

use super::columns::Columns;
use super::lenient::{Lenient, strict};
use super::nested::Walker;
use super::row::Sink;
use super::text::{Text, cannot_read, row_too_long};
use super::tree::{Builder, Open, Place, describe};
use crate::import::limits::ROW_BYTES;
use crate::import::message::{Message, Stop};

/// Whether a text begins as JSON does, rather than with a title in brackets. A log that has lost
/// its start may begin in the middle of a line.
pub(super) fn begins(opening: &str) -> bool {
    if memchr::memchr2(b'{', b'[', opening.as_bytes()).is_none() {
        return false;
    }
    let strict = strict(opening);
    let mut marks = strict.iter().filter(|byte| !byte.is_ascii_whitespace());
    let opens = matches!(
        (marks.next(), marks.next()),
        (Some(b'{'), Some(b'"' | b'}') | None) | (Some(b'['), Some(b'{' | b'[' | b']') | None)
    );
    opens || is_json_lines(opening)
}

/// Where each line stands alone, a broken one need not end the reading.
fn is_json_lines(opening: &str) -> bool {
    let is_whole = |line: &Vec<u8>| {
        line.starts_with(b"{") && serde_json::from_slice::<IgnoredAny>(line).is_ok()
    };
    let lines = opening.lines().map(|line| strict(line).trim_ascii().to_vec());
    let mut lines = lines.filter(|line| !line.is_empty());
    lines.next().as_ref().is_some_and(is_whole) || lines.take(2).filter(is_whole).count() == 2
}

pub(super) fn read(
    mut text: Text<'_>,
    opening: &str,
    columns: &Columns,
    sink: &mut dyn Sink,
) -> Result<(), Stop> {
    let mut walker = Walker::new(columns, sink);
    if !is_json_lines(opening) {
        let place = Place::on_line(1);
        let input = Input {
            text,
            lenient: Lenient::default(),
            block: Vec::new(),
            handed: 0,
            place: &place,
        };
        return read_values(serde_json::Deserializer::from_reader(input), &place, &mut walker);
    }
    let mut line = String::new();
    while let Some(number) = text.next_line(&mut line)? {
        let strict = strict(line.trim_end());
        if strict.trim_ascii().is_empty() {
            walker.sink.blank(number)?;
        }
        read_values(
            serde_json::Deserializer::from_slice(&strict),
            &Place::on_line(number),
            &mut walker,
        )?;
    }
    Ok(())
}

fn read_values<'de, R: serde_json::de::Read<'de>>(
    mut parser: serde_json::Deserializer<R>,
    place: &Place,
    walker: &mut Walker<'_>,
) -> Result<(), Stop> {
    let failure = |error: serde_json::Error| {
        Stop::from(Message { line: Some(place.line.get()), ..cannot_read(error.into()) })
    };
    loop {
        // `end` only peeks, and fails if another value follows.
        match parser.end() {
            Ok(()) => return Ok(()),
            Err(error) if error.is_io() => return Err(failure(error)),
            Err(_) => {}
        }
        let mut spill = |open: &mut [Open]| walker.spill(open).map(|()| true);
        let mut builder = Builder::new(place, &mut spill);
        let read = builder.read(&mut parser);
        let Builder { open, stop, .. } = builder;
        match (read, stop) {
            (_, Some(stop)) => return Err(stop),
            (Ok(value), _) => walker.whole(&value, place.line.get())?,
            (Err(error), _) if error.is_io() => return Err(failure(error)),
            (Err(error), _) => return walker.salvage(open, place.line.get(), describe(&error)),
        }
    }
}

/// Strict JSON for a parser that takes a byte at a time.
struct Input<'a> {
    text: Text<'a>,
    lenient: Lenient,
    block: Vec<u8>,
    handed: usize,
    place: &'a Place,
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Place { line, bytes_since_row } = self.place;
        while self.handed == self.block.len() {
            self.block.clear();
            self.handed = 0;
            let text = self.text.fill_buf()?;
            let len = text.len();
            self.lenient.push(text, &mut self.block);
            self.text.consume(len);
            self.text.end_row();
            if bytes_since_row.replace(bytes_since_row.get() + len) > ROW_BYTES {
                return Err(row_too_long());
            } else if len == 0 {
                self.lenient.finish(&mut self.block);
                break;
            }
        }
        let len = (&self.block[self.handed..]).read(buffer)?;
        self.handed += len;
        let breaks = buffer[..len].iter().filter(|&&byte| byte == b'\n').count();
        line.set(line.get().saturating_add(breaks as u32));
        Ok(len)
    }
}
