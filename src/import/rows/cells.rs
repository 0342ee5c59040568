//! Splitting a table's text into cells. A line with no quote is split where it lies, and any other
//! goes through a CSV parser.

use std::io::{self, BufRead};
use std::ops::{Range, RangeInclusive};

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::text::{Text, cannot_read};
use crate::import::message::Message;
use crate::import::values::{game_heading, tidied};

/// One row of a table.
pub(super) struct Cells<'a> {
    pub text: &'a str,
    /// Where each cell lies in the text.
    pub spans: &'a [Range<usize>],
    /// A quoted cell may hold line breaks.
    pub lines: RangeInclusive<u32>,
    pub is_unended: bool,
    /// Whether any cell may hold JSON.
    pub has_bracket: bool,
}

impl<'a> Cells<'a> {
    pub const fn len(&self) -> usize {
        self.spans.len()
    }

    /// A cell that the row lacks is empty.
    #[inline]
    pub fn get(&self, at: usize) -> &'a str {
        self.spans.get(at).map_or("", |span| &self.text[span.clone()])
    }

    pub fn iter(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let text = self.text;
        self.spans.iter().map(move |span| &text[span.clone()])
    }

    /// The cells that say anything, tidied.
    pub fn filled(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.iter().map(tidied).filter(|cell| !cell.is_empty())
    }

    #[inline]
    pub fn begins_with_digit(&self, at: usize) -> bool {
        let bytes = self.spans.get(at).and_then(|span| self.text.as_bytes().get(span.clone()));
        bytes.and_then(<[u8]>::first).is_some_and(u8::is_ascii_digit)
    }

    /// The id that a row such as `Game 2` gives to the rows below it.
    pub fn game_heading(&self) -> Option<String> {
        let mut filled = self.filled();
        game_heading(filled.next().filter(|_| filled.next().is_none())?)
    }

    /// A comment, a sum or a heading among the rows, unless it names a player.
    pub fn is_remark(&self) -> bool {
        let mut first = "";
        for cell in self.iter() {
            first = tidied(cell);
            if !first.is_empty() {
                break;
            }
        }
        let is_sum = ["total", "totals", "sum"].iter().any(|word| word.eq_ignore_ascii_case(first));
        let is_prose =
            first.bytes().any(|byte| byte == b' ') && first.starts_with(char::is_alphabetic);
        is_sum || first.starts_with('#') || (is_prose && self.filled().count() == 1)
    }
}

/// What a byte is to a line with no quote.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Other,
    Delimiter,
    LineEnd,
    Quote,
    Bracket,
}

pub(super) struct Splitter<'a> {
    text: Text<'a>,
    classes: [Class; 256],
    parser: Reader,
    /// What the parser writes: the cells with nothing between them, and where each ends.
    unquoted: Vec<u8>,
    ends: Vec<usize>,
    spans: Vec<Range<usize>>,
    /// The lines that have ended.
    lines: u32,
}

impl<'a> Splitter<'a> {
    /// So many lines have been read before the text's next.
    pub fn new(text: Text<'a>, delimiter: u8, lines: u32) -> Self {
        let mut classes = [Class::Other; 256];
        for (byte, class) in [
            (delimiter, Class::Delimiter),
            (b'\n', Class::LineEnd),
            (b'"', Class::Quote),
            (b'{', Class::Bracket),
            (b'[', Class::Bracket),
        ] {
            classes[usize::from(byte)] = class;
        }
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Self { text, classes, parser, unquoted: vec![0], ends: vec![0], spans: Vec::new(), lines }
    }

    /// The next row, past any empty lines. `None` at the end.
    pub fn next_row(&mut self) -> Result<Option<Cells<'_>>, Message> {
        let Some((length, has_bracket)) = self.split_plain_line() else {
            let line = Some(self.lines.saturating_add(1));
            return self.parse_row().map_err(|error| Message { line, ..cannot_read(error) });
        };
        self.lines = self.lines.saturating_add(1);
        let (text, lines) = (self.text.take_row(length), self.lines..=self.lines);
        Ok(Some(Cells { text, spans: &self.spans, lines, is_unended: false, has_bracket }))
    }

    /// The next line's length and whether it has a bracket, if it is at hand, not empty and has no
    /// quote.
    fn split_plain_line(&mut self) -> Option<(usize, bool)> {
        self.spans.clear();
        let (mut start, mut has_bracket) = (0, false);
        for (at, &byte) in self.text.at_hand().iter().enumerate() {
            let class = self.classes[usize::from(byte)];
            if class == Class::Other {
                continue;
            } else if class == Class::Quote {
                break;
            } else if class == Class::Bracket {
                has_bracket = true;
                continue;
            }
            self.spans.push(start..at);
            start = at + 1;
            if class == Class::LineEnd {
                return (at > 0).then_some((at, has_bracket));
            }
        }
        None
    }

    fn parse_row(&mut self) -> io::Result<Option<Cells<'_>>> {
        let (mut bytes, mut cells) = (0, 0);
        loop {
            let input = self.text.fill_buf()?;
            let before = self.parser.line();
            let (result, read, written, ended) = self.parser.read_record(
                input,
                &mut self.unquoted[bytes..],
                &mut self.ends[cells..],
            );
            self.text.consume(read);
            self.lines = self.lines.saturating_add((self.parser.line() - before) as u32);
            bytes += written;
            cells += ended;
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.unquoted.resize(2 * self.unquoted.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::Record => break,
                ReadRecordResult::End => return Ok(None),
            }
        }
        self.text.end_row();
        let text = str::from_utf8(&self.unquoted[..bytes]).map_err(io::Error::other)?;
        let mut start = 0;
        self.spans.clear();
        self.spans
            .extend(self.ends[..cells].iter().map(|&end| std::mem::replace(&mut start, end)..end));
        let is_unended = self.text.is_drained();
        let last = self.lines.saturating_add(is_unended.into());
        let breaks = memchr::memchr_iter(b'\n', text.as_bytes()).count();
        let lines = last.saturating_sub(breaks as u32)..=last;
        let has_bracket = memchr::memchr2(b'{', b'[', text.as_bytes()).is_some();
        Ok(Some(Cells { text, spans: &self.spans, lines, is_unended, has_bracket }))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn every_text_is_split_as_a_csv_reader_splits_it(table in "x,[ab\u{e9},,\n\n\"{]{0,40}") {
            let mut text = Text::new(table.as_bytes(), None).unwrap();
            text.opening().unwrap();
            let mut splitter = Splitter::new(text, b',', 0);
            let mut builder = csv::ReaderBuilder::new();
            for record in builder.has_headers(false).flexible(true).from_reader(table.as_bytes()).records() {
                let (record, cells) = (record.unwrap(), splitter.next_row().unwrap().unwrap());
                prop_assert!(cells.iter().eq(&record));
                prop_assert_eq!(cells.has_bracket, record.as_slice().contains('{'));
            }
            prop_assert!(splitter.next_row().unwrap().is_none());
        }
    }
}
