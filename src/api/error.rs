//! Why an operation gives no result.

use std::io;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::convert::FindingJson;
use crate::diagnose::{Finding, SetupError, Verdict};
use crate::game::{Roll, RulesError};
use crate::text::counted;

/// The messages name no flag. A front end that has flags words those errors itself.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The game is illegal or unreadable before the point that was needed.
    #[error("the game is {}{}", .0.outcome(), cause(.0))]
    Fault(Box<Verdict>),
    /// A game in play cannot take this event, or this addition to its record.
    #[error(transparent)]
    Refused(Finding),
    /// A value that a program passed makes no sense, for the reason given.
    #[error("{0}")]
    Argument(String),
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
    #[error("{option} goes only with {formats}")]
    NotForFormat { option: &'static str, formats: &'static str },
    #[error("{option} needs a row for each event, and not for each game")]
    NotPerGame { option: &'static str },
    #[error("{name} is one of LDN's own tags, and only the others can be chosen as columns")]
    MeaningfulTag { name: String },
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

impl Error {
    /// A name that programs can rely on. Where there is a `finding`, it is that one's code.
    pub fn code(&self) -> &str {
        if let Some(finding) = self.finding() {
            return finding.code();
        }
        match self {
            Self::Read { .. } => "cannot-read",
            Self::Withdrawn { .. } => "cut-off",
            Self::NoGame { .. } | Self::NothingToDetect => "no-game",
            Self::SeveralGames { .. } => "several-games",
            Self::NoSuchGame { .. } => "no-such-game",
            Self::NoSuchEvent { .. } => "no-such-event",
            Self::OpenPosition { .. } | Self::NoDigest { .. } => "gap",
            Self::Outgrown { .. } => "too-large",
            Self::Position(_) => "bad-position",
            Self::Rules(_) => "bad-rules",
            _ => "bad-argument",
        }
    }

    /// The fault in a record or an event, if that is the cause.
    pub fn finding(&self) -> Option<&Finding> {
        match self {
            Self::Fault(verdict) => verdict.deciding_fault(),
            Self::Refused(finding) => Some(finding),
            _ => None,
        }
    }
}

/// Its `code`, its `message`, and its `finding` with the fields that it has in a verdict, or null.
impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct ErrorJson<'a> {
            code: &'a str,
            message: String,
            finding: Option<FindingJson<'a>>,
        }
        let finding = self.finding().map(FindingJson::from);
        ErrorJson { code: self.code(), message: self.to_string(), finding }.serialize(serializer)
    }
}

impl From<Verdict> for Error {
    fn from(verdict: Verdict) -> Self {
        Self::Fault(Box::new(verdict))
    }
}

fn cause(verdict: &Verdict) -> String {
    verdict.deciding_fault().map(|fault| format!(": {fault}")).unwrap_or_default()
}
