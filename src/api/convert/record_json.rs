//! Records as JSON. The comments on these types are the descriptions in the schema.

use std::borrow::Cow;

use arrayvec::ArrayVec;
use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Serialize, Serializer};

use super::export::{Entry, Export, place_name};
use super::verdict_json::{FindingJson, OutcomeJson};
use crate::formats::json::{Kind, VERSION};
use crate::game::{Colour, Game, Rules, hash_of_position};
use crate::record::{Action, Claim, Item, Tags};

/// One game: a line of `convert --to jsonl`, or an element of `convert --to json`.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", schemars(title = "ludo-replay record"))]
pub(crate) struct RecordJson<'a> {
    /// The version of the format.
    #[cfg_attr(feature = "cli", schemars(extend("const" = VERSION)))]
    ldn: u64,
    #[serde(flatten)]
    content: Content<'a>,
    verdict: OutcomeJson,
    /// Empty for a legal game. Lines and columns are those of the input that was converted.
    faults: Vec<FindingJson<'a>>,
    warnings: Vec<FindingJson<'a>>,
    /// The last state before the first fault. Null if the tags are unreadable.
    end: Option<End>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Content<'a> {
    Readable(Readable<'a>),
    Unreadable(Unreadable<'a>),
}

/// A legal or illegal game.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct Readable<'a> {
    /// The game's name in the system it came from.
    id: Option<&'a str>,
    /// The tags that LDN gives no meaning, in order.
    #[cfg_attr(feature = "cli", schemars(with = "std::collections::BTreeMap<String, String>"))]
    #[serde(serialize_with = "super::verdict_json::unknown_tags")]
    tags: Option<&'a Tags>,
    /// Each player's name, by colour letter, in seat order.
    #[cfg_attr(feature = "cli", schemars(with = "std::collections::BTreeMap<String, String>"))]
    #[serde(serialize_with = "super::verdict_json::players")]
    players: Option<&'a Tags>,
    /// The preset, and the value of every option.
    #[cfg_attr(feature = "cli", schemars(schema_with = "crate::formats::json::rules::schema"))]
    #[serde(serialize_with = "crate::formats::json::rules::write")]
    rules: &'a Rules,
    /// All four colours in order of play. The first starts on square 1.
    seats: [char; 4],
    /// `clockwise` or `counter-clockwise`. It changes no number.
    direction: &'static str,
    /// Where the record begins, if not at the start.
    position: Option<String>,
    /// The roll for who starts.
    opening: Option<Vec<OpeningRoll>>,
    /// The SHA-256 of the secret behind the dice.
    dice_commit: Option<String>,
    dice_seed: Option<&'a str>,
    /// The comments and claims before the first event.
    preface: Vec<Note<'a>>,
    #[cfg_attr(feature = "cli", schemars(with = "Vec<EventJson<'_>>"))]
    events: Events<'a>,
}

/// A game that could not be read.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct Unreadable<'a> {
    /// The game as it was found. Null if it was too large to hold.
    text: Option<&'a str>,
    /// Why it is unreadable, where reading `text` as LDN would not show that.
    damage: Option<Damage<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct Damage<'a> {
    code: &'static str,
    message: &'a str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct OpeningRoll {
    player: char,
    #[cfg_attr(feature = "cli", schemars(range(min = 1, max = 6)))]
    die: u8,
}

