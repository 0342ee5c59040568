//! Cutting an input into games. This comes before parsing, so that an unreadable game never hides
//! the next, nor lends it moves.

use std::io;
use std::sync::Arc;

use super::neighbours::{Earlier, Neighbours, NextHeading, next_heading};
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
    /// What ended the input before its time. It is the last game that is cut off.
    error: Option<io::Error>,
    /// The last game, with those before it.
    earlier: Option<Arc<Earlier>>,
}

impl<'a> Splitter<'a> {
    /// `error` is one that `stream` has already met.
    pub fn new(stream: TextStream<'a>, error: Option<io::Error>) -> Self {
        Self { stream, scan: Scan::default(), has_ended: false, error, earlier: None }
    }

    pub fn of_text(text: &'a str) -> Self {
        Self::new(TextStream::new(text.as_bytes()).expect("reading from memory cannot fail"), None)
    }

    /// Whether the next game can be had without waiting for input.
    pub fn has_game_at_hand(&mut self) -> bool {
        self.stream.is_complete() || self.find_game().is_some()
    }

    pub const fn stream(&mut self) -> &mut TextStream<'a> {
        &mut self.stream
    }

    pub const fn has_ended(&self) -> bool {
        self.has_ended
    }

    fn find_end(&mut self) -> Option<usize> {
        let (text, is_complete) = (self.stream.pending(), self.stream.is_complete());
        self.scan.find_next_game(text, is_complete).or(is_complete.then_some(text.len()))
    }

    /// The next game's length and the heading after it, once both have been read.
    fn find_game(&mut self) -> Option<(usize, Option<Box<NextHeading>>)> {
        let end = self.find_end()?;
        let (game, rest) = self.stream.pending().split_at(end);
        Some((end, next_heading(game, rest, self.stream.is_complete()).ok()?))
    }

    fn take_game(&mut self, len: usize, next: Option<Box<NextHeading>>) -> Source {
        let location = self.stream.location();
        let (text, guess) = self.stream.take_game(len);
        let mut source = Source::decoded(text, guess, |text| Source::new(text, location));
        let earlier = self.earlier.take();
        self.earlier = source.shared_text().map(|text| Earlier::after(earlier.clone(), text));
        self.begin_next_game();
        source.set_neighbours(Neighbours { earlier, has_next: !self.has_ended, next });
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
        self.earlier = None;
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
            self.scan.forget(len);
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
            match self.find_game() {
                Some((end, next)) if end <= GAME_BYTES => {
                    let mut source = self.take_game(end, next);
                    if let Some(error) = self.error.take_if(|_| self.has_ended) {
                        source.break_off(&error);
                    }
                    return Some(source);
                }
                None if self.stream.pending().len() <= GAME_BYTES + (1 << 18) => {}
                _ => return Some(self.skip_game()),
            }
            if let Err(error) = self.stream.read_more() {
                self.error = Some(error);
            }
        }
        None
    }
}
