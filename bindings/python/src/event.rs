//! An event as a Python value.

use ludo_replay::api::play::{self, EventFacts};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::arguments::Text;
use crate::errors::unreadable;
use crate::results::{instances, letter, numbers};

/// One roll with its moves, or a timeout or resignation. It is made from LDN, and prints as LDN.
#[pyclass(frozen, eq, hash, module = "ludo_replay")]
#[derive(PartialEq, Eq, Hash)]
pub struct Event(pub ludo_replay::Event);

impl Event {
    fn facts(&self) -> EventFacts {
        EventFacts::from(&self.0)
    }
}

#[pymethods]
impl Event {
    #[new]
    pub fn new(ldn: Text) -> PyResult<Self> {
        play::event(&ldn.0).map(Self).map_err(|error| unreadable(&error))
    }

    /// The letter of the colour that acts.
    #[getter]
    fn player<'py>(&self, py: Python<'py>) -> Bound<'py, PyString> {
        letter(py, self.0.colour())
    }

    /// `move`, `pass`, `timeout`, `resign` or `reroll`, or `?` if the move is unknown.
    #[getter]
    fn action(&self) -> &'static str {
        self.facts().action
    }

    /// The faces. It is empty if there is no roll, or a die is unknown.
    #[getter]
    fn dice(&self) -> Vec<u32> {
        self.0.roll().map(|roll| numbers(roll.faces())).unwrap_or_default()
    }

    /// Where the first move begins: `yard`, `17` or `h2`.
    #[getter]
    fn get_from_(&self) -> Option<String> {
        self.0.from().map(|place| place.to_string())
    }

    /// Where the first move ends.
    #[getter]
    fn to(&self) -> Option<String> {
        self.0.to().map(|place| place.to_string())
    }

    /// Whether any of its moves captures.
    #[getter]
    fn capture(&self) -> bool {
        self.facts().capture
    }

    /// Each move that is written in full.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        instances(py, "Move", &self.facts().moves)
    }

    /// Whether the server played it for the player.
    #[getter]
    const fn auto(&self) -> bool {
        self.0.is_auto()
    }

    /// The seconds since the game began.
    #[getter]
    fn time(&self) -> Option<f64> {
        self.facts().time
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Event('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.__str__(),))
    }
}
