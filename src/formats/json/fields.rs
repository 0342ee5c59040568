//! The fields of a record as they are read.
//!
//! An unknown field is refused: passing over a mistyped one would judge another game than was meant.
//! Fields that are only worked out from the others are named here to be ignored.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::values::{Face, FromWord, Many, Text, Word};
use crate::formats::limits::EVENTS;
use crate::game::{Code, Colour};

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

/// The fields that follow `events` in a record as this program writes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DerivedFields {
    #[serde(rename = "verdict")]
    _verdict: IgnoredAny,
    #[serde(rename = "faults")]
    _faults: IgnoredAny,
    #[serde(rename = "warnings")]
    _warnings: IgnoredAny,
    #[serde(rename = "end")]
    _end: IgnoredAny,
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

/// Whether `damage` with this code is a doubt, beside which a game keeps its other fields.
pub(crate) const fn is_doubt(code: Code) -> bool {
    matches!(code, Code::Doubtful | Code::LostRules)
}

impl FromWord for Code {
    const EXPECTED: &str = "the code of an unreadable game";

    /// Those that reading a game's text as LDN, alone, may not show.
    fn from_word(word: &str) -> Option<Self> {
        let early = [Self::NoGame, Self::Syntax, Self::CutOff, Self::LaterVersion, Self::TooLarge];
        Self::from_name(word).filter(|code| early.contains(code) || is_doubt(*code))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with player and die")]
pub(super) struct OpeningFields {
    pub player: Word<Colour>,
    pub die: Word<Face>,
}
