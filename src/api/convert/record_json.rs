//! Records as JSON. The comments on these types are the descriptions in the schema.

use std::io;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::event_json::{Notes, Style};
use super::export::{Boards, Export};
use super::quick_json::{Run, WithRuns};
use super::verdict_json::{FindingJson, OutcomeJson, StateJson};
use crate::game::{Colour, Rules};
use crate::record::{Record, Tags};

/// One game: a line of `convert --to jsonl`, or an element of `convert --to json`.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", schemars(title = "ludo-replay record"))]
pub(crate) struct RecordJson<'a> {
    /// The first version of the format in which the game can be written.
    #[cfg_attr(feature = "cli", schemars(range(min = 1, max = crate::formats::VERSION)))]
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
    /// A game with a fault for which its text may be to blame. It is unreadable while `damage` stands.
    Doubted {
        #[serde(flatten)]
        as_written: Readable<'a>,
        #[serde(flatten)]
        doubt: Unreadable<'a>,
    },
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
    /// The notes before the first event.
    #[cfg_attr(feature = "cli", schemars(with = "Vec<super::event_json::Note<'_>>"))]
    preface: Notes<'a>,
    #[cfg_attr(feature = "cli", schemars(with = "Vec<super::event_json::EventJson<'_>>"))]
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

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
struct End {
    /// How many events were played.
    played: usize,
    #[serde(flatten)]
    state: StateJson,
}

/// How the events are written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Path {
    /// The usual ones in `Run`s.
    Fast,
    #[cfg(test)]
    General,
    WithPositions,
}

impl<'a> RecordJson<'a> {
    pub fn write(export: &Export<'_>, with_positions: bool, out: impl io::Write) -> io::Result<()> {
        let path = if with_positions { Path::WithPositions } else { Path::Fast };
        let mut serializer = serde_json::Serializer::with_formatter(out, WithRuns);
        Ok(RecordJson::new(export, path).serialize(&mut serializer)?)
    }

    /// What `write` must give, by plain serde alone.
    #[cfg(test)]
    pub(super) fn by_general_path(export: &Export<'_>) -> String {
        serde_json::to_string(&RecordJson::new(export, Path::General)).unwrap()
    }

    fn new(export: &'a Export<'a>, path: Path) -> Self {
        let (verdict, source) = (&export.verdict, export.source);
        let readable = |record| Readable::new(Events { export, record, path });
        let doubt =
            verdict.doubt().map(|it| Damage { code: it.kind().name(), message: it.message() });
        let damage =
            source.damage().map(|it| Damage { code: it.code.name(), message: &it.message });
        let unreadable = || Unreadable { text: source.original(), damage: doubt.or(damage) };
        let (ldn, content) = match (&export.record, &export.doubted) {
            (Some(record), _) => (record.version(), Content::Readable(readable(record))),
            (None, Some(record)) => {
                (2, Content::Doubted { as_written: readable(record), doubt: unreadable() })
            }
            (None, None) => (1, Content::Unreadable(unreadable())),
        };
        let end = || End { played: verdict.events(), state: StateJson::of(verdict) };
        Self {
            ldn,
            content,
            verdict: verdict.outcome().into(),
            faults: verdict.faults().iter().map(FindingJson::from).collect(),
            warnings: verdict.warnings().iter().map(FindingJson::from).collect(),
            end: verdict.game.is_some().then(end),
        }
    }
}

impl<'a> Readable<'a> {
    fn new(events: Events<'a>) -> Self {
        let tags = &events.record.tags;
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
            preface: Notes {
                items: events.export.entries(events.record).notes(),
                seats: tags.seats,
            },
            events,
        }
    }
}

/// The events, each made only while it is written.
struct Events<'a> {
    export: &'a Export<'a>,
    record: &'a Record,
    path: Path,
}

impl Serialize for Events<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let style = Style { seats: self.record.tags.seats, is_canonical: self.export.is_canonical };
        let mut array = serializer.serialize_seq(None)?;
        let mut entries = self.export.entries(self.record);
        if self.path == Path::WithPositions {
            self.export.each_with_boards(entries, |entry, Boards { after, .. }| {
                style.with_event(&entry, after, |event| array.serialize_element(event))
            })?;
            return array.end();
        }
        let mut run = Run::default();
        loop {
            while self.path == Path::Fast && run.refill(&mut entries) {
                array.serialize_element(&run)?;
            }
            let Some(entry) = entries.next() else { return array.end() };
            style.with_event(&entry, None, |event| array.serialize_element(event))?;
        }
    }
}
