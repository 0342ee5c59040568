//! A window on an input of any size.

use std::io::{self, Read};

use super::Location;
use super::decode::Decoder;

/// Decoded text that has been read but not yet used, and where in the input it begins.
pub(crate) struct TextStream<'a> {
    decoder: Decoder<'a>,
    buffer: String,
    used: usize,
    location: Location,
    is_complete: bool,
}

impl<'a> TextStream<'a> {
    pub fn new(input: impl Read + Send + 'a) -> io::Result<Self> {
        let decoder = Decoder::new(input)?;
        Ok(Self {
            decoder,
            buffer: String::new(),
            used: 0,
            location: Location::START,
            is_complete: false,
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

    /// Reads another block. An error ends the input.
    pub fn read_more(&mut self) -> io::Result<()> {
        self.buffer.drain(..std::mem::take(&mut self.used));
        let has_more = self.decoder.read_into(&mut self.buffer);
        self.is_complete = !matches!(has_more, Ok(true));
        has_more.map(drop)
    }

    /// Uses up the first `len` bytes of the pending text.
    pub fn take(&mut self, len: usize) -> &str {
        let taken = &self.buffer[self.used..self.used + len];
        self.used += len;
        self.location = self.location.after(taken);
        taken
    }
}
