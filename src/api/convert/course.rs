//! What each event of a game did, noted by an observer of its replay.

use arrayvec::ArrayVec;

use crate::formats::Head;
use crate::game::{Game, MOST_MOVES, Move, MoveList, Piece, Pieces, Place, Play};
use crate::record::{Action, Event, Item, ItemList, Named, PlainEvent, PlainMove, WrittenMove};
use crate::replay::{Observer, Played, Seen};

/// It is held compactly, as a game may have a million events.
#[derive(Default, PartialEq)]
pub(super) struct Course {
    /// One for each event before the first fault.
    pub effects: Vec<Effect>,
    /// The moves of all those events, in order.
    pub moves: Vec<Made>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Effect {
    /// How many of the course's moves are this event's.
    pub moves: u8,
    /// Its move is the one to the yard that a third six causes.
    pub is_penalty: bool,
    /// It is illegal, and was let stand.
    pub is_stood: bool,
    /// It is the same in all the games that a gap leaves possible.
    pub is_certain: bool,
    /// The game after it is.
    pub ends_certain: bool,
    pub has_notes: bool,
}

/// A move that was made.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Made {
    pub piece: Piece,
    pub from: Place,
    /// In canonical form, but with the letter where the place alone would mean another piece.
    pub canonical: WrittenMove,
    pub captures: Pieces,
}

#[derive(Default)]
pub(super) struct Recorder {
    pub start: Option<Game>,
    /// As written.
    pub items: ItemList,
    pub course: Course,
    /// Whether some move names its piece by a letter.
    pub has_letters: bool,
    /// Whether some event is not written as its `Made`s have it.
    pub has_other_spelling: bool,
}

impl Observer for Recorder {
    fn begin(&mut self, _: &Head<'_>, start: &Game) {
        self.start = Some(start.clone());
    }

    fn takes_quiet_events(&self) -> bool {
        true
    }

    fn see_quiet(&mut self, event: PlainEvent, piece: Option<Piece>) {
        if let (Some(PlainMove { from, to, .. }), Some(piece)) = (event.moved, piece) {
            let canonical = WrittenMove::new(Named::On(from), Some(to), false);
            self.course.moves.push(Made { piece, from, canonical, captures: Pieces::NONE });
        }
        self.items.push_plain(event);
        self.course.effects.push(Effect {
            moves: piece.is_some().into(),
            is_penalty: false,
            is_stood: false,
            is_certain: true,
            ends_certain: true,
            has_notes: false,
        });
    }

    fn see(&mut self, seen: &Seen<'_>) {
        let Item::Event(written) = seen.item else {
            self.items.push(seen.item.clone());
            let before = seen.number.checked_sub(1).and_then(|at| self.course.effects.get_mut(at));
            return before.into_iter().for_each(|effect| effect.has_notes = true);
        };
        let Some(played) = &seen.played else { return self.items.push_event(*written) };
        let began_certain = self.course.effects.last().is_none_or(|last| last.ends_certain);
        let mut effect = Effect {
            moves: 0,
            is_penalty: false,
            is_stood: played.is_stood,
            is_certain: began_certain && seen.is_certain,
            ends_certain: seen.is_certain,
            has_notes: false,
        };
        match (written.as_plain(), &played.play) {
            (Some(plain), Play::Pass(roll)) if played.before.penalty(*roll).is_none() => {
                self.items.push_plain(plain);
            }
            (Some(plain), Play::Move(_, moves)) if is_quiet_and_in_full(plain, &moves.first()) => {
                let Move { piece, from, to, captures, .. } = moves.first();
                let canonical = WrittenMove::new(Named::On(from), Some(to), false);
                self.course.moves.push(Made { piece, from, canonical, captures });
                self.items.push_plain(plain);
                effect.moves = 1;
            }
            _ => self.add_unusual(*written, played, &mut effect),
        }
        self.course.effects.push(effect);
    }
}

impl Recorder {
    fn add_unusual(&mut self, mut written: Event, played: &Played<'_>, effect: &mut Effect) {
        let (before, moves) = (played.before, played.play.moves());
        let mut canonical = written.in_full(before, played.play);
        let penalised =
            if let Play::Pass(roll) = played.play { before.penalty(roll) } else { None };
        let penalty = penalised.map(|piece| (piece, before.place_of(piece), Pieces::NONE));
        let made = moves.iter().map(|made| (made.piece, made.from, made.captures)).chain(penalty);
        for (index, (form, (piece, from, captures))) in
            canonical.moves_mut().iter_mut().zip(made).enumerate()
        {
            if let Some(own) = written.moves_mut().get_mut(index) {
                let is_lettered = own.piece.is_letter() || own.choice.0 == Some(piece.index);
                self.has_letters |= is_lettered;
                // The rules say which piece a penalty falls on.
                let is_chosen = is_lettered && penalised.is_none();
                if is_chosen && !is_first_on_its_place(piece, before, &moves[..index]) {
                    form.piece = Named::Letter(piece.index);
                    // LDN has no room for both the place and the letter.
                    if effect.is_certain && !effect.is_stood {
                        own.piece = form.piece;
                    }
                }
            }
            self.course.moves.push(Made { piece, from, canonical: *form, captures });
            effect.moves += 1;
        }
        effect.is_penalty = penalised.is_some();
        self.has_other_spelling |= canonical != written;
        self.items.push_event(written);
    }
}

fn is_quiet_and_in_full(written: PlainEvent, made: &Move) -> bool {
    !made.captures.any()
        && made.piece.colour == written.colour
        && written.moved == Some(PlainMove { from: made.from, to: made.to, capture: false })
}

/// Whether the piece's place alone means that piece, after the `earlier` moves of a roll.
fn is_first_on_its_place(piece: Piece, before: &Game, earlier: &[Move]) -> bool {
    let place_of = |piece: Piece| {
        let last_move = earlier.iter().rfind(|made| made.piece == piece);
        last_move.map_or(before.place_of(piece), |made| made.to)
    };
    (0..piece.index).all(|index| place_of(Piece { index, ..piece }) != place_of(piece))
}

/// The event with the canonical form of the moves that it made.
pub(super) fn in_canonical_form(event: Event, made: &[Made]) -> Event {
    let moves: ArrayVec<_, MOST_MOVES> = made.iter().map(|made| made.canonical).collect();
    match (event.roll(), MoveList::of(&moves)) {
        (Some(roll), Some(moves)) => Event { action: Action::Move(roll, moves), ..event },
        _ => event,
    }
}
