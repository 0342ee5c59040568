//! The games of an input, whatever format they are in.

use std::io::{self, Read};

use super::json::JsonGames;
use super::sniff::is_json;
use crate::formats::ldn::Splitter;
use crate::formats::{RawGame, Source};
use crate::text::{Encoding, TextStream};

/// Reads the games of an input one at a time, in flat memory.
///
/// LDN, this crate's JSON, gzip and UTF-16 are told by content. A damaged game is yielded like any
/// other, to be found unreadable, and never hides the next. An input with no game yields one such.
///
/// A gzip checksum comes after the games that it covers. If it fails, the last game is unreadable
/// (`cut-off`), and no verdict on an earlier one should be held against a player.
///
/// ```
/// use ludo_replay::{Outcome, Reader};
///
/// let archive = r#"[LDN "1"] R6:yard-1 R2:1-3 Y4:-
///                  [LDN "1"] R6:yard-1 R2:1-4 Y4:-
///                  [LDN "1"] R9:what?"#;
/// let outcomes: Vec<_> = Reader::new(archive.as_bytes())?.map(|game| game.verify().outcome()).collect();
/// assert_eq!(outcomes, [Outcome::Legal, Outcome::Illegal, Outcome::Unreadable]);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<'a> {
    games: Games<'a>,
}

enum Games<'a> {
    Ldn(Splitter<'a>),
    Json(JsonGames<'a>),
}

impl<'a> Reader<'a> {
    /// Fails if not even the first bytes can be read. A later failure makes the game that it
    /// interrupts unreadable, and ends the input.
    pub fn new(input: impl Read + Send + 'a) -> io::Result<Self> {
        Self::with_encoding(input, None)
    }

    pub(crate) fn with_encoding(
        input: impl Read + Send + 'a,
        encoding: Option<Encoding>,
    ) -> io::Result<Self> {
        let (mut stream, mut error) = (TextStream::with_encoding(input, encoding)?, None);
        let games = loop {
            match is_json(stream.pending(), stream.is_complete()) {
                Some(true) => break Games::Json(JsonGames::new(stream, error)),
                Some(false) => break Games::Ldn(Splitter::new(stream, error)),
                None => error = stream.read_more().err(),
            }
        };
        Ok(Self { games })
    }

    /// The next game, with as little done to it as may be, so that other threads can do the rest.
    pub(crate) fn next_raw(&mut self) -> Option<RawGame> {
        match &mut self.games {
            Games::Json(games) => games.next(),
            Games::Ldn(games) => games.next().map(RawGame::from),
        }
    }

    pub(crate) const fn stream(&mut self) -> &mut TextStream<'a> {
        match &mut self.games {
            Games::Ldn(games) => games.stream(),
            Games::Json(games) => games.stream(),
        }
    }

    pub(crate) const fn is_json(&self) -> bool {
        matches!(self.games, Games::Json(_))
    }

    /// Whether the next game can be had without waiting for input.
    pub(crate) fn has_game_at_hand(&mut self) -> bool {
        match &mut self.games {
            Games::Ldn(games) => games.has_game_at_hand(),
            Games::Json(games) => games.has_game_at_hand(),
        }
    }

    /// Whether the game just yielded was the last.
    pub(crate) fn has_ended(&mut self) -> bool {
        match &mut self.games {
            Games::Ldn(games) => games.has_ended(),
            Games::Json(games) => games.has_ended(),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Source;

    fn next(&mut self) -> Option<Source> {
        self.next_raw().map(RawGame::read)
    }
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
