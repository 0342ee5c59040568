//! What verifying a game found.

use std::ops::Range;

use super::Slip;
use crate::formats::{ReadError, RulesFrom};
use crate::game::{Code, Colour, EndReason, Fault, Game, Standing};
use crate::record::{Event, Tags};
use crate::replay::{Certainty, Declared, DiceProof, Outcome};

/// The judgement on one game, with the reasons for it.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(crate) outcome: Outcome,
    /// `None` if the tags could not be read.
    pub(crate) tags: Option<(Tags, RulesFrom)>,
    pub(crate) events: usize,
    /// Where a gap leaves several games possible, one of them.
    pub(crate) game: Option<Game>,
    pub(crate) certainty: Certainty,
    pub(crate) has_gap: bool,
    /// By event number: an event with a blank, with what only one value fits filled in.
    pub(crate) filled: Vec<(usize, Event)>,
    pub(crate) declared: Option<Declared>,
    pub(crate) dice: DiceProof,
    pub(crate) faults: Vec<Finding>,
    pub(crate) warnings: Vec<Finding>,
    /// The event at which a replay that was told to keep going could not.
    pub(crate) stopped_at: Option<usize>,
    /// The text shows a sign of damage, whether or not that explains the fault.
    pub(super) shows_damage: bool,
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

    /// The game after those events. `None` if its tags could not be read, or if a gap in the
    /// record leaves its position open.
    pub const fn game(&self) -> Option<&Game> {
        if self.certainty.position { self.game.as_ref() } else { None }
    }

    /// The result that the board gives, as [`Game::result`] does. `None` also if a gap in the
    /// record leaves it open.
    pub fn result(&self) -> Option<String> {
        self.game.as_ref().filter(|_| self.certainty.result)?.result()
    }

    /// The result that the record declares after an `end:`, such as `R`, `R=Y` or `draw`. It is
    /// someone's word, and was not won on the board.
    pub fn declared(&self) -> Option<String> {
        self.declared.map(|declared| declared.to_string())
    }

    /// The places on the board, unless a gap leaves them open or a ruling has set them aside.
    pub(crate) fn standing_on_board(&self) -> Option<Standing> {
        let game = self.game.as_ref().filter(|game| game.ended() != Some(EndReason::Ruling))?;
        game.standing().filter(|_| self.certainty.result)
    }

    /// Who is first alone in a legal game, or the two partners who are. A declared result counts.
    pub(crate) fn winners(&self) -> Vec<Colour> {
        let standing = match self.declared {
            _ if !self.is_legal() => None,
            Some(Declared::Standing(standing)) => Some(standing),
            Some(Declared::Draw) => None,
            None => self.standing_on_board(),
        };
        let first = standing.map(Standing::in_first_place).unwrap_or_default();
        let is_team = matches!(standing, Some(Standing::Team(_)));
        if is_team || first.len() == 1 { first } else { Vec::new() }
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

    /// Why the text may be to blame for the fault, if that alone makes the game unreadable.
    pub(crate) fn doubt(&self) -> Option<&Finding> {
        self.faults.last().filter(|_| self.shows_damage && self.outcome == Outcome::Unreadable)
    }

    /// Whether the layout of the text is evidence, which writing it anew would destroy.
    pub(crate) fn keeps_text(&self) -> bool {
        self.shows_damage || self.warnings.iter().any(|it| it.kind() == Code::CommentedRound)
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
    pub move_number: Option<usize>,
    /// Offsets in the game's text: of the whole item, and of the place to point at.
    pub span: Range<usize>,
    pub point: usize,
    /// The span as the replay and its observers know it.
    pub mark: Range<usize>,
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
    /// The event was let stand, and these are the other rules that it breaks.
    pub stands: bool,
    pub also_breaks: Vec<Code>,
    /// Single changes, each of which would make the whole record legal.
    pub slips: Vec<Slip>,
}

/// The board at a fault, to draw it.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "render"), allow(dead_code))]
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

    /// Which of the event's moves it is about, from 1, under rules with several moves on a roll.
    /// `None` under other rules, and if it is about no one move.
    pub fn move_number(&self) -> Option<usize> {
        self.0.move_number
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

    /// Single changes at or before this fault, each of which would make the whole record legal,
    /// the likeliest first. It is empty unless the game was verified with
    /// [`find_slips`](crate::VerifyOptions::find_slips).
    pub fn slips(&self) -> &[Slip] {
        &self.0.slips
    }

    /// Whether it is a referee's ruling: an event that was let stand, or a board that was set.
    pub fn is_ruling(&self) -> bool {
        self.0.stands || matches!(self.0.code, Code::Ruled | Code::Ruling)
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
            move_number: None,
            rule: None,
            legal: Vec::new(),
            legal_under: Vec::new(),
            notes: Vec::new(),
            scene: None,
            mark: 0..0,
            stands: false,
            also_breaks: Vec::new(),
            slips: Vec::new(),
        }))
    }

    pub(crate) fn of_error(error: ReadError) -> Self {
        let mut finding = Self::new(error.code, error.event, error.span, error.message);
        finding.0.point = error.point;
        finding
    }
}
