//! A table as a `dict` of lists, which pandas and Polars both take.

use std::collections::HashMap;

use ludo_replay::api::conversion::{Cell, Options, Request, Target};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use crate::arguments::{Text, strings};
use crate::errors::OrRaise;
use crate::games::Games;
use crate::work::detached;

/// How many cells are gathered without the GIL before they are moved into the lists.
const CELLS_AT_ONCE: usize = 1 << 18;

#[pyfunction]
pub fn columns(
    py: Python<'_>,
    mut games: Games,
    positions: bool,
    per_game: bool,
    legal: bool,
    tag_columns: Vec<Text>,
    accept_rulings: bool,
) -> PyResult<Bound<'_, PyDict>> {
    let tag_columns = strings(tag_columns);
    let to = Target::Csv;
    let request =
        Request { to, positions, per_game, legal, tag_columns, bom: false, accept_rulings };
    let options = request.options().or_raise()?;
    let names = options.columns().expect("CSV is a table").names();
    let lists: Vec<_> = names.iter().map(|_| PyList::empty(py)).collect();
    while let Some(batch) = detached(py, || Batch::gather(&mut games, &options, names.len()))? {
        batch.append_to(py, &lists)?;
        py.check_signals()?;
    }
    let table = PyDict::new(py);
    names.iter().zip(lists).try_for_each(|(name, list)| table.set_item(name, list))?;
    Ok(table)
}

/// A cell that borrows nothing. A text is its number in the batch.
enum Value {
    Empty,
    Flag(bool),
    Count(usize),
    Seconds(f64),
    Text(usize),
    Texts(Box<[usize]>),
}

/// The cells of some games, row by row. Equal texts become one `str`.
#[derive(Default)]
struct Batch {
    values: Vec<Value>,
    texts: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Batch {
    /// `None` once there are no more games.
    fn gather(games: &mut Games, options: &Options, width: usize) -> PyResult<Option<Self>> {
        let mut batch = Self::default();
        while batch.values.len() < CELLS_AT_ONCE
            && let Some(input) = games.next().transpose()?
        {
            options.each_row(&input, |row| row.for_each(|cell| batch.push(cell, width)));
        }
        Ok((!batch.values.is_empty()).then_some(batch))
    }

    fn push(&mut self, cell: Cell<'_>, width: usize) {
        let value = match cell {
            Cell::Empty => Value::Empty,
            Cell::Flag(flag) => Value::Flag(flag),
            Cell::Count(count) => Value::Count(count),
            Cell::Seconds(seconds) => Value::Seconds(seconds),
            Cell::Letter(letter) => self.text(letter.encode_utf8(&mut [0; 4]), width),
            Cell::Text(text) => self.text(&text, width),
            Cell::Events(events) => Value::Texts(events.iter().map(|it| self.number(it)).collect()),
        };
        self.values.push(value);
    }

    /// Most texts are those of the cell above, which is quicker to see than to look up.
    fn text(&mut self, text: &str, width: usize) -> Value {
        match self.values.len().checked_sub(width).map(|above| &self.values[above]) {
            Some(&Value::Text(number)) if self.texts[number] == text => Value::Text(number),
            _ => Value::Text(self.number(text)),
        }
    }

    fn number(&mut self, text: &str) -> usize {
        self.numbers.get(text).copied().unwrap_or_else(|| {
            self.numbers.insert(text.to_owned(), self.texts.len());
            self.texts.push(text.to_owned());
            self.texts.len() - 1
        })
    }

    fn append_to(self, py: Python<'_>, lists: &[Bound<'_, PyList>]) -> PyResult<()> {
        let texts: Vec<_> = self.texts.iter().map(|text| PyString::new(py, text)).collect();
        for (value, list) in self.values.into_iter().zip(lists.iter().cycle()) {
            match value {
                Value::Empty => list.append(py.None()),
                Value::Flag(flag) => list.append(flag),
                Value::Count(count) => list.append(count),
                Value::Seconds(seconds) => list.append(seconds),
                Value::Text(number) => list.append(&texts[number]),
                Value::Texts(numbers) => {
                    list.append(PyList::new(py, numbers.iter().map(|&number| &texts[number]))?)
                }
            }?;
        }
        Ok(())
    }
}
