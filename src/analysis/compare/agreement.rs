//! Whether two entries, one from each record, tell of the same event.

use super::blanks::{are_short_for, can_be_one_event};
use super::entry::Entry;
use super::side::Side;
use crate::game::{Colour, Game, Place, Roll, Table};
use crate::record::{Action, Event, Named};

/// What has been learnt from the events so far about how one record reads in the other.
pub(super) struct Agreement {
    tables: [Table; 2],
    /// By colour, the second record's letter for each of the first record's pieces.
    letters: [[u8; 4]; 4],
    /// The first record's pieces that stood together when only one record moved one of them, so
    /// that which is which is still to be learnt.
    in_doubt: [[bool; 4]; 4],
    /// While the boards are known to be alike, only events with the same outcome agree. After
    /// that, one board may be wrong, and an event may also be read on the other record's.
    boards_may_differ: bool,
}

impl Agreement {
    pub fn at_start(sides: &[Side<'_>; 2]) -> Self {
        let [first, second] = sides.each_ref().map(|side| &side.start);
        let tables = [*first.table(), *second.table()];
        let pieces = |game: &Game| game.setup().pieces;
        Self {
            tables,
            letters: Colour::ALL.map(|colour| letters_at_start(first, second, colour)),
            in_doubt: Default::default(),
            boards_may_differ: tables[0].options() != tables[1].options()
                || tables[0].seats() != tables[1].seats()
                || pieces(first) != pieces(second),
        }
    }

    pub fn holds(&self, first: &Entry, second: &Entry) -> bool {
        if first.written.colour() != second.written.colour() {
            return false;
        }
        if first.is_open || second.is_open {
            // A blank stands only for what is legal.
            let is_legal_in_one = first.is_sound != second.is_sound && !self.boards_may_differ;
            let letters = self.letters[first.written.colour().index()];
            return !is_legal_in_one && can_be_one_event(first, second, letters);
        }
        if first.written.roll().map(Roll::sorted) != second.written.roll().map(Roll::sorted) {
            return false;
        }
        if has_same_outcome(first, second) {
            return true;
        }
        if !self.boards_may_differ {
            return false;
        }
        let letters = self.letters_for(first, second);
        let in_second = relettered(*first.written, |letter| letters[usize::from(letter)]);
        let in_first = relettered(*second.written, |letter| index_of(letters, letter) as u8);
        let from_own_start = |side: usize, event: Event| {
            event.with_sorted_dice().in_own_numbers(&self.tables[side]).action
        };
        in_second.with_sorted_dice().action == second.written.with_sorted_dice().action
            || from_own_start(0, in_second) == from_own_start(1, *second.written)
            || describes(in_second, first, second)
            || describes(in_first, second, first)
    }

    /// Takes note of a pair that agrees.
    pub fn learn(&mut self, first: &Entry, second: &Entry) {
        self.boards_may_differ |= !first.is_sound || !second.is_sound;
        let colour = first.written.colour().index();
        self.letters[colour] = self.letters_for(first, second);
        if let Some(letter) = first.piece.filter(|_| companions(first).count() == 0) {
            self.in_doubt[colour][usize::from(letter)] = false;
        }
    }

    pub fn note_difference(&mut self) {
        self.boards_may_differ = true;
    }

    /// Takes note of an entry of this side that the other lacks.
    pub fn note_unmatched(&mut self, side: usize, entry: &Entry) {
        let colour = entry.written.colour().index();
        for companion in companions(entry) {
            for letter in entry.piece.into_iter().chain([companion]) {
                let in_first = [letter.into(), index_of(self.letters[colour], letter)][side];
                self.in_doubt[colour][in_first] = true;
            }
        }
    }

    /// The letters, mended so that both entries move one piece if nothing speaks against that. Of
    /// pieces that stand together, the two records need not move the same letter.
    fn letters_for(&self, first: &Entry, second: &Entry) -> [u8; 4] {
        let colour = first.written.colour().index();
        let mut letters = self.letters[colour];
        let (Some(one), Some(other)) = (first.piece, second.piece) else { return letters };
        let (one, other_in_first) = (usize::from(one), index_of(letters, other));
        if companions(first).any(|letter| usize::from(letter) == other_in_first)
            || companions(second).any(|letter| letter == letters[one])
            || (self.in_doubt[colour][one] && self.in_doubt[colour][other_in_first])
        {
            letters.swap(one, other_in_first);
        }
        letters
    }
}

/// The other pieces on the place that the entry's piece left.
fn companions(entry: &Entry) -> impl Iterator<Item = u8> {
    let place = |letter: u8| entry.places[usize::from(letter)];
    (0..4).filter(move |&other| {
        entry.piece.is_some_and(|own| own != other && place(own) == place(other))
    })
}

/// For two entries of one player.
pub(super) fn has_same_outcome(first: &Entry, second: &Entry) -> bool {
    first.full.with_sorted_dice().action == second.full.with_sorted_dice().action
}

/// Whether `event`, which is `own` in the other record's letters, is a way to write `other`.
fn describes(event: Event, own: &Entry, other: &Entry) -> bool {
    let written = match event.action {
        Action::Move(_, moves) if moves.len() > 1 || other.full.moves().len() > 1 => {
            return other.is_sound && are_short_for(&moves, other.full.moves(), other);
        }
        Action::Move(_, moves) => moves.first(),
        // A third six may be written without its penalty, which is a move that no count gives.
        Action::Pass(_) => {
            return other.is_sound && other.piece.is_none() && other.full.to() == Some(Place::YARD);
        }
        Action::Reroll(_) | Action::Timeout(_) | Action::Resign | Action::Gap(..) => return false,
    };
    let from = match written.piece {
        Named::On(place) => place,
        Named::Letter(letter) => other.places[usize::from(letter)],
    };
    let owners =
        [written.named_owner(), other.full.moves().first().and_then(|it| it.named_owner())];
    if Some(from) != other.full.from() || matches!(owners, [Some(_), _] if owners[0] != owners[1]) {
        return false;
    }
    match written.to {
        Some(to) => {
            other.is_sound
                && [other.full.to(), other.counted_to].contains(&Some(to))
                && (other.full.is_capture() || !written.capture)
        }
        None if other.is_sound => other.piece.is_some(),
        None => other.counted_to.is_some() && !(own.is_sound && own.full.from() == Some(from)),
    }
}

/// Pairs the pieces that start on the same place, and the rest in order.
fn letters_at_start(first: &Game, second: &Game, colour: Colour) -> [u8; 4] {
    let place =
        |game: &Game, letter: usize| -> Option<Place> { game.pieces(colour).get(letter).copied() };
    let mut letters = [0, 1, 2, 3];
    for letter in 0..4 {
        let is_alike = |at: &usize| place(first, letter) == place(second, letters[*at].into());
        if let Some(at) = (letter..4).find(is_alike) {
            letters[letter..=at].rotate_right(1);
        }
    }
    letters
}

fn index_of(letters: [u8; 4], letter: u8) -> usize {
    letters.iter().take_while(|&&known| known != letter).count()
}

fn relettered(mut event: Event, rename: impl Fn(u8) -> u8) -> Event {
    for written in event.moves_mut() {
        if let Named::Letter(letter) = &mut written.piece {
            *letter = rename(*letter);
        }
    }
    event
}
