//! Pieces, one at a time and in sets.

use super::Colour;

/// One piece, which keeps its letter through the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub colour: Colour,
    /// 0 for `a`, to 3 for `d`.
    pub index: u8,
}

impl Piece {
    pub const fn letter(self) -> char {
        (b'a' + self.index) as char
    }
}

/// Some of the sixteen pieces: four bits for each colour, in the order of their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pieces(pub(super) u16);

impl Pieces {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn only(piece: Piece) -> Self {
        Self(1 << (piece.colour.index() * 4 + piece.index as usize % 4))
    }

    #[inline]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub const fn of(self, colour: Colour) -> Self {
        Self(self.0 & 0b1111 << (colour.index() * 4))
    }

    #[inline]
    pub const fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    #[inline]
    pub const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// The earliest letter of the first colour.
    #[inline]
    pub const fn first(self) -> Option<Piece> {
        let slot = self.0.trailing_zeros();
        if self.any() {
            Some(Piece { colour: Colour::ALL[slot as usize / 4 % 4], index: slot as u8 % 4 })
        } else {
            None
        }
    }

    pub fn iter(mut self) -> impl Iterator<Item = Piece> {
        std::iter::from_fn(move || {
            self.first().inspect(|&piece| self = self.without(Self::only(piece)))
        })
    }

    /// Each colour's earliest piece, with all its pieces that are in the set.
    #[inline]
    pub fn by_colour(mut self) -> impl Iterator<Item = (Piece, Self)> {
        std::iter::from_fn(move || {
            let first = self.first()?;
            let group = self.of(first.colour);
            self = self.without(group);
            Some((first, group))
        })
    }
}
