//! A step: what one move does to the board. Who rolls next is settled in `turns`.

use super::{Colour, Game, HomeEntry, Move, Piece, Pieces, Place, ThreeSixes, Victim};

/// What the moves of a roll have done that bears on the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Effects {
    pub captured: bool,
    pub came_home: bool,
    /// Whether a colour has become done.
    pub finished: bool,
}

impl Effects {
    #[inline(always)]
    pub const fn and(self, other: Self) -> Self {
        Self {
            captured: self.captured | other.captured,
            came_home: self.came_home | other.came_home,
            finished: self.finished | other.finished,
        }
    }
}

impl Game {
    /// Makes a move without asking whether it is legal.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn step(&mut self, made: &Move) -> Effects {
        let captured = made.captures.any();
        if captured {
            self.capture(made.piece.colour, made.captures);
        }
        let moved = self.quiet_step(made.piece, made.from, made.to);
        let has_blockades = self.table.options().stack.makes_blockades();
        if has_blockades && self.count_on(made.piece.colour, made.to) > 1 {
            self.review_blockade(made.to);
        }
        // A captor that is sent to the goal has not walked there, and earns no roll for it.
        let came_home = moved.came_home && !self.sends_captor_home(made.captures);
        Effects { captured, came_home, finished: moved.finished }
    }

    /// Makes a move that captures nothing and forms no blockade.
    #[inline(always)]
    pub(super) fn quiet_step(&mut self, piece: Piece, from: Place, to: Place) -> Effects {
        *self.slot(piece) = to;
        if self.blockades != 0 && self.blockades & from.bit() != 0 {
            self.review_blockade(from);
        }
        if to.is_track() || !self.table.is_home(to) {
            return Effects::default();
        }
        let finished = self.has_enough_home(piece.colour);
        if finished {
            self.mark_done(piece.colour);
        }
        Effects { captured: false, came_home: true, finished }
    }

    #[inline]
    fn capture(&mut self, captor: Colour, captures: Pieces) {
        for caught in captures.iter() {
            self.send_to_yard(caught);
            if self.table.options().victim == Victim::Start {
                *self.slot(caught) = self.table.start(caught.colour);
            }
        }
        if self.table.options().home_entry == HomeEntry::AfterCapture {
            self.state.captured.insert(captor);
        }
    }

    pub(super) fn send_to_yard(&mut self, piece: Piece) {
        let left = std::mem::replace(self.slot(piece), Place::YARD);
        if self.blockades & left.bit() != 0 {
            self.review_blockade(left);
        }
    }

    /// Keeps the board as it is before a turn's first move, where a third six would bring it back.
    #[inline(always)]
    pub(super) fn remember_board(&mut self) {
        if self.table.options().three_sixes == ThreeSixes::Undo {
            self.state.before.get_or_insert(self.state.pieces);
        }
    }

    /// Puts every piece back where `remember_board` found it.
    pub(super) fn restore_board(&mut self) {
        if let Some(before) = self.state.before.take() {
            self.state.pieces = before;
            self.find_blockades();
        }
    }

    #[cold]
    pub(super) fn mark_done(&mut self, colour: Colour) {
        self.state.done.push(colour);
        self.stop_playing(colour);
    }

    /// Takes a player out of the game, with those of their pieces that are not home.
    pub(super) fn mark_out(&mut self, colour: Colour) {
        for piece in self.pieces_of(colour) {
            if !self.table.is_home(self.place_of(piece)) {
                self.send_to_yard(piece);
            }
        }
        let remembered = self.state.before.iter_mut().flat_map(|before| &mut before[colour]);
        for place in remembered.filter(|place| place.is_square() && !self.table.is_home(**place)) {
            *place = Place::YARD;
        }
        self.stop_playing(colour);
    }

    fn stop_playing(&mut self, colour: Colour) {
        self.state.playing.remove(colour);
        self.find_successors();
    }

    #[inline(always)]
    fn slot(&mut self, piece: Piece) -> &mut Place {
        &mut self.state.pieces[piece.colour][usize::from(piece.index % 4)]
    }
}
