//! Many games as one text of JSON, CSV or LDN.
//!
//! Games are converted in batches, which need nothing of each other and so can be filled on any
//! thread. A `Joiner` then writes the batches in order.

use std::io::{self, BufWriter, Write};

use super::convert::{Export, LdnArchive, LdnGame, RecordJson, Rows};
use super::error::{Error, Result};
use super::input::Input;
use crate::diagnose::Settings;

/// A game that may come to more than this is written as it is converted, and never held.
const MOST_HELD_BYTES: usize = 16 << 20;
/// The shortest event or comment, such as `R1 `.
const LEAST_ITEM_BYTES: usize = 3;
/// Roughly the most that is written for one, with its position.
const MOST_ITEM_BYTES: usize = 400;
const WRITE_BUFFER_BYTES: usize = 64 << 10;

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

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub format: Format,
    /// A referee's ruling is a warning, and no fault. It stays in what is written.
    pub accept_rulings: bool,
    /// Begin CSV with a byte order mark, by which Excel knows UTF-8.
    pub bom: bool,
}

impl From<Format> for Options {
    fn from(format: Format) -> Self {
        Self { format, accept_rulings: false, bom: false }
    }
}

impl Options {
    fn export(self, input: &Input) -> Export<'_> {
        let settings = Settings {
            accept_rulings: self.accept_rulings,
            skip_hints: !self.format.is_json(),
            ..Settings::default()
        };
        Export::of(&input.source, &settings)
    }
}

impl Format {
    const fn is_json(self) -> bool {
        matches!(self, Self::Json { .. } | Self::JsonLines { .. })
    }

    const fn rows(self) -> Option<Rows> {
        match self {
            Self::Csv { positions } => Some(Rows::PerEvent { with_positions: positions }),
            Self::CsvPerGame => Some(Rows::PerGame),
            _ => None,
        }
    }

    /// What stands between two games.
    const fn separator(self) -> &'static [u8] {
        if matches!(self, Self::Json { .. }) { b",\n" } else { b"" }
    }

    /// Each row of CSV repeats the file's name and the game's id.
    fn may_be_large(self, input: &Input, id: &str) -> bool {
        let len = input.source.bytes();
        let item_bytes = match self {
            Self::Ldn | Self::CsvPerGame => return false,
            Self::Json { .. } | Self::JsonLines { .. } => MOST_ITEM_BYTES,
            Self::Csv { .. } => MOST_ITEM_BYTES + input.file.len() + id.len(),
        };
        (len / LEAST_ITEM_BYTES).saturating_mul(item_bytes) > MOST_HELD_BYTES
    }

    /// Writes one game as JSON or CSV.
    fn write(self, input: &Input, export: &Export<'_>, out: &mut impl Write) -> io::Result<()> {
        if let Some(rows) = self.rows() {
            return rows.write(out, export, &input.file, input.number);
        }
        let with_positions =
            matches!(self, Self::Json { positions: true } | Self::JsonLines { positions: true });
        RecordJson::write(export, with_positions, &mut *out)?;
        out.write_all(if matches!(self, Self::JsonLines { .. }) { b"\n" } else { b"" })
    }

    fn problem(self, input: &Input, export: Export<'_>) -> Result<()> {
        if export.record.is_none() {
            return Err(export.verdict.into());
        }
        if self.rows().is_none()
            && let Some(limit) = export.outgrown_limit(self.is_json())
        {
            return Err(Error::Outgrown { name: input.name(), limit });
        }
        Ok(())
    }
}

/// Some games in a row, converted.
#[derive(Default)]
pub struct Batch(Vec<Part>);

enum Part {
    /// One game or more, as JSON or CSV.
    Text(Vec<u8>),
    /// LDN is joined up later, as what separates two games depends on both.
    Ldn(LdnGame),
    /// It is converted only when it can be written at once.
    Large(Box<Input>),
}

