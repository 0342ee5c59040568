//! Whether an event can belong to a game at all: its colour, its number of dice and its places.

use std::ops::Range;

use crate::formats::ReadError;
use crate::game::{Board, Code, Colour, ColourSet, Dice, Place, Table};
use crate::record::Event;
use crate::text::listed;

/// The part of a table that every event is checked against.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    pub players: ColourSet,
    pub dice: Dice,
    board: Board,
}

impl Fit {
    /// For a game whose table is not known yet.
    pub const LOOSE: Self =
        Self { players: ColourSet::ALL, dice: Dice::One, board: Board::LARGEST };

    pub const fn of(table: &Table) -> Self {
        Self { players: table.players(), dice: table.options().dice, board: table.board() }
    }

    #[inline(always)]
    pub fn takes(&self, event: &Event) -> bool {
        let has = |place: Option<Place>| place.is_none_or(|place| self.board.has(place));
        has(event.from())
            && has(event.to())
            && self.players.contains(event.colour)
            && event.roll().is_none_or(|roll| roll.dice() == self.dice)
    }
}

/// Refuses an event that cannot belong to a game at this table.
pub(crate) fn check_fit(
    event: &Event,
    table: &Table,
    span: Range<usize>,
) -> Result<(), Box<ReadError>> {
    if Fit::of(table).takes(event) { Ok(()) } else { Err(misfit(event, table, span)) }
}

pub(super) fn not_playing(
    colour: Colour,
    players: ColourSet,
    span: Range<usize>,
) -> Box<ReadError> {
    let players = listed(players.iter(), "and");
    Code::NotPlaying.at(span, format!("{colour} is not playing: the players are {players}"))
}

/// Why an event cannot belong to a game at this table.
#[cold]
fn misfit(event: &Event, table: &Table, span: Range<usize>) -> Box<ReadError> {
    let board = table.board();
    if let Some(place) = event.from().into_iter().chain(event.to()).find(|&place| !board.has(place))
    {
        return Code::Syntax.at(
            span,
            format!(
                "expected a place on this board ({}), but found {place}",
                board.describe_places()
            ),
        );
    }
    match (event.roll().map(|roll| roll.dice()), table.options().dice) {
        (Some(Dice::Choose), Dice::One) => Code::Syntax
            .at(span, "expected one die, but found two: they need dice=choose in the rules"),
        (Some(Dice::One), Dice::Choose) => Code::Syntax
            .at(span, "expected two dice, as in R3+5, because the rules say dice=choose"),
        _ => not_playing(event.colour, table.players(), span),
    }
}
