//! Cutting an input into games. This comes before parsing, so that an unreadable game never hides
//! the next, nor lends it moves.

use super::scan::Scan;
use crate::formats::Source;
use crate::formats::limits::{GAME_BYTES, SKIPPED_BYTES};
use crate::game::Code;
use crate::text::TextStream;

/// The games of an LDN input. An input with none yields one source, which reads as `no-game`.
pub(crate) struct Splitter<'a> {
    stream: TextStream<'a>,
    scan: Scan,
    has_ended: bool,
}

impl<'a> Splitter<'a> {
    pub fn new(stream: TextStream<'a>) -> Self {
        Self { stream, scan: Scan::default(), has_ended: false }
    }

    pub fn of_text(text: &'a str) -> Self {
        Self::new(TextStream::new(text.as_bytes()).expect("reading from memory cannot fail"))
    }

    /// Whether the next game can be had without waiting for input.
    pub fn has_game_at_hand(&mut self) -> bool {
        self.stream.is_complete() || self.find_end().is_some()
    }

    pub const fn has_ended(&self) -> bool {
        self.has_ended
    }

    fn find_end(&mut self) -> Option<usize> {
        let (text, is_complete) = (self.stream.pending(), self.stream.is_complete());
        self.scan.find_next_game(text, is_complete).or(is_complete.then_some(text.len()))
    }

    fn take_game(&mut self, len: usize) -> Source {
        let location = self.stream.location();
        let source = Source::new(self.stream.take(len), location);
        self.begin_next_game();
        source
    }

    fn begin_next_game(&mut self) {
        self.scan = Scan::default();
        self.has_ended = self.stream.is_complete() && self.stream.pending().is_empty();
    }

    /// Passes over an oversized game without holding it.
    fn skip_game(&mut self) -> Source {
        let location = self.stream.location();
        let mut message = String::from("the game is larger than the limit of 16 MiB");
        let mut skipped = 0;
        loop {
            if let Some(end) = self.find_end() {
                self.stream.take(end);
                self.begin_next_game();
                break;
            }
            // A CR stays behind, since it may be half of a line break.
            let len =
                self.scan.at - usize::from(self.stream.pending()[..self.scan.at].ends_with('\r'));
            self.stream.take(len);
            self.scan.at -= len;
            skipped += len;
            if skipped > GAME_BYTES + SKIPPED_BYTES || self.stream.read_more().is_err() {
                message.push_str(
                    ", and no other game was found after it, so the rest of the input was not read",
                );
                self.has_ended = true;
                break;
            }
        }
        Source::unreadable(None, location, Code::TooLarge, message)
    }
}

impl Iterator for Splitter<'_> {
    type Item = Source;

    fn next(&mut self) -> Option<Source> {
        while !self.has_ended {
            match self.find_end() {
                Some(end) if end <= GAME_BYTES => return Some(self.take_game(end)),
                None if self.stream.pending().len() <= GAME_BYTES + (1 << 18) => {}
                _ => return Some(self.skip_game()),
            }
            if let Err(error) = self.stream.read_more() {
                let mut source = self.take_game(self.stream.pending().len());
                source.break_off(&error);
                return Some(source);
            }
        }
        None
    }
}
