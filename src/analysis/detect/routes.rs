//! The options that decide whether a piece may go one way, and what happens where it lands.

use super::parts::Parts;
use crate::game::house_rules::*;
use crate::game::{
    Colour, Game, JUMP_SQUARES, Piece, Place, Roll, Route, StackOnSafe, Table, Track, Walk, safe,
};

/// Whether the piece has several routes, and what is written does not say which it took.
pub(super) fn leaves_route_open(game: &Game, piece: Piece, roll: Roll, to: Option<Place>) -> bool {
    let routes = || game.table().routes(piece.colour, game.place_of(piece), roll).into_iter();
    hides_route(to) && routes().filter(|&route| game.may_take(piece.colour, route)).count() > 1
}

pub(super) fn hides_route(to: Option<Place>) -> bool {
    to.is_none_or(|to| to == Place::YARD)
}

/// A pass is wrong while any one move stays legal, so the move that depends on least will do.
pub(super) fn surest_move(game: &Game, colour: Colour, roll: Roll) -> Parts {
    let of_piece = |piece| {
        let routes = game.table().routes(colour, game.place_of(piece), roll).into_iter();
        routes.filter(move |&route| game.follow(piece, route).is_ok()).map(move |route| {
            let mut parts = Parts::default();
            add_route(&mut parts, game, piece, roll, route);
            parts
        })
    };
    let moves = game.pieces_of(colour).flat_map(of_piece);
    moves.min_by_key(|parts| parts.iter().len()).unwrap_or_default()
}

/// All that decides which moves a player may choose from.
pub(super) fn add_choice(parts: &mut Parts, game: &Game, colour: Colour, roll: Roll) {
    game.pieces_of(colour).for_each(|piece| add_piece(parts, game, piece, roll));
    parts.add(&MUST);
}

pub(super) fn add_piece(parts: &mut Parts, game: &Game, piece: Piece, roll: Roll) {
    let from = game.place_of(piece);
    if from == Place::YARD {
        roll.faces().iter().for_each(|&face| parts.add_member(&OPEN, face));
    }
    for route in game.table().routes(piece.colour, from, roll) {
        add_route(parts, game, piece, roll, route);
    }
}

pub(super) fn add_opening(parts: &mut Parts, roll: Roll) {
    roll.faces().iter().for_each(|&face| parts.add_member(&OPEN, face));
    parts.add(&ENTRY);
}

pub(super) fn add_route(parts: &mut Parts, game: &Game, piece: Piece, roll: Roll, route: Route) {
    let (table, colour, from) = (game.table(), piece.colour, game.place_of(piece));

    if from == Place::YARD {
        add_opening(parts, roll);
    }
    if route.turns_in() || route.goes_round() {
        parts.add(&HOME_ENTRY);
    }
    add_length(parts, table, colour, from, route);
    if route.turns_back() {
        parts.add(&FINISH);
    }
    let Some(end) = route.end() else { return };
    for place in route.passed().filter(|place| place.is_square()) {
        if game.count_on(colour, place) > 0 {
            parts.add(&OVERTAKE);
        }
        for owner in game.players().filter(|&owner| game.count_on(owner, place) > 1) {
            add_stack(parts, table, owner, place);
            add_teams(parts, game, colour, owner);
        }
    }
    for place in [end].into_iter().chain(table.jump_from(colour, end)) {
        let is_stack = |owner| game.count_on(owner, place) > usize::from(owner != colour);
        for owner in game.players().filter(|&owner| place.is_square() && is_stack(owner)) {
            add_stack(parts, table, owner, place);
        }
    }
    add_arrival(parts, game, colour, end);
}

/// Every route that a piece has at this point of a roll, and what lets it leave the yard.
pub(super) fn add_walking_piece(parts: &mut Parts, walk: &Walk, piece: Piece) {
    let from = walk.game().place_of(piece);
    if from == Place::YARD {
        walk.faces_left().distinct_faces().for_each(|face| parts.add_member(&OPEN, face));
        parts.add(&ENTRY);
    }
    for route in walk.routes(piece.colour, from) {
        add_route(parts, walk.game(), piece, walk.roll(), route);
    }
}

