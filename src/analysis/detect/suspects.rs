//! Which options can be to blame when a replay fails.
//!
//! The promise is this: every rule set that agrees with the failed one on all the suspects fails
//! too, at the same point or before it. A suspect too many costs time; one too few loses answers.
//!
//! It follows the options of version 1. A later one needs no edit here: `untraced` adds it.

use super::parts::Parts;
use crate::game::house_rules::*;
use crate::game::{
    Code, Colour, Fault, Game, JUMP_SQUARES, Move, Piece, Place, Play, Roll, Route, Setup, Table,
    Track, again, safe,
};
use crate::record::{Action, Event, WrittenMove};
use crate::replay::Refusal;

/// What a replay has shown so far that other rules could have done differently, and still legally.
#[derive(Default)]
pub(super) struct Suspects {
    /// Those that could have left another board, such as by a capture that nobody marked. The
    /// oldest come first, so that a wrong guess about one is refuted before the next comes up.
    lasting: Parts,
    /// Those that decide who rolls next. Another player's roll settles them.
    of_turn: Parts,
    roller: Option<Colour>,
    sixes: u8,
}

impl Suspects {
    /// Adds those that set the game up, as the oldest.
    pub fn with_start(self, position: Option<&Setup>) -> Self {
        let mut lasting = match position {
            None => Parts::of(&[&HEAD_START, &PIECES]),
            Some(setup) if setup.done.is_none() && setup.out.is_none() => Parts::of(&[&PIECES]),
            Some(_) => Parts::of(&[&PIECES, &PLAY_ON, &TEAMS]),
        };
        lasting.add_all(&self.lasting);
        Self { lasting, ..self }
    }

    /// For a `Position` tag that cannot stand.
    pub fn of_position(setup: &Setup, table: &Table) -> Parts {
        if let Err(refusal) = setup.check_form(table) {
            return Parts::of(refusal.option.as_slice());
        }
        let mut parts = Parts::of(&[&PIECES, &STACK, &WIN, &PLAY_ON, &TEAMS]);
        let fields = [
            (setup.sixes.is_some(), &AGAIN),
            (setup.sixes.is_some() || setup.tries.is_some(), &TRIES),
            (setup.timeouts.is_some(), &TIMEOUTS),
        ];
        fields.into_iter().filter(|field| field.0).for_each(|field| parts.add(field.1));
        parts
    }

    /// Takes note of a legal event, which led from `game` to `after`.
    pub fn note_event(&mut self, game: &Game, after: &Game, event: &Event, play: Play) {
        if event.takes_turn() && self.roller.replace(event.colour) != Some(event.colour) {
            self.of_turn.clear();
            self.sixes = 0;
        }
        if event.is_auto {
            self.lasting.add(&TIMEOUTS);
        }
        let is_six = event.roll().is_some_and(Roll::is_six);
        let may_be_void = event.to() == Some(Place::YARD) || !matches!(play, Play::Move(..));
        if may_be_void && self.may_be_third_six(game, event) {
            self.lasting.add(&THREE_SIXES);
        }
        if is_six {
            self.sixes = self.sixes.saturating_add(1);
            self.of_turn.add_member(&AGAIN, again::SIX);
        }
        match (play, event.action) {
            (Play::Move(roll, played), Action::Move(_, written)) => {
                self.note_move(game, roll, &played.first(), written.first());
            }
            (Play::Timeout(_), _) => self.lasting.add(&TIMEOUTS),
            (Play::Resign, _) => {}
            _ if is_six => self.of_turn.add_all(&Parts::of(&[&IDLE_SIX, &TRIES])),
            _ => self.of_turn.add(&TRIES),
        }
        if !after.is_playing(event.colour) {
            self.lasting.add_all(&Parts::of(&[&PLAY_ON, &TEAMS]));
        }
    }

    /// For the event last played, if it does more than is written.
    pub fn of_unmarked(self) -> Parts {
        self.lasting
    }

    pub fn of_refusal(mut self, game: &Game, event: &Event, refusal: Refusal) -> Parts {
        match refusal {
            Refusal::Illegal(Fault::NoTimeouts) => return Parts::of(&[&TIMEOUTS]),
            Refusal::Illegal(Fault::GameOver) => return self.lasting,
            Refusal::Illegal(Fault::WrongTurn { .. }) => {
                self.lasting.add_all(&self.of_turn);
                return self.lasting;
            }
            _ if self.may_be_third_six(game, event) => self.lasting.add(&THREE_SIXES),
            _ => {}
        }
        let mut parts = self.lasting;
        let Some(roll) = event.roll() else { return parts };
        let piece = game.origin_of(event).and_then(|from| game.piece_on(event.colour, from));
        match (refusal, piece) {
            (Refusal::Illegal(Fault::MustMove), _) => {
                parts.add_all(&surest_move(game, event.colour, roll));
            }
            (Refusal::Illegal(Fault::MustClear | Fault::MustEnter | Fault::MustCapture), _) => {
                add_choice(&mut parts, game, event.colour, roll);
            }
            (_, Some(piece)) if leaves_route_open(game, piece, roll, event.to()) => {
                add_choice(&mut parts, game, event.colour, roll);
            }
            (_, Some(piece)) => add_piece(&mut parts, game, piece, roll),
            (_, None) => {}
        }
        parts
    }

