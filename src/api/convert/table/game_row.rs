//! The columns of a row for each game.

use super::cell::Cell;
use super::game_facts::GameFacts;
use crate::api::convert::export::is_ruling;
use crate::api::convert::verdict_json::Scores;
use crate::diagnose::Finding;
use crate::game::Colour;
use crate::record::{Record, Tags};

pub(super) type GameColumn = (&'static str, for<'a> fn(&'a GameFacts<'a>) -> Cell<'a>);

/// The rows of both tables begin with these.
pub(super) const KEY: &[GameColumn] = &[
    ("file", |game| game.file.as_ref().into()),
    ("game", |game| game.number.into()),
    ("id", |game| game.id.as_ref().into()),
    ("verdict", |game| game.outcome().into()),
];

pub(super) const SUMMARY: &[GameColumn] = &[
    ("rules", |game| tags(game).map(|tags| tags.rules.to_string()).into()),
    ("players", |game| tags(game).map(letters).into()),
    ("red", |game| game.name(Colour::Red).into()),
    ("green", |game| game.name(Colour::Green).into()),
    ("yellow", |game| game.name(Colour::Yellow).into()),
    ("blue", |game| game.name(Colour::Blue).into()),
    ("events", |game| of_record(game, |record| record.events().count())),
    ("played", |game| game.export.verdict.events().into()),
    ("result", |game| game.state.result.as_deref().into()),
    ("position", |game| game.state.position.as_deref().into()),
    ("hash", |game| game.state.hash.as_deref().into()),
    ("warnings", |game| game.export.verdict.warnings().len().into()),
    ("code", |game| game.export.verdict.deciding_fault().map(Finding::code).into()),
    ("fault_event", |game| game.export.verdict.deciding_fault().map(Finding::event).into()),
    ("message", |game| game.message.as_ref().into()),
    ("auto", |game| of_record(game, |record| record.events().filter(|it| it.is_auto).count())),
    ("time", |game| of_record(game, |it| it.items.iter().filter_map(|item| item.time()).last())),
    ("rulings", |game| of_record(game, count_rulings)),
    ("red_score", |game| score(game, Colour::Red).into()),
    ("green_score", |game| score(game, Colour::Green).into()),
    ("yellow_score", |game| score(game, Colour::Yellow).into()),
    ("blue_score", |game| score(game, Colour::Blue).into()),
];

/// How the game came out. The rows of both tables have these.
pub(super) const ENDING: &[GameColumn] = &[
    ("ended", |game| game.state.ended.into()),
    ("declared", |game| game.state.declared.as_deref().into()),
    ("gap", |game| game.has_gap().into()),
    ("winner", |game| game.winner.as_str().into()),
    ("winner_colour", |game| game.winner_colour.as_str().into()),
];

fn tags<'a>(game: &GameFacts<'a>) -> Option<&'a Tags> {
    game.export.verdict.tags()
}

fn letters(tags: &Tags) -> String {
    tags.named_players().map(|(colour, _)| colour.letter()).collect()
}

/// Empty if the game is unreadable.
fn of_record<'a, T: Into<Cell<'a>>>(game: &GameFacts<'_>, value: fn(&Record) -> T) -> Cell<'a> {
    game.export.record.as_ref().map(value).into()
}

fn count_rulings(record: &Record) -> usize {
    record.items.statements().iter().filter(|statement| is_ruling(statement)).count()
}

fn score(game: &GameFacts<'_>, colour: Colour) -> Option<usize> {
    let Scores(scores) = game.state.scores.as_ref()?;
    scores.iter().find(|score| score.0 == colour).map(|score| score.1 as usize)
}
