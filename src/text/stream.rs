//! A window on an input of any size.

use std::io::{self, Read};
use std::ops::Range;

use super::Location;
use super::decode::Decoder;
use super::encoding::Encoding;
use super::guess::{Guess, decide};

/// Decoded text that has been read but not yet used, and where in the input it begins.
pub(crate) struct TextStream<'a> {
    decoder: Decoder<'a>,
    buffer: String,
    used: usize,
    location: Location,
    is_complete: bool,
    /// The bytes of the pending text, for as long as some of them are not UTF-8. Else it is empty.
    raw: Vec<u8>,
    raw_used: usize,
    /// The range of `raw` that the last `take` gave, if that was not all UTF-8.
    raw_taken: Option<Range<usize>>,
    progress: Progress,
}

/// How far reading has come, in bytes of decoded text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    pub taken: u64,
    /// How much has passed a gzip checksum. `None` if the input is not gzip.
    pub checked: Option<u64>,
    /// What ended the input before its time.
    pub error: Option<String>,
}

impl<'a> TextStream<'a> {
    pub fn new(input: impl Read + Send + 'a) -> io::Result<Self> {
        Self::with_encoding(input, None)
    }

    /// With no `encoding` it is told from the bytes.
    pub fn with_encoding(
        input: impl Read + Send + 'a,
        encoding: Option<Encoding>,
    ) -> io::Result<Self> {
        let decoder = Decoder::new(input, encoding)?;
        Ok(Self {
            progress: Progress { checked: decoder.is_gzip().then_some(0), ..Progress::default() },
            decoder,
            buffer: String::new(),
            used: 0,
            location: Location::START,
            is_complete: false,
            raw: Vec::new(),
            raw_used: 0,
            raw_taken: None,
        })
    }

    pub fn pending(&self) -> &str {
        &self.buffer[self.used..]
    }

    /// Where the pending text begins.
    pub const fn location(&self) -> Location {
        self.location
    }

    /// Whether the pending text is all that is left of the input.
    pub const fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Reads another block. An error ends the input.
    pub fn read_more(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.used));
        self.raw.drain(..std::mem::take(&mut self.raw_used));
        self.raw_taken = None;
        // A byte that is not UTF-8 becomes two or three, so equal lengths mean that none is left.
        if self.raw.len() == self.buffer.len() {
            self.raw.clear();
        }
        let before = self.buffer.len();
        let read = self.decoder.read_into(&mut self.buffer).map(|block| {
            let len = self.buffer.len() - before;
            if let Some(bytes) = block.bytes.filter(|it| it.len() != len || !self.raw.is_empty()) {
                if self.raw.is_empty() {
                    self.raw.extend_from_slice(&self.buffer.as_bytes()[..before]);
                }
                self.raw.extend_from_slice(bytes);
            }
            block.is_last
        });
        if self.decoder.has_passed_checksum() {
            let is_all = matches!(read, Ok(true));
            let len = if is_all { self.buffer.len() } else { before };
            self.progress.checked = Some(self.progress.taken + len as u64);
        }
        self.is_complete = !matches!(read, Ok(false));
        read.map(drop).inspect_err(|error| self.progress.error = Some(error.to_string()))
    }

    /// Uses up the first `len` bytes of the pending text.
    pub fn take(&mut self, len: usize) -> &str {
        let taken = &self.buffer[self.used..self.used + len];
        self.used += len;
        self.progress.taken += len as u64;
        self.location = self.location.after(taken);
        if !self.raw.is_empty() {
            let start = self.raw_used;
            self.raw_used += raw_len(&self.raw[start..], taken);
            self.raw_taken = Some(start..self.raw_used).filter(|raw| raw.len() != len);
        }
        taken
    }

    /// As `take`, for a whole game. If it is not all UTF-8, the guess is the text to use.
    pub fn take_game(&mut self, len: usize) -> (&str, Option<Guess>) {
        self.take(len);
        let guess = self.raw_taken.take().map(|raw| decide(&self.raw[raw]));
        (&self.buffer[self.used - len..self.used], guess)
    }

    /// Passes over the input until all that has been taken has passed a checksum, or it ends.
    pub fn read_to_checksum(&mut self) {
        let end = self.progress.taken;
        while self.progress.checked.is_some_and(|checked| checked < end) && !self.is_complete {
            self.skip_block();
        }
    }

    /// Passes over the whole input, to learn how much of it is sound.
    pub fn read_to_end(mut self) -> Progress {
        while !self.is_complete {
            self.skip_block();
        }
        self.progress
    }

    fn skip_block(&mut self) {
        self.take(self.pending().len());
        // An error is kept in `progress`.
        let _ = self.read_more();
    }
}

/// How many of these bytes were decoded to `text`, in which each is itself or one character.
fn raw_len(raw: &[u8], text: &str) -> usize {
    let mut len = 0;
    for c in text.chars() {
        let is_itself = raw[len..].starts_with(c.encode_utf8(&mut [0; 4]).as_bytes());
        len += if is_itself { c.len_utf8() } else { 1 };
    }
    len
}
