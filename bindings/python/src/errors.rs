//! The library's errors as the package's exceptions.

use ludo_replay::{Outcome, api};
use pyo3::prelude::*;

use crate::results::json;

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Into<api::Error>> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(&error.into()))
    }
}

#[cold]
pub fn exception(error: &api::Error) -> PyErr {
    match error {
        api::Error::Fault(verdict) if verdict.outcome() == Outcome::Unreadable => unreadable(error),
        api::Error::Withdrawn { .. } => unreadable(error),
        api::Error::Fault(_) | api::Error::Refused(_) => of_class("IllegalMoveError", error),
        _ => of_class("LudoError", error),
    }
}

pub fn unreadable(error: &api::Error) -> PyErr {
    of_class("UnreadableError", error)
}

pub fn bad_argument(reason: impl ToString) -> PyErr {
    exception(&api::Error::Argument(reason.to_string()))
}

fn of_class(name: &str, error: &api::Error) -> PyErr {
    Python::attach(|py| {
        let class = py.import("ludo_replay._errors")?.getattr(name)?;
        class.call_method1("_from_json", (json(error),)).map(PyErr::from_value)
    })
    .unwrap_or_else(|failure| failure)
}
