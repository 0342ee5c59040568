//! From bytes to games that know where they came from.

use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::sync::Arc;

use super::error::{Error, Result};
#[cfg(feature = "render")]
use crate::diagnose::Verdict;
use crate::formats::{Checksums, RawGame, Reader, Source};
#[cfg(feature = "render")]
use crate::render::{style::TextFormat, verdict::VerdictText};
use crate::text::Encoding;

/// One game, and where it was found.
#[derive(Clone, Debug)]
pub struct Input {
    /// What results call the bytes that it came from. Nothing opens it.
    pub file: Arc<str>,
    /// From 1, within its file.
    pub number: usize,
    pub is_alone_in_file: bool,
    pub source: Source,
}

impl Input {
    /// `file`, or `file#3` where the file holds several games.
    pub fn name(&self) -> String {
        if self.is_alone_in_file {
            self.file.to_string()
        } else {
            format!("{}#{}", self.file, self.number)
        }
    }

    /// Only where the game was found, which is enough to explain a verdict that has no finding.
    #[must_use]
    pub fn without_text(&self) -> Self {
        Self { file: self.file.clone(), source: Source::from_text(""), ..*self }
    }
}

#[cfg(feature = "render")]
impl Input {
    /// A verdict on this game in full: its warnings, each fault with its board, and the conclusion.
    pub fn explain(&self, verdict: &Verdict, format: TextFormat) -> String {
        self.verdict_text(verdict, format).full()
    }

    /// A verdict on this game as one among many, with no boards.
    pub fn explain_briefly(&self, verdict: &Verdict, format: TextFormat) -> String {
        self.verdict_text(verdict, format).brief()
    }

    pub(super) fn verdict_text<'a>(
        &'a self,
        verdict: &'a Verdict,
        format: TextFormat,
    ) -> VerdictText<'a> {
        VerdictText { format, verdict, source: &self.source, file: &self.file, name: self.name() }
    }
}

/// A game that is only cut from its file, so that another thread can do the rest of the reading.
#[derive(Debug)]
pub struct UnparsedInput {
    file: Arc<str>,
    number: usize,
    is_alone_in_file: bool,
    game: RawGame,
    /// How much of the file's text it takes to hold the game.
    end: u64,
    checksums: Option<Checksums>,
}

impl From<Input> for UnparsedInput {
    fn from(Input { file, number, is_alone_in_file, source }: Input) -> Self {
        Self { file, number, is_alone_in_file, game: source.into(), end: 0, checksums: None }
    }
}

impl UnparsedInput {
    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.game.bytes()
    }

    pub const fn is_alone_in_file(&self) -> bool {
        self.is_alone_in_file
    }

    pub fn parse(self) -> Input {
        let Self { file, number, is_alone_in_file, game, end, checksums } = self;
        let mut source = game.read();
        if let Some(checksums) = checksums {
            source.set_checksums(checksums, end);
        }
        Input { file, number, is_alone_in_file, source }
    }
}

/// The games of one file, read as they are asked for.
#[derive(Debug)]
pub struct Inputs<'a> {
    file: Arc<str>,
    reader: Reader<'a>,
    games_read: usize,
    looks_ahead: bool,
    encoding: Option<Encoding>,
    /// `None` unless it is gzip, and can be read again.
    checksums: Option<Checksums>,
    /// How many games are known to have passed a gzip checksum, and where the last one read ends.
    games_checked: usize,
    end_of_last: u64,
}

/// Reads LDN or JSON, gzipped or not. `file` is what results will call it.
pub fn read<'a>(bytes: impl Read + Send + 'a, file: &str) -> Result<Inputs<'a>> {
    read_in(None, bytes, file)
}

