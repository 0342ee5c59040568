//! A play: all that a player does in one event, and the carrying out of it.

use super::step::Effects;
use super::{Colour, Game, Move, MoveList, Roll};

/// What a player does, checked against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Play {
    Move(Roll, MoveList<Move>),
    /// A roll with no move. A third six is one, and may carry a penalty.
    Pass(Roll),
    /// A roll that is thrown away.
    Reroll(Roll),
    Timeout(Option<Roll>),
    Resign,
}

impl Play {
    #[inline(always)]
    pub const fn one_move(roll: Roll, only: Move) -> Self {
        Self::Move(roll, MoveList::one(only))
    }

    /// The moves that it makes, in order. A third six's penalty is not one of them.
    pub fn moves(&self) -> &[Move] {
        if let Self::Move(_, moves) = self { moves } else { &[] }
    }
}

impl Game {
    /// Carries out a play without asking whether it is legal.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn play(&mut self, player: Colour, play: Play) {
        let spends_faces = self.table.options().spends_faces();
        match &play {
            Play::Move(roll, moves) if spends_faces => self.spend_faces(player, *roll, moves),
            Play::Move(roll, moves) => self.spend_roll(player, *roll, moves),
            Play::Pass(roll) if spends_faces => self.spend_faces(player, *roll, &[]),
            Play::Pass(roll) => self.pass(player, *roll),
            Play::Reroll(_) => {}
            Play::Timeout(roll) => self.time_out(player, *roll),
            Play::Resign => self.put_out(self.usual_colour_of(player)),
        }
    }

    /// The game after a play, which need not be legal.
    pub(crate) fn after(&self, player: Colour, play: Play) -> Self {
        let mut next = self.clone();
        next.play(player, play);
        next
    }

    /// Makes the moves of a roll that is spent as a whole, and settles the turn.
    fn spend_roll(&mut self, player: Colour, roll: Roll, moves: &MoveList<Move>) {
        self.remember_board();
        let effects =
            moves.iter().fold(Effects::default(), |so_far, made| so_far.and(self.step(made)));
        self.settle_turn(player, roll, moves.first().piece, effects);
        if self.turn() != Some(player) {
            self.state.before = None;
        }
    }

    /// Makes the moves of a roll whose faces are spent one by one, and settles the turn.
    fn spend_faces(&mut self, player: Colour, roll: Roll, moves: &[Move]) {
        let mut left = self.hand_after(roll);
        let mut effects = Effects::default();
        for made in moves {
            left = left.after_spending(made.spends);
            effects = effects.and(self.step(made));
        }
        self.settle_faces(player, roll, left, effects);
    }

    /// Carries out a move or a pass that was made for a player whose clock had run out. If it ends
    /// their turn, and does not finish them, it counts as a timeout.
    pub(crate) fn play_auto(&mut self, player: Colour, play: Play) {
        self.play(player, play);
        let has_rolled = matches!(play, Play::Move(..) | Play::Pass(_));
        if has_rolled && self.is_playing(player) && self.turn() != Some(player) {
            self.count_timeout(player);
        }
    }
}