    /// For a claim that `verify` refused with this code.
    pub fn of_claim(mut self, code: Code) -> Parts {
        if code != Code::WrongResult {
            // A position holds the turn, and the counts that these options keep.
            self.lasting.add_all(&self.of_turn);
            self.lasting.add_all(&Parts::of(&[&THREE_SIXES, &TRIES, &HOME_ENTRY, &TIMEOUTS]));
        }
        self.lasting
    }

    fn may_be_third_six(&self, game: &Game, event: &Event) -> bool {
        let has_two = game.sixes() >= 2 || (self.sixes >= 2 && self.roller == Some(event.colour));
        has_two && event.roll().is_some_and(Roll::is_six)
    }

    fn note_move(&mut self, game: &Game, roll: Roll, played: &Move, written: WrittenMove) {
        let Move { piece, from, counted_to, to, captures, .. } = *played;
        if leaves_route_open(game, piece, roll, written.to) {
            add_choice(&mut self.lasting, game, piece.colour, roll);
        } else if hides_route(written.to) && from == Place::YARD {
            add_opening(&mut self.lasting, roll);
        } else if hides_route(written.to) && game.table().routes(piece.colour, from, roll).len() > 1
        {
            self.lasting.add(&HOME_ENTRY);
        }
        let others = || game.players().map(|colour| game.count_on(colour, to)).sum::<usize>();
        let is_plain_capture = written.capture && !may_jump(game, counted_to) && others() == 1;
        if !is_plain_capture {
            add_arrival(&mut self.lasting, game, piece.colour, counted_to);
        }
        if captures.any() {
            self.of_turn.add_member(&AGAIN, again::CAPTURE);
        }
        if game.table().is_home(to) {
            self.lasting.add(&WIN);
            self.of_turn.add_member(&AGAIN, again::GOAL);
        }
    }
}

/// Whether the piece has several routes, and what is written does not say which it took.
fn leaves_route_open(game: &Game, piece: Piece, roll: Roll, to: Option<Place>) -> bool {
    let routes = || game.table().routes(piece.colour, game.place_of(piece), roll).into_iter();
    hides_route(to) && routes().filter(|&route| game.may_take(piece.colour, route)).count() > 1
}

fn hides_route(to: Option<Place>) -> bool {
    to.is_none_or(|to| to == Place::YARD)
}

/// A pass is wrong while any one move stays legal, so the move that depends on least will do.
fn surest_move(game: &Game, colour: Colour, roll: Roll) -> Parts {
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
fn add_choice(parts: &mut Parts, game: &Game, colour: Colour, roll: Roll) {
    game.pieces_of(colour).for_each(|piece| add_piece(parts, game, piece, roll));
    parts.add(&MUST);
}

fn add_piece(parts: &mut Parts, game: &Game, piece: Piece, roll: Roll) {
    let from = game.place_of(piece);
    if from == Place::YARD {
        roll.faces().iter().for_each(|&face| parts.add_member(&OPEN, face));
    }
    for route in game.table().routes(piece.colour, from, roll) {
        add_route(parts, game, piece, roll, route);
    }
}

fn add_opening(parts: &mut Parts, roll: Roll) {
    roll.faces().iter().for_each(|&face| parts.add_member(&OPEN, face));
    parts.add(&ENTRY);
}

fn add_route(parts: &mut Parts, game: &Game, piece: Piece, roll: Roll, route: Route) {
    let (table, colour, from) = (game.table(), piece.colour, game.place_of(piece));

    if from == Place::YARD {
        add_opening(parts, roll);
    }
    if route.turns_in() || route.goes_round() {
        parts.add(&HOME_ENTRY);
    }
    if route.turns_back() {
        parts.add(&FINISH);
    }
    let Some(end) = route.end() else { return };
    for place in route.passed().filter(|place| place.is_square()) {
        if game.count_on(colour, place) > 0 {
            parts.add(&OVERTAKE);
        }
        for owner in game.players().filter(|&owner| game.count_on(owner, place) > 1) {
            parts.add(&STACK);
            add_teams(parts, game, colour, owner);
        }
    }
    for place in [end].into_iter().chain(table.jump_from(colour, end)) {
        let is_stack = |owner| game.count_on(owner, place) > usize::from(owner != colour);
        if place.is_square() && game.players().any(is_stack) {
            parts.add(&STACK);
        }
    }
    add_arrival(parts, game, colour, end);
}

/// What decides where a piece comes to rest when its count ends here, and whom it captures.
fn add_arrival(parts: &mut Parts, game: &Game, colour: Colour, end: Place) {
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
        let board = table.board();
        let members = [
            (safe::STARTS, (0..4).any(|seat| board.start(seat) == square)),
            (safe::STARS, (0..4).any(|seat| board.star(seat) == square)),
            (safe::OWN_START, table.start(owner) == at),
            (square, true),
        ];
        let covering = members.into_iter().filter(|member| member.1).map(|member| member.0);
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
    if game.table().seats().after(one, 2) == other {
        parts.add(&TEAMS);
    }
}

fn may_jump(game: &Game, place: Place) -> bool {
    game.table().board().track() == Track::Of52 && JUMP_SQUARES.contains(&place.code())
}
