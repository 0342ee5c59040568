//! Results on their way to Python.

use ludo_replay::Colour;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use serde::Serialize;

pub fn json(result: &impl Serialize) -> String {
    serde_json::to_string(result).expect("results have only strings as keys")
}

/// Each of these as an instance of the named class of results.
pub fn instances<'py>(
    py: Python<'py>,
    class: &str,
    results: &[impl Serialize],
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = py.import("ludo_replay.results")?.getattr(class)?;
    results.iter().map(|result| class.call_method1("_from_json", (json(result),))).collect()
}

pub fn letter(py: Python<'_>, colour: Colour) -> Bound<'_, PyString> {
    let letter = match colour {
        Colour::Red => intern!(py, "R"),
        Colour::Green => intern!(py, "G"),
        Colour::Yellow => intern!(py, "Y"),
        Colour::Blue => intern!(py, "B"),
        other => return PyString::new(py, &other.letter().to_string()),
    };
    letter.clone()
}

pub fn by_letter<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    values: impl IntoIterator<Item = (Colour, T)>,
) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    values.into_iter().try_for_each(|(colour, value)| dict.set_item(letter(py, colour), value))?;
    Ok(dict)
}

/// Each player's pieces as places, in the order of their letters.
pub fn pieces<'py>(py: Python<'py>, game: &ludo_replay::Game) -> PyResult<Bound<'py, PyDict>> {
    let places = |colour| game.pieces(colour).iter().map(ToString::to_string).collect::<Vec<_>>();
    by_letter(py, game.players().map(|colour| (colour, places(colour))))
}

/// PyO3 would turn a `Vec<u8>` into `bytes`.
pub fn numbers(values: &[u8]) -> Vec<u32> {
    values.iter().copied().map(u32::from).collect()
}
