//! Tags as they are written: names and values. The fields at the top of a JSON record are the same.

use std::borrow::Cow;
use std::ops::Range;

use super::ReadError;
use crate::game::{Code, Colour, Seats};
use crate::record::{Direction, Record};

/// The tags that LDN gives a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaningful {
    Ldn,
    Id,
    Player(Colour),
    Rules,
    Seats,
    Direction,
    Numbering,
    Position,
    Opening,
    Result,
    DiceCommit,
    DiceSeed,
}

pub(crate) const MEANINGFUL: [(&str, Meaningful); 15] = [
    ("LDN", Meaningful::Ldn),
    ("Id", Meaningful::Id),
    ("Red", Meaningful::Player(Colour::Red)),
    ("Green", Meaningful::Player(Colour::Green)),
    ("Yellow", Meaningful::Player(Colour::Yellow)),
    ("Blue", Meaningful::Player(Colour::Blue)),
    ("Rules", Meaningful::Rules),
    ("Seats", Meaningful::Seats),
    ("Direction", Meaningful::Direction),
    ("Numbering", Meaningful::Numbering),
    ("Position", Meaningful::Position),
    ("Opening", Meaningful::Opening),
    ("Result", Meaningful::Result),
    ("DiceCommit", Meaningful::DiceCommit),
    ("DiceSeed", Meaningful::DiceSeed),
];

pub(crate) fn meaningful_tag(name: &str) -> Option<Meaningful> {
    MEANINGFUL.iter().find(|known| known.0.eq_ignore_ascii_case(name)).map(|known| known.1)
}

#[derive(Clone, Debug)]
pub(crate) struct Tag<'a> {
    pub name: Cow<'a, str>,
    pub value: Cow<'a, str>,
    pub span: Range<usize>,
}

impl Tag<'_> {
    pub fn meaning(&self) -> Option<Meaningful> {
        meaningful_tag(&self.name)
    }

    pub fn refused(&self, code: Code, message: impl Into<String>) -> Box<ReadError> {
        code.at(self.span.clone(), message)
    }
}

impl Record {
    /// The lowest version of the formats in which it can be written.
    pub(crate) fn version(&self) -> u64 {
        if self.needs_version_2() { 2 } else { 1 }
    }

    /// Gives the name and value of each tag to write, in canonical order.
    pub(super) fn each_tag(&self, mut write: impl FnMut(&str, &str)) {
        let tags = &self.tags;
        write("LDN", &self.version().to_string());
        if let Some(id) = &tags.id {
            write("Id", id);
        }
        tags.unknown.iter().for_each(|(name, value)| write(name, value));
        tags.named_players().for_each(|(colour, name)| write(colour.name(), name));
        write("Rules", &tags.rules.to_string());
        if tags.seats != Seats::default() {
            write("Seats", &tags.seats.to_string());
        }
        if tags.direction != Direction::default() {
            write("Direction", tags.direction.name());
        }
        if let Some(position) = &tags.position {
            write("Position", &position.to_text(tags.seats));
        }
        if !tags.opening.is_empty() {
            write("Opening", &tags.opening_text());
        }
        if let Some(commit) = tags.dice_commit {
            write("DiceCommit", &hex::encode(commit));
        }
        if !tags.dice_seed.is_empty() {
            write("DiceSeed", &tags.dice_seed);
        }
    }
}
