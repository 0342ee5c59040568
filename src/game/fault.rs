//! The ways an event can break the rules, with the facts of each.

use super::{Colour, Place};

/// Listed in the order in which they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    GameOver,
    WrongTurn { due: Colour },
    NoTimeouts,
    ThirdSix,
    MustMove,
    NoPiece,
    CannotOpen,
    Overshoot { from: Place },
    WrongDistance { from: Place },
    HomeEntry { turned_in: bool },
    PassesBlockade { at: Place, owner: Colour },
    Overtake { at: Place },
    OwnPiece { at: Place },
    LandsOnBlockade { at: Place, owner: Colour },
    SafeSquare { at: Place, owner: Colour },
    Pair { at: Place, owner: Colour },
    MustClear,
    MustEnter,
    MustCapture,
    FalseCapture { at: Place },
}

impl Fault {
    /// The stable name by which programs and the spec know it.
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::WrongTurn { .. } => "wrong-turn",
            Self::NoTimeouts => "no-timeouts",
            Self::ThirdSix => "third-six",
            Self::MustMove => "must-move",
            Self::NoPiece => "no-piece",
            Self::CannotOpen => "cannot-open",
            Self::Overshoot { .. } => "overshoot",
            Self::WrongDistance { .. } => "wrong-distance",
            Self::HomeEntry { .. } => "home-entry",
            Self::PassesBlockade { .. } | Self::LandsOnBlockade { .. } => "blockade",
            Self::Overtake { .. } => "overtake",
            Self::OwnPiece { .. } => "own-piece",
            Self::SafeSquare { .. } => "safe-square",
            Self::Pair { .. } => "pair",
            Self::MustClear => "must-clear",
            Self::MustEnter => "must-enter",
            Self::MustCapture => "must-capture",
            Self::FalseCapture { .. } => "false-capture",
        }
    }

    /// The place that stands in the move's way, if one does.
    pub const fn obstacle(self) -> Option<Place> {
        match self {
            Self::PassesBlockade { at, .. }
            | Self::Overtake { at }
            | Self::OwnPiece { at }
            | Self::LandsOnBlockade { at, .. }
            | Self::SafeSquare { at, .. }
            | Self::Pair { at, .. } => Some(at),
            _ => None,
        }
    }
}
