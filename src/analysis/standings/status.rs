//! Why a game does not count, and what is remarkable about one that does.

use std::fmt;

use crate::game::EndReason;
use crate::text::{counted, quoted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LeftOut {
    Unreadable {
        line: usize,
        cause: String,
    },
    Illegal {
        event: usize,
        fault: String,
    },
    Unfinished {
        events: usize,
    },
    /// It was ended off the board, and nobody said who won.
    NoResult(EndReason),
    /// A gap in the record leaves its result open.
    OpenResult,
    /// Two opponents have this name.
    SameName(String),
    /// The same game counts under this name.
    Repeat(String),
    /// This other record of the same game has another result.
    Conflict(String),
}

impl LeftOut {
    pub const fn lacks_only_a_result(&self) -> bool {
        matches!(self, Self::Unfinished { .. } | Self::NoResult(_) | Self::OpenResult)
    }

    pub const fn code(&self) -> &'static str {
        match self {
            Self::Unreadable { .. } => "unreadable",
            Self::Illegal { .. } => "illegal",
            Self::Unfinished { .. } => "unfinished",
            Self::NoResult(_) | Self::OpenResult => "no-result",
            Self::SameName(_) => "same-name",
            Self::Repeat(_) => "repeat",
            Self::Conflict(_) => "conflict",
        }
    }
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable { line, cause } => write!(f, "unreadable at line {line}: {cause}"),
            Self::Illegal { event, fault } => write!(f, "illegal at event {event}: {fault}"),
            Self::Unfinished { events } => {
                write!(f, "unfinished after {}", counted(*events, "event"))
            }
            Self::NoResult(reason) => write!(f, "ended ({reason}) with no result declared"),
            Self::OpenResult => f.write_str("a gap leaves the result open"),
            Self::SameName(name) => write!(f, "two opponents are both called {}", quoted(name)),
            Self::Repeat(other) => write!(f, "a repeat of {other}"),
            Self::Conflict(other) => write!(f, "the same game as {other}, with another result"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The result is someone's word, and was not won on the board.
    Declared(EndReason),
    /// A referee let a move stand, set the board or changed the result.
    Ruling,
    /// It has a winner, but stops before the later places that its rules play for.
    StoppedEarly,
    SetPosition,
    /// This other game has the same players, and the same id or the same first moves.
    Resembles(String),
}

impl Mark {
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Declared(_) => "declared",
            Self::Ruling => "ruling",
            Self::StoppedEarly => "stopped-early",
            Self::SetPosition => "set-position",
            Self::Resembles(_) => "resembles",
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Declared(reason) => write!(f, "result declared ({reason})"),
            Self::Ruling => f.write_str("has a referee's ruling"),
            Self::StoppedEarly => f.write_str("stops before the last places are played out"),
            Self::SetPosition => f.write_str("begins at a set position"),
            Self::Resembles(other) => write!(f, "may be the same game as {other}"),
        }
    }
}
