//! What the catalogue says of one option.

use super::values::Members;
use crate::game::Code;

/// An option: its name, its values, and what each means in plain words. `Options` is the type
/// that holds the value of every option, which the catalogue makes.
#[derive(Debug)]
pub(crate) struct Definition<Options> {
    pub name: &'static str,
    /// What the option is about, as a heading.
    pub topic: &'static str,
    /// Where the page of rules in plain words has it, and as which line there.
    #[cfg_attr(not(feature = "render"), allow(dead_code))]
    pub section: (Section, u8),
    /// The faults that it can excuse, each with its rank among the options that can.
    pub(super) excuses: &'static [(Code, u8)],
    pub(super) condition: Option<fn(&Options) -> bool>,
    /// For each value, or each named member of a set, the version that brought it.
    pub(super) versions: &'static [Version],
    pub kind: Kind<Options>,
}

/// The parts of the page of rules in plain words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    SettingUp,
    Rolling,
    LeavingTheYard,
    Moving,
    Capturing,
    Finishing,
}

#[cfg(feature = "render")]
impl Section {
    pub const fn title(self) -> &'static str {
        match self {
            Self::SettingUp => "Setting up",
            Self::Rolling => "Rolling",
            Self::LeavingTheYard => "Leaving the yard",
            Self::Moving => "Moving",
            Self::Capturing => "Capturing",
            Self::Finishing => "Finishing",
        }
    }
}

/// A version of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Version {
    V1,
    V2,
}

/// Which of the referee's two ways of checking an event knows a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Path {
    /// Both do. A property test holds the fast path to the general one under every such value.
    Fast,
    /// Only the general one does, so a game with this value never takes the fast path.
    General,
}

/// The sort of value that an option takes, and how to get and set it.
#[derive(Debug)]
pub(crate) enum Kind<Options> {
    OneOf {
        /// Each value's name and meaning. The first is `nordic`'s.
        values: &'static [(&'static str, &'static str)],
        get: fn(&Options) -> usize,
        set: fn(&mut Options, usize),
    },
    SetOf {
        /// Each named member's bit, name and phrase.
        members: &'static [(u8, &'static str, &'static str)],
        /// Whether square numbers are members too.
        squares: bool,
        /// The meaning, with `{}` where the members' phrases go, joined by `joiner`.
        sentence: &'static str,
        joiner: &'static str,
        /// The meaning of the empty set, if it is allowed.
        empty: Option<&'static str>,
        get: fn(&Options) -> Members,
        set: fn(&mut Options, Members),
    },
    /// `off`, or a number from 0.
    Number {
        /// The meaning of `off`.
        off: &'static str,
        most: u16,
        /// The number that stands for all of them where values are listed or tried.
        usual: &'static str,
        /// The meaning, with `{}` where the number goes.
        sentence: &'static str,
        get: fn(&Options) -> Option<u16>,
        set: fn(&mut Options, Option<u16>),
    },
}
