//! Which moves need their `piece` beside their `from`.
//!
//! A place alone means the piece with the lowest letter there. A move that keeps its letter cannot
//! take the referee's fast path, so the letter is dropped wherever the record's own moves show that
//! no piece with a lower one can be on that place.

use crate::game::{Captor, Colour, Place, Rules, ThreeSixes, Victim};
use crate::record::{Action, AfterRoll, Choice, Event, Item, Named, Statement};

/// Where each piece last moved to. It may have been sent to its yard since.
pub(super) struct Letters {
    places: [[Option<Place>; 4]; 4],
    /// Whether a piece gets anywhere but to its yard only by a move of its player's that says so.
    are_moves_all: bool,
}

impl Letters {
    pub fn new(rules: &Rules) -> Self {
        let options = rules.options();
        let are_moves_all = options.victim == Victim::Yard
            && options.captor == Captor::Stays
            && options.three_sixes != ThreeSixes::Undo
            && !options.jumps
            && !options.allows_partner_moves();
        Self { places: [[None; 4]; 4], are_moves_all }
    }

    /// Takes note of a move, and says whether it needs its letter. A piece's first move always
    /// does, as it shows that the record names pieces.
    #[inline(always)]
    pub fn is_needed(
        &mut self,
        colour: Colour,
        letter: u8,
        from: Place,
        to: Option<Place>,
    ) -> bool {
        let places = &mut self.places[colour.index()];
        let index = usize::from(letter % 4);
        let is_first_move = std::mem::replace(&mut places[index], to).is_none();
        let is_unsure = from == Place::YARD || !self.are_moves_all;
        is_first_move
            || places[..index].iter().any(|lower| is_unsure || lower.is_none_or(|at| at == from))
    }

    /// Takes note of an item, and drops the letters that it does not need.
    pub fn follow(&mut self, item: &mut Item<'_>) {
        match item {
            Item::Event(Event { action: Action::Gap(_, AfterRoll::Unknown), .. })
            | Item::Statement(Statement::Set(_)) => self.places = [[None; 4]; 4],
            Item::Event(event) => self.follow_moves(event),
            _ => {}
        }
    }

    fn follow_moves(&mut self, event: &mut Event) {
        let player = event.colour;
        for written in event.moves_mut() {
            let colour = written.named_owner().unwrap_or(player);
            let (Named::On(from), Choice(Some(letter))) = (written.piece, written.choice) else {
                self.places[colour.index()] = [None; 4];
                continue;
            };
            if !self.is_needed(colour, letter, from, written.to) {
                written.choice = Choice(None);
            }
        }
    }
}
