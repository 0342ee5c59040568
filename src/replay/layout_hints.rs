//! Hints that a record is right, but is being read with the wrong idea of the board.

use super::hints::plays_through;
use crate::game::{Colour, Game, Seats, Table};
use crate::record::Event;
use crate::text::listed;

/// A tag under which `events` would be legal from the start of the game.
pub(super) fn missing_tag(
    start: &Game,
    events: &[Event],
    has_own_numbering: bool,
) -> Option<String> {
    let (table, first) = (start.table(), start.turn()?);
    if *start != Game::start(*table, first) {
        return None;
    }
    let as_written =
        |event: &Event| event.map_places(|place| table.renumber_to_own(event.colour, place));
    let written: Vec<_> = events
        .iter()
        .map(|event| if has_own_numbering { as_written(event) } else { *event })
        .collect();
    let is_legal = |table: Table, is_own: bool| {
        let on_board = |event: &Event| {
            event.map_places(|place| {
                if is_own { table.renumber_to_board(event.colour, place) } else { place }
            })
        };
        plays_through(Game::start(table, first), written.iter().map(on_board))
    };
    if !has_own_numbering && is_legal(*table, true) {
        return Some("if each colour's squares are counted from its own start, this is legal: add [Numbering \"own\"]".to_owned());
    }
    let seats = Seats::all().find(|&seats| {
        is_legal(Table::new(*table.rules(), seats, table.players()), has_own_numbering)
    })?;
    let order = seats.order().map(Colour::lower_name).join(" ");
    Some(format!(
        "if the colours sit in another order, this is legal: add a tag such as [Seats \"{order}\"]"
    ))
}

/// Messages use the board's numbers, which a record with `[Numbering "own"]` does not.
pub(super) fn in_own_numbers(table: &Table, refused: &Event, legal: &[Event]) -> Option<String> {
    let own = |event: &Event| event.map_places(|place| table.renumber_to_own(event.colour, place));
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
