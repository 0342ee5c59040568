//! Whether an event can belong to a game at all: its colour, its number of dice and its places.

use std::ops::Range;

use super::{Format, ReadError};
use crate::game::house_rules::DICE;
use crate::game::{Board, Code, Colour, ColourSet, Column, Dice, Place, Roll, Table};
use crate::record::{Event, Named, WrittenMove};
use crate::text::listed;

/// The part of a table that every event is checked against.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    pub players: ColourSet,
    dice: Dice,
    board: Board,
    allows_several_moves: bool,
    allows_partner_moves: bool,
}

impl Fit {
    /// For a game whose table is not known yet.
    pub const LOOSE: Self = Self {
        players: ColourSet::ALL,
        dice: Dice::One,
        board: Board::LARGEST,
        allows_several_moves: true,
        allows_partner_moves: true,
    };

    pub fn of(table: &Table) -> Self {
        let options = table.options();
        Self {
            players: table.players(),
            dice: options.dice,
            board: table.board(),
            allows_several_moves: options.allows_several_moves(),
            allows_partner_moves: options.allows_partner_moves(),
        }
    }

    #[inline(always)]
    pub fn has_one_die(&self) -> bool {
        self.dice == Dice::One
    }

    #[inline(always)]
    pub fn takes(&self, event: &Event) -> bool {
        let fits = |written: &WrittenMove| {
            let has_origin = match written.piece {
                Named::On(from) => self.board.has(from),
                Named::Letter(_) => true,
            };
            has_origin
                && written.to.is_none_or(|to| self.board.has(to))
                && (self.allows_partner_moves || written.named_owner().is_none())
        };
        event.moves().iter().all(fits)
            && (self.allows_several_moves || event.moves().len() <= 1)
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
    if fits(event, table) { Ok(()) } else { Err(why_it_does_not_fit(event, table, span, format)) }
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
fn why_it_does_not_fit(
    event: &Event,
    table: &Table,
    span: Range<usize>,
    format: Format,
) -> Box<ReadError> {
    let board = table.board();
    let options = table.options();
    let mut places = event.moves().iter().flat_map(|written| written.places());
    if let Some(place) = places.find(|&place| !board.has(place)) {
        let is_next_square =
            board.has_goal() && place.column_square() == Some(board.column_len() + 1);
        let hint = if is_next_square && options.column == Column::Usual {
            ": column=long has it"
        } else {
            ""
        };
        return Code::Syntax.at(
            span,
            format!(
                "expected a place on this board ({}), but found {place}{hint}",
                board.describe_places()
            ),
        );
    }
    if event.moves().len() > 1 && !options.allows_several_moves() {
        return Code::Syntax.at(span, why_only_one_move(event));
    }
    if event.names_owner() && !options.allows_partner_moves() {
        let message = "expected a move of the player's own, but found a colour before it: \
            that needs teams, with partner=plays or partner=shared in the rules";
        return Code::Syntax.at(span, message);
    }
    match (event.written_roll().map(|roll| roll.is_single()), Fit::of(table).has_one_die()) {
        (Some(false), true) => Code::Syntax.at(
            span,
            "expected one die, but found two: they need dice=choose or dice=both in the rules",
        ),
        (Some(true), false) => {
            let example = if format == Format::Ldn { "R3+5" } else { "\"dice\": [3, 5]" };
            Code::Syntax.at(
                span,
                format!(
                    "expected two dice, as in {example}, because the rules say {}",
                    DICE.setting(options)
                ),
            )
        }
        _ => not_playing(event.colour, table.players(), span),
    }
}

/// For an event with several moves, under rules that have one on a roll.
fn why_only_one_move(event: &Event) -> String {
    let has_two_dice = event.written_roll().is_some_and(|roll| !roll.is_single());
    let is_two_out = event.roll().is_some_and(Roll::is_six)
        && event.moves().iter().all(|written| written.piece == Named::On(Place::YARD));
    let remedy = if has_two_dice {
        "a move for each die needs dice=both in the rules, as the preset nigerian has"
    } else if is_two_out {
        "two pieces out on a six need entry=count-or-two in the rules, as in \"swedish entry=count-or-two\""
    } else {
        "moves with sixes that were held need rolls=held or rolls=pooled in the rules, as the preset pakistani has"
    };
    format!("expected one move, but found {}: {remedy}", event.moves().len())
}
