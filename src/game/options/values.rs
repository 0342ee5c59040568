//! The types of the options' values. What each value means is in the catalogue.

/// The members of a set-valued option, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Members(pub(super) u128);

impl Members {
    pub const NONE: Self = Self(0);

    pub const fn of(member: u8) -> Self {
        Self(1 << member)
    }

    pub const fn of_all(members: &[u8]) -> Self {
        match members {
            [] => Self::NONE,
            [first, others @ ..] => Self::of_all(others).with(*first),
        }
    }

    #[inline]
    pub const fn has(self, member: u8) -> bool {
        self.0 >> (member & 127) & 1 == 1
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn with(self, member: u8) -> Self {
        Self(self.0 | 1 << member)
    }

    pub const fn toggled(self, member: u8) -> Self {
        Self(self.0 ^ 1 << member)
    }

    /// The members that are square numbers, lowest first.
    pub fn squares(self) -> impl Iterator<Item = u8> {
        let mut left = self.0 & ((1 << safe::OWN_START) - 1);
        std::iter::from_fn(move || {
            let square = (left != 0).then(|| left.trailing_zeros() as u8)?;
            left &= left - 1;
            Some(square)
        })
    }
}

/// Members of `must`, in the order in which they narrow the moves.
pub(crate) mod must {
    pub const CLEAR: u8 = 0;
    pub const ENTER: u8 = 1;
    pub const CAPTURE: u8 = 2;
    pub const BOTH: u8 = 3;
}

/// Members of `again`.
pub(crate) mod again {
    pub const SIX: u8 = 0;
    pub const CAPTURE: u8 = 1;
    pub const GOAL: u8 = 2;
    pub const DOUBLE_SIX: u8 = 3;
}

/// Members of `safe`. Those below `OWN_START` are square numbers.
pub(crate) mod safe {
    pub const OWN_START: u8 = 100;
    pub const STARTS: u8 = 101;
    pub const STARS: u8 = 102;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Dice {
    One,
    Choose,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entry {
    Start,
    Count,
    CountOrTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stack {
    Off,
    Share,
    Blockade,
    BlockadeAll,
}

impl Stack {
    #[inline]
    pub const fn makes_blockades(self) -> bool {
        matches!(self, Self::Blockade | Self::BlockadeAll)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pair {
    Safe,
    Blocked,
    Rebound,
    CaptureOne,
    CaptureAll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum OnSafe {
    Share,
    Blocked,
    Rebound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Overtake {
    On,
    Track,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HomeEntry {
    Optional,
    Forced,
    AfterCapture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Finish {
    Exact,
    Bounce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum IdleSix {
    Pass,
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ThreeSixes {
    Off,
    Void,
    Yard,
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Timeouts {
    Off,
    Unlimited,
    OutAt(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Teams {
    Off,
    Opposite,
    Neighbours,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Rolls {
    Each,
    Held,
    Pooled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Captor {
    Stays,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Victim {
    Yard,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Partner {
    Idle,
    Plays,
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StackOnSafe {
    Same,
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StackInColumn {
    Same,
    Share,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entrance {
    Usual,
    Late,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Column {
    Usual,
    Long,
}
