//! From a written event to the play it stands for, or to the rule it breaks.

use super::fitting::{fault_of_no_route, find_piece, is_exact, is_unmarked, try_route};
use super::several::{self, FaultyMove, Outcome};
use crate::game::{Colour, Fault, Game, Move, Piece, Place, Play, Roll, Timeouts, Walk};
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
    /// Where a roll can have several moves, `faulty_move` says at which.
    Illegal(Fault),
    /// A short form that fits legal moves with different outcomes, or an event with a blank.
    Ambiguous,
    /// The roll would put more faces into the hand than it may hold.
    HandTooLarge,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Illegal(fault)
    }
}

/// The event must fit the table: a player, the right number of dice, and places on the board.
pub(crate) fn resolve(game: &Game, event: &Event) -> Result<Resolved, Refusal> {
    let colour = event.colour;
    let options = game.table().options();
    let plain = |play| Ok(Resolved { play, is_unmarked: false });
    let due = game.turn().ok_or(Fault::GameOver)?;
    let may_act = if event.takes_turn() { colour == due } else { game.may_resign(colour) };
    if !may_act {
        return Err(Fault::WrongTurn { due }.into());
    }
    match &event.action {
        Action::Resign => plain(Play::Resign),
        Action::Gap(..) => Err(Refusal::Ambiguous),
        Action::Timeout(_) if options.timeouts == Timeouts::Off => Err(Fault::NoTimeouts.into()),
        &Action::Timeout(roll) => plain(Play::Timeout(roll)),
        Action::Reroll(_) if !options.rerolls => Err(Fault::NoRerolls.into()),
        &Action::Reroll(roll) => plain(Play::Reroll(roll)),
        &Action::Pass(roll) | &Action::Move(roll, _) if needs_walk(game, event, roll) => {
            let start = Walk::begin(game, colour, roll).ok_or(Refusal::HandTooLarge)?;
            match several::judge(&start, event.moves()) {
                Outcome::Legal { play, is_unmarked } => Ok(Resolved { play, is_unmarked }),
                Outcome::Illegal(faulty) => Err(faulty.fault.into()),
                Outcome::Ambiguous => Err(Refusal::Ambiguous),
            }
        }
        &Action::Pass(roll) if game.is_third_six(roll) => {
            Ok(Resolved { play: Play::Pass(roll), is_unmarked: game.penalty(roll).is_some() })
        }
        &Action::Pass(roll) if game.can_move(colour, roll) => Err(Fault::MustMove.into()),
        &Action::Pass(roll) => plain(Play::Pass(roll)),
        Action::Move(roll, moves) if game.is_third_six(*roll) => {
            check_penalty(game, *roll, moves)?;
            plain(Play::Pass(*roll))
        }
        Action::Move(roll, moves) => {
            let made = resolve_move(game, colour, *roll, moves.first())?;
            let is_unmarked = is_unmarked(game, moves.first(), &made);
            Ok(Resolved { play: Play::one_move(*roll, made), is_unmarked })
        }
    }
}

/// Where among its moves an event breaks a rule. `None` if it is legal, if its fault lies in no
/// move, or if the rules have just one move of the player's own colour on a roll.
pub(crate) fn faulty_move(game: &Game, event: &Event) -> Option<FaultyMove> {
    let (Action::Pass(roll) | Action::Move(roll, _)) = event.action else { return None };
    let is_walked = game.turn() == Some(event.colour) && needs_walk(game, event, roll);
    let start = Walk::begin(game, event.colour, roll).filter(|_| is_walked)?;
    match several::judge(&start, event.moves()) {
        Outcome::Illegal(faulty) => Some(*faulty),
        _ => None,
    }
}

/// The legal events, in canonical form, that an event with short forms can mean.
pub(crate) fn readings(game: &Game, event: &Event) -> Vec<Event> {
    let start = event.roll().and_then(|roll| Walk::begin(game, event.colour, roll));
    let plays = start.iter().flat_map(|start| several::readings(start, event.moves()));
    plays.map(|play| Event::of_play(game, event.colour, play)).collect()
}

/// Whether there is more to check than one move of the player's own colour, or a third six that
/// ends the turn.
#[inline(always)]
fn needs_walk(game: &Game, event: &Event, roll: Roll) -> bool {
    let options = game.table().options();
    let is_unusual = || {
        options.allows_several_moves()
            || options.allows_partner_moves()
            || event.moves().len() > 1
            || event.names_owner()
    };
    options.spends_faces() || (is_unusual() && !game.is_third_six(roll))
}

/// The only move that may be written for a third six is its penalty.
fn check_penalty(game: &Game, roll: Roll, moves: &[WrittenMove]) -> Result<(), Fault> {
    let &[written] = moves else { return Err(Fault::ThirdSix) };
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
    let piece = find_piece(game, colour, written).ok_or(Fault::NoPiece)?;
    let from = game.place_of(piece);
    let mut legal: Option<Move> = None;
    let mut refused: Option<Fault> = None;
    let settled = game.table().find_route(colour, from, roll, |route| {
        match try_route(game, colour, roll, route, written, || game.follow(piece, route))? {
            Ok(made) if is_exact(game, written) => return Some(Ok(made)),
            Ok(made) if legal.is_some_and(|known| !known.has_outcome_of(&made)) => {
                return Some(Err(Refusal::Ambiguous));
            }
            Ok(made) => legal = legal.or(Some(made)),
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
