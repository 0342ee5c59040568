//! What follows from several options taken together.

use super::catalogue::{HOUSE_RULES, HouseRule, Options};
use super::values::*;
use crate::game::{Board, Code};
use crate::sorting::SortOn;

impl Options {
    /// The board, with its entrance and its column as these options have them.
    pub fn whole_board(&self) -> Board {
        Board::new(self.board, self.entrance == Entrance::Late, self.column == Column::Long)
    }

    #[inline]
    pub fn has_teams(&self) -> bool {
        self.teams != Teams::Off
    }

    /// Whether a roll's faces are spent one by one, and not all on one move.
    #[inline]
    pub fn spends_faces(&self) -> bool {
        self.dice == Dice::Both || self.rolls != Rolls::Each
    }

    /// Whether an event can have more than one move.
    #[inline]
    pub fn allows_several_moves(&self) -> bool {
        self.spends_faces() || self.entry == Entry::CountOrTwo
    }

    /// Whether a player can ever move a piece of another colour.
    #[inline]
    pub fn allows_partner_moves(&self) -> bool {
        self.partner != Partner::Idle
    }

    /// Whether a piece is ever in its yard, in a game that is played from its start.
    pub(super) fn uses_yard(&self) -> bool {
        self.head_start < self.pieces || self.victim == Victim::Yard
    }

    pub(super) const fn a_six_earns_a_roll(&self) -> bool {
        self.again.has(again::SIX) || self.again.has(again::DOUBLE_SIX)
    }

    /// Whether every colour is protected on its own start.
    pub(super) fn protects_own_start(&self) -> bool {
        let safe_squares = self.safe_squares();
        self.safe.has(safe::OWN_START)
            || (0..4).all(|seat| safe_squares.has(self.board.start(seat)))
    }

    /// Whether two pieces of a colour can stand together, neither protected nor as a blockade.
    pub(super) fn pairs_can_be_landed_on(&self) -> bool {
        let two_come_out = self.entry == Entry::CountOrTwo && !self.protects_own_start();
        self.pieces > 1
            && (self.stack == Stack::Share || (self.stack == Stack::Off && two_come_out))
    }

    /// Whether opponents on a colour's start can be out of reach of a piece that lands there.
    pub(super) fn an_opponent_can_hold_the_start(&self) -> bool {
        let safe_squares = self.safe_squares();
        let captures_pairs = self.stack == Stack::Share && self.pair == Pair::CaptureAll;
        (0..4).any(|seat| safe_squares.has(self.board.start(seat)))
            || (self.pieces > 1 && self.stack != Stack::Off && !captures_pairs)
    }

    /// Whether a player can ever have two rolls in one turn.
    pub const fn may_roll_twice(&self) -> bool {
        !self.again.is_empty() || self.tries > 1
    }

    /// The options whose values are not the same in both.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = &'static HouseRule> {
        let candidates = if self == other { &[] } else { HOUSE_RULES };
        candidates.iter().copied().filter(|rule| rule.differs(self, other))
    }

    /// The squares that protect every colour.
    pub fn safe_squares(&self) -> Members {
        let mut squares = self.safe.squares().fold(Members::NONE, Members::with);
        for seat in 0..4 {
            if self.safe.has(safe::STARTS) {
                squares = squares.with(self.board.start(seat));
            }
            if self.safe.has(safe::STARS) {
                squares = squares.with(self.board.star(seat));
            }
        }
        squares
    }
}

/// The options that can make a fault with this code go away, the likeliest first.
pub(crate) fn rules_that_excuse(code: Code) -> Vec<&'static HouseRule> {
    let rank = |rule: &HouseRule| rule.excuses.iter().find(|it| it.0 == code).map(|it| it.1);
    let mut rules: Vec<_> = HOUSE_RULES.iter().copied().filter(|it| rank(it).is_some()).collect();
    rules.sort_on(|rule| rank(rule));
    rules
}
