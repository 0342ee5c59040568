//! A throw of one die or two.

use std::fmt;

use arrayvec::ArrayVec;

use super::Dice;

/// What the dice show. It is displayed as in a record: `4`, or `3+5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    /// The second is 0 when one die was thrown.
    faces: [u8; 2],
}

impl Roll {
    /// A roll of these faces. `None` unless there are one or two, each from 1 to 6.
    pub fn new(faces: &[u8]) -> Option<Self> {
        match *faces {
            [face @ 1..=6] => Some(Self::one(face)),
            [first @ 1..=6, second @ 1..=6] => Some(Self::two(first, second)),
            _ => None,
        }
    }

    /// The faces, in the order they were given.
    pub fn faces(&self) -> &[u8] {
        &self.faces[..if self.is_single() { 1 } else { 2 }]
    }

    #[inline]
    pub(crate) const fn one(face: u8) -> Self {
        Self { faces: [face, 0] }
    }

    #[inline]
    pub(crate) const fn two(first: u8, second: u8) -> Self {
        Self { faces: [first, second] }
    }

    /// Every roll, all equally likely: 6 of one die, or 36 of two.
    pub(crate) fn all(dice: Dice) -> impl Iterator<Item = Self> + Clone {
        let seconds = match dice {
            Dice::One => 0..=0,
            Dice::Choose | Dice::Both => 1..=6,
        };
        (1..=6).flat_map(move |first| seconds.clone().map(move |second| Self::two(first, second)))
    }

    /// As `all`, but two dice come only with the lower first.
    pub(crate) fn distinct(dice: Dice) -> impl Iterator<Item = Self> + Clone {
        Self::all(dice).filter(|&roll| roll == roll.sorted())
    }

    #[inline]
    pub(crate) const fn is_single(self) -> bool {
        self.faces[1] == 0
    }

    /// Every roll of as many dice as this one.
    #[cfg_attr(not(feature = "analysis"), allow(dead_code))]
    pub(crate) fn all_like(self) -> impl Iterator<Item = Self> + Clone {
        Self::all(if self.is_single() { Dice::One } else { Dice::Choose })
    }

    /// Whether it has as many dice as the option says.
    #[inline]
    pub(crate) fn suits(self, dice: Dice) -> bool {
        self.is_single() == (dice == Dice::One)
    }

    #[inline]
    pub(crate) const fn is_double_six(self) -> bool {
        matches!(self.faces, [6, 6])
    }

    #[inline]
    pub(crate) const fn is_six(self) -> bool {
        self.shows(6)
    }

    #[inline]
    pub(crate) const fn shows(self, face: u8) -> bool {
        (self.faces[0] == face) | (self.faces[1] == face)
    }

    #[inline]
    pub(crate) const fn sum(self) -> u8 {
        self.faces[0] + self.faces[1]
    }

    /// The same roll with its lower die first.
    pub(crate) const fn sorted(self) -> Self {
        match self.faces {
            [first, second @ 1..=6] if second < first => Self::two(second, first),
            _ => self,
        }
    }

    /// How far a piece in play may move, lowest first: by either die or by their sum.
    #[inline]
    pub(crate) fn counts(self) -> ArrayVec<u8, 3> {
        let [low, high] = self.sorted().faces;
        let mut counts = ArrayVec::new();
        counts.push(low);
        if high > low {
            counts.push(high);
        }
        if high > 0 {
            counts.push(low + high);
        }
        counts
    }

    pub(crate) fn write_to(self, out: &mut String) {
        out.push(char::from(b'0' + self.faces[0]));
        if !self.is_single() {
            out.extend(['+', char::from(b'0' + self.faces[1])]);
        }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_to(&mut text);
        f.pad(&text)
    }
}
