//! Why an operation gives no result.

use std::io;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::diagnose::{SetupError, Verdict};
use crate::game::{Roll, RulesError};
use crate::text::counted;

/// The messages name no flag. A front end that has flags words those errors itself.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The game is illegal or unreadable before the point that was needed.
    #[error("the game is {}{}", .0.outcome(), cause(.0))]
    Fault(Box<Verdict>),
    #[error("cannot read {file}: {source}")]
    Read { file: Arc<str>, source: io::Error },
    /// Gzip data that could be read only once has failed its checksum.
    #[error(
        "{file} is cut off or corrupt ({cause}), so games {} to {} may not be as they were written: \
         their verdicts are withdrawn, and none of them has been shown to be illegal",
        games.start(),
        games.end()
    )]
    Withdrawn { file: Arc<str>, games: RangeInclusive<usize>, cause: String },
    #[error("{file} holds no game")]
    NoGame { file: Arc<str> },
    #[error("{file} holds {}, and this needs one", counted(*.games, "game"))]
    SeveralGames { file: Arc<str>, games: usize },
    #[error("{file} has {}, so there is no game {wanted}", counted(*.games, "game"))]
    NoSuchGame { file: Arc<str>, games: usize, wanted: usize },
    #[error("{name} has {}, so there is no event {wanted}", counted(*.events, "event"))]
    NoSuchEvent { name: String, events: usize, wanted: usize },
    #[error(
        "a gap in {name} leaves the position after event {event} open: several fit the record, \
         and the last that is known is after event {last_known}"
    )]
    OpenPosition { name: String, event: usize, last_known: usize },
    #[error("{name} has a gap, so it has no digest: it could be several games")]
    NoDigest { name: String },
    #[error("event {from} comes after event {to}")]
    Backwards { from: usize, to: usize },
    #[error("the roll {roll} does not fit these rules: {rule}")]
    WrongDice { roll: Roll, rule: String },
    /// Writing adds tags and spells out short forms, so the result would not read back.
    #[error("{name} is past the limit of {limit} once it is written out")]
    Outgrown { name: String, limit: &'static str },
    #[error("there is no game to find the rules of")]
    NothingToDetect,
    #[error("a game has two to four players, not {0}")]
    PlayerCount(usize),
    #[error("this position cannot stand: {0}")]
    Position(SetupError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Rules(#[from] RulesError),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<Verdict> for Error {
    fn from(verdict: Verdict) -> Self {
        Self::Fault(Box::new(verdict))
    }
}

fn cause(verdict: &Verdict) -> String {
    verdict.deciding_fault().map(|fault| format!(": {fault}")).unwrap_or_default()
}
