//! A table in a terminal.

use textwrap::core::display_width;

use crate::render::style::{BOLD, TextFormat};

pub(super) struct Column {
    pub heading: &'static str,
    /// Words stand to the left, and numbers to the right.
    pub is_words: bool,
    pub cells: Vec<String>,
}

impl Column {
    pub fn words(heading: &'static str, cells: impl Iterator<Item = String>) -> Self {
        Self { heading, is_words: true, cells: cells.collect() }
    }

    pub fn numbers(heading: &'static str, cells: impl Iterator<Item = impl ToString>) -> Self {
        Self { heading, is_words: false, cells: cells.map(|cell| cell.to_string()).collect() }
    }
}

/// The columns have equally many cells. The last line has no line break.
pub(super) fn grid(format: TextFormat, columns: &[Column]) -> String {
    let mut lines = vec![String::new(); 1 + columns[0].cells.len()];
    for column in columns {
        let cells = [column.heading].into_iter().chain(column.cells.iter().map(String::as_str));
        let width = cells.clone().map(display_width).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            let padding = " ".repeat(width - display_width(cell));
            line.extend(if column.is_words {
                [cell, &padding, "  "]
            } else {
                [&padding, cell, "  "]
            });
        }
    }
    lines.iter_mut().for_each(|line| line.truncate(line.trim_end().len()));
    lines[0] = format.styled(BOLD, &lines[0]);
    lines.join("\n")
}
