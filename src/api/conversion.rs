//! Many games as one text of JSON, CSV or LDN.
//!
//! Games are converted in batches, which need nothing of each other and so can be filled on any
//! thread. A `Joiner` then writes the batches in order.

use std::io::{self, Write};

use super::convert::{Export, LdnArchive, LdnGame, RecordJson, Rows};
use super::error::{Error, Result};
use super::input::Input;
use crate::diagnose::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One array of games, with the position after each event or without.
    Json {
        positions: bool,
    },
    /// A game on each line.
    JsonLines {
        positions: bool,
    },
    /// A row for each event.
    Csv {
        positions: bool,
    },
    CsvPerGame,
    /// Canonical for a legal game, and as written for an illegal one.
    Ldn,
}

/// Some games in a row, converted.
#[derive(Default)]
pub struct Batch {
    data: Vec<u8>,
    /// LDN is joined up later, as what separates two games depends on both.
    ldn: Vec<LdnGame>,
}

impl Batch {
    /// The error is a game that is unreadable, or too large to read back. It is added all the same,
    /// as far as the format has room for it.
    pub fn add(&mut self, input: &Input, format: Format) -> Result<()> {
        let is_json = matches!(format, Format::Json { .. } | Format::JsonLines { .. });
        let export =
            Export::of(&input.source, &Settings { skip_hints: !is_json, ..Settings::default() });
        match format {
            Format::Json { positions } => {
                if !self.data.is_empty() {
                    self.data.extend_from_slice(b",\n");
                }
                self.push_json(&export, positions);
            }
            Format::JsonLines { positions } => {
                self.push_json(&export, positions);
                self.data.push(b'\n');
            }
            Format::Csv { positions } => {
                Rows::PerEvent { with_positions: positions }.write(
                    &mut self.data,
                    &export,
                    &input.file,
                    input.number,
                );
            }
            Format::CsvPerGame => {
                Rows::PerGame.write(&mut self.data, &export, &input.file, input.number)
            }
            Format::Ldn => self.ldn.push(LdnGame::of(&export)),
        }
        if export.record.is_none() {
            return Err(export.verdict.into());
        }
        let is_read_back = is_json || format == Format::Ldn;
        if is_read_back && let Some(limit) = export.outgrown_limit(is_json) {
            return Err(Error::Outgrown { name: input.name(), limit });
        }
        Ok(())
    }

    fn push_json(&mut self, export: &Export<'_>, with_positions: bool) {
        serde_json::to_writer(&mut self.data, &RecordJson::new(export, with_positions))
            .expect("a record serialises, and memory takes any write");
    }
}

/// Writes batches one after another, with what the format has before, between and after them.
pub struct Joiner {
    format: Format,
    archive: LdnArchive,
    has_games: bool,
}

impl Joiner {
    pub fn new(format: Format) -> Self {
        Self { format, archive: LdnArchive::default(), has_games: false }
    }

    /// Until there is one, nothing is written.
    pub const fn has_games(&self) -> bool {
        self.has_games
    }

    /// The batch was filled in this joiner's format.
    pub fn write(&mut self, mut batch: Batch, out: &mut impl Write) -> io::Result<()> {
        if batch.data.is_empty() && batch.ldn.is_empty() {
            return Ok(());
        }
        out.write_all(self.before_batch().as_bytes())?;
        self.has_games = true;
        batch.ldn.into_iter().for_each(|game| self.archive.push(&mut batch.data, game));
        out.write_all(&batch.data)
    }

    pub fn finish(&self, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            Format::Json { .. } if self.has_games => out.write_all(b"\n]\n"),
            _ => Ok(()),
        }
    }

    fn before_batch(&self) -> String {
        match (self.format, self.has_games) {
            (Format::Json { .. }, false) => "[\n".to_owned(),
            (Format::Json { .. }, true) => ",\n".to_owned(),
            (Format::Csv { positions }, false) => {
                Rows::PerEvent { with_positions: positions }.header()
            }
            (Format::CsvPerGame, false) => Rows::PerGame.header(),
            _ => String::new(),
        }
    }
}

/// Converts games one at a time. `take_problem` gets each error of [`Batch::add`].
pub fn convert(
    games: impl IntoIterator<Item = Input>,
    format: Format,
    out: &mut impl Write,
    mut take_problem: impl FnMut(&Input, Error),
) -> io::Result<()> {
    let mut joiner = Joiner::new(format);
    for input in games {
        let mut batch = Batch::default();
        if let Err(problem) = batch.add(&input, format) {
            take_problem(&input, problem);
        }
        joiner.write(batch, out)?;
    }
    joiner.finish(out)
}
