//! The texts of a dialogue in which the scorer types each entry.

use super::entry::{Change, ChangeKind};
use super::keeper::ScoreKeeper;
use crate::render::score_screen::{self as screen, View};
use crate::render::style::TextFormat;

impl Change {
    /// In plain words. It is empty where the board says it all.
    pub fn text(&self) -> String {
        let written = self.written.as_ref().map(screen::what_happened).unwrap_or_default();
        match self.kind {
            ChangeKind::RollUndone(roll) => format!("Taken back: the roll of {roll}."),
            ChangeKind::EventUndone | ChangeKind::NoteUndone => format!("Taken back: {written}"),
            ChangeKind::Withdrawn => "Taken back.".to_owned(),
            _ => written,
        }
    }
}

impl ScoreKeeper {
    pub fn welcome(&self) -> String {
        screen::welcome(&self.sheet)
    }

    /// The board, then the news, then the moves to pick from.
    pub fn text(&self, news: &str, format: TextFormat) -> String {
        screen::table(format, &self.view(), news)
    }

    pub fn prompt(&self) -> String {
        screen::prompt(&self.view())
    }

    pub fn help(&self) -> String {
        screen::help(&self.sheet)
    }

    /// The answer to an entry that changed nothing.
    pub fn refusal(reason: &str, format: TextFormat) -> String {
        screen::problem(format, reason)
    }

    /// How to let the event stand that was refused last. It is empty if there is none that can.
    pub fn offer_to_let_stand(&self, format: TextFormat) -> String {
        self.refused.map(|event| screen::offer_to_let_stand(format, &event)).unwrap_or_default()
    }

    pub fn farewell(&self, file: &str, format: TextFormat) -> String {
        screen::farewell(format, &self.view(), file)
    }

    fn view(&self) -> View<'_> {
        View {
            sheet: &self.sheet,
            due: self.due().ok(),
            roll: self.roll.as_ref(),
            unsound: self.unsound.as_ref(),
        }
    }
}
