//! A log's text, handed to a parser a line at a time, so that its place and appetite are known.

use std::cell::Cell;
use std::io::{self, Read};
use std::rc::Rc;

use memchr::memchr2;

use super::limits::{OPENING_BYTES, ROW_BYTES};
use crate::text::{TextStream, is_zero_width};

/// What can be seen of a feed while a parser holds it.
#[derive(Default)]
pub(super) struct Meter {
    line: Cell<u32>,
    since_row: Cell<usize>,
    is_drained: Cell<bool>,
}

impl Meter {
    /// The line of the last byte that was handed over.
    pub fn line(&self) -> u32 {
        self.line.get()
    }

    pub fn end_row(&self) {
        self.since_row.set(0);
    }

    /// Whether the parser has run into the end of the input.
    pub fn is_drained(&self) -> bool {
        self.is_drained.get()
    }
}

/// Every line ends in LF here, however it was saved.
pub(super) struct Feed<'a> {
    stream: TextStream<'a>,
    /// A line or part of one, and how much of it has been handed over.
    piece: Vec<u8>,
    handed: usize,
    follows_cr: bool,
    pub meter: Rc<Meter>,
    /// Makes the end of each line look like the end of the input, until `next_line`.
    pub stops_at_line_end: bool,
}

impl<'a> Feed<'a> {
    pub fn new(input: impl Read + Send + 'a) -> io::Result<Self> {
        Ok(Self {
            stream: TextStream::new(input)?,
            piece: vec![b'\n'],
            handed: 1,
            follows_cr: false,
            meter: Rc::default(),
            stops_at_line_end: false,
        })
    }

    /// The first part of the text, past any byte order mark, without using it up.
    pub fn opening(&mut self) -> io::Result<&str> {
        while self.stream.pending().len() < OPENING_BYTES && !self.stream.is_complete() {
            self.stream.read_more()?;
        }
        let text = self.stream.pending();
        self.stream.take(text.len() - text.trim_start_matches(is_zero_width).len());
        Ok(self.stream.pending())
    }

    /// Drops what is left of this line, and says whether there is another.
    pub fn next_line(&mut self) -> io::Result<bool> {
        while !self.is_last_of_line() {
            if !self.fetch()? {
                return Ok(false);
            }
        }
        self.fetch()
    }

    fn is_last_of_line(&self) -> bool {
        self.piece.last() == Some(&b'\n')
    }

    fn fetch(&mut self) -> io::Result<bool> {
        loop {
            if self.stream.pending().is_empty() {
                if self.stream.is_complete() {
                    self.meter.is_drained.set(true);
                    return Ok(false);
                }
                self.stream.read_more()?;
            } else if std::mem::take(&mut self.follows_cr)
                && self.stream.pending().starts_with('\n')
            {
                self.stream.take(1);
            } else {
                break;
            }
        }
        self.meter.line.set(self.meter.line().saturating_add(self.is_last_of_line().into()));
        let text = self.stream.pending();
        let len = memchr2(b'\n', b'\r', text.as_bytes()).map_or(text.len(), |end| end + 1);
        self.piece.clear();
        // Files that were joined have a byte order mark where each began.
        let taken = self.stream.take(len);
        self.piece.extend(taken.strip_prefix('\u{feff}').unwrap_or(taken).as_bytes());
        self.handed = 0;
        if let Some(last @ b'\r') = self.piece.last_mut() {
            (*last, self.follows_cr) = (b'\n', true);
        }
        self.meter.since_row.set(self.meter.since_row.get() + len);
        if self.meter.since_row.get() > ROW_BYTES {
            return Err(io::Error::other(format!(
                "no row ends within {} MiB, the limit for one row",
                ROW_BYTES >> 20
            )));
        }
        Ok(true)
    }
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.handed == self.piece.len() {
            if (self.stops_at_line_end && self.is_last_of_line()) || !self.fetch()? {
                return Ok(0);
            }
        }
        let len = (&self.piece[self.handed..]).read(buffer)?;
        self.handed += len;
        Ok(len)
    }
}
