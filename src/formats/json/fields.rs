//! The fields of a record as they are read.
//!
//! An unknown field is refused: passing over a mistyped one would judge another game than was meant.
//! Fields that are only worked out from the others are named here to be ignored.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::values::{Few, FromWord, Many, Text, Word};
use crate::formats::limits::EVENTS;
use crate::game::{Code, Colour, Place, Roll};
use crate::record::{Action, Event, Named, WrittenMove};

/// A value that is still text, which tells where in the input it stands.
pub(super) type Raw<'a> = &'a RawValue;
pub(super) type RawList<'a> = Many<Raw<'a>, EVENTS>;

#[rustfmt::skip]
pub(super) const RECORD_FIELDS: [&str; 19] = [
    "ldn", "id", "tags", "players", "rules", "seats", "direction", "position", "opening",
    "dice_commit", "dice_seed", "preface", "events", "text", "damage", "verdict", "faults",
    "warnings", "end",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a record, as an object")]
pub(super) struct RecordFields<'a> {
    #[serde(borrow)]
    pub ldn: Option<Raw<'a>>,
    pub id: Option<Raw<'a>>,
    pub tags: Option<Raw<'a>>,
    pub players: Option<Raw<'a>>,
    pub rules: Option<Raw<'a>>,
    pub seats: Option<Raw<'a>>,
    pub direction: Option<Raw<'a>>,
    pub position: Option<Raw<'a>>,
    pub opening: Option<Raw<'a>>,
    pub dice_commit: Option<Raw<'a>>,
    pub dice_seed: Option<Raw<'a>>,
    pub preface: Option<RawList<'a>>,
    pub events: Option<RawList<'a>>,
    pub text: Option<Raw<'a>>,
    pub damage: Option<DamageFields<'a>>,
    #[serde(rename = "verdict")]
    _verdict: Option<IgnoredAny>,
    #[serde(rename = "faults")]
    _faults: Option<IgnoredAny>,
    #[serde(rename = "warnings")]
    _warnings: Option<IgnoredAny>,
    #[serde(rename = "end")]
    _end: Option<IgnoredAny>,
}

impl RecordFields<'_> {
    /// Whether any field describes the game, as `text` does instead for an unreadable one.
    pub fn has_game_fields(&self) -> bool {
        let start = [self.seats, self.direction, self.position, self.opening];
        let others =
            [self.id, self.tags, self.players, self.rules, self.dice_commit, self.dice_seed];
        start.iter().chain(&others).any(Option::is_some)
            || self.preface.is_some()
            || self.events.is_some()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with code and message")]
pub(super) struct DamageFields<'a> {
    pub code: Word<Code>,
    #[serde(borrow)]
    pub message: Text<'a>,
}

impl FromWord for Code {
    const EXPECTED: &str = "the code of an unreadable game";

    /// Those that can be found before a game's text is read as LDN.
    fn from_word(word: &str) -> Option<Self> {
        let early = [Self::NoGame, Self::Syntax, Self::CutOff, Self::LaterVersion, Self::TooLarge];
        Self::from_name(word).filter(|code| early.contains(code))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with player and die")]
pub(super) struct OpeningFields {
    pub player: Word<Colour>,
    pub die: Word<Face>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum NoteFields<'a> {
    Comment(#[serde(borrow)] Text<'a>),
    Result(Text<'a>),
    Hash(Text<'a>),
    Position(Text<'a>),
    Reveal(Text<'a>),
}

/// What an event is. A penalty is the move back to the yard that a third six causes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(rename = "Action"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Move,
    Pass,
    Penalty,
    Timeout,
    Resign,
}

impl FromWord for Kind {
    const EXPECTED: &str = "an action: move, pass, penalty, timeout or resign";

    fn from_word(word: &str) -> Option<Self> {
        let kinds = [
            ("move", Self::Move),
            ("pass", Self::Pass),
            ("penalty", Self::Penalty),
            ("timeout", Self::Timeout),
            ("resign", Self::Resign),
        ];
        kinds.into_iter().find(|kind| kind.0.eq_ignore_ascii_case(word)).map(|kind| kind.1)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an event, as an object with player, dice and moves")]
pub(super) struct EventFields<'a> {
    player: Word<Colour>,
    action: Option<Word<Kind>>,
    dice: Option<Few<Word<Face>, 2>>,
    moves: Option<Few<MoveFields, 1>>,
    #[serde(borrow)]
    pub notes: Option<RawList<'a>>,
    #[serde(rename = "after")]
    _after: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a move, as an object with from and to")]
struct MoveFields {
    piece: Option<Word<Letter>>,
    from: Option<Word<Place>>,
    to: Option<Word<Place>>,
    captures: Option<Few<IgnoredAny, 12>>,
    marked: Option<bool>,
}

pub(super) struct Face(pub u8);

impl FromWord for Face {
    const EXPECTED: &str = "a die from 1 to 6";

    fn from_word(word: &str) -> Option<Self> {
        word.parse().ok().filter(|&face| Roll::new(&[face]).is_some()).map(Self)
    }
}

struct Letter(u8);

impl FromWord for Letter {
    const EXPECTED: &str = "a piece's letter, from a to d";

    fn from_word(word: &str) -> Option<Self> {
        (0..)
            .zip(["a", "b", "c", "d"])
            .find(|at| at.1.eq_ignore_ascii_case(word))
            .map(|at| Self(at.0))
    }
}

impl EventFields<'_> {
    pub fn event(&self) -> Result<Event, &'static str> {
        let roll = match self.dice.as_ref().map(|dice| &dice.0[..]) {
            Some([Word(Face(face))]) => Some(Roll::one(*face)),
            Some([Word(Face(first)), Word(Face(second))]) => Some(Roll::two(*first, *second)),
            _ => None,
        };
        let written = self.moves.as_ref().and_then(|moves| moves.0.first());
        let action = match (self.action.as_ref().map(|action| action.0), roll, written) {
            (Some(Kind::Resign), None, None) => Action::Resign,
            (Some(Kind::Resign), ..) => return Err("a resignation has no dice and no moves"),
            (Some(Kind::Timeout), _, None) => Action::Timeout(roll),
            (Some(Kind::Timeout | Kind::Pass), _, Some(_)) => {
                return Err("a pass or a timeout has no moves: change action, or leave it out");
            }
            (_, None, _) => {
                return Err("expected dice, such as [4], or the action resign or timeout");
            }
            (None | Some(Kind::Pass), Some(roll), None) => Action::Pass(roll),
            (Some(_), _, None) => {
                return Err("this action needs a move in moves: change action, or leave it out");
            }
            (_, Some(roll), Some(written)) => Action::one_move(roll, written.written()?),
        };
        Ok(Event::new(self.player.0, action))
    }
}

impl MoveFields {
    fn written(&self) -> Result<WrittenMove, &'static str> {
        let piece = match (&self.from, &self.piece) {
            (Some(Word(place)), _) => Named::On(*place),
            (None, Some(Word(Letter(index)))) => Named::Letter(*index),
            (None, None) => return Err("a move needs from, or else piece"),
        };
        let to = self.to.as_ref().map(|to| to.0);
        let lists_captures = self.captures.as_ref().is_some_and(|captures| !captures.0.is_empty());
        match (to, self.marked) {
            (None, Some(true)) => Err("a move that is marked as a capture needs to"),
            _ => Ok(WrittenMove::new(
                piece,
                to,
                self.marked.unwrap_or(lists_captures && to.is_some()),
            )),
        }
    }
}
