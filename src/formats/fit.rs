//! Whether an event can belong to a game at all: its colour, its number of dice and its places.

use std::ops::Range;

use super::{Format, ReadError};
use crate::game::{Board, Code, Colour, ColourSet, Dice, Place, Table};
use crate::record::Event;
use crate::text::listed;

/// The part of a table that every event is checked against.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    pub players: ColourSet,
    dice: Dice,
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
    pub fn has_one_die(&self) -> bool {
        self.dice == Dice::One
    }

    #[inline(always)]
    pub fn takes(&self, event: &Event) -> bool {
        let has = |place: Option<Place>| place.is_none_or(|place| self.board.has(place));
        has(event.from())
            && has(event.to())
            && self.players.contains(event.colour)
            && event.written_roll().is_none_or(|roll| roll.is_single() == self.has_one_die())
    }
}

/// Whether an event can belong to a game at this table.
pub(crate) fn fits(event: &Event, table: &Table) -> bool {
    Fit::of(table).takes(event)
}

/// Refuses an event that cannot belong to a game at this table.
pub(crate) fn check_fit(
    event: &Event,
    table: &Table,
    span: Range<usize>,
    format: Format,
) -> Result<(), Box<ReadError>> {
    if fits(event, table) { Ok(()) } else { Err(misfit(event, table, span, format)) }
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
fn misfit(event: &Event, table: &Table, span: Range<usize>, format: Format) -> Box<ReadError> {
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
    match (event.written_roll().map(|roll| roll.is_single()), Fit::of(table).has_one_die()) {
        (Some(false), true) => Code::Syntax
            .at(span, "expected one die, but found two: they need dice=choose in the rules"),
        (Some(true), false) => {
            let example = if format == Format::Ldn { "R3+5" } else { "\"dice\": [3, 5]" };
            Code::Syntax.at(
                span,
                format!("expected two dice, as in {example}, because the rules say dice=choose"),
            )
        }
        _ => not_playing(event.colour, table.players(), span),
    }
}
