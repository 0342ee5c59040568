//! A play: all that a player does in one event, and the carrying out of it.

use super::{Colour, Game, Move, MoveList, Piece, Place, Roll};

/// What a player does, checked against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Play {
    Move(Roll, MoveList<Move>),
    /// A roll with no move. A third six is one, and may carry a penalty.
    Pass(Roll),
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
    /// Every way in which the player to roll may play a roll. Empty once the game is over.
    pub(crate) fn legal_plays(&self, roll: Roll) -> Vec<Play> {
        let Some(colour) = self.turn() else { return Vec::new() };
        let mut plays = Vec::new();
        if !self.is_third_six(roll) {
            let moves = self.legal_moves(colour, roll);
            plays.extend(moves.into_iter().map(|found| Play::one_move(roll, found)));
        }
        if plays.is_empty() {
            plays.push(Play::Pass(roll));
        }
        plays
    }

    /// Carries out a play without asking whether it is legal.
    #[inline(always)]
    pub(crate) fn play(&mut self, player: Colour, play: Play) {
        match play {
            Play::Move(roll, moves) => self.play_move(player, roll, &moves.first()),
            Play::Pass(roll) => self.pass(player, roll),
            Play::Timeout(roll) => self.time_out(player, roll),
            Play::Resign => self.put_out(player),
        }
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

    /// Carries out a roll's only move.
    #[inline(always)]
    pub(crate) fn play_move(&mut self, player: Colour, roll: Roll, made: &Move) {
        let effects = self.step(made);
        self.settle_turn(player, roll, made.piece, effects);
    }

    /// Carries out a roll's only move, which captures nothing.
    #[inline(always)]
    pub(crate) fn play_quiet_move(&mut self, roll: Roll, piece: Piece, from: Place, to: Place) {
        let effects = self.quiet_step(piece, from, to);
        self.settle_turn(piece.colour, roll, piece, effects);
    }
}
