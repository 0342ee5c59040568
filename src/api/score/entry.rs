//! What the scorer can say, and what that did.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::api::play;
use crate::game::{Colour, EndReason, Roll};
use crate::record::Event;
use crate::scoring::Written;

/// One thing that the scorer says. Squares always have the board's numbers.
///
/// In JSON it is `{"roll": [4]}`, `{"resign": "R"}`, `"undo"` and so on.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entry {
    /// The dice. A roll that leaves no choice is played at once.
    Roll(Vec<u8>),
    /// Dice of which those that are `None` are unknown.
    UnclearRoll(Vec<Option<u8>>),
    /// Which of the waiting roll's moves was made, counting from 1.
    Pick(usize),
    /// The waiting roll's move as a record has it after the colon: `5-8`, `-`, `?` or `reroll`.
    Move(String),
    /// Both at once, for a move that is not the one that the roll forces.
    RollAndMove(Vec<Option<u8>>, String),
    Event(#[serde(deserialize_with = "event")] Event),
    /// This colour gives up, or with none the player to roll.
    Resign(#[serde(deserialize_with = "colour")] Option<Colour>),
    /// The player to roll has run out of time.
    Timeout,
    /// This colour begins.
    First(#[serde(deserialize_with = "colour")] Colour),
    /// This colour rolls next, where a gap has left that open.
    Roller(#[serde(deserialize_with = "colour")] Colour),
    Comment(String),
    /// The referee lets the event stand that has just been refused, for this reason.
    LetStand(String),
    /// The referee sets the board to a position. What that leaves out stays as it is.
    SetBoard(String),
    /// The pieces stand at a position that legal play can have led to. It settles a gap.
    ConfirmBoard(String),
    /// The game ends off the board.
    End(#[serde(deserialize_with = "end_reason")] EndReason),
    /// The result of a game that has ended so, such as `R,Y`, `red yellow`, `R=Y` or `draw`.
    Declare(String),
    /// Takes back what is waiting, or else the last entry in the record. A comment is taken back
    /// only by the keeper that added it.
    Undo,
}

fn event<'de, D: Deserializer<'de>>(from: D) -> Result<Event, D::Error> {
    play::event(&String::deserialize(from)?).map_err(D::Error::custom)
}

fn colour<'de, D: Deserializer<'de>, T: From<Colour>>(from: D) -> Result<T, D::Error> {
    play::colour(&String::deserialize(from)?).map(T::from).map_err(D::Error::custom)
}

fn end_reason<'de, D: Deserializer<'de>>(from: D) -> Result<EndReason, D::Error> {
    play::end_reason(&String::deserialize(from)?).map_err(D::Error::custom)
}

/// What an entry did.
#[derive(Clone, Debug)]
pub struct Change {
    pub kind: ChangeKind,
    pub(super) written: Option<Written>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChangeKind {
    /// The roll waits for its move, or for the next of its moves.
    Rolled,
    RollUndone(Roll),
    Played,
    EventUndone,
    /// Who begins, or who rolls next, is settled.
    FirstChosen,
    /// The record has gained something that is no event.
    Noted,
    NoteUndone,
    /// The event that is let stand leaves a position that the rules do not allow. It is written
    /// once `Entry::SetBoard` gives the board that play went on from.
    BoardNeeded,
    /// Something else that was not in the record yet is taken back.
    Withdrawn,
}

impl From<ChangeKind> for Change {
    fn from(kind: ChangeKind) -> Self {
        Self { kind, written: None }
    }
}

impl Change {
    /// Whether the record's text has changed, and so should be stored.
    pub const fn is_in_record(&self) -> bool {
        self.written.is_some()
    }

    /// The event that was played or taken back.
    pub fn event(&self) -> Option<Event> {
        if let Some(Written::Event(written)) = &self.written { Some(written.event) } else { None }
    }
}
