//! A grid of styled characters.

use anstyle::Style;

use crate::render::style::TextFormat;

pub(super) struct Canvas {
    rows: Vec<Vec<(char, Style)>>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { rows: vec![vec![(' ', Style::new()); width]; height] }
    }

    /// What does not fit is left out.
    pub fn write(&mut self, row: usize, column: usize, text: &str, style: Style) {
        for (slot, c) in self.rows[row].iter_mut().skip(column).zip(text.chars()) {
            *slot = (c, if c == ' ' { Style::new() } else { style });
        }
    }

    pub fn frame(&mut self, top: usize, left: usize, width: usize, height: usize, style: Style) {
        let edge = "─".repeat(width - 2);
        self.write(top, left, &format!("╭{edge}╮"), style);
        self.write(top + height - 1, left, &format!("╰{edge}╯"), style);
        for row in top + 1..top + height - 1 {
            self.write(row, left, "│", style);
            self.write(row, left + width - 1, "│", style);
        }
    }

    pub fn text(&self, format: TextFormat) -> String {
        let mut text = String::new();
        for row in &self.rows {
            let len = row.iter().rposition(|slot| slot.0 != ' ').map_or(0, |last| last + 1);
            for run in row[..len].chunk_by(|one, other| one.1 == other.1) {
                text += &format.styled(run[0].1, run.iter().map(|slot| slot.0).collect::<String>());
            }
            text.push('\n');
        }
        text
    }
}