impl Batch {
    /// The error is a game that is unreadable, or too large to read back. It is added all the same,
    /// as far as the format has room for it. A very long game has its error from the `Joiner`.
    pub fn add(&mut self, input: &Input, options: impl Into<Options>) -> Result<()> {
        let options @ Options { format, .. } = options.into();
        // Length alone rules most out before the work of reading them. The id is known only after.
        let export = (!format.may_be_large(input, "")).then(|| options.export(input));
        let is_small = |export: &Export<'_>| {
            let id = export.verdict.tags().and_then(|tags| tags.id.as_deref());
            !format.may_be_large(input, id.unwrap_or(""))
        };
        let Some(export) = export.filter(is_small) else {
            self.0.push(Part::Large(Box::new(input.clone())));
            return Ok(());
        };
        let write = |text: &mut Vec<u8>| {
            format.write(input, &export, text).expect("memory takes any write")
        };
        if format == Format::Ldn {
            self.0.push(Part::Ldn(LdnGame::of(&export)));
        } else if let Some(Part::Text(text)) = self.0.last_mut() {
            text.extend_from_slice(format.separator());
            write(text);
        } else {
            let mut text = Vec::new();
            write(&mut text);
            self.0.push(Part::Text(text));
        }
        format.problem(input, export)
    }
}

/// Writes batches one after another, with what the format has before, between and after them.
pub struct Joiner {
    options: Options,
    archive: LdnArchive,
    has_games: bool,
}

impl Joiner {
    pub fn new(options: impl Into<Options>) -> Self {
        Self { options: options.into(), archive: LdnArchive::default(), has_games: false }
    }

    /// Until there is one, nothing is written.
    pub const fn has_games(&self) -> bool {
        self.has_games
    }

    /// The batch was filled with this joiner's options. `take_problem` gets the errors that
    /// `Batch::add` could not yet know.
    pub fn write(
        &mut self,
        batch: Batch,
        out: &mut impl Write,
        mut take_problem: impl FnMut(&Input, Error),
    ) -> io::Result<()> {
        let mut ldn = Vec::new();
        for part in batch.0 {
            self.begin_part(out)?;
            match part {
                Part::Text(text) => out.write_all(&text)?,
                Part::Ldn(game) => self.archive.push(&mut ldn, game),
                Part::Large(input) => {
                    let export = self.options.export(&input);
                    let mut buffered = BufWriter::with_capacity(WRITE_BUFFER_BYTES, &mut *out);
                    self.options.format.write(&input, &export, &mut buffered)?;
                    buffered.flush()?;
                    if let Err(problem) = self.options.format.problem(&input, export) {
                        take_problem(&input, problem);
                    }
                }
            }
        }
        out.write_all(&ldn)
    }

    pub fn finish(&self, out: &mut impl Write) -> io::Result<()> {
        match self.options.format {
            Format::Json { .. } if self.has_games => out.write_all(b"\n]\n"),
            _ => Ok(()),
        }
    }

    fn begin_part(&mut self, out: &mut impl Write) -> io::Result<()> {
        if std::mem::replace(&mut self.has_games, true) {
            return out.write_all(self.options.format.separator());
        }
        match self.options.format.rows() {
            Some(rows) if self.options.bom => write!(out, "\u{feff}{}", rows.header()),
            Some(rows) => out.write_all(rows.header().as_bytes()),
            None if matches!(self.options.format, Format::Json { .. }) => out.write_all(b"[\n"),
            None => Ok(()),
        }
    }
}

/// Converts games one at a time. `take_problem` gets each error of [`Batch::add`].
pub fn convert(
    games: impl IntoIterator<Item = Input>,
    options: impl Into<Options>,
    out: &mut impl Write,
    mut take_problem: impl FnMut(&Input, Error),
) -> io::Result<()> {
    let options = options.into();
    let mut joiner = Joiner::new(options);
    for input in games {
        let mut batch = Batch::default();
        if let Err(problem) = batch.add(&input, options) {
            take_problem(&input, problem);
        }
        joiner.write(batch, out, &mut take_problem)?;
    }
    joiner.finish(out)
}
