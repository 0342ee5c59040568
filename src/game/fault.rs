//! The ways an event can break the rules, with the facts of each.

use super::{Code, Colour, Place};

/// Listed in the order in which they are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    GameOver,
    WrongTurn { due: Colour },
    NoTimeouts,
    NoRerolls,
    ThirdSix,
    TooManyMoves { after: RollEnd },
    NotYourPiece { owner: Colour },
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
    MustMove,
    MustBoth,
}

/// Why a roll has no further move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RollEnd {
    NothingLeft,
    SixIsHeld,
    ThirdSix,
    Finished,
    /// Under `rolls=pooled`, a roll that is earned is thrown before any more is played.
    RollEarned,
}

impl Fault {
    pub const fn code(self) -> Code {
        match self {
            Self::GameOver => Code::GameOver,
            Self::WrongTurn { .. } => Code::WrongTurn,
            Self::NoTimeouts => Code::NoTimeouts,
            Self::NoRerolls => Code::NoRerolls,
            Self::TooManyMoves { .. } => Code::TooManyMoves,
            Self::NotYourPiece { .. } => Code::NotYourPiece,
            Self::MustBoth => Code::MustBoth,
            Self::ThirdSix => Code::ThirdSix,
            Self::MustMove => Code::MustMove,
            Self::NoPiece => Code::NoPiece,
            Self::CannotOpen => Code::CannotOpen,
            Self::Overshoot { .. } => Code::Overshoot,
            Self::WrongDistance { .. } => Code::WrongDistance,
            Self::HomeEntry { .. } => Code::HomeEntry,
            Self::PassesBlockade { .. } | Self::LandsOnBlockade { .. } => Code::Blockade,
            Self::Overtake { .. } => Code::Overtake,
            Self::OwnPiece { .. } => Code::OwnPiece,
            Self::SafeSquare { .. } => Code::SafeSquare,
            Self::Pair { .. } => Code::Pair,
            Self::MustClear => Code::MustClear,
            Self::MustEnter => Code::MustEnter,
            Self::MustCapture => Code::MustCapture,
            Self::FalseCapture { .. } => Code::FalseCapture,
        }
    }

    /// Whether it is the fault of a move that fits none of its piece's routes.
    pub const fn is_lack_of_route(self) -> bool {
        matches!(self, Self::CannotOpen | Self::Overshoot { .. } | Self::WrongDistance { .. })
    }

    /// The place that stands in the move's way, if one does.
    #[cfg_attr(not(feature = "render"), allow(dead_code))]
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
