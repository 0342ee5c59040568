//! One row as values, in a few bytes, since a log may have millions.

use std::num::{NonZeroU32, NonZeroU64};

use crate::game::Colour;
use crate::import::values::{Dice, Kind, Moment, PieceId, PlaceCode, Who};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) struct Entry {
    pub line: u32,
    /// Where its texts are among its room's.
    pub details: u32,
    /// One more than the sequence number, and so for the nonce.
    pub number: Option<NonZeroU64>,
    pub nonce: Option<NonZeroU32>,
    pub time: Option<Moment>,
    /// `None` if the row names nobody, or only by a name or an id.
    pub who: Option<Who>,
    pub kind: Kind,
    pub dice: Dice,
    pub step: Step,
    /// A bit for each `Mark`.
    pub marks: u16,
}

/// What a row says of one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::import) struct Step {
    pub piece: Option<PieceId>,
    /// The colour in the piece's id.
    pub owner: Option<Colour>,
    pub from: Option<PlaceCode>,
    pub to: Option<PlaceCode>,
    pub capture: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::import) enum Mark {
    /// It tells more of the entry before it.
    Part,
    Auto,
    /// Its row stops before the cells that would tell its move.
    Short,
    /// The input ends in its last cell.
    Unended,
    /// What it does not say is unknown, not empty.
    Spoken,
    /// Its player has a label, which another row may give a colour.
    Labelled,
    /// Its number is called a sequence number.
    Sequenced,
    /// The numbers skip just before it.
    FollowsHole,
    /// A different row has the same number.
    Clashes,
    /// On a sheet with columns for each player, it is its player's first in a round.
    OpensColumn,
    /// It is a line that is not understood, and has a number in it.
    MayCorrect,
}

impl Step {
    pub const fn is_given(&self) -> bool {
        self.piece.is_some() || self.from.is_some() || self.to.is_some()
    }
}

impl Entry {
    pub fn new(line: u32, kind: Kind) -> Self {
        let (number, nonce, time, who, dice, step) = Default::default();
        Self { line, details: 0, number, nonce, time, who, kind, dice, step, marks: 0 }
    }

    pub const fn is(&self, mark: Mark) -> bool {
        self.marks & 1 << mark as u16 != 0
    }

    pub const fn mark(&mut self, mark: Mark, is_so: bool) {
        self.marks |= (is_so as u16) << mark as u16;
    }

    pub const fn has_play(&self) -> bool {
        self.dice.is_given() || self.step.is_given()
    }

    /// Whether it is an event or a part of one.
    pub const fn is_event(&self) -> bool {
        match self.kind {
            Kind::Unstated | Kind::Remark | Kind::Unknown => self.has_play(),
            Kind::Start | Kind::Join | Kind::End | Kind::Aside | Kind::Leave => false,
            _ => true,
        }
    }

    /// The number as the log has it.
    pub fn logged_number(&self) -> Option<u64> {
        self.number.map(|number| number.get() - 1)
    }

    pub fn says_the_same(&self, other: &Self) -> bool {
        (self.who, self.dice, self.kind, self.step)
            == (other.who, other.dice, other.kind, other.step)
            && (self.who.is_some() || self.details == other.details)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_most_rows_fit_in_the_memory_that_the_manual_gives() {
        assert_eq!(size_of::<super::Entry>(), 48);
    }
}
