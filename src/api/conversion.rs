//! Many games as one text of JSON, CSV or LDN, or as the rows of a table.
//!
//! Games are converted in batches, which need nothing of each other and so can be filled on any
//! thread. A `Joiner` then writes the batches in order.

use std::io::{self, BufWriter, Write};

pub use super::convert::{Cell, Columns, Format, Options, Request, Row, Target};
use super::convert::{LdnArchive, LdnGame};
use super::error::{Error, Result};
use super::input::Input;

const WRITE_BUFFER_BYTES: usize = 64 << 10;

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
        let options = options.into();
        let format = options.format;
        // Length alone rules most out before the work of reading them. Tags are known only after.
        let export = (!options.may_be_large(input, None)).then(|| options.export(input));
        let Some(export) = export.filter(|export| !options.may_be_large(input, Some(export)))
        else {
            self.0.push(Part::Large(Box::new(input.clone())));
            return Ok(());
        };
        let write = |text: &mut Vec<u8>| {
            options.write(input, &export, text).expect("memory takes any write")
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
        options.problem(input, export)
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
                    self.options.write(&input, &export, &mut buffered)?;
                    buffered.flush()?;
                    if let Err(problem) = self.options.problem(&input, export) {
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
        if self.options.bom {
            write!(out, "\u{feff}")?;
        }
        match self.options.columns() {
            Some(columns) => columns.write_csv_header(out),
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
    let mut joiner = Joiner::new(options.clone());
    for input in games {
        let mut batch = Batch::default();
        if let Err(problem) = batch.add(&input, options.clone()) {
            take_problem(&input, problem);
        }
        joiner.write(batch, out, &mut take_problem)?;
    }
    joiner.finish(out)
}
