//! From a written event to the play it stands for, or to the rule it breaks.

use crate::game::{Colour, Fault, Game, Move, Piece, Place, Play, Roll, Route, Timeouts};
use crate::record::{Action, Event, Named, WrittenMove};

/// A written event that is legal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Resolved {
    pub play: Play,
    /// It hides a capture or a penalty, or its destination is not where the piece comes to rest.
    pub is_unmarked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Illegal(Fault),
    /// A short form that fits legal moves with different outcomes, or an event with a blank.
    Ambiguous,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Illegal(fault)
    }
}

/// The event must fit the table: a player, the right number of dice, and places on the board.
pub(crate) fn resolve(game: &Game, event: &Event) -> Result<Resolved, Refusal> {
    let colour = event.colour;
    let plain = |play| Ok(Resolved { play, is_unmarked: false });
    let due = game.turn().ok_or(Fault::GameOver)?;
    let may_act = if event.takes_turn() { colour == due } else { game.is_playing(colour) };
    if !may_act {
        return Err(Fault::WrongTurn { due }.into());
    }
    match event.action {
        Action::Resign => plain(Play::Resign),
        Action::Gap(..) => Err(Refusal::Ambiguous),
        Action::Timeout(_) if game.table().options().timeouts == Timeouts::Off => {
            Err(Fault::NoTimeouts.into())
        }
        Action::Timeout(roll) => plain(Play::Timeout(roll)),
        Action::Pass(roll) if game.is_third_six(roll) => {
            Ok(Resolved { play: Play::Pass(roll), is_unmarked: game.penalty(roll).is_some() })
        }
        Action::Pass(roll) if game.can_move(colour, roll) => Err(Fault::MustMove.into()),
        Action::Pass(roll) => plain(Play::Pass(roll)),
        Action::Move(roll, moves) if game.is_third_six(roll) => {
            check_penalty(game, roll, moves.first())?;
            plain(Play::Pass(roll))
        }
        Action::Move(roll, moves) => {
            let written = moves.first();
            let played = resolve_move(game, colour, roll, written)?;
            let is_unmarked = written
                .to
                .is_some_and(|to| to != played.to || written.capture != played.captures.any());
            Ok(Resolved { play: Play::one_move(roll, played), is_unmarked })
        }
    }
}

pub(super) fn find_piece(game: &Game, colour: Colour, named: Named) -> Option<Piece> {
    match named {
        Named::On(place) => game.piece_on(colour, place),
        Named::Letter(index) => game.pieces_of(colour).nth(index.into()),
    }
}

impl Game {
    /// Where a written move sets out from, whether it names the place or a piece's letter.
    pub(crate) fn origin_of(&self, event: &Event) -> Option<Place> {
        let Action::Move(_, moves) = event.action else { return None };
        let written = moves.first();
        event.from().or_else(|| Some(self.place_of(find_piece(self, event.colour, written.piece)?)))
    }
}

/// The only move that may be written for a third six is its penalty.
fn check_penalty(game: &Game, roll: Roll, written: WrittenMove) -> Result<(), Fault> {
    let names = |piece: &Piece| match written.piece {
        Named::On(place) => place == game.place_of(*piece),
        Named::Letter(index) => index == piece.index,
    };
    match game.penalty(roll).filter(names) {
        Some(_) if written.to == Some(Place::YARD) && written.capture => {
            Err(Fault::FalseCapture { at: Place::YARD })
        }
        Some(_) if written.to == Some(Place::YARD) => Ok(()),
        _ => Err(Fault::ThirdSix),
    }
}

fn resolve_move(
    game: &Game,
    colour: Colour,
    roll: Roll,
    written: WrittenMove,
) -> Result<Move, Refusal> {
    let piece = find_piece(game, colour, written.piece).ok_or(Fault::NoPiece)?;
    let from = game.place_of(piece);
    let (mut legal, mut refused): (Option<Move>, Option<Fault>) = (None, None);
    let settled = game.table().find_route(colour, from, roll, |route| {
        if written.to.is_some_and(|to| !may_lead_to(game, route, to)) {
            return None;
        }
        let followed = game.follow(piece, route);
        if !fits(game, colour, route, &followed, written.to) {
            return None;
        }
        match followed.and_then(|played| check_choice(game, played, roll, written)) {
            Ok(played) if written.to.is_some() => return Some(Ok(played)),
            Ok(played) if legal.is_some_and(|known| !known.has_outcome_of(&played)) => {
                return Some(Err(Refusal::Ambiguous));
            }
            Ok(played) => legal = legal.or(Some(played)),
            Err(fault) => refused = refused.or(Some(fault)),
        }
        None
    });
    settled.or(legal.map(Ok)).unwrap_or_else(|| {
        let no_route =
            || fault_of_no_route(from, &game.table().routes(colour, from, roll), written.to);
        Err(refused.unwrap_or_else(no_route).into())
    })
}

/// A piece rests where its count ends, unless it jumps or rebounds. Asking this first spares the
/// work of following the other routes.
fn may_lead_to(game: &Game, route: Route, to: Place) -> bool {
    to == Place::YARD
        || route.end().is_some_and(|end| end == to || game.table().is_jump_square(end))
}

/// Whether a route is one that the writer can have meant.
fn fits(
    game: &Game,
    colour: Colour,
    route: Route,
    followed: &Result<Move, Fault>,
    to: Option<Place>,
) -> bool {
    let Some(end) = route.end() else { return false };
    match (to, followed) {
        (None, _) => game.may_take(colour, route),
        (Some(to), Ok(played)) => to == end || to == played.to,
        (Some(to), Err(_)) => to == end || Some(to) == game.table().jump_from(colour, end),
    }
}

fn check_choice(
    game: &Game,
    played: Move,
    roll: Roll,
    written: WrittenMove,
) -> Result<Move, Fault> {
    game.check_obligations(&played, roll)?;
    if written.capture && !played.captures.any() {
        let at = if played.to == Place::YARD { played.counted_to } else { played.to };
        return Err(Fault::FalseCapture { at });
    }
    Ok(played)
}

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
