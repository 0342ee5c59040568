//! Which columns a table has, in their order, and a game's rows under them.

use std::borrow::Cow;

use super::cell::Cell;
use super::event_row::{
    ALTERNATIVES, DETAILS, EventColumn, EventRow, Extras, PLAY, POSITION, each_event_row,
};
use super::game_facts::{GameFacts, Guard};
use super::game_row::{ENDING, GameColumn, KEY, SUMMARY};
use crate::api::convert::export::Export;
use crate::api::input::Input;

/// The cells of one row, in the order of the columns.
pub type Row<'r, 'a> = &'r mut dyn Iterator<Item = Cell<'a>>;

pub struct Columns<'a> {
    columns: Vec<Column>,
    /// `None` for a row for each game.
    extras: Option<Extras>,
    /// These follow the columns.
    tags: &'a [String],
}

#[derive(Clone, Copy)]
enum Column {
    OfGame(GameColumn),
    OfEvent(EventColumn),
}

fn of_game(columns: &[GameColumn]) -> Vec<Column> {
    columns.iter().copied().map(Column::OfGame).collect()
}

fn of_event(columns: &[EventColumn]) -> Vec<Column> {
    columns.iter().copied().map(Column::OfEvent).collect()
}

impl<'a> Columns<'a> {
    pub(crate) fn per_event(positions: bool, legal: bool, tags: &'a [String]) -> Self {
        let columns = [
            of_game(KEY),
            of_event(PLAY),
            of_event(if positions { POSITION } else { &[] }),
            of_event(DETAILS),
            of_game(ENDING),
            of_event(if legal { ALTERNATIVES } else { &[] }),
        ];
        Self { columns: columns.concat(), extras: Some(Extras { positions, legal }), tags }
    }

    pub(crate) fn per_game(tags: &'a [String]) -> Self {
        Self { columns: [KEY, SUMMARY, ENDING].map(of_game).concat(), extras: None, tags }
    }

    pub fn names(&self) -> Vec<String> {
        let own = self.columns.iter().map(|&column| match column {
            Column::OfGame((name, _)) | Column::OfEvent((name, _)) => name.to_owned(),
        });
        own.chain(self.tags.iter().map(|name| format!("tag_{name}"))).collect()
    }

    /// How much of users' text each of a game's rows may repeat.
    pub(crate) fn text_bytes(&self, input: &Input, export: &Export<'_>) -> usize {
        GameFacts::new(input, export, self.tags, as_written).text_bytes()
    }

    pub(crate) fn each_row<E>(
        &self,
        input: &Input,
        export: &Export<'_>,
        take: impl FnMut(Row<'_, '_>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.each_guarded_row(input, export, as_written, take)
    }

    pub(super) fn each_guarded_row<E>(
        &self,
        input: &Input,
        export: &Export<'_>,
        guard: Guard,
        mut take: impl FnMut(Row<'_, '_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let game = GameFacts::new(input, export, self.tags, guard);
        let mut take_row = |event: &EventRow<'_>| {
            let own = self.columns.iter().map(|column| match column {
                Column::OfGame((_, cell)) => cell(&game),
                Column::OfEvent((_, cell)) => cell(event),
            });
            let tags = self.tags.iter().zip(&game.tags).map(|(name, of_game)| {
                let noted = event.noted(name);
                if noted.is_empty() {
                    of_game.as_ref().into()
                } else {
                    guard(&noted).into_owned().into()
                }
            });
            take(&mut own.chain(tags))
        };
        match self.extras {
            Some(extras) => each_event_row(&game, extras, take_row),
            None => take_row(&EventRow::default()),
        }
    }
}

const fn as_written(text: &str) -> Cow<'_, str> {
    Cow::Borrowed(text)
}
