//! The fields that a column can hold.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::import::values::{keywords, simplified};
use crate::text::{listed, quoted};

keywords! {
    /// What a column is for.
    Field {
        Game = "game",
        Colour = "colour",
        /// Stands in for the colour where there is none, and otherwise for the name.
        Player = "player",
        Name = "name",
        Roll = "roll",
        SecondDie = "roll2",
        Piece = "piece",
        From = "from",
        To = "to",
        /// The part of the board that `from` counts in, or its row on the grid.
        FromZone = "from-zone",
        ToZone = "to-zone",
        /// A whole move in one cell, such as `27 to 30`.
        Move = "move",
        Capture = "capture",
        Type = "type",
        /// Whether the server played for the player.
        Auto = "auto",
        Winner = "winner",
        /// Stands in for the winner where there is none. It may as well tell what came of one roll.
        Result = "result",
        /// Why the game ended.
        Reason = "reason",
        /// A number that differs for each row, and gives their order.
        Sequence = "seq",
        /// A row's own id, which may give the order, or that of the game whose rows an object holds.
        Id = "id",
        /// A number that may give the order, and that several rows may share.
        Turn = "turn",
        Time = "time",
        /// Since the game began.
        Seconds = "seconds",
        Milliseconds = "milliseconds",
        Commit = "commit",
        Seed = "seed",
        Secret = "secret",
        Nonce = "nonce",
    }
}

impl Field {
    pub(in crate::import) const COUNT: usize = Self::ALL.len();

    /// Reads a field's name in any spelling.
    pub(in crate::import) fn named(name: &str) -> Result<Self, String> {
        let wanted = simplified(name).replace("color", "colour");
        let found = Self::ALL.iter().find(|field| simplified(&field.to_string()) == wanted);
        found.copied().ok_or_else(|| format!("{} is not {}", quoted(name), listed(Self::ALL, "or")))
    }
}

/// A bit for each field.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::import) struct FieldSet(u32);

const _: () = assert!(Field::COUNT <= u32::BITS as usize);

impl FieldSet {
    #[inline(always)]
    pub const fn of(mut fields: &[Field]) -> Self {
        let mut set = Self(0);
        while let [first, rest @ ..] = fields {
            set.set(*first, true);
            fields = rest;
        }
        set
    }

    pub const fn set(&mut self, field: Field, is_in: bool) {
        self.0 = self.0 & !(1 << field as u32) | (is_in as u32) << field as u32;
    }

    pub const fn contains(self, field: Field) -> bool {
        self.0 >> field as u32 & 1 == 1
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// The column that holds a field: `roll=Wurf`. With no name, the field is not read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedColumn {
    pub field: Field,
    /// With dots, a path into JSON.
    pub name: String,
}

impl FromStr for NamedColumn {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (field, name) = text.split_once('=').ok_or("write FIELD=NAME, such as roll=Wurf")?;
        Ok(Self { field: Field::named(field)?, name: name.to_owned() })
    }
}
