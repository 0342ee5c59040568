//! A sheet with columns for each player does not say in which order they rolled. It is read from
//! left to right, so a fault that another order would mend is no player's.

use super::context::Context;
use super::reading::Reading;
use crate::game::Code;
use crate::import::fields::Mark;
use crate::import::message::{Cause, Message};
use crate::import::order::{LoggedGame, Turn};
use crate::sorting::SortOn;

/// Why the first fault, in the turn at an index, may come from the order of the columns.
pub(super) fn doubt(
    context: Context<'_>,
    logged: &LoggedGame<'_>,
    at: usize,
    code: Code,
) -> Option<Message> {
    let why = if code == Code::WrongTurn && opens_column(logged, &logged.turns[at]) {
        "read from left to right, this roll is out of turn: put the columns in the order of play, \
         write every pass, and put an extra roll on a line with no round number"
    } else if fits_with_another_first(context, logged, at) {
        "this move adds up only if another player began: put the columns in the order of play, with \
         the one who began on the left"
    } else {
        return None;
    };
    Some(Message::at(logged.turns[at].line, Cause::Order, why))
}

/// Whether a turn is its player's first in a round of such a sheet.
fn opens_column(logged: &LoggedGame<'_>, turn: &Turn) -> bool {
    let first = &logged.room.entries[turn.entries.start];
    first.is(Mark::OpensColumn) && !first.is(Mark::Part)
}

/// Whether the game is legal to the end of the next round, if each round begins in another column.
fn fits_with_another_first(context: Context<'_>, logged: &LoggedGame<'_>, at: usize) -> bool {
    if !opens_column(logged, &logged.turns[0]) {
        return false;
    }
    let mut players = Vec::new();
    // Each turn's round and column.
    let mut cells: Vec<(usize, usize)> = Vec::new();
    for turn in &logged.turns {
        if !players.contains(&turn.who) {
            players.push(turn.who);
        }
        let column = players.iter().take_while(|&&who| who != turn.who).count();
        let (round, last_column) = cells.last().copied().unwrap_or_default();
        let begins_round = opens_column(logged, turn) && column <= last_column;
        cells.push((round + usize::from(begins_round), column));
    }
    let end = cells.partition_point(|cell| cell.0 <= cells[at].0 + 1);
    (1..players.len()).any(|first| {
        let mut order: Vec<_> = (0..end).collect();
        order.sort_on(|&turn| (cells[turn].0, cells[turn].1 < first));
        let turns: Vec<_> = order.into_iter().map(|turn| logged.turns[turn].clone()).collect();
        Reading::new(context, logged, &turns)
            .is_some_and(|mut reading| reading.first_fault().is_none())
    })
}
