//! The things that follow a record's tags.

use std::borrow::Cow;

use arrayvec::ArrayString;

use super::{Event, Time};
use crate::game::{EndReason, Setup, Standing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item<'a> {
    Event(Event),
    Claim(Claim),
    Statement(Statement),
    Comment(Cow<'a, str>),
}

/// What a record asserts about the game at the point where it stands. It changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// `None` says that the game is not over yet.
    Result(Option<Standing>),
    /// `result:draw`: all who were still playing at an `end:` are equal.
    Draw,
    /// The first 8 to 64 digits of a state hash, in lower case.
    Hash(ArrayString<64>),
    Position(Setup),
    /// The secret behind the dice.
    Reveal(String),
}

/// What the referee or the record's keeper says. It is no event, but it bears on the replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    /// `end:`: the game ends off the board.
    End(EndReason, Option<Time>),
    /// `stands:`, with its reason: the event before is illegal, and was let stand.
    Stands(String),
    /// `set:`: the referee sets the board.
    Set(Box<Setup>),
    /// `omits:passes`: events with no move may be missing anywhere.
    OmitsPasses,
    /// `nonce:`: the number of the game's first die in the dice proof.
    Nonce(u64),
}

impl Item<'_> {
    pub const fn event(&self) -> Option<Event> {
        match self {
            Self::Event(event) => Some(*event),
            _ => None,
        }
    }

    pub const fn is_comment(&self) -> bool {
        matches!(self, Self::Comment(_))
    }

    pub const fn time(&self) -> Option<Time> {
        match self {
            Self::Event(event) => event.time,
            Self::Statement(Statement::End(_, time)) => *time,
            _ => None,
        }
    }

    /// Whether version 1 of the formats has no way to write it.
    pub fn needs_version_2(&self) -> bool {
        match self {
            Self::Event(event) => event.needs_version_2(),
            Self::Claim(Claim::Result(Some(Standing::Places(ranking)))) => {
                ranking.places().any(|equals| equals.len() > 1)
            }
            Self::Claim(Claim::Position(setup)) => setup.needs_version_2(),
            Self::Claim(Claim::Draw) | Self::Statement(_) => true,
            Self::Claim(Claim::Result(_) | Claim::Hash(_) | Claim::Reveal(_))
            | Self::Comment(_) => false,
        }
    }
}

impl Statement {
    /// `None` unless the digits are a number of at most 15 digits, which JSON holds exactly.
    pub fn nonce(digits: &str) -> Option<Self> {
        let is_number = digits.len() <= 15 && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| is_number).map(Self::Nonce)
    }
}

impl Claim {
    /// `None` unless the text is 8 to 64 hex digits.
    pub fn hash(digits: &str) -> Option<Self> {
        let is_hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        let mut prefix = ArrayString::from(digits).ok().filter(|_| is_hex && digits.len() >= 8)?;
        prefix.make_ascii_lowercase();
        Some(Self::Hash(prefix))
    }

    pub const fn is_result(&self) -> bool {
        matches!(self, Self::Result(_) | Self::Draw)
    }
}
