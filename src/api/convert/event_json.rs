//! A record's events and notes as JSON. The comments on these types are the descriptions in the schema.

use std::borrow::Cow;

use arrayvec::ArrayVec;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::entries::{Entry, KnownMove, LeadingNotes, letter_name, place_name};
use crate::formats::json::{BLANK, Kind};
use crate::game::{Colour, Game, MOST_MOVES, Seats};
use crate::record::{Claim, Die, Item, Statement, Time};

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", schemars(rename = "Event"))]
pub(super) struct EventJson<'a> {
    player: char,
    action: Kind,
    #[cfg_attr(feature = "cli", schemars(length(max = 2)))]
    dice: &'a [DieJson],
    moves: Moves<'a>,
    /// The clock ran out, and the server played.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    auto: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Seconds>,
    /// The notes that follow the event.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", schemars(with = "Option<Vec<Note<'_>>>"))]
    notes: Option<Notes<'a>>,
    /// With `--positions`, up to the first fault, where the record leaves no doubt of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<After<'a>>,
}

/// A face, or `?` if it is unknown.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(rename = "Die"))]
#[serde(untagged)]
enum DieJson {
    Face(#[cfg_attr(feature = "cli", schemars(range(min = 1, max = 6)))] u8),
    Unknown(#[cfg_attr(feature = "cli", schemars(extend("const" = BLANK)))] &'static str),
}

/// The moves in the order in which they are made, or `?` if it is unknown how the roll was played.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(untagged)]
enum Moves<'a> {
    Listed(#[cfg_attr(feature = "cli", schemars(length(max = MOST_MOVES)))] &'a [MoveJson]),
    Unknown(#[cfg_attr(feature = "cli", schemars(extend("const" = BLANK)))] &'static str),
}

#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "cli", schemars(rename = "Move"))]
struct MoveJson {
    /// The colour of the piece, where the record names one: it is the partner's.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<char>,
    /// Null where the record does not name it, and a fault or a gap leaves it unknown.
    piece: Option<char>,
    /// Null where a game that is kept as written names the piece.
    from: Option<&'static str>,
    /// Null where a game that is kept as written has a short form.
    to: Option<&'static str>,
    /// The pieces that are captured. Empty where a fault or a gap leaves them unknown.
    #[cfg_attr(feature = "cli", schemars(with = "Vec<Captured>"))]
    #[serde(serialize_with = "captures")]
    captures: KnownMove,
    /// Whether the move is written as a capture, where `captures` says otherwise.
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

/// The seconds since the game began, with up to three decimals.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub(super) struct Seconds(
    #[cfg_attr(feature = "cli", schemars(with = "f64", range(min = 0)))]
    #[serde(serialize_with = "seconds")]
    pub Time,
);

/// A comment, a claim about the game at the point where it stands, or what a referee or the
/// record's keeper says.
#[derive(Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields)]
pub(super) enum Note<'a> {
    Comment {
        comment: Cow<'a, str>,
    },
    /// The first places (`R`, `R,Y,G`, `R=Y`), a team (`R+Y`), `draw`, or `*` for a game that is
    /// not over.
    Result {
        result: String,
    },
    /// The first digits of the state hash.
    Hash {
        hash: String,
    },
    Position {
        position: String,
    },
    /// The secret behind the dice.
    Reveal {
        reveal: String,
    },
    /// The game ends off the board.
    End {
        end: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        time: Option<Seconds>,
    },
    /// The event before is illegal, and was let stand for this reason.
    Stands {
        stands: String,
    },
    /// The referee sets the board to this position.
    Set {
        set: String,
    },
    /// Events with no move may be missing anywhere.
    Omits {
        omits: &'static str,
    },
    /// The number of the game's first die in the dice proof.
    Nonce {
        nonce: u64,
    },
}

impl<'a> Note<'a> {
    /// `None` for an event.
    fn of(item: Item<'a>, seats: Seats) -> Option<Self> {
        Some(match item {
            Item::Event(_) => return None,
            Item::Comment(comment) => Self::Comment { comment },
            Item::Claim(Claim::Draw) => Self::Result { result: "draw".into() },
            Item::Claim(Claim::Result(None)) => Self::Result { result: "*".into() },
            Item::Claim(Claim::Result(Some(places))) => Self::Result { result: places.to_string() },
            Item::Claim(Claim::Hash(prefix)) => Self::Hash { hash: prefix.to_string() },
            Item::Claim(Claim::Position(it)) => Self::Position { position: it.to_text(seats) },
            Item::Claim(Claim::Reveal(reveal)) => Self::Reveal { reveal },
            Item::Statement(Statement::End(reason, time)) => {
                Self::End { end: reason.name(), time: time.map(Seconds) }
            }
            Item::Statement(Statement::Stands(stands)) => Self::Stands { stands },
            Item::Statement(Statement::Set(setup)) => Self::Set { set: setup.to_text(seats) },
            Item::Statement(Statement::OmitsPasses) => Self::Omits { omits: "passes" },
            Item::Statement(Statement::Nonce(nonce)) => Self::Nonce { nonce },
        })
    }
}

/// Notes, each made only while it is written.
pub(super) struct Notes<'a> {
    pub items: LeadingNotes<'a>,
    pub seats: Seats,
}

impl Serialize for Notes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.items.clone().filter_map(|item| Note::of(item, self.seats)))
    }
}

