//! The games of what `_sources.py` hands over, read without the GIL.

use std::io::{self, Read};

use ludo_replay::api::{self, Encoding, Input, Inputs};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyIterator;

use crate::errors::{OrRaise, exception};
use crate::record::Record;
use crate::work::{Watch, raise_later};

/// The bytes of a Python iterator of `bytes`.
pub struct Chunks {
    later: Py<PyIterator>,
    current: Option<PyBackedBytes>,
    used: usize,
}

impl FromPyObject<'_, '_> for Chunks {
    type Error = PyErr;

    fn extract(chunks: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self { later: chunks.try_iter()?.unbind(), current: None, used: 0 })
    }
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.as_ref().is_none_or(|chunk| self.used == chunk.len()) {
            Python::attach(|py| -> PyResult<()> {
                let next = self.later.bind(py).clone().next().transpose()?;
                self.current =
                    next.as_ref().map(|chunk| chunk.extract().map_err(PyErr::from)).transpose()?;
                Ok(())
            })
            .map_err(raise_later)?;
            self.used = 0;
        }
        let mut rest = self.current.as_ref().map_or(&[][..], |chunk| &chunk[self.used..]);
        let len = rest.read(buffer)?;
        self.used += len;
        Ok(len)
    }
}

enum Part {
    Game(Box<Input>),
    File { name: String, bytes: Chunks, again: Option<Chunks> },
}

struct OpenFile {
    inputs: Inputs<'static>,
    /// Whether its bytes may be slow to come.
    is_stream: bool,
}

pub struct Games {
    parts: Py<PyIterator>,
    pub encoding: Option<Encoding>,
    current: Option<OpenFile>,
    watch: Watch,
}

impl FromPyObject<'_, '_> for Games {
    type Error = PyErr;

    fn extract(parts: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let parts = parts.try_iter()?.unbind();
        Ok(Self { parts, encoding: None, current: None, watch: Watch::new() })
    }
}

impl Games {
    /// Whether the next game is in the same file, and can be had without waiting for input.
    pub fn has_game_at_hand(&mut self) -> bool {
        self.current.as_mut().is_some_and(|file| !file.is_stream || file.inputs.has_game_at_hand())
    }

    /// The next game of the file that is open.
    pub fn next_in_file(&mut self) -> PyResult<Option<Input>> {
        let input = self.current.as_mut().and_then(|file| file.inputs.next());
        self.watch.check()?;
        Ok(input)
    }

    /// The one game that there has to be.
    pub fn only(mut self) -> PyResult<Input> {
        let first = self.next().transpose()?;
        let first = first.ok_or(api::Error::NoGame { file: "the input".into() }).or_raise()?;
        match self.try_fold(1, |count, game| game.map(|_| count + 1))? {
            1 => Ok(first),
            games => Err(exception(&api::Error::SeveralGames { file: first.file, games })),
        }
    }

    fn try_next(&mut self) -> PyResult<Option<Input>> {
        loop {
            if let Some(input) = self.next_in_file()? {
                return Ok(Some(input));
            }
            if let Some(error) = self.current.take().and_then(|mut file| file.inputs.withdrawal()) {
                return Err(exception(&error));
            }
            match Python::attach(|py| self.next_part(py))? {
                None => return Ok(None),
                Some(Part::Game(input)) => return Ok(Some(*input)),
                Some(Part::File { name, bytes, again }) => self.open(&name, bytes, again)?,
            }
        }
    }

    fn next_part(&self, py: Python<'_>) -> PyResult<Option<Part>> {
        let Some(part) = self.parts.bind(py).clone().next().transpose()? else { return Ok(None) };
        if let Ok(record) = part.cast::<Record>() {
            return Ok(Some(Part::Game(Box::new(record.get().input.clone()))));
        }
        let (name, bytes, again) = part.extract()?;
        Ok(Some(Part::File { name, bytes, again }))
    }

    fn open(&mut self, name: &str, bytes: Chunks, again: Option<Chunks>) -> PyResult<()> {
        let opened = api::read_in(self.encoding, bytes, name);
        self.watch.check()?;
        let mut inputs = opened.or_raise()?;
        let is_stream = again.is_none();
        if let Some(again) = again {
            inputs.check_by_reading_again(move || Ok(again));
        }
        self.current = Some(OpenFile { inputs, is_stream });
        Ok(())
    }
}

impl Iterator for Games {
    type Item = PyResult<Input>;

    fn next(&mut self) -> Option<Self::Item> {
        self.try_next().transpose()
    }
}
