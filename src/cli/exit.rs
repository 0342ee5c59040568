//! How a command ends.

use std::io::{self, Write};

use super::output::complain;
use crate::replay::Outcome;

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
    pub fn raise_to(&mut self, other: Self) {
        *self = other.max(*self);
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
    /// Whoever read the output has had enough.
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

/// For errors in writing. Those in reading name their file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Usage(format!("cannot write the output: {error}")),
        }
    }
}