/// As `read`, in an encoding that the user has named.
pub fn read_in<'a>(
    encoding: Option<Encoding>,
    bytes: impl Read + Send + 'a,
    file: &str,
) -> Result<Inputs<'a>> {
    let file = Arc::from(file);
    match Reader::with_encoding(bytes, encoding) {
        Ok(reader) => Ok(Inputs {
            file,
            reader,
            games_read: 0,
            looks_ahead: true,
            encoding,
            checksums: None,
            games_checked: 0,
            end_of_last: 0,
        }),
        Err(source) => Err(Error::Read { file, source }),
    }
}

impl Inputs<'_> {
    /// Hands over the first game without waiting to learn whether a second follows. No game is
    /// then taken to be alone in its file.
    pub const fn skip_looking_ahead(&mut self) {
        self.looks_ahead = false;
    }

    /// Gives a way to read the same bytes again. No game of a gzip file is then called illegal
    /// before its checksum has been checked, which takes a second reading.
    pub fn check_by_reading_again<R: Read + Send>(
        &mut self,
        open: impl FnOnce() -> io::Result<R> + Send + 'static,
    ) {
        let is_gzip = self.reader.stream().progress().checked.is_some();
        self.checksums = is_gzip.then(|| Checksums::by_reading_again(open, self.encoding));
    }

    /// After the last game of gzip data that could not be read again: the error that withdraws the
    /// verdicts on the games whose checksum failed.
    pub fn withdrawal(&mut self) -> Option<Error> {
        let progress = self.reader.stream().progress();
        let cause = progress.error.clone().filter(|_| progress.checked.is_some())?;
        // The last game is unreadable anyway.
        let games = self.games_checked + 1..=self.games_read.saturating_sub(1);
        (self.checksums.is_none() && !games.is_empty()).then(|| Error::Withdrawn {
            file: self.file.clone(),
            games,
            cause,
        })
    }

    pub const fn is_json(&self) -> bool {
        self.reader.is_json()
    }

    /// Whether the next game can be had without waiting for more bytes.
    pub fn has_game_at_hand(&mut self) -> bool {
        self.reader.has_game_at_hand()
    }

    pub fn next_unparsed(&mut self) -> Option<UnparsedInput> {
        let game = self.reader.next_raw()?;
        self.games_read += 1;
        let progress = self.reader.stream().progress();
        let (end, checked) = (progress.taken, progress.checked.unwrap_or(0));
        if checked >= end {
            self.games_checked = self.games_read;
        } else if checked >= self.end_of_last {
            self.games_checked = self.games_read - 1;
        }
        self.end_of_last = end;
        let is_alone_in_file = self.looks_ahead && self.games_read == 1 && self.reader.has_ended();
        Some(UnparsedInput {
            file: self.file.clone(),
            number: self.games_read,
            is_alone_in_file,
            game,
            end,
            checksums: self.checksums.clone(),
        })
    }

    /// The game with this number, counting from 1.
    pub fn pick(mut self, wanted: NonZeroUsize) -> Result<UnparsedInput> {
        let wanted = wanted.get();
        let found = std::iter::from_fn(|| self.next_unparsed()).find(|game| game.number == wanted);
        let Some(mut game) = found else {
            return Err(Error::NoSuchGame { file: self.file, games: self.games_read, wanted });
        };
        let stream = self.reader.stream();
        if game.checksums.is_none() && stream.progress().checked.is_some() {
            stream.read_to_checksum();
            game.checksums = Some(Checksums::known(stream.progress().clone()));
        }
        Ok(game)
    }

    /// The game with this number, or with none the only game that there is.
    pub fn one(mut self, wanted: Option<NonZeroUsize>) -> Result<Input> {
        if let Some(wanted) = wanted {
            return self.pick(wanted).map(UnparsedInput::parse);
        }
        let Some(first) = self.next() else { return Err(Error::NoGame { file: self.file }) };
        match std::iter::from_fn(|| self.next_unparsed()).count() {
            0 => Ok(first),
            more => Err(Error::SeveralGames { file: self.file, games: more + 1 }),
        }
    }
}

impl Iterator for Inputs<'_> {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        self.next_unparsed().map(UnparsedInput::parse)
    }
}
