//! Making an illegal event as the table must have made it, and listing the rules that it breaks.

use super::resolve::{Refusal, fault_of_no_route, find_piece, resolve};
use crate::game::{Fault, Game, Move, Piece, Place, Play, Roll};
use crate::record::{Action, Event, Named, WrittenMove};

/// An illegal event that has been let stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stood {
    pub play: Play,
    /// Every rule that it breaks, each once, beginning with the fault that it was refused for.
    pub broken: Vec<Fault>,
    /// Whether the rules allow the position that it leaves.
    pub is_sound: bool,
}

/// What letting an event stand does, and the game after it.
pub(super) fn let_stand(game: &Game, event: &Event) -> Option<(Stood, Game)> {
    let player = event.colour;
    let has_both_places = |it: &WrittenMove| matches!(it.piece, Named::On(_)) && it.to.is_some();
    let is_spelled_out = matches!(event.action, Action::Move(..) | Action::Pass(_))
        && event.moves().iter().all(has_both_places);
    let due = game.turn().filter(|_| is_spelled_out && game.is_playing(player))?;
    let mut game = game.clone();
    let mut broken = Vec::new();
    if due != player {
        broken.push(Fault::WrongTurn { due });
        game.hand_turn_to(player);
    }
    let play = match resolve(&game, event) {
        Ok(ruling) => ruling.play,
        Err(Refusal::Illegal(fault)) => {
            let play = play_of(&game, event)?;
            for fault in [fault].into_iter().chain(faults_of_moves(&game, event, &play)) {
                if broken.iter().all(|known| known.code() != fault.code()) {
                    broken.push(fault);
                }
            }
            play
        }
        Err(_) => return None,
    };
    if event.is_auto {
        game.play_auto(player, play);
    } else {
        game.play(player, play);
    }
    Some((Stood { play, broken, is_sound: game.is_sound() }, game))
}

/// The play that an illegal event describes. `None` if it describes none that can be made.
pub(super) fn play_of(game: &Game, event: &Event) -> Option<Play> {
    match event.action {
        Action::Move(roll, moves) => {
            let piece = find_piece(game, event.colour, moves.first().piece)?;
            Some(Play::one_move(roll, move_of(game, piece, roll, moves.first())?))
        }
        Action::Pass(roll) => Some(Play::Pass(roll)),
        Action::Timeout(roll) => Some(Play::Timeout(roll)),
        Action::Resign => Some(Play::Resign),
        Action::Gap(..) => None,
    }
}

fn move_of(game: &Game, piece: Piece, roll: Roll, written: WrittenMove) -> Option<Move> {
    let routes = game.table().routes(piece.colour, game.place_of(piece), roll);
    // A move that only an obligation or a third six forbids has its usual effects, jumps included.
    let mut possible = routes.iter().filter_map(|&route| game.follow(piece, route).ok());
    let usual = possible.find(|played| {
        written.to.is_none_or(|to| to == played.to || to == played.counted_to)
            && (played.captures.any() || !written.capture)
    });
    let counted = || -> Option<Place> {
        let mut open = routes.iter().filter(|&&route| game.may_take(piece.colour, route));
        open.find_map(|route| route.end())
    };
    usual.or_else(|| Some(game.force_move(piece, written.to.or_else(counted)?, written.capture)))
}

/// Every rule that the moves of a play break, where `resolve` stops at the first.
fn faults_of_moves(game: &Game, event: &Event, play: &Play) -> Vec<Fault> {
    let Play::Move(roll, moves) = *play else { return Vec::new() };
    let (made, table) = (moves.first(), game.table());
    let Move { piece, from, counted_to, .. } = made;
    let routes = table.routes(piece.colour, from, roll);
    let counted = routes.iter().copied().find(|route| {
        route.end().is_some_and(|end| {
            end == counted_to || table.jump_from(piece.colour, end) == Some(counted_to)
        })
    });
    let mut faults = Vec::new();
    if counted.is_none() {
        faults.push(fault_of_no_route(from, &routes, Some(counted_to)));
    }
    let taken = counted.or_else(|| table.route_between(piece.colour, from, counted_to));
    faults.extend(game.faults_on_the_way(piece, taken, counted_to));
    faults.extend(game.check_obligations(&made, roll).err());
    let captures_by_rule = counted.is_some_and(|route| {
        game.follow(piece, route).is_ok_and(|followed| followed.captures.any())
    }) || game.force_move(piece, counted_to, false).captures.any();
    if event.is_capture() && !captures_by_rule {
        faults.push(Fault::FalseCapture { at: counted_to });
    }
    faults
}
