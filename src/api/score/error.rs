//! Why score cannot be kept as asked. Nothing has changed after any of these.

use crate::api::input::Input;
use crate::diagnose::{SetupError, Verdict};
use crate::game::{Colour, Rules, RulesError};
use crate::text::{counted, listed, quoted};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ScoreError {
    /// It says what the bytes are instead: `compressed`, `not UTF-8` or `JSON`.
    #[error("it is {0}, and only plain LDN can be added to")]
    NotPlainLdn(&'static str),
    #[error("it holds {}, and score is kept one game to a file", counted(*.0, "game"))]
    SeveralGames(usize),
    /// The record to go on with is illegal or unreadable. One that was cut off needs only its last
    /// word completed or deleted.
    #[error("its game is {}", .verdict.outcome())]
    Fault { input: Box<Input>, verdict: Box<Verdict>, is_cut_off: bool },

    #[error("{count} are to play, but {named} colours are named")]
    TooManyNamed { count: usize, named: usize },
    #[error("only one colour is named")]
    OneNamed,
    #[error("a game has two to four players, not {0}")]
    PlayerCount(usize),
    #[error("its rules are {written}, not {given}")]
    OtherRules { written: Box<Rules>, given: Box<Rules> },
    #[error("its players are {}, not {given} in all", listed(.players, "and"))]
    OtherCount { players: Vec<Colour>, given: usize },
    #[error("its players are {}, so {given} is not playing", listed(.players, "and"))]
    OtherColour { players: Vec<Colour>, given: Colour },
    #[error("its name for {colour} is {}, not {}", quoted(.written), quoted(.given))]
    OtherName { colour: Colour, written: String, given: String },
    #[error("it does not begin at {}", quoted(.0))]
    OtherPosition(String),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Setup(#[from] SetupError),

    #[error("the game is over")]
    GameOver,
    /// It says what a roll is under these rules.
    #[error("{0}")]
    NoSuchRoll(&'static str),
    #[error("pick a move from 1 to {moves}, or type undo if the roll was not {roll}")]
    NoSuchMove { roll: String, moves: usize },
    #[error("these moves have no numbers: type the move, as in 5-8, or - for none, or unknown")]
    MoveNotListed,
    #[error("say first who rolls: {}", listed(.0, "or"))]
    TurnOpen(Vec<Colour>),
    #[error("first type the move as it was made, as in 4 5-10 for a 4 that went from 5 to 10")]
    NothingRefused,
    #[error("first say where the pieces stand now, as in R:5,9 Y:30, or type undo")]
    BoardNeeded,
    /// The record cannot be changed in this way, for the reason given.
    #[error("{0}")]
    Refused(String),
}

impl From<String> for ScoreError {
    fn from(reason: String) -> Self {
        Self::Refused(reason)
    }
}
