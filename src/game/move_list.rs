//! The moves that are made on one roll, held inline so that events and plays stay `Copy`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

/// The most moves that one roll can bring.
pub(crate) const MOST_MOVES: usize = 8;

/// One move or more, in the order in which they are made.
#[derive(Clone, Copy)]
pub(crate) struct MoveList<T> {
    /// The slots from `len` on are filler.
    slots: [T; MOST_MOVES],
    len: u8,
}

impl<T: Copy> MoveList<T> {
    #[inline(always)]
    pub const fn one(only: T) -> Self {
        Self { slots: [only; MOST_MOVES], len: 1 }
    }

    /// `None` if there are no moves, or more than a roll can bring.
    #[inline]
    pub fn of(moves: &[T]) -> Option<Self> {
        let (&first, others) = moves.split_first()?;
        let mut list = Self::one(first);
        others.iter().all(|&next| list.push(next)).then_some(list)
    }

    /// Adds a move, and says whether there was room.
    #[inline]
    #[must_use]
    pub fn push(&mut self, next: T) -> bool {
        let Some(slot) = self.slots.get_mut(usize::from(self.len)) else { return false };
        *slot = next;
        self.len += 1;
        true
    }

    #[inline]
    pub fn map<U: Copy>(&self, mut change: impl FnMut(T) -> U) -> MoveList<U> {
        let mut list = MoveList::one(change(self.first()));
        for (slot, &next) in list.slots.iter_mut().zip(self.iter()).skip(1) {
            *slot = change(next);
        }
        list.len = self.len;
        list
    }

    #[inline(always)]
    pub const fn first(&self) -> T {
        self.slots[0]
    }
}

impl<T> Deref for MoveList<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.slots[..usize::from(self.len)]
    }
}

impl<T> DerefMut for MoveList<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.slots[..usize::from(self.len)]
    }
}

impl<T: PartialEq> PartialEq for MoveList<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for MoveList<T> {}

impl<T: Hash> Hash for MoveList<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl<T: fmt::Debug> fmt::Debug for MoveList<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
