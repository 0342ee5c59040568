//! A verdict for programs. Fields are only ever added.

use serde::{Serialize, Serializer};

use crate::diagnose::{Finding, Outcome, Verdict};
use crate::formats::RulesFrom;
use crate::game::{Game, hash_of_position};
use crate::record::Tags;
use crate::replay::DiceProof;

/// The verdict on one game: one line of `verify --json`.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(title = "ludo-replay verdict"))]
pub(crate) struct VerdictJson<'a> {
    /// The input's path, or `-` for standard input.
    file: &'a str,
    /// The game's number within its input, from 1.
    game: usize,
    /// The record's `Id`.
    id: Option<&'a str>,
    verdict: OutcomeJson,
    /// The rules that the game was judged by, in canonical form. Null if the tags are unreadable.
    rules: Option<String>,
    rules_from: Option<RulesFromJson>,
    /// How many events were played before the first fault.
    events: usize,
    /// The canonical position after those events.
    position: Option<String>,
    /// The SHA-256 of that position.
    hash: Option<String>,
    /// The places so far, as in a `result:` claim: `R`, `R,Y,G` or `R+Y`. Null if there are none.
    result: Option<String>,
    dice: DiceJson,
    /// Each player's name, by colour letter, in seat order.
    #[cfg_attr(feature = "cli", schemars(with = "std::collections::BTreeMap<String, String>"))]
    #[serde(serialize_with = "players")]
    players: Option<&'a Tags>,
    /// The tags that LDN gives no meaning, in order.
    #[cfg_attr(feature = "cli", schemars(with = "std::collections::BTreeMap<String, String>"))]
    #[serde(serialize_with = "unknown_tags")]
    tags: Option<&'a Tags>,
    /// Empty for a legal game. An unreadable game has its cause last.
    faults: Vec<FindingJson<'a>>,
    warnings: Vec<FindingJson<'a>>,
    /// With `--keep-going`, the event after which the replay could not go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped_at: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(rename = "Outcome"))]
#[serde(rename_all = "lowercase")]
pub(super) enum OutcomeJson {
    Legal,
    Illegal,
    Unreadable,
}

/// Where the rules came from: the `Rules` tag, nowhere, or `--rules`.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(rename = "RulesFrom"))]
#[serde(rename_all = "lowercase")]
enum RulesFromJson {
    Record,
    Default,
    Override,
}

/// What the dice proof shows.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(rename = "DiceProof"))]
#[serde(rename_all = "lowercase")]
enum DiceJson {
    None,
    Unrevealed,
    Matches,
    Weak,
    Failed,
}

/// A fault, a warning, or the cause of being unreadable.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(rename = "Finding"))]
pub(super) struct FindingJson<'a> {
    /// A stable name, such as `blockade` or `syntax`. Later releases may add more.
    code: &'a str,
    /// The event's number, from 1. A claim has that of the event before it, and a tag has 0.
    event: usize,
    line: usize,
    /// In characters, from 1.
    column: usize,
    /// The event, claim or tag, shortened if it is long.
    text: &'a str,
    /// For people. The wording may change.
    message: &'a str,
    /// The events that would have been legal instead.
    legal: Vec<String>,
    /// The rule that was broken, in plain words.
    rule: Option<&'a str>,
    /// Single options, each of which would have made the game legal up to and with this event.
    legal_under: &'a [String],
    /// Further explanation, for people.
    notes: &'a [String],
}

impl<'a> VerdictJson<'a> {
    pub fn new(verdict: &'a Verdict, file: &'a str, game: usize) -> Self {
        let tags = verdict.tags();
        let position = verdict.game().map(Game::position);
        Self {
            file,
            game,
            id: tags.and_then(|tags| tags.id.as_deref()),
            verdict: verdict.outcome().into(),
            rules: tags.map(|tags| tags.rules.to_string()),
            rules_from: verdict.tags.as_ref().map(|(_, from)| match from {
                RulesFrom::Record => RulesFromJson::Record,
                RulesFrom::Default => RulesFromJson::Default,
                RulesFrom::Override => RulesFromJson::Override,
            }),
            events: verdict.events(),
            hash: position.as_deref().map(hash_of_position),
            position,
            result: verdict.game().and_then(Game::result),
            dice: match verdict.dice {
                DiceProof::None => DiceJson::None,
                DiceProof::Unrevealed => DiceJson::Unrevealed,
                DiceProof::Matches => DiceJson::Matches,
                DiceProof::Weak => DiceJson::Weak,
                DiceProof::Failed => DiceJson::Failed,
            },
            players: tags,
            tags,
            faults: verdict.faults().iter().map(FindingJson::from).collect(),
            warnings: verdict.warnings().iter().map(FindingJson::from).collect(),
            stopped_at: verdict.stopped_at,
        }
    }
}

impl From<Outcome> for OutcomeJson {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Legal => Self::Legal,
            Outcome::Illegal => Self::Illegal,
            Outcome::Unreadable => Self::Unreadable,
        }
    }
}

impl<'a> From<&'a Finding> for FindingJson<'a> {
    fn from(Finding(facts): &'a Finding) -> Self {
        Self {
            code: facts.code.name(),
            event: facts.event,
            line: facts.line,
            column: facts.column,
            text: &facts.text,
            message: &facts.message,
            legal: facts.legal.iter().map(ToString::to_string).collect(),
            rule: facts.rule.as_deref(),
            legal_under: &facts.legal_under,
            notes: &facts.notes,
        }
    }
}

pub(super) fn players<S: Serializer>(
    tags: &Option<&Tags>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(
        tags.iter()
            .flat_map(|tags| tags.named_players())
            .map(|(colour, name)| (colour.letter(), name)),
    )
}

pub(super) fn unknown_tags<S: Serializer>(
    tags: &Option<&Tags>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer
        .collect_map(tags.iter().flat_map(|tags| &tags.unknown).map(|(name, value)| (name, value)))
}
