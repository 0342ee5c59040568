//! A verdict for programs. Fields are only ever added.

use serde::{Serialize, Serializer};

use crate::diagnose::{Finding, Outcome, Slip, Verdict};
use crate::formats::RulesFrom;
use crate::game::{Colour, EndReason, Game, hash_of_position};
use crate::record::{Event, Tags};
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
    #[serde(flatten)]
    state: StateJson,
    dice: DiceJson,
    /// Whether the dice proof has a seed. Without one, the server could have tried secrets until it
    /// liked the dice. Null if there is no proof.
    seeded: Option<bool>,
    /// The events with a blank that only one value fits.
    filled: Vec<Filled>,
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

/// The game after the events that were played.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub(super) struct StateJson {
    /// The canonical position after the events that were played. Null if a gap leaves it open.
    pub position: Option<String>,
    /// The SHA-256 of that position.
    pub hash: Option<String>,
    /// The places so far, as in a `result:` claim: `R`, `R,Y,G` or `R+Y`. Null if there are none, or
    /// if a gap leaves them open.
    pub result: Option<String>,
    /// Why the game ended off the board, if it did.
    pub ended: Option<&'static str>,
    /// The result that is declared after that ending. It was not won on the board.
    pub declared: Option<String>,
    /// Each player's points, by colour letter, in seat order. Null unless the rules have a `score`.
    #[cfg_attr(
        feature = "cli",
        schemars(with = "Option<std::collections::BTreeMap<String, u32>>")
    )]
    pub scores: Option<Scores>,
}

pub(super) struct Scores(pub Vec<(Colour, u32)>);

impl Serialize for Scores {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(colour, points)| (colour.letter(), points)))
    }
}

impl StateJson {
    pub fn of(verdict: &Verdict) -> Self {
        let position = verdict.game().map(Game::position);
        Self {
            hash: position.as_deref().map(hash_of_position),
            position,
            result: verdict.result(),
            ended: verdict.game.as_ref().and_then(Game::ended).map(EndReason::name),
            declared: verdict.declared(),
            scores: verdict.game().and_then(Game::scores).map(Scores),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct Filled {
    event: usize,
    /// The event as LDN, with what each such blank must have been.
    text: String,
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
pub(crate) struct FindingJson<'a> {
    /// A stable name, such as `blockade` or `syntax`. Later releases may add more.
    code: &'a str,
    /// The event's number, from 1. A claim has that of the event before it, and a tag has 0.
    event: usize,
    /// Which of the event's moves it is about, from 1, under rules with several on a roll.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    move_number: Option<usize>,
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
    /// The event is illegal, and a referee let it stand.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stands: bool,
    /// The codes of the other rules that such an event breaks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also_breaks: Vec<&'static str>,
    /// Single changes, each of which would make the whole record legal. Only one game that is
    /// verified alone is searched for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    slips: Vec<SlipJson>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(rename = "Slip"))]
struct SlipJson {
    /// The number of the event that may be miscopied.
    event: usize,
    /// What stands there, as LDN. Empty if an event is missing before that one.
    written: String,
    /// What would be right. Empty if the event is one too many.
    instead: String,
}

impl From<&Slip> for SlipJson {
    fn from(slip: &Slip) -> Self {
        Self { event: slip.event(), written: slip.written(), instead: slip.instead() }
    }
}

impl<'a> VerdictJson<'a> {
    pub fn new(verdict: &'a Verdict, file: &'a str, game: usize) -> Self {
        let tags = verdict.tags();
        let filled = |&(event, filled): &(usize, Event)| Filled { event, text: filled.to_string() };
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
            state: StateJson::of(verdict),
            dice: match verdict.dice {
                DiceProof::None => DiceJson::None,
                DiceProof::Unrevealed => DiceJson::Unrevealed,
                DiceProof::Matches => DiceJson::Matches,
                DiceProof::Weak => DiceJson::Weak,
                DiceProof::Failed => DiceJson::Failed,
            },
            seeded: tags.filter(|it| it.dice_commit.is_some()).map(|it| !it.dice_seed.is_empty()),
            filled: verdict.filled.iter().map(filled).collect(),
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
            move_number: facts.move_number,
            line: facts.line,
            column: facts.column,
            text: &facts.text,
            message: &facts.message,
            legal: facts.legal.iter().map(ToString::to_string).collect(),
            rule: facts.rule.as_deref(),
            legal_under: &facts.legal_under,
            notes: &facts.notes,
            stands: facts.stands,
            also_breaks: facts.also_breaks.iter().map(|code| code.name()).collect(),
            slips: facts.slips.iter().map(SlipJson::from).collect(),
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
