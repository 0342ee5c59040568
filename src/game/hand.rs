//! The faces that have been rolled and are not spent yet.

use super::{Members, Roll};

/// Some faces, in no order: four bits count each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand(u32);

impl Hand {
    pub const EMPTY: Self = Self(0);
    /// The most faces that a hand may hold.
    pub const LIMIT: usize = 8;

    #[inline(always)]
    pub fn of(roll: Roll) -> Self {
        match *roll.faces() {
            [first, second] => Self::EMPTY.with(first).with(second),
            _ => Self::EMPTY.with(roll.sum()),
        }
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many faces it holds.
    #[inline]
    pub const fn len(self) -> usize {
        // The product gathers the sum of all the counts in the top four bits.
        (self.0.wrapping_mul(0x1111_1111) >> 28) as usize
    }

    /// How often it holds a face.
    #[inline]
    pub const fn count(self, face: u8) -> u8 {
        if face > 6 { 0 } else { (self.0 >> (4 * face) & 0b1111) as u8 }
    }

    #[inline]
    pub const fn with(self, face: u8) -> Self {
        Self(self.0 + (1 << (4 * face)))
    }

    /// What is left when a count is spent. A count that is no face here is the sum of them all.
    #[inline]
    pub const fn after_spending(self, count: u8) -> Self {
        if self.count(count) > 0 { Self(self.0 - (1 << (4 * count))) } else { Self::EMPTY }
    }

    /// Each face once, lowest first.
    #[inline]
    pub fn distinct_faces(self) -> impl Iterator<Item = u8> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let face = (left != 0).then(|| left.trailing_zeros() / 4)?;
            left &= !(0b1111 << (4 * face));
            Some(face as u8)
        })
    }

    /// The lowest face that is one of these.
    #[inline(always)]
    pub fn lowest_of(self, faces: Members) -> Option<u8> {
        self.distinct_faces().find(|&face| faces.has(face))
    }

    /// Every face, highest first.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        (1..=6).rev().flat_map(move |face| std::iter::repeat_n(face, self.count(face).into()))
    }
}
