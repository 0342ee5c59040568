//! The values that a layout's parts can take, each with its spelling.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::{Colour, ColourList, Seats};
use crate::import::values::{PlaceCode, RowType, keywords};
use crate::text::quoted;

keywords! {
    /// Whether squares are counted from each player's start, or are the same for all.
    Numbering { Own = "own", Board = "board" }
}
keywords! {
    /// Where the players of a game for two sit, when their seats have neighbouring numbers.
    TwoPlayers { AsNumbered = "as-numbered", Opposite = "opposite" }
}
keywords! {
    /// Whether each colour numbers its pieces afresh, or the count runs on through the colours.
    PieceIds {
        From0 = "from-0", From1 = "from-1", Running0 = "running-from-0", Running1 = "running-from-1"
    }
}
keywords! {
    /// What `R3` is: a square of Red's column, of Red's quarter of the track, or of Red's route.
    ColouredSquares { Column = "column", Quarter = "quarter", Route = "route" }
}
keywords! {
    /// What gives the order of play.
    Order { Rows = "rows", NewestFirst = "newest-first", Sequence = "seq", Time = "time" }
}
keywords! {
    /// Whether each game's rows stand together, so that it can be written before the log ends.
    Games { Together = "together", Mixed = "mixed" }
}
keywords! {
    /// Whether a roll that moves nothing has a row.
    Passes { Logged = "logged", Omitted = "omitted" }
}

/// What the log calls the first square of the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeColumn {
    /// By seat.
    Numbers([i16; 4]),
    /// `h0` or `h1`.
    Label(u8),
}

impl FromStr for HomeColumn {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use PlaceCode::{Column, Number};
        let codes: Option<Vec<_>> =
            text.split(',').map(|code| PlaceCode::read(code.trim())).collect();
        match codes.as_deref() {
            Some(&[Column(first @ ..=1)]) => Ok(Self::Label(first)),
            Some(&[Number(all)]) => Ok(Self::Numbers([all; 4])),
            Some(&[Number(a), Number(b), Number(c), Number(d)]) => Ok(Self::Numbers([a, b, c, d])),
            _ => Err("write one number, four numbers with commas between them, h0 or h1"),
        }
    }
}

impl fmt::Display for HomeColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Label(first) => write!(f, "h{first}"),
            Self::Numbers(all) if all == [all[0]; 4] => write!(f, "{}", all[0]),
            Self::Numbers([a, b, c, d]) => write!(f, "{a},{b},{c},{d}"),
        }
    }
}

/// The colours in order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatOrder(pub(in crate::import) Seats);

impl FromStr for SeatOrder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let colours: Option<ColourList> = words.map(Colour::from_word).collect();
        let seats = colours.and_then(Seats::new);
        seats.map(Self).ok_or("list all four colours, such as red,blue,yellow,green")
    }
}

impl fmt::Display for SeatOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.order().map(Colour::lower_name).join(","))
    }
}

/// The colour that a label stands for: `North=red`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alias {
    pub label: String,
    pub colour: Colour,
}

impl FromStr for Alias {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (label, colour) =
            text.rsplit_once('=').ok_or("write LABEL=COLOUR, such as North=red")?;
        let colour = Colour::from_word(colour.trim())
            .ok_or_else(|| format!("{} is not red, green, yellow or blue", quoted(colour)))?;
        Ok(Self { label: label.trim().to_owned(), colour })
    }
}

impl fmt::Display for Alias {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.label, self.colour.lower_name())
    }
}

/// What a type of row is: `zug=move`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedType {
    pub name: String,
    pub means: RowType,
}

impl FromStr for NamedType {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, means) = text.rsplit_once('=').ok_or("write NAME=KIND, such as zug=move")?;
        Ok(Self { name: name.trim().to_owned(), means: means.trim().parse()? })
    }
}

/// In a file these are spelled as in a flag.
macro_rules! serialised_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = match serde_json::Value::deserialize(deserializer)? {
                    serde_json::Value::String(text) => text,
                    number => number.to_string(),
                };
                text.parse().map_err(de::Error::custom)
            }
        }
    )*};
}
serialised_as_text!(Alias, HomeColumn, PlaceCode, SeatOrder);
