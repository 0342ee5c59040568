//! Arguments whose bad values are a `LudoError`. A wrong type stays a `TypeError`.

use std::fmt::Display;
use std::str::FromStr;

use ludo_replay::api::{self, RulesOverride};
use ludo_replay::{Roll, Rules};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use crate::errors::{OrRaise, bad_argument};

/// One die more than any roll has, which is enough to refuse a longer list.
const FACES_READ: usize = 3;

/// A `str` that is valid Unicode.
pub struct Text(pub String);

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let text = value.cast::<PyString>()?;
        let text = text.to_str().map_err(|_| bad_argument("the text has a lone surrogate"))?;
        Ok(Self(text.to_owned()))
    }
}

impl Text {
    pub fn parse<T: FromStr<Err: Display>>(&self) -> PyResult<T> {
        self.0.parse().map_err(bad_argument)
    }

    pub fn rules(&self) -> PyResult<Rules> {
        self.0.parse::<Rules>().or_raise()
    }
}

pub fn strings(texts: Vec<Text>) -> Vec<String> {
    texts.into_iter().map(|text| text.0).collect()
}

/// The items of a `dict` of texts.
pub fn pairs(dict: &Bound<'_, PyDict>) -> PyResult<Vec<(String, String)>> {
    dict.iter()
        .map(|(key, value)| Ok((key.extract::<Text>()?.0, value.extract::<Text>()?.0)))
        .collect()
}

pub fn rules_override(text: Option<Text>) -> PyResult<Option<RulesOverride>> {
    text.map(|text| text.0.parse::<RulesOverride>()).transpose().or_raise()
}

/// An `int` from 0 up.
pub struct Count(pub usize);

impl FromPyObject<'_, '_> for Count {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let count = within_range(&value, value.extract())?;
        count.map(Self).ok_or_else(|| bad_argument("the number is negative, or far too large"))
    }
}

/// The faces of a roll, such as `[4]` or `(3, 5)`.
pub struct Dice(pub Roll);

impl FromPyObject<'_, '_> for Dice {
    type Error = PyErr;

    fn extract(dice: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let mut faces = [0; FACES_READ];
        let mut count = 0;
        let mut add = |die: Bound<'_, PyAny>| -> PyResult<()> {
            // No die shows 0, so the library refuses it in its own words.
            faces[count] = within_range(&die, die.extract())?.unwrap_or(0);
            count += 1;
            Ok(())
        };
        if let Ok(list) = dice.cast::<PyList>() {
            list.iter().take(FACES_READ).try_for_each(&mut add)?;
        } else {
            let not_a_list = |_| PyTypeError::new_err("a roll is a list of its faces, such as [4]");
            dice.try_iter().map_err(not_a_list)?.take(FACES_READ).try_for_each(|die| add(die?))?;
        }
        api::play::roll(&faces[..count]).map(Self).or_raise()
    }
}

/// `None` for an `int` that the type has no room for.
fn within_range<T>(value: &Bound<'_, PyAny>, number: PyResult<T>) -> PyResult<Option<T>> {
    match number {
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => Ok(None),
        other => other.map(Some),
    }
}
