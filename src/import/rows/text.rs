//! A log's text, in which every line ends in LF however it was saved.

use std::io::{self, BufRead, Read};

use crate::import::limits::{OPENING_BYTES, ROW_BYTES};
use crate::import::message::{Cause, Message};
use crate::text::{Encoding, TextStream, is_zero_width};

pub(super) struct Text<'a> {
    stream: TextStream<'a>,
    block: String,
    /// How much of the block has been handed over.
    handed: usize,
    follows_cr: bool,
    since_row: usize,
    is_drained: bool,
    lines_read: u32,
}

pub(super) fn cannot_read(error: io::Error) -> Message {
    let is_limit = error.kind() == io::ErrorKind::FileTooLarge;
    Message::new(if is_limit { Cause::TooLarge } else { Cause::NoLog }, error)
}

pub(super) fn row_too_long() -> io::Error {
    let why = format!("no row ends within {} MiB, the limit for one row", ROW_BYTES >> 20);
    io::Error::new(io::ErrorKind::FileTooLarge, why)
}

impl<'a> Text<'a> {
    pub fn new(input: impl Read + Send + 'a, encoding: Option<Encoding>) -> io::Result<Self> {
        Ok(Self {
            stream: TextStream::with_encoding(input, encoding)?,
            block: String::new(),
            handed: 0,
            follows_cr: false,
            since_row: 0,
            is_drained: false,
            lines_read: 0,
        })
    }

    /// The first part of the text, past any byte order mark, without using it up.
    pub fn opening(&mut self) -> io::Result<String> {
        while self.stream.pending().len() < OPENING_BYTES && !self.stream.is_complete() {
            self.stream.read_more()?;
        }
        let text = self.stream.pending();
        self.stream.take(text.len() - text.trim_start_matches(is_zero_width).len());
        self.fill_buf()?;
        Ok(self.block.clone())
    }

    /// A parser that reads on for too long without calling this is stopped.
    pub const fn end_row(&mut self) {
        self.since_row = 0;
    }

    /// What can be handed over without reading more.
    pub fn at_hand(&self) -> &[u8] {
        &self.block.as_bytes()[self.handed..]
    }

    /// Hands over a whole row of so many bytes from what is at hand, and drops its line end.
    pub fn take_row(&mut self, length: usize) -> &str {
        let start = self.handed;
        self.handed += length + 1;
        self.end_row();
        &self.block[start..start + length]
    }

    /// Whether the parser has run into the end of the input.
    pub const fn is_drained(&self) -> bool {
        self.is_drained
    }

    /// Replaces `line` with the next one, and gives its number. `None` at the end.
    pub fn next_line(&mut self, line: &mut String) -> Result<Option<u32>, Message> {
        line.clear();
        self.end_row();
        self.lines_read = self.lines_read.saturating_add(1);
        let number = Some(self.lines_read);
        match self.read_line(line) {
            Ok(len) => Ok(number.filter(|_| len > 0)),
            Err(error) => Err(Message { line: number, ..cannot_read(error) }),
        }
    }

    fn next_block(&mut self) -> io::Result<()> {
        self.block.clear();
        self.handed = 0;
        while self.block.is_empty() {
            if self.stream.pending().is_empty() && self.stream.is_complete() {
                self.is_drained = true;
                break;
            } else if self.stream.pending().is_empty() {
                self.stream.read_more()?;
                continue;
            }
            let text = self.stream.take(self.stream.pending().len());
            let fresh = text.strip_prefix('\n').filter(|_| self.follows_cr).unwrap_or(text);
            self.follows_cr = text.ends_with('\r');
            self.block.push_str(fresh);
            if fresh.contains('\r') {
                self.block = self.block.replace("\r\n", "\n").replace('\r', "\n");
            }
            // Files that were joined have a byte order mark where each began.
            if !self.block.is_ascii() {
                self.block = self.block.replace("\n\u{feff}", "\n");
            }
        }
        Ok(())
    }
}

impl BufRead for Text<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.since_row > ROW_BYTES {
            return Err(row_too_long());
        } else if self.handed == self.block.len() {
            self.next_block()?;
        }
        Ok(self.at_hand())
    }

    fn consume(&mut self, len: usize) {
        self.handed += len;
        self.since_row += len;
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.fill_buf()?.read(buffer)?;
        self.consume(len);
        Ok(len)
    }
}
