//! What can be said of an event without knowing where the other pieces stand.

use super::{Refusal, resolve};
use crate::game::{Code, Place, Setup, Table};
use crate::record::{Action, Event};

/// Whether the event is illegal whatever came before it, as a miscount is.
pub(crate) fn is_illegal_on_every_board(event: &Event, table: &Table) -> bool {
    // A piece is sent to the yard by what it meets, and several moves depend on one another.
    let is_one_count = event.moves().len() == 1 && event.to() != Some(Place::YARD);
    let is_timeout = matches!(event.action, Action::Timeout(_));
    let from = event.from().filter(|_| is_one_count);
    if from.is_none() && !is_timeout {
        return false;
    }
    let mut alone = Setup::default();
    for colour in table.players().iter() {
        alone.pieces[colour.index()]
            .push(from.filter(|_| colour == event.colour).unwrap_or(Place::YARD));
    }
    let Ok(game) = alone.to_game(*table, Some(event.colour)) else { return false };
    let Err(Refusal::Illegal(fault)) = resolve(&game, event) else { return false };
    matches!(
        fault.code(),
        Code::WrongDistance | Code::CannotOpen | Code::Overshoot | Code::NoTimeouts
    )
}
