//! What an event says was rolled and done, blanks included.

use crate::game::{Colour, Dice, MoveList, Place, Roll};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Move(Roll, MoveList<WrittenMove>),
    Pass(Roll),
    /// A roll that is thrown away.
    Reroll(Roll),
    Timeout(Option<Roll>),
    Resign,
    /// A die or the move is written as `?`. It is a variant of its own, so that nothing can take a
    /// blank for a known value.
    Gap(WrittenRoll, AfterRoll),
}

/// A roll in which any die may be unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WrittenRoll {
    pub first: Die,
    pub second: Option<Die>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Die {
    Face(u8),
    Unknown,
}

/// What is written after a roll's colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum AfterRoll {
    Moves(MoveList<WrittenMove>),
    Pass,
    Reroll,
    Timeout,
    /// Any legal play, or none if there is none.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WrittenMove {
    pub owner: Owner,
    pub piece: Named,
    pub choice: Choice,
    /// `None` in a short form.
    pub to: Option<Place>,
    /// Whether `x` is written.
    pub capture: bool,
}

/// The letter that JSON can give beside a place, to choose among the pieces there. It does not make
/// the move another move, so all choices are equal.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Choice(pub Option<u8>);

impl PartialEq for Choice {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::hash::Hash for Choice {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

/// How a move says whose piece it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Owner {
    /// The player's own, or the partner's once the player is done.
    Unnamed,
    /// The same, in a record that counts each colour's squares from its start. A reader cannot know
    /// who is done, so it has turned the places into the board's as if they were the player's own.
    UnnamedInOwnNumbers,
    Named(Colour),
}

impl WrittenMove {
    /// A move that names no colour.
    #[inline(always)]
    pub const fn new(piece: Named, to: Option<Place>, capture: bool) -> Self {
        Self { owner: Owner::Unnamed, piece, choice: Choice(None), to, capture }
    }

    /// The colour that is written before it, if one is.
    #[inline(always)]
    pub const fn named_owner(self) -> Option<Colour> {
        if let Owner::Named(colour) = self.owner { Some(colour) } else { None }
    }

    /// The places that it names.
    #[inline(always)]
    pub fn places(self) -> impl Iterator<Item = Place> {
        let from = if let Named::On(place) = self.piece { Some(place) } else { None };
        from.into_iter().chain(self.to)
    }

    /// The same move with each of its places renamed.
    pub fn map_places(mut self, rename: impl Fn(Place) -> Place) -> Self {
        self.to = self.to.map(&rename);
        if let Named::On(place) = &mut self.piece {
            *place = rename(*place);
        }
        self
    }
}

/// How a move names its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Named {
    On(Place),
    /// 0 for `a`, to 3 for `d`.
    Letter(u8),
}

impl Named {
    pub const fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }
}

impl Action {
    #[inline(always)]
    pub const fn one_move(roll: Roll, only: WrittenMove) -> Self {
        Self::Move(roll, MoveList::one(only))
    }

    /// It is a gap only if something is unknown.
    pub fn of(roll: WrittenRoll, after: AfterRoll) -> Self {
        match (roll.known(), after) {
            (Some(roll), AfterRoll::Moves(moves)) => Self::Move(roll, moves),
            (Some(roll), AfterRoll::Pass) => Self::Pass(roll),
            (Some(roll), AfterRoll::Reroll) => Self::Reroll(roll),
            (Some(roll), AfterRoll::Timeout) => Self::Timeout(Some(roll)),
            (None, _) | (_, AfterRoll::Unknown) => Self::Gap(roll, after),
        }
    }

    /// Whether a server can make it for a player. A timeout or a resignation takes no `(auto)`.
    pub const fn can_be_auto(self) -> bool {
        !matches!(self, Self::Resign | Self::Timeout(_) | Self::Gap(_, AfterRoll::Timeout))
    }

    /// The two halves from which `of` makes it. `None` if nothing was rolled.
    pub fn halves(self) -> Option<(WrittenRoll, AfterRoll)> {
        Some(match self {
            Self::Move(roll, moves) => (roll.into(), AfterRoll::Moves(moves)),
            Self::Pass(roll) => (roll.into(), AfterRoll::Pass),
            Self::Reroll(roll) => (roll.into(), AfterRoll::Reroll),
            Self::Timeout(roll) => (roll?.into(), AfterRoll::Timeout),
            Self::Resign => return None,
            Self::Gap(roll, after) => (roll, after),
        })
    }
}

impl WrittenRoll {
    /// The roll, if no die is unknown.
    pub const fn known(self) -> Option<Roll> {
        match (self.first, self.second) {
            (Die::Face(face), None) => Some(Roll::one(face)),
            (Die::Face(first), Some(Die::Face(second))) => Some(Roll::two(first, second)),
            _ => None,
        }
    }

    pub fn dice(self) -> impl Iterator<Item = Die> {
        std::iter::once(self.first).chain(self.second)
    }

    pub const fn is_single(self) -> bool {
        self.second.is_none()
    }

    /// Whether it can be this roll, with the dice in the order written.
    pub fn can_be(self, roll: Roll) -> bool {
        let fits = |(die, &face)| die == Die::Unknown || die == Die::Face(face);
        self.is_single() == roll.is_single() && self.dice().zip(roll.faces()).all(fits)
    }

    /// Every roll that it can be.
    pub fn candidates(self) -> impl Iterator<Item = Roll> {
        let dice = if self.is_single() { Dice::One } else { Dice::Choose };
        Roll::all(dice).filter(move |&roll| self.can_be(roll))
    }
}

/// As in LDN: `4`, `?` or `3+?`.
impl std::fmt::Display for WrittenRoll {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.first.sign())?;
        self.second.iter().try_for_each(|die| write!(f, "+{}", die.sign()))
    }
}

impl Die {
    /// The face's digit, or `?`.
    #[inline]
    pub const fn sign(self) -> char {
        if let Self::Face(face) = self { (b'0' + face) as char } else { '?' }
    }
}

impl From<Roll> for WrittenRoll {
    fn from(roll: Roll) -> Self {
        let faces = roll.faces();
        Self { first: Die::Face(faces[0]), second: faces.get(1).copied().map(Die::Face) }
    }
}
