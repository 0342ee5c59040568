//! The list of moves, with the boards that go with it.

use serde::Serialize;

use super::frames::Frames;
use crate::render::captions::Highlight;
use crate::render::svg::{Drawing, Emblem};

#[derive(Serialize)]
pub(super) struct Playback {
    pub rows: Vec<Row>,
    /// What a reader should know of the list, such as that it leaves something out.
    pub notes: Vec<String>,
    /// The row to open on, and that of the fault. Both have a frame.
    pub opening_row: usize,
    pub fault_row: Option<usize>,
    /// The board of the opening row.
    pub svg: String,
    pub key: Vec<Emblem>,
    #[serde(flatten)]
    pub frames: Frames,
    #[serde(skip)]
    pub picture: Drawing,
}

#[derive(Default, Serialize)]
pub(super) struct Row {
    /// The move's number and its player. `None` for a row that is no move.
    pub number: Option<usize>,
    pub colour: Option<char>,
    pub text: String,
    pub kind: Kind,
    pub highlights: Vec<Highlight>,
    /// The words that stand at the end of the row, for its kind and highlights.
    pub labels: Vec<&'static str>,
    /// `None` for a row that has no board of its own.
    pub frame: Option<usize>,
    /// `None` for the first row, which stands for nothing in the record.
    pub line: Option<usize>,
    pub column: Option<usize>,
}

impl Row {
    pub fn new(text: String, kind: Kind) -> Self {
        Self { text, kind, labels: kind.label().into_iter().collect(), ..Self::default() }
    }

    pub fn highlighted(self, highlights: Vec<Highlight>) -> Self {
        let labels = highlights.iter().map(|it| it.name()).chain(self.labels).collect();
        Self { highlights, labels, ..self }
    }

    /// Its classes on the page.
    pub fn classes(&self) -> String {
        let kind = Some(self.kind.name()).filter(|_| self.kind != Kind::Passed);
        kind.into_iter()
            .chain(self.highlights.iter().map(|it| it.name()))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub(super) enum Kind {
    #[default]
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
    const fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Open => "open",
            Self::Fault => "fault",
            Self::Ruling => "ruling",
            Self::Unchecked => "unchecked",
            Self::Claim => "claim",
            Self::Comment => "comment",
        }
    }

    /// What to say of a list that has such a row.
    pub const fn note(self) -> Option<&'static str> {
        match self {
            Self::Unchecked => {
                Some("The replay stops at the first problem, so what follows it is not checked.")
            }
            Self::Open => {
                Some("Where a gap in the record leaves the position open, a move has no board.")
            }
            _ => None,
        }
    }

    const fn label(self) -> Option<&'static str> {
        match self {
            Self::Open => Some("position open"),
            Self::Unchecked => Some("not checked"),
            Self::Fault | Self::Ruling => Some(self.name()),
            Self::Passed | Self::Claim | Self::Comment => None,
        }
    }
}

impl From<Kind> for &str {
    fn from(kind: Kind) -> Self {
        kind.name()
    }
}
