//! What a replay found, as data. `diagnose` puts it into words.

use std::fmt;
use std::ops::Range;

use super::declared::Declared;
use super::gaps::Certainty;
use super::mending::Mend;
use super::proof::{DiceProof, Mismatch, Weakness};
use super::{Referee, Refusal};
use crate::formats::{Body, Head, Notice, ReadError};
use crate::game::{Code, EndReason, Game};
use crate::record::{Claim, Event, Time};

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

pub(crate) struct Judgement<'a> {
    pub outcome: Outcome,
    /// `None` if the tags could not be read.
    pub head: Option<Head<'a>>,
    /// How many events were played before the first fault, and the game after them.
    pub events: usize,
    pub game: Option<Game>,
    /// What a gap leaves known of that game.
    pub certainty: Certainty,
    pub has_gap: bool,
    /// Each event with a blank, as far as it can be filled in, where that is further than written.
    pub filled: Vec<(usize, Event)>,
    pub declared: Option<Declared>,
    pub dice: DiceProof,
    pub faults: Vec<Found<Problem<'a>>>,
    pub warnings: Vec<Found<Warning>>,
    /// Why the game could not be read to its end.
    pub error: Option<Box<ReadError>>,
    /// The event at which a replay that was told to keep going could not.
    pub stopped_at: Option<usize>,
}

/// Something that was found, and where.
pub(crate) struct Found<T> {
    pub what: T,
    pub event: usize,
    pub span: Range<usize>,
}

pub(crate) enum Problem<'a> {
    Refused(Box<Refused<'a>>),
    Ruling(Ruling),
    /// An `end:` in this game, which is over.
    LateEnd(Game),
    UntrueClaim {
        game: Game,
        claim: Claim,
        code: Code,
    },
    Dice(Mismatch),
}

/// An event that the referee refused, with what it takes to look for an explanation.
pub(crate) struct Refused<'a> {
    pub referee: Referee,
    pub written: Event,
    /// With any blank filled in by the value that comes nearest to being legal.
    pub event: Event,
    pub refusal: Refusal,
    /// A game from which every event up to this one is legal just as written, and the items from
    /// there. `None` if the record has a gap.
    pub legal_since: Option<(Game, Body<'a>)>,
    /// The items after the event.
    pub ahead: Body<'a>,
    /// What a replay that keeps going has played in its place.
    pub mend: Option<Mend>,
    /// A `stands:` follows, but the event cannot be made as written.
    pub cannot_stand: bool,
}

pub(crate) enum Ruling {
    /// `broken` has every rule that the event breaks in `game`.
    Stood { game: Game, event: Event, broken: Vec<super::FaultyMove>, reason: String },
    /// The board was set anew, in place of this.
    Set { before: Game },
}

/// What is doubtful in a record without breaking a rule.
pub(crate) enum Warning {
    Notice(Notice),
    Unmarked { canonical: Event },
    NoDestinations,
    CutOff,
    CommentedRound,
    Ended(EndReason),
    Ruling(Box<Ruling>),
    TimeOrder { before: Time },
    Blank,
    OmitsPasses,
    Unrevealed,
    Weak(Weakness),
    NoProof,
}

impl<'a> Judgement<'a> {
    pub(super) const fn new() -> Self {
        Self {
            outcome: Outcome::Legal,
            head: None,
            events: 0,
            game: None,
            certainty: Certainty::ALL,
            has_gap: false,
            filled: Vec::new(),
            declared: None,
            dice: DiceProof::None,
            faults: Vec::new(),
            warnings: Vec::new(),
            error: None,
            stopped_at: None,
        }
    }

    /// `None` if they could not be read.
    #[cfg(feature = "analysis")]
    pub fn tags(&self) -> Option<&crate::record::Tags> {
        self.head.as_ref().map(|head| &head.tags)
    }

    /// The game before the first event. `None` if it could not begin.
    #[cfg(feature = "analysis")]
    pub fn start(&self) -> Option<Game> {
        self.head.as_ref()?.start().ok()
    }

    /// Each tag's name and place, as written.
    #[cfg(feature = "analysis")]
    pub fn written_tags(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        let tags = self.head.iter().flat_map(|head| head.written_tags.iter());
        tags.map(|tag| (&*tag.name, tag.span.clone()))
    }

    pub fn is_legal(&self) -> bool {
        self.outcome == Outcome::Legal
    }

    pub(super) fn set_error(&mut self, error: Box<ReadError>) {
        self.outcome = Outcome::Unreadable;
        self.error = Some(error);
    }

    /// The verdict describes the last state before the first fault, so the first that is given stays.
    pub(super) fn keep_state(&mut self, game: &Game, events: usize) {
        if self.game.is_none() {
            self.game = Some(game.clone());
            self.events = events;
        }
    }

    pub(super) fn add_fault(&mut self, what: Problem<'a>, event: usize, span: Range<usize>) {
        self.outcome = self.outcome.max(Outcome::Illegal);
        self.faults.push(Found { what, event, span });
    }

    pub(super) fn warn(&mut self, what: Warning, event: usize, span: Range<usize>) {
        if self.warnings.len() < MOST_FINDINGS {
            self.warnings.push(Found { what, event, span });
        }
    }
}

/// The most faults, and the most warnings, that are listed for one game.
pub(super) const MOST_FINDINGS: usize = 1_000;