/// How a game's events are written.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub seats: Seats,
    /// In a canonical record every move has both its places, even if it names its piece too.
    pub is_canonical: bool,
}

impl Style {
    pub fn with_event<T>(
        self,
        entry: &Entry<'_>,
        after: Option<&Game>,
        take: impl FnOnce(&EventJson<'_>) -> T,
    ) -> T {
        let (event, action) = (entry.event, entry.kind());
        let dice = event.written_roll().into_iter().flat_map(|roll| roll.dice());
        let dice: ArrayVec<_, 2> = dice.map(DieJson::from).collect();
        let moves: ArrayVec<_, MOST_MOVES> =
            entry.moves().map(|known| self.move_json(known)).collect();
        let has_notes = entry.notes().next().is_some();
        take(&EventJson {
            player: event.colour.letter(),
            action,
            dice: &dice,
            moves: if action == Kind::Unknown {
                Moves::Unknown(BLANK)
            } else {
                Moves::Listed(&moves)
            },
            auto: event.is_auto,
            time: event.time.map(Seconds),
            notes: has_notes.then(|| Notes { items: entry.notes(), seats: self.seats }),
            after: after.map(|game| After {
                position: game.position(),
                pieces: game,
                turn: game.turn().map(Colour::letter),
            }),
        })
    }

    fn move_json(self, known: KnownMove) -> MoveJson {
        let written = known.written;
        let implies_mark = written.to.is_some() && known.captures().next().is_some();
        let has_both = self.is_canonical || written.choice.0.is_some();
        MoveJson {
            player: written.named_owner().map(Colour::letter),
            piece: known.letter().map(letter_name),
            from: if has_both { known.from() } else { known.written_from() }.map(place_name),
            to: written.to.map(place_name),
            captures: known,
            marked: Some(written.capture).filter(|&is_marked| is_marked != implies_mark),
        }
    }
}

impl From<Die> for DieJson {
    fn from(die: Die) -> Self {
        match die {
            Die::Face(face) => Self::Face(face),
            Die::Unknown => Self::Unknown(BLANK),
        }
    }
}

/// A time has at most 15 digits, so the nearest float is printed as just those.
fn seconds<S: Serializer>(time: &Time, serializer: S) -> Result<S::Ok, S::Error> {
    if time.millis.is_multiple_of(1000) {
        return serializer.serialize_u64(time.millis / 1000);
    }
    serializer.serialize_f64(time.millis as f64 / 1000.0)
}

fn captures<S: Serializer>(known: &KnownMove, serializer: S) -> Result<S::Ok, S::Error> {
    let captured = known.captures();
    serializer
        .collect_seq(captured.map(|it| Captured { player: it.colour.letter(), piece: it.letter() }))
}

fn pieces<S: Serializer>(game: &&Game, serializer: S) -> Result<S::Ok, S::Error> {
    let mut object = serializer.serialize_map(None)?;
    for colour in game.players() {
        let places: ArrayVec<_, 4> = game.pieces(colour).iter().copied().map(place_name).collect();
        object.serialize_entry(&colour.letter(), &places[..])?;
    }
    object.end()
}
