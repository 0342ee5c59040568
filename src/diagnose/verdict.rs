//! What verifying a game found.

use std::fmt;
use std::ops::Range;

use crate::formats::{ReadError, RulesFrom};
use crate::game::{Code, Fault, Game};
use crate::record::{Event, Tags};
use crate::replay::DiceProof;

/// The three things a record can be, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// Every event follows the rules, and every claim is true.
    Legal,
    /// An event breaks a rule, or a claim is untrue.
    Illegal,
    /// The text is damaged or unclear. That is no player's fault.
    Unreadable,
}

/// `legal`, `illegal` or `unreadable`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Outcome {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Legal => "legal",
            Self::Illegal => "illegal",
            Self::Unreadable => "unreadable",
        }
    }
}

/// The judgement on one game, with the reasons for it.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(crate) outcome: Outcome,
    /// `None` if the tags could not be read.
    pub(crate) tags: Option<(Tags, RulesFrom)>,
    pub(crate) events: usize,
    pub(crate) game: Option<Game>,
    pub(crate) dice: DiceProof,
    pub(crate) faults: Vec<Finding>,
    pub(crate) warnings: Vec<Finding>,
    /// The event at which a replay that was told to keep going could not.
    pub(crate) stopped_at: Option<usize>,
}

impl Verdict {
    /// Whether the game is legal, illegal or unreadable.
    pub const fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Whether the game is legal, with or without warnings.
    pub fn is_legal(&self) -> bool {
        self.outcome == Outcome::Legal
    }

    /// How many events were played before the first fault.
    pub const fn events(&self) -> usize {
        self.events
    }

    /// The game after those events. `None` if its tags could not be read.
    pub const fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Empty for a legal game. An unreadable game has its cause last.
    pub fn faults(&self) -> &[Finding] {
        &self.faults
    }

    /// What is doubtful but breaks no rule, such as a capture that is not marked.
    pub fn warnings(&self) -> &[Finding] {
        &self.warnings
    }

    pub(crate) fn tags(&self) -> Option<&Tags> {
        self.tags.as_ref().map(|(tags, _)| tags)
    }

    /// The finding that decides the outcome: the first fault, or the cause of being unreadable.
    pub(crate) fn deciding_fault(&self) -> Option<&Finding> {
        if self.outcome == Outcome::Unreadable { self.faults.last() } else { self.faults.first() }
    }
}

/// A fault, a warning, or the reason why a text is unreadable. It is displayed as its message.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.0.message)]
pub struct Finding(pub(crate) Box<Facts>);

#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub code: Code,
    pub event: usize,
    /// Offsets in the game's text: of the whole item, and of the place to point at.
    pub span: Range<usize>,
    pub point: usize,
    pub line: usize,
    pub column: usize,
    pub text: String,
    pub message: String,
    /// The rule in plain words, with its option.
    pub rule: Option<String>,
    pub legal: Vec<Event>,
    /// Single options, each of which would have allowed the event.
    pub legal_under: Vec<String>,
    pub notes: Vec<String>,
    pub scene: Option<Scene>,
}

/// The board at a fault, to draw it.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub game: Game,
    /// `None` for an untrue claim.
    pub refused: Option<(Event, Fault)>,
}

impl Finding {
    /// The stable name of what was found, such as `blockade` or `syntax`. `spec/faults.md` has them all.
    pub fn code(&self) -> &str {
        self.0.code.name()
    }

    pub(crate) fn kind(&self) -> Code {
        self.0.code
    }

    /// The number of the event, from 1. A claim has that of the event before it, and a tag has 0.
    pub fn event(&self) -> usize {
        self.0.event
    }

    /// The line in the input, from 1, or 0 if there was no text.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The column in characters, from 1, or 0 if there was no text.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// What is wrong, in a sentence for a player. Its wording may change between releases.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The events that would have been legal instead.
    pub fn legal(&self) -> &[Event] {
        &self.0.legal
    }

    pub(crate) fn new(code: Code, event: usize, span: Range<usize>, message: String) -> Self {
        Self(Box::new(Facts {
            code,
            event,
            point: span.start,
            span,
            message,
            line: 0,
            column: 0,
            text: String::new(),
            rule: None,
            legal: Vec::new(),
            legal_under: Vec::new(),
            notes: Vec::new(),
            scene: None,
        }))
    }

    pub(crate) fn of_error(damage: ReadError) -> Self {
        let mut finding = Self::new(damage.code, damage.event, damage.span, damage.message);
        finding.0.point = damage.point;
        finding
    }
}
