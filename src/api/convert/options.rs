//! The format of a conversion, and one game written in it.

use std::convert::Infallible;
use std::io::{self, Write};
use std::sync::Arc;

use super::export::Export;
use super::record_json::RecordJson;
use super::table::{Columns, Row};
use crate::api::error::{Error, Result};
use crate::api::input::Input;
use crate::diagnose::Settings;

/// A game that may come to more than this is written as it is converted, and never held.
const MOST_HELD_BYTES: usize = 16 << 20;
/// The shortest event or comment, such as `R1 `.
const LEAST_ITEM_BYTES: usize = 3;
/// Roughly the most that is written for one, with its position.
const MOST_ITEM_BYTES: usize = 400;
/// The same for the legal alternatives to one. Only a roll with several moves comes near it.
const MOST_LEGAL_BYTES: usize = 2000;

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

#[derive(Clone, Debug)]
pub struct Options {
    pub format: Format,
    /// A referee's ruling is a warning, and no fault. It stays in what is written.
    pub accept_rulings: bool,
    /// Begin CSV with a byte order mark, by which Excel knows UTF-8.
    pub bom: bool,
    /// Give each event's row the legal alternatives.
    pub legal: bool,
    /// The tags that get a column each.
    pub tags: Arc<[String]>,
}

impl From<Format> for Options {
    fn from(format: Format) -> Self {
        Self { format, accept_rulings: false, bom: false, legal: false, tags: Arc::default() }
    }
}

impl Options {
    /// `None` unless the format is a table.
    pub fn columns(&self) -> Option<Columns<'_>> {
        match self.format {
            Format::Csv { positions } => {
                Some(Columns::per_event(positions, self.legal, &self.tags))
            }
            Format::CsvPerGame => Some(Columns::per_game(&self.tags)),
            _ => None,
        }
    }

    /// Gives `take` each row that CSV would have for a game, with users' text as it was written.
    pub fn each_row(&self, input: &Input, mut take: impl FnMut(Row<'_, '_>)) {
        let Some(columns) = self.columns() else { return };
        let Ok(()) = columns.each_row::<Infallible>(input, &self.export(input), |row| {
            take(row);
            Ok(())
        });
    }

    pub(in crate::api) fn export<'a>(&self, input: &'a Input) -> Export<'a> {
        let settings = Settings {
            accept_rulings: self.accept_rulings,
            skip_hints: !self.format.is_json(),
            ..Settings::default()
        };
        Export::of(&input.source, &settings)
    }

    /// Each row of CSV repeats some of the game's tags, which are known once it is exported.
    pub(in crate::api) fn may_be_large(&self, input: &Input, export: Option<&Export<'_>>) -> bool {
        if matches!(self.format, Format::Ldn | Format::CsvPerGame) {
            return false;
        }
        let repeated = self.columns().zip(export).map(|(it, export)| it.text_bytes(input, export));
        let legal = if self.legal { MOST_LEGAL_BYTES } else { 0 };
        let item_bytes = MOST_ITEM_BYTES + legal + repeated.unwrap_or(0);
        (input.source.bytes() / LEAST_ITEM_BYTES).saturating_mul(item_bytes) > MOST_HELD_BYTES
    }

    /// Writes one game as JSON or CSV.
    pub(in crate::api) fn write(
        &self,
        input: &Input,
        export: &Export<'_>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if let Some(columns) = self.columns() {
            return columns.write_csv(input, export, out);
        }
        let with_positions = matches!(
            self.format,
            Format::Json { positions: true } | Format::JsonLines { positions: true }
        );
        RecordJson::write(export, with_positions, &mut *out)?;
        out.write_all(if matches!(self.format, Format::JsonLines { .. }) { b"\n" } else { b"" })
    }

    pub(in crate::api) fn problem(&self, input: &Input, export: Export<'_>) -> Result<()> {
        if export.record.is_none() {
            return Err(export.verdict.into());
        }
        if self.columns().is_none()
            && let Some(limit) = export.outgrown_limit(self.format.is_json())
        {
            return Err(Error::Outgrown { name: input.name(), limit });
        }
        Ok(())
    }
}

impl Format {
    const fn is_json(self) -> bool {
        matches!(self, Self::Json { .. } | Self::JsonLines { .. })
    }

    /// What stands between two games.
    pub(in crate::api) const fn separator(self) -> &'static [u8] {
        if matches!(self, Self::Json { .. }) { b",\n" } else { b"" }
    }
}
