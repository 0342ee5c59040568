//! One roll, played a move at a time.

use ludo_replay::api::play;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::Count;
use crate::errors::OrRaise;
use crate::event::Event;
use crate::results::{instances, numbers, pieces};

/// One roll, played a move at a time. It changes no game: play its `event` once it has one.
#[pyclass(module = "ludo_replay")]
pub struct RollSteps(pub play::RollSteps);

#[pymethods]
impl RollSteps {
    /// The moves that may come next. It is empty once there is an event.
    #[getter]
    fn choices<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        instances(py, "Choice", &self.0.choices())
    }

    /// The faces that are not spent, held ones included.
    #[getter]
    fn faces_left(&self) -> Vec<u32> {
        numbers(&self.0.faces_left())
    }

    /// Where the moves so far have left each player's pieces.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        pieces(py, self.0.board())
    }

    /// The whole event, once there is nothing more to choose.
    #[getter]
    fn event(&self) -> Option<Event> {
        self.0.event().map(Event)
    }

    /// Makes one of the choices, counting from 0.
    fn choose(&mut self, index: Count) -> PyResult<()> {
        self.0.choose(index.0).or_raise()
    }

    /// Takes back the last choice, and says whether there was one.
    fn undo(&mut self) -> bool {
        self.0.undo()
    }
}
