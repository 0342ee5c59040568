//! What a written event means, as well as can be told, even past a fault.

use std::collections::HashSet;
use std::sync::Arc;

use crate::game::{Game, Piece, Place, Play, Roll};
use crate::record::{Action, AfterRoll, Event, Named, WrittenMove};
use crate::replay::{Referee, Refusal, resolve};

/// Holds each distinct event once. An event is large, and a long game repeats the same few.
#[derive(Default)]
pub(super) struct SharedEvents(HashSet<Arc<Event>>);

impl SharedEvents {
    pub fn share(&mut self, event: Event) -> Arc<Event> {
        self.0.get(&event).cloned().unwrap_or_else(|| {
            let shared = Arc::new(event);
            self.0.insert(Arc::clone(&shared));
            shared
        })
    }
}

/// One event of a record, read on that record's own board.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// Just as the record has it.
    pub original: Arc<Event>,
    /// The same, with each blank that only one value fits filled in.
    pub written: Arc<Event>,
    /// Canonical if the event is sound. Otherwise as written, with what is left out filled in.
    pub full: Arc<Event>,
    pub line: usize,
    /// Whether it is legal on that board, leaving aside whose turn it is.
    pub is_sound: bool,
    /// A gap leaves open what it did, so nothing is known of it but what is written.
    pub(super) is_open: bool,
    /// Where the count ended, if the move is one that its roll can give.
    pub(super) counted_to: Option<Place>,
    /// The letter of the piece that moved first, from 0, if it is the player's own.
    pub(super) piece: Option<u8>,
    /// Where the colour's pieces stood before, by letter.
    pub(super) places: [Place; 4],
}

impl Entry {
    /// Reads the event, and makes it on the board if there is any way to.
    pub(super) fn play(
        game: &mut Game,
        written: Event,
        line: usize,
        shared: &mut SharedEvents,
    ) -> Self {
        let colour = written.colour();
        let can_act = game.turn().is_some()
            && (game.takes_turns(colour) || !written.takes_turn() && game.may_resign(colour));
        if can_act && written.takes_turn() && game.turn() != Some(colour) {
            game.hand_turn_to(colour);
        }
        let mut places = [Place::NOWHERE; 4];
        places.iter_mut().zip(game.pieces(colour)).for_each(|(slot, place)| *slot = *place);
        let resolved = resolve(game, &written);
        let play = match resolved {
            Ok(resolved) => Some(resolved.play),
            Err(Refusal::Illegal(fault)) => Referee::new(game.clone()).force(&written, fault),
            Err(Refusal::Ambiguous | Refusal::HandTooLarge) => None,
        };
        let play = play.or_else(|| with_likeliest_piece(game, written));
        let full = match resolved {
            Ok(resolved) => written.in_full(game, resolved.play),
            Err(_) => filled_in(game, written, play),
        };
        let (piece, counted_to) = match play {
            Some(Play::Move(roll, moves)) if moves.first().piece.colour == colour => {
                let played = moves.first();
                let is_counted = |to: &Place| count_ends(game, full, roll).any(|end| end == *to);
                (Some(played.piece.index), Some(played.counted_to).filter(is_counted))
            }
            Some(_) => (None, None),
            None => (letter_of(written), None),
        };
        if let Some(play) = play.filter(|_| can_act) {
            game.play(colour, play);
        }
        let written = shared.share(written);
        Self {
            original: Arc::clone(&written),
            written,
            full: shared.share(full),
            line,
            is_sound: resolved.is_ok(),
            is_open: false,
            counted_to,
            piece,
            places,
        }
    }

    /// Forgets all that was learnt from a board which is only one of those that a gap allows.
    pub(super) fn leave_open(&mut self, can_be_legal: bool) {
        self.full = Arc::clone(&self.written);
        self.is_sound = can_be_legal;
        self.is_open = true;
        self.counted_to = None;
        self.piece = None;
    }

    /// Whether it is a roll with no move, which a record that omits passes may leave out.
    pub(super) fn is_pass(&self) -> bool {
        matches!(self.written.action.halves(), Some((_, AfterRoll::Pass)))
    }
}

fn letter_of(event: Event) -> Option<u8> {
    match event.moves().first()?.piece {
        Named::Letter(letter) => Some(letter),
        Named::On(_) => None,
    }
}

/// Where the roll can take a piece from the event's origin, on an empty board.
fn count_ends(game: &Game, event: Event, roll: Roll) -> impl Iterator<Item = Place> {
    let colour = event.colour();
    let routes = game.origin_of(&event).map(|from| game.table().routes(colour, from, roll));
    routes.into_iter().flatten().filter_map(|route| route.end())
}

/// A move from an empty place means that the record has lost track of a piece. Taking the nearest
/// one behind it puts the board right again, if a move of that piece was left out.
fn with_likeliest_piece(game: &Game, event: Event) -> Option<Play> {
    let (Action::Move(roll, moves), Some(from)) = (event.action, event.from()) else {
        return None;
    };
    let written =
        Some(moves.first()).filter(|it| moves.len() == 1 && it.named_owner().is_none())?;
    let (colour, table) = (event.colour(), game.table());
    let distance = |piece: &Piece| {
        table.steps(colour, from).wrapping_sub(table.steps(colour, game.place_of(*piece)))
    };
    let piece = game.pieces_of(colour).min_by_key(distance)?;
    let routes = table.routes(colour, from, roll);
    let mut open = routes.iter().filter(|&&route| game.may_take(colour, route));
    let to = written.to.or_else(|| open.find_map(|route| route.end()))?;
    Some(Play::one_move(roll, game.force_move(piece, to, written.capture, roll.sum())))
}

fn filled_in(game: &Game, mut event: Event, play: Option<Play>) -> Event {
    let origin = game.origin_of(&event);
    if let Some(first) = event.moves_mut().first_mut() {
        first.piece = origin.map_or(first.piece, Named::On);
    }
    for (written, made) in event.moves_mut().iter_mut().zip(play.iter().flat_map(Play::moves)) {
        let capture = written.capture || made.captures.any();
        let piece = if written.piece.is_letter() { Named::On(made.from) } else { written.piece };
        *written = WrittenMove { piece, to: Some(game.destination_of(made)), capture, ..*written };
    }
    event
}
