//! What a record asserts about the game at the point where it stands.

use arrayvec::ArrayString;

use crate::game::{Setup, Standing};

/// The first 8 to 64 digits of a state hash, in lower case.
pub(crate) type HashPrefix = ArrayString<64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    /// `None` says that the game is not over yet.
    Result(Option<Standing>),
    Hash(HashPrefix),
    Position(Setup),
    /// The secret behind the dice.
    Reveal(String),
}
