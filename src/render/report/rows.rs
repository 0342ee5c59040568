//! The list of moves as the page shows it.

use crate::game::Colour;
use crate::render::svg::Drawing;

pub(super) struct Replay {
    /// The board as the page opens.
    pub drawing: Drawing,
    pub rows: Vec<Row>,
    /// The row that the page opens on.
    pub opening: usize,
    pub frames: String,
    /// What the list leaves out, if anything.
    pub omissions: Vec<String>,
}

impl Replay {
    pub fn has_unchecked(&self) -> bool {
        self.rows.iter().any(|row| row.kind == Kind::Unchecked)
    }

    pub fn has_open_position(&self) -> bool {
        self.rows.iter().any(|row| row.kind == Kind::Open)
    }
}

pub(super) struct Row {
    /// The move's number and its player.
    pub mover: Option<(usize, Colour)>,
    pub text: String,
    /// `None` for a row that has no board of its own.
    pub frame: Option<usize>,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Passed,
    /// A gap leaves the position after it open.
    Open,
    Fault,
    Ruling,
    Unchecked,
    Claim,
    Comment,
}

impl Kind {
    pub const fn class(self) -> &'static str {
        match self {
            Self::Passed => "",
            Self::Open => "open",
            Self::Fault => "fault",
            Self::Ruling => "ruling",
            Self::Unchecked => "unchecked",
            Self::Claim => "claim",
            Self::Comment => "comment",
        }
    }

    /// What stands at the end of the row.
    pub const fn label(self) -> Option<&'static str> {
        match self {
            Self::Open => Some("position open"),
            Self::Fault => Some("fault"),
            Self::Ruling => Some("ruling"),
            Self::Unchecked => Some("not checked"),
            Self::Passed | Self::Claim | Self::Comment => None,
        }
    }
}