/// A comment, or a claim about the game at the point where it stands.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum Note<'a> {
    Comment(&'a str),
    /// The first places (`R`, `R,Y,G`), a team (`R+Y`), or `*` for a game that is not over.
    Result(Cow<'a, str>),
    /// The first digits of the state hash.
    Hash(&'a str),
    Position(String),
    /// The secret behind the dice.
    Reveal(&'a str),
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", schemars(rename = "Event"))]
struct EventJson<'a> {
    /// `R`, `G`, `Y` or `B`.
    player: char,
    action: Kind,
    #[cfg_attr(feature = "cli", schemars(length(max = 2), inner(range(min = 1, max = 6))))]
    dice: &'a [u8],
    #[cfg_attr(feature = "cli", schemars(length(max = 1)))]
    moves: &'a [MoveJson<'a>],
    /// The comments and claims that follow the event.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Note<'a>>,
    /// With `--positions`, up to the first fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<After<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", schemars(rename = "Move"))]
struct MoveJson<'a> {
    /// `a` to `d`. From the first fault on, null unless the record names it.
    piece: Option<char>,
    /// `yard`, a square's number, `h1` to `h7`, or `goal`. Null where an illegal game names the piece.
    from: Option<&'static str>,
    /// Where the piece comes to rest. Null where an illegal game has a short form.
    to: Option<&'static str>,
    /// The pieces sent to their yards. Empty from the first fault on.
    captures: &'a [Captured],
    /// Whether an illegal game writes the move as a capture, where `captures` says otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    marked: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct Captured {
    player: char,
    piece: char,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct After<'a> {
    /// The canonical position.
    position: String,
    /// Each player's places, in the order of the pieces' letters.
    #[cfg_attr(
        feature = "cli",
        schemars(with = "std::collections::BTreeMap<String, Vec<String>>")
    )]
    #[serde(serialize_with = "pieces")]
    pieces: &'a Game,
    /// Who rolls next. Null once the game is over.
    turn: Option<char>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct End {
    /// How many events were played.
    played: usize,
    /// The canonical position after them.
    position: String,
    /// The SHA-256 of that position.
    hash: String,
    /// The places so far: `R`, `R,Y,G` or `R+Y`. Null if there are none.
    result: Option<String>,
}

impl<'a> RecordJson<'a> {
    pub fn new(export: &'a Export<'a>, with_positions: bool) -> Self {
        let (verdict, source) = (&export.verdict, export.source);
        let content = match &export.record {
            Some(record) => {
                Content::Readable(Readable::new(&record.tags, Events { export, with_positions }))
            }
            None => Content::Unreadable(Unreadable {
                text: source.original(),
                damage: source
                    .damage()
                    .map(|damage| Damage { code: damage.code.name(), message: &damage.message }),
            }),
        };
        let end = verdict.game().map(|game| {
            let position = game.position();
            End {
                played: verdict.events(),
                hash: hash_of_position(&position),
                position,
                result: game.result(),
            }
        });
        Self {
            ldn: VERSION,
            content,
            verdict: verdict.outcome().into(),
            faults: verdict.faults().iter().map(FindingJson::from).collect(),
            warnings: verdict.warnings().iter().map(FindingJson::from).collect(),
            end,
        }
    }
}

impl<'a> Readable<'a> {
    fn new(tags: &'a Tags, events: Events<'a>) -> Self {
        let opening =
            tags.opening.iter().map(|&(colour, die)| OpeningRoll { player: colour.letter(), die });
        Self {
            id: tags.id.as_deref(),
            tags: Some(tags),
            players: Some(tags),
            rules: &tags.rules,
            seats: tags.seats.order().map(Colour::letter),
            direction: tags.direction.name(),
            position: tags.position.as_ref().map(|setup| setup.to_text(tags.seats)),
            opening: (!tags.opening.is_empty()).then(|| opening.collect()),
            dice_commit: tags.dice_commit.map(hex::encode),
            dice_seed: Some(&*tags.dice_seed).filter(|seed| !seed.is_empty()),
            preface: events.notes(events.export.preface()),
            events,
        }
    }
}

/// The events, each made only while it is written.
struct Events<'a> {
    export: &'a Export<'a>,
    with_positions: bool,
}

impl Serialize for Events<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut array = serializer.serialize_seq(None)?;
        self.export.each_event(|entry| self.add(&mut array, &entry))?;
        array.end()
    }
}

impl Events<'_> {
    fn add<S: SerializeSeq>(&self, array: &mut S, entry: &Entry<'_>) -> Result<(), S::Error> {
        let (event, roll) = (entry.event, entry.event.roll());
        let captures: ArrayVec<_, 16> = entry
            .captures()
            .map(|piece| Captured { player: piece.colour.letter(), piece: piece.letter() })
            .collect();
        let implies_mark = event.to().is_some() && !captures.is_empty();
        let written = matches!(event.action, Action::Move(..)).then(|| MoveJson {
            piece: entry.piece(),
            from: event.from().map(place_name),
            to: event.to().map(place_name),
            captures: &captures,
            marked: Some(event.is_capture()).filter(|&is_marked| is_marked != implies_mark),
        });
        array.serialize_element(&EventJson {
            player: event.colour.letter(),
            action: entry.kind(),
            dice: roll.as_ref().map_or(&[], |roll| roll.faces()),
            moves: written.as_slice(),
            notes: self.notes(entry.notes),
            after: entry.after.filter(|_| self.with_positions).map(|game| After {
                position: game.position(),
                pieces: game,
                turn: game.turn().map(Colour::letter),
            }),
        })
    }

    fn notes<'i>(&self, items: &'i [Item<'_>]) -> Vec<Note<'i>> {
        let seats = || self.export.verdict.tags().map(|tags| tags.seats).unwrap_or_default();
        let note = |item: &'i Item<'_>| {
            Some(match item {
                Item::Event(_) | Item::Statement(_) => return None,
                Item::Claim(Claim::Draw) => Note::Result("draw".into()),
                Item::Comment(text) => Note::Comment(text),
                Item::Claim(Claim::Result(None)) => Note::Result("*".into()),
                Item::Claim(Claim::Result(Some(standing))) => {
                    Note::Result(standing.to_string().into())
                }
                Item::Claim(Claim::Hash(prefix)) => Note::Hash(prefix),
                Item::Claim(Claim::Position(setup)) => Note::Position(setup.to_text(seats())),
                Item::Claim(Claim::Reveal(secret)) => Note::Reveal(secret),
            })
        };
        items.iter().filter_map(note).collect()
    }
}

fn pieces<S: Serializer>(game: &&Game, serializer: S) -> Result<S::Ok, S::Error> {
    let mut object = serializer.serialize_map(None)?;
    for colour in game.players() {
        let places: ArrayVec<_, 4> = game.pieces(colour).iter().copied().map(place_name).collect();
        object.serialize_entry(&colour.letter(), &places[..])?;
    }
    object.end()
}
