//! Matching one written move to the routes that it can mean.

use crate::game::{Captor, Colour, Fault, Game, Move, Piece, Place, Roll, Route};
use crate::record::{Event, Named, Owner, WrittenMove};

/// The colour that a player's written move is of, and the move in the board's numbers.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn owned(game: &Game, player: Colour, written: WrittenMove) -> (Colour, WrittenMove) {
    match written.owner {
        Owner::Named(colour) => (colour, written),
        Owner::Unnamed => (game.usual_colour_of(player), written),
        Owner::UnnamedInOwnNumbers => {
            let colour = game.usual_colour_of(player);
            (colour, recounted(game, player, colour, written))
        }
    }
}

/// A move that was read as counted from the player's start, and is of `colour`.
fn recounted(game: &Game, player: Colour, colour: Colour, written: WrittenMove) -> WrittenMove {
    let table = game.table();
    written.map_places(|at| table.renumber_to_board(colour, table.renumber_to_own(player, at)))
}

/// The event with all its places in the board's numbers. Under own numbering, only the game shows
/// whose start an unnamed move counts from. `made` has the moves that the event made, if any.
pub(super) fn in_board_numbers(game: &Game, mut event: Event, made: &[Move]) -> Event {
    let player = event.colour;
    for (index, written) in event.moves_mut().iter_mut().enumerate() {
        if written.owner == Owner::UnnamedInOwnNumbers {
            let colour = made.get(index).map_or(game.usual_colour_of(player), |it| it.piece.colour);
            *written = recounted(game, player, colour, *written);
            written.owner = Owner::Unnamed;
        }
    }
    event
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn find_piece(game: &Game, colour: Colour, written: WrittenMove) -> Option<Piece> {
    let lettered = |index: u8| game.pieces_of(colour).nth(index.into());
    match written.piece {
        Named::On(place) => (written.choice.0.and_then(lettered))
            .filter(|&chosen| game.place_of(chosen) == place)
            .or_else(|| game.piece_on(colour, place)),
        Named::Letter(index) => lettered(index),
    }
}

impl Game {
    /// Where an event's first move sets out from, whether it names the place or a piece's letter.
    #[cfg_attr(not(any(feature = "analysis", feature = "import")), allow(dead_code))]
    pub(crate) fn origin_of(&self, event: &Event) -> Option<Place> {
        let (colour, written) = owned(self, event.colour, *event.moves().first()?);
        match written.piece {
            Named::On(place) => Some(place),
            Named::Letter(_) => find_piece(self, colour, written).map(|piece| self.place_of(piece)),
        }
    }
}

/// Whether what is written leaves no doubt where the piece went. `5xgoal` does leave some where a
/// captor goes on to the goal, as it does not say where the capture was.
#[inline(always)]
pub(super) fn is_exact(game: &Game, written: WrittenMove) -> bool {
    written.to.is_some() && !hides_capture_square(game, written)
}

#[inline(always)]
fn hides_capture_square(game: &Game, written: WrittenMove) -> bool {
    written.capture
        && written.to == Some(Place::GOAL)
        && game.table().options().captor == Captor::Goal
}

/// The move along a route, or the rule that it breaks. `None` if the writer cannot have meant the
/// route. `follow` takes the piece along it.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn try_route(
    game: &Game,
    colour: Colour,
    roll: Roll,
    route: Route,
    written: WrittenMove,
    follow: impl FnOnce() -> Result<Move, Fault>,
) -> Option<Result<Move, Fault>> {
    let end = route.end()?;
    // A piece rests where its count ends, unless it jumps, rebounds or is sent to the goal. Asking
    // this first spares the work of following the other routes.
    let may_fit = match written.to {
        Some(to) => {
            to == end
                || to == Place::YARD
                || game.table().is_jump_square(end)
                || hides_capture_square(game, written)
        }
        None => game.may_take(colour, route),
    };
    if !may_fit {
        return None;
    }
    let followed = follow();
    let fits = written.to.is_none_or(|to| match &followed {
        Ok(made) => to == end || to == made.to,
        Err(_) => to == end || Some(to) == game.table().jump_from(colour, end),
    });
    fits.then(|| followed.and_then(|made| check_choice(game, made, roll, written)))
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn check_choice(game: &Game, made: Move, roll: Roll, written: WrittenMove) -> Result<Move, Fault> {
    game.check_obligations(&made, roll)?;
    if written.capture && !made.captures.any() {
        let at = if made.to == Place::YARD { made.counted_to } else { made.to };
        return Err(Fault::FalseCapture { at });
    }
    Ok(made)
}

/// Whether a legal move does more than is written.
#[inline(always)]
pub(super) fn is_unmarked(game: &Game, written: WrittenMove, made: &Move) -> bool {
    written.to.is_some_and(|to| {
        (to != made.to && to != game.destination_of(made)) || written.capture != made.captures.any()
    })
}

/// The fault of a move that fits none of its piece's routes.
pub(super) fn fault_of_no_route(from: Place, routes: &[Route], to: Option<Place>) -> Fault {
    let heads_home = to.is_none_or(|to| to.is_column() || to == Place::GOAL);
    if from == Place::YARD && routes.is_empty() {
        Fault::CannotOpen
    } else if from == Place::GOAL
        || (heads_home && routes.iter().any(|route| route.end().is_none()))
    {
        Fault::Overshoot { from }
    } else {
        Fault::WrongDistance { from }
    }
}
