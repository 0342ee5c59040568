//! Making an illegal event as the table must have made it, and listing the rules that it breaks.

use super::fitting::{fault_of_no_route, find_piece, owned};
use super::resolve::{Refusal, faulty_move, resolve};
use super::several::FaultyMove;
use crate::game::{Fault, Game, Move, Piece, Place, Play, Roll, RollEnd, Walk};
use crate::record::{Action, Event, Named, WrittenMove};

/// An illegal event that has been let stand.
#[derive(Clone, Debug)]
pub(crate) struct Stood {
    pub play: Play,
    /// Every rule that it breaks, once for each move, beginning with the fault that it was refused for.
    pub broken: Vec<FaultyMove>,
    /// Whether the rules allow the position that it leaves.
    pub is_sound: bool,
}

/// What letting an event stand does, and the game after it.
pub(super) fn let_stand(game: &Game, event: &Event) -> Option<(Stood, Game)> {
    let player = event.colour;
    let has_both_places = |it: &WrittenMove| matches!(it.piece, Named::On(_)) && it.to.is_some();
    let is_spelled_out = matches!(event.action, Action::Move(..) | Action::Pass(_))
        && event.moves().iter().all(has_both_places);
    let due = game.turn().filter(|_| is_spelled_out && game.takes_turns(player))?;
    let mut game = game.clone();
    let mut broken = Vec::new();
    let start = |game: &Game| Walk::begin(game, player, event.roll()?);
    if due != player {
        broken.push(FaultyMove {
            index: 0,
            fault: Fault::WrongTurn { due },
            before: start(&game)?,
        });
        game.hand_turn_to(player);
    }
    let play = match resolve(&game, event) {
        Ok(resolved) => resolved.play,
        Err(Refusal::Illegal(fault)) => {
            let (play, start) = (play_of(&game, event)?, start(&game)?);
            let others = faults_of_moves(&start, event, play.moves());
            let first =
                faulty_move(&game, event).unwrap_or(FaultyMove { index: 0, fault, before: start });
            for found in [first].into_iter().chain(others) {
                let is_known = |it: &FaultyMove| {
                    (it.index, it.fault.code()) == (found.index, found.fault.code())
                };
                if !broken.iter().any(is_known) {
                    broken.push(found);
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
        Action::Move(roll, _) => play_of_moves(game, event, roll, move_of),
        Action::Pass(roll) => Some(Play::Pass(roll)),
        Action::Reroll(roll) => Some(Play::Reroll(roll)),
        Action::Timeout(roll) => Some(Play::Timeout(roll)),
        Action::Resign => Some(Play::Resign),
        Action::Gap(..) => None,
    }
}

/// Makes an event as nearly as it can be made, whoever is due, and gives the moves that it made. It
/// judges nothing: a move from a place that has no piece is made by the nearest one.
pub(super) fn make_somehow(game: &mut Game, event: &Event) -> Vec<Move> {
    let player = event.colour;
    if event.takes_turn() && game.turn() != Some(player) {
        game.hand_turn_to(player);
    }
    // Where the die is unknown any will do, as a move goes where it is written to go.
    let roll = event.roll().unwrap_or(Roll::one(1));
    let by_any_piece = |walk: &Walk, written| {
        move_of(walk, written).or_else(|| move_of(walk, by_nearest_piece(walk, written)?))
    };
    let legal = resolve(game, event).ok().map(|resolved| resolved.play);
    let Some(play) = legal.or_else(|| play_of_moves(game, event, roll, by_any_piece)) else {
        return Vec::new();
    };
    game.play(player, play);
    play.moves().to_vec()
}

/// An event's moves on this roll, each as `read` takes it.
fn play_of_moves(
    game: &Game,
    event: &Event,
    roll: Roll,
    read: impl Fn(&Walk, WrittenMove) -> Option<Move>,
) -> Option<Play> {
    let mut walk = Walk::begin(game, event.colour, roll)?;
    let mut moves = Vec::new();
    for &written in event.moves() {
        let made = read(&walk, written)?;
        walk = walk.after(&made);
        moves.push(made);
    }
    Some(Play::of_moves(roll, &moves))
}

/// The same move by the piece that is nearest to the place that it leaves.
fn by_nearest_piece(walk: &Walk, written: WrittenMove) -> Option<WrittenMove> {
    let (game, table) = (walk.game(), walk.game().table());
    let (owner, on_board) = owned(game, walk.player(), written);
    let Named::On(from) = on_board.piece else { return None };
    let distance = |piece: &Piece| {
        table.steps(owner, game.place_of(*piece)).abs_diff(table.steps(owner, from))
    };
    let movable = game.pieces_of(owner).filter(|&piece| game.place_of(piece) != Place::GOAL);
    let nearest = movable.min_by_key(distance)?;
    Some(WrittenMove { piece: Named::Letter(nearest.index), ..written })
}

fn move_of(walk: &Walk, written: WrittenMove) -> Option<Move> {
    let game = walk.game();
    let (owner, written) = owned(game, walk.player(), written);
    let piece = find_piece(game, owner, written).filter(|_| game.is_playing(owner))?;
    let routes = walk.routes(owner, game.place_of(piece));
    // A move that only an obligation or a third six forbids has its usual effects, jumps included.
    let mut possible = routes.iter().filter_map(|&route| walk.follow(piece, route).ok());
    let usual = possible.find(|made| {
        let is_at_rest = |to| to == made.to && (written.capture || to == game.destination_of(made));
        written.to.is_none_or(|to| to == made.counted_to || is_at_rest(to))
            && (made.captures.any() || !written.capture)
    });
    let counted = || -> Option<Place> {
        routes.iter().filter(|&&route| game.may_take(owner, route)).find_map(|route| route.end())
    };
    usual.or_else(|| {
        let to = written.to.or_else(counted)?;
        // A move that was miscounted is taken to have spent the count that comes nearest.
        let table = game.table();
        let miss = |end: Place| table.steps(owner, end).abs_diff(table.steps(owner, to));
        let nearest = routes.iter().min_by_key(|route| miss(route.end().unwrap_or(Place::GOAL)));
        let any_face = || walk.faces_left().faces().last().unwrap_or(walk.roll().sum());
        let spends = nearest.map_or_else(any_face, |route| route.spends());
        Some(game.force_move(piece, to, written.capture, spends))
    })
}

/// Every rule that an event's moves break, where `resolve` stops at the first.
fn faults_of_moves(start: &Walk, event: &Event, moves: &[Move]) -> Vec<FaultyMove> {
    let mut found = Vec::new();
    let mut walk = start.clone();
    for (index, (made, written)) in moves.iter().zip(event.moves()).enumerate() {
        let faults = faults_of_move(&walk, made, written.capture).into_iter();
        found.extend(faults.map(|fault| FaultyMove { index, fault, before: walk.clone() }));
        walk = walk.after(made);
    }
    if let Err(fault) = walk.check_end(start) {
        found.push(FaultyMove { index: moves.len(), fault, before: walk });
    }
    found
}

fn faults_of_move(walk: &Walk, made: &Move, claims_capture: bool) -> Vec<Fault> {
    let (game, table) = (walk.game(), walk.game().table());
    let Move { piece, from, counted_to, .. } = *made;
    let owner = piece.colour;
    let mut faults = Vec::new();
    // Where a roll is one move, a third six that is played has a code of its own.
    let has_faces = table.options().spends_faces();
    let ended = walk.end().filter(|&after| has_faces || after != RollEnd::ThirdSix);
    faults.extend(ended.map(|after| Fault::TooManyMoves { after }));
    if !game.colours_moved_by(walk.player()).contains(owner) {
        faults.push(Fault::NotYourPiece { owner });
    }
    let routes = walk.routes(owner, from);
    let leads_there = |end| end == counted_to || table.jump_from(owner, end) == Some(counted_to);
    let counted = routes.iter().copied().find(|route| route.end().is_some_and(leads_there));
    if counted.is_none() && !walk.faces_left().is_empty() {
        faults.push(fault_of_no_route(from, &routes, Some(counted_to)));
    }
    let followed = counted.and_then(|route| walk.follow(piece, route).ok());
    if followed.is_none() {
        let taken = counted.or_else(|| table.route_between(owner, from, counted_to));
        faults.extend(game.faults_on_the_way(piece, taken, counted_to));
    }
    faults.extend(game.check_obligations(made, walk.roll()).err());
    let by_rule =
        followed.unwrap_or_else(|| game.force_move(piece, counted_to, false, made.spends));
    if claims_capture && !by_rule.captures.any() {
        faults.push(Fault::FalseCapture { at: counted_to });
    }
    faults
}
