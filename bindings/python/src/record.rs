//! One game of an archive, as it was found.

use ludo_replay::api::{self, Input};
use pyo3::prelude::*;

use crate::errors::exception;
use crate::event::Event;
use crate::work::detached;

/// One game as `read` found it, legal or not. Every function that takes games takes it.
#[pyclass(frozen, module = "ludo_replay")]
pub struct Record {
    pub input: Input,
}

#[pymethods]
impl Record {
    /// The name of its file, or `-`.
    #[getter]
    fn file(&self) -> &str {
        &self.input.file
    }

    /// Its number in that file, from 1.
    #[getter]
    const fn game(&self) -> usize {
        self.input.number
    }

    /// Its events as they are written. Raises `UnreadableError` if they cannot be read.
    #[getter]
    fn events(&self, py: Python<'_>) -> PyResult<Vec<Event>> {
        let source = &self.input.source;
        let unreadable = |_| exception(&api::Error::from(source.verify()));
        let record = detached(py, || source.record().map_err(unreadable))?;
        Ok(record.events().map(Event).collect())
    }

    fn __repr__(&self) -> String {
        format!("<Record {}>", self.input.name())
    }
}