/// What decides how far the way home is, if the route comes near where that shows.
pub(super) fn add_length(
    parts: &mut Parts,
    table: &Table,
    colour: Colour,
    from: Place,
    route: Route,
) {
    let board = table.board();
    if !board.has_goal() {
        return;
    }
    let last_of_lap = table.square_at(colour, board.track_len());
    if route.turns_in()
        || route.goes_round()
        || [Some(from), route.end()].contains(&Some(last_of_lap))
    {
        parts.add(&ENTRANCE);
    }
    let is_last = |end: Place| end == Place::GOAL || end == Place::column(board.column_len());
    if route.turns_back() || route.end().is_some_and(is_last) {
        parts.add(&COLUMN);
    }
}

/// What decides how a colour's pieces meet on a square.
fn add_stack(parts: &mut Parts, table: &Table, owner: Colour, at: Place) {
    parts.add(&STACK);
    let Some(square) = at.track_square() else { return parts.add(&STACK_IN_COLUMN) };
    parts.add(&STACK_ON_SAFE);
    if table.options().stack_on_safe == StackOnSafe::Share {
        covering(table, owner, square).for_each(|member| parts.add_member(&SAFE, member));
    }
}

/// The members of `safe` that would protect a colour on a square.
fn covering(table: &Table, owner: Colour, square: u8) -> impl Iterator<Item = u8> + Clone + use<> {
    let board = table.board();
    let members = [
        (safe::STARTS, (0..4).any(|seat| board.start(seat) == square)),
        (safe::STARS, (0..4).any(|seat| board.star(seat) == square)),
        (safe::OWN_START, table.start(owner) == Place::track(square)),
        (square, true),
    ];
    members.into_iter().filter(|member| member.1).map(|member| member.0)
}

/// What decides where a piece comes to rest when its count ends here, and whom it captures.
pub(super) fn add_arrival(parts: &mut Parts, game: &Game, colour: Colour, end: Place) {
    add_landing(parts, game, colour, end);
    if may_jump(game, end) {
        parts.add(&JUMPS);
    }
    if let Some(far_end) = game.table().jump_from(colour, end) {
        add_landing(parts, game, colour, far_end);
    }
}

fn add_landing(parts: &mut Parts, game: &Game, colour: Colour, at: Place) {
    let (table, Some(square)) = (game.table(), at.track_square()) else { return };
    for owner in Colour::ALL {
        if owner == colour || game.piece_on(owner, at).is_none() {
            continue;
        }
        add_teams(parts, game, colour, owner);
        if !table.are_opponents(colour, owner) {
            continue;
        }
        if at == table.start(colour) {
            parts.add(&EVICT);
        }
        let covering = covering(table, owner, square);
        // While one member protects the piece, the others make no difference.
        if let Some(member) = covering.clone().find(|&member| table.options().safe.has(member)) {
            parts.add_member(&SAFE, member);
            parts.add(&ON_SAFE);
            continue;
        }
        covering.for_each(|member| parts.add_member(&SAFE, member));
        if game.count_on(owner, at) > 1 {
            parts.add(&PAIR);
        }
    }
}

fn add_teams(parts: &mut Parts, game: &Game, one: Colour, other: Colour) {
    let seats = game.table().seats();
    let are_neighbours = one != other && seats.seat_of(one) / 2 == seats.seat_of(other) / 2;
    if seats.after(one, 2) == other || (are_neighbours && game.table().players().len() == 4) {
        parts.add(&TEAMS);
    }
}

pub(super) fn may_jump(game: &Game, place: Place) -> bool {
    game.table().board().track() == Track::Of52 && JUMP_SQUARES.contains(&place.code())
}
