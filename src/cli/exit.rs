//! How a command ends.

use std::io::{self, Write};

use super::messages::complain;
use crate::api;
use crate::diagnose::Outcome;

/// The exit status. Over several games the highest wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    /// Legal, the same, or passed.
    #[default]
    Passed = 0,
    /// Illegal, different, or failed.
    Failed = 1,
    /// Unreadable input, or wrong usage.
    Unreadable = 2,
}

impl Status {
    pub const fn passed_if(has_passed: bool) -> Self {
        if has_passed { Self::Passed } else { Self::Failed }
    }

    pub fn raise_to(&mut self, other: Self) {
        *self = other.max(*self);
    }

    /// This status, unless printing the results went wrong. A reader who leaves early is no such
    /// error, and must not be told that a failure passed.
    pub fn after(self, printed: Result<()>) -> Result {
        match printed {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(self),
            Err(failure) => Err(failure),
        }
    }
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Legal => Self::Passed,
            Outcome::Illegal => Self::Failed,
            Outcome::Unreadable => Self::Unreadable,
        }
    }
}

/// Why a command stops short.
#[derive(Debug)]
pub(super) enum Failure {
    /// It cannot be done as asked. The message is plain text.
    Usage(String),
    /// It needs a state that the game's fault stands in the way of.
    Fault { report: String, status: Status },
    /// The reader of the output has closed it.
    ClosedPipe,
}

pub(super) type Result<T = Status> = std::result::Result<T, Failure>;

impl Failure {
    pub fn usage(message: impl ToString) -> Self {
        Self::Usage(message.to_string())
    }

    /// Tells the user, on standard error, and gives the status to exit with.
    pub fn report(self) -> Status {
        match self {
            Self::ClosedPipe => Status::Passed,
            Self::Fault { report, status } => {
                let _ = write!(anstream::stderr(), "{report}");
                status
            }
            Self::Usage(message) => {
                complain(&message);
                Status::Unreadable
            }
        }
    }
}

/// Where a flag is to blame, or is the remedy, the message names it.
impl From<api::Error> for Failure {
    fn from(error: api::Error) -> Self {
        Self::Usage(match error {
            api::Error::Backwards { from, to } => format!("--from {from} comes after --to {to}"),
            api::Error::WrongDice { roll, rule } => {
                format!("--roll {roll} does not fit these rules: {rule}")
            }
            _ => error.to_string(),
        })
    }
}

/// For errors in writing. Those in reading name their file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Usage(format!("cannot write the output: {error}")),
        }
    }
}
