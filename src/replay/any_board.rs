//! What can be said of an event without knowing where the other pieces stand.

use super::{Refusal, resolve};
use crate::game::{Code, Place, Rolls, Setup, Table};
use crate::record::{Action, Event};

/// Whether the event is illegal whatever came before it, as a miscount is.
pub(crate) fn is_illegal_on_every_board(event: &Event, table: &Table) -> bool {
    let options = table.options();
    // The move may have spent a face that was held, or be of the partner's piece.
    let may_be_other_move = options.rolls != Rolls::Each || options.allows_partner_moves();
    // A piece gets to these by what it meets on the way.
    let is_carried =
        event.to() == Some(Place::YARD) || (event.is_capture() && event.to() == Some(Place::GOAL));
    let is_one_count = event.moves().len() == 1 && !may_be_other_move && !is_carried;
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
