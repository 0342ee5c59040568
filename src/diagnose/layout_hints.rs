//! Hints that a record is right, but is being read with the wrong idea of the board.

use crate::formats::Format;
use crate::game::{Game, Seats, Table};
use crate::record::Event;
use crate::replay::plays_through;
use crate::text::listed;

const OWN: &str = "each colour's squares are counted from its own start";
const RESEATED: &str = "the colours sit in another order";

/// The tags under which `events` would be legal from the start of the game.
pub(super) fn missing_tags(
    start: &Game,
    events: &[Event],
    has_own_numbering: bool,
    format: Format,
) -> Option<String> {
    let (table, first) = (start.table(), start.turn()?);
    if *start != Game::start(*table, first) {
        return None;
    }
    let as_written = |event: &Event| event.in_own_numbers(table);
    let written: Vec<_> = events
        .iter()
        .map(|event| if has_own_numbering { as_written(event) } else { *event })
        .collect();
    let is_legal = |table: Table, is_own: bool| {
        let on_board = |event: &Event| {
            if is_own { event.in_board_numbers(&table) } else { *event }
        };
        plays_through(Game::start(table, first), written.iter().map(on_board))
    };
    let own = match format {
        Format::Ldn => "add [Numbering \"own\"]",
        Format::Json => "write the board's numbers, as JSON has no other",
    };
    if !has_own_numbering && is_legal(*table, true) {
        return Some(format!("if {OWN}, this is legal: {own}"));
    }
    let seats = |is_own| {
        let at = |seats| Table::new(*table.rules(), seats, table.players());
        let seats = Seats::all().find(|&seats| is_legal(at(seats), is_own))?;
        Some(format!("a {} such as {}", format.tag_word(), format.tag("Seats", &seats.to_string())))
    };
    let and = if format == Format::Ldn { " and" } else { ", and add" };
    match seats(has_own_numbering) {
        Some(seats) => Some(format!("if {RESEATED}, this is legal: add {seats}")),
        None => seats(true)
            .map(|seats| format!("if {OWN}, and {RESEATED}, this is legal: {own}{and} {seats}")),
    }
}

/// Messages use the board's numbers, which a record with `[Numbering "own"]` does not.
pub(super) fn in_own_numbers(table: &Table, refused: &Event, legal: &[Event]) -> Option<String> {
    let own = |event: &Event| event.in_own_numbers(table);
    let start = table.start(refused.colour);
    let legal: Vec<_> = legal.iter().filter(|event| event.to().is_some()).map(own).collect();
    let choices = if legal.is_empty() {
        String::new()
    } else {
        format!("; in your numbers, legal here is {}", listed(legal, "or"))
    };
    (start.track_square() != Some(1)).then(|| {
        format!(
            "these are the board's numbers, where {}'s own square 1 is {start}{choices}",
            refused.colour
        )
    })
}
