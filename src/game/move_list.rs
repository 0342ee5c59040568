//! The moves that are made on one roll, held inline so that events and plays stay `Copy`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

/// The most moves that one roll can bring.
const MOST_MOVES: usize = 8;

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
