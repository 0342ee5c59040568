//! The fields of an event as they are read, and the event that they make.

use std::fmt;

use arrayvec::ArrayVec;
use serde::de::{Error, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::fields::RawList;
use super::values::{Face, Few, FromWord, Seconds, Word, past_limit};
use crate::game::{Colour, MOST_MOVES, MoveList, Place};
use crate::record::{
    Action, AfterRoll, Choice, Die, Event, Named, Owner, WrittenMove, WrittenRoll,
};

/// What stands for a die or a move that is unknown.
pub(crate) const BLANK: &str = "?";

/// What an event is. A penalty is the move back to the yard that a third six causes, and `?` a
/// roll of which it is unknown how it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(rename = "Action"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Move,
    Pass,
    Penalty,
    Timeout,
    Resign,
    Reroll,
    #[serde(rename = "?")]
    Unknown,
}

impl Kind {
    /// In the order of the variants.
    const NAMES: [(&str, Self); 7] = [
        ("move", Self::Move),
        ("pass", Self::Pass),
        ("penalty", Self::Penalty),
        ("timeout", Self::Timeout),
        ("resign", Self::Resign),
        ("reroll", Self::Reroll),
        (BLANK, Self::Unknown),
    ];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// As it is written. Only the position tells a penalty from a move.
    pub fn of(event: &Event) -> Self {
        match event.action.halves().map(|(_, after)| after) {
            Some(AfterRoll::Moves(_)) => Self::Move,
            Some(AfterRoll::Pass) => Self::Pass,
            Some(AfterRoll::Reroll) => Self::Reroll,
            Some(AfterRoll::Unknown) => Self::Unknown,
            None if !event.takes_turn() => Self::Resign,
            None | Some(AfterRoll::Timeout) => Self::Timeout,
        }
    }
}

impl FromWord for Kind {
    const EXPECTED: &str = "an action: move, pass, penalty, timeout, resign, reroll or \"?\"";

    fn from_word(word: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|kind| kind.0.eq_ignore_ascii_case(word)).map(|kind| kind.1)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an event, as an object with player, dice and moves")]
pub(super) struct EventFields<'a> {
    player: Word<Colour>,
    action: Option<Word<Kind>>,
    dice: Option<Few<Word<Die>, 2>>,
    moves: Option<Moves>,
    auto: Option<bool>,
    time: Option<Seconds>,
    #[serde(borrow)]
    pub notes: Option<RawList<'a>>,
    #[serde(rename = "after")]
    _after: Option<IgnoredAny>,
}

impl EventFields<'_> {
    pub fn event(&self) -> Result<Event, &'static str> {
        let action = self.action()?;
        let is_auto = self.auto == Some(true);
        if is_auto && !action.can_be_auto() {
            return Err("a timeout or a resignation is not made for a player: leave out auto");
        }
        let time = self.time.as_ref().map(|time| time.0);
        Ok(Event { is_auto, time, ..Event::new(self.player.0, action) })
    }

    fn action(&self) -> Result<Action, &'static str> {
        let dice = self.dice.as_ref().map_or(&[][..], |dice| &dice.0);
        let second = dice.get(1).map(|die| die.0);
        let roll = dice.first().map(|first| WrittenRoll { first: first.0, second });
        let written = self.moves.as_ref().map_or(Ok(AfterRoll::Pass), Moves::after_roll)?;
        let after = match (self.action.as_ref().map(|action| action.0), written) {
            (Some(Kind::Resign), AfterRoll::Pass) if roll.is_none() => return Ok(Action::Resign),
            (Some(Kind::Resign), _) => return Err("a resignation has no dice and no moves"),
            (Some(Kind::Timeout), AfterRoll::Pass) if roll.is_none() => {
                return Ok(Action::Timeout(None));
            }
            (Some(Kind::Timeout), AfterRoll::Pass) => AfterRoll::Timeout,
            (Some(Kind::Reroll), AfterRoll::Pass) => AfterRoll::Reroll,
            (Some(Kind::Unknown), _) if self.moves.is_none() => AfterRoll::Unknown,
            (None, _)
            | (Some(Kind::Pass), AfterRoll::Pass)
            | (Some(Kind::Unknown), AfterRoll::Unknown)
            | (Some(Kind::Move | Kind::Penalty), AfterRoll::Moves(_)) => written,
            (Some(Kind::Unknown), _) | (_, AfterRoll::Unknown) => {
                return Err(
                    "an unknown move is \"moves\": \"?\", with no action or the action \"?\"",
                );
            }
            (Some(Kind::Move | Kind::Penalty), _) => {
                return Err("this action needs a move in moves: change action, or leave it out");
            }
            (Some(_), _) => return Err("this action has no moves: change action, or leave it out"),
        };
        let roll = roll.ok_or(
            "expected dice, such as [4] or [\"?\"] for an unknown die, or the action resign or timeout",
        )?;
        Ok(Action::of(roll, after))
    }
}

impl FromWord for Die {
    const EXPECTED: &str = "a die from 1 to 6, or \"?\" for an unknown one";

    fn from_word(word: &str) -> Option<Self> {
        if word == BLANK {
            return Some(Self::Unknown);
        }
        Face::from_word(word).map(|face| Self::Face(face.0))
    }
}

/// An array of moves, or a blank.
enum Moves {
    Listed(ArrayVec<MoveFields, MOST_MOVES>),
    Unknown,
}

impl Moves {
    fn after_roll(&self) -> Result<AfterRoll, &'static str> {
        let Self::Listed(moves) = self else { return Ok(AfterRoll::Unknown) };
        let moves: ArrayVec<_, MOST_MOVES> =
            moves.iter().map(MoveFields::written).collect::<Result<_, _>>()?;
        Ok(MoveList::of(&moves).map_or(AfterRoll::Pass, AfterRoll::Moves))
    }
}

impl<'de> Deserialize<'de> for Moves {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(MovesVisitor)
    }
}

struct MovesVisitor;

impl<'de> Visitor<'de> for MovesVisitor {
    type Value = Moves;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of moves, or \"?\" for an unknown move")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Moves, E> {
        if text == BLANK {
            return Ok(Moves::Unknown);
        }
        Err(E::invalid_value(Unexpected::Str(text), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<Moves, A::Error> {
        let mut moves = ArrayVec::new();
        while let Some(next) = values.next_element()? {
            moves.try_push(next).map_err(|_| past_limit(MOST_MOVES, "moves on one roll"))?;
        }
        Ok(Moves::Listed(moves))
    }
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a move, as an object with from and to (an unknown one is \"moves\": \"?\")"
)]
struct MoveFields {
    player: Option<Word<Colour>>,
    piece: Option<Word<Letter>>,
    from: Option<Word<Place>>,
    to: Option<Word<Place>>,
    captures: Option<Few<IgnoredAny, 12>>,
    marked: Option<bool>,
}

impl MoveFields {
    fn written(&self) -> Result<WrittenMove, &'static str> {
        let piece = match (&self.from, &self.piece) {
            (Some(Word(place)), _) => Named::On(*place),
            (None, Some(Word(Letter(index)))) => Named::Letter(*index),
            (None, None) => return Err("a move needs from, or else piece"),
        };
        let to = self.to.as_ref().map(|to| to.0);
        if to.is_none() && self.marked == Some(true) {
            return Err("a move that is marked as a capture needs to");
        }
        let lists_captures = self.captures.as_ref().is_some_and(|captures| !captures.0.is_empty());
        let capture = self.marked.unwrap_or(lists_captures && to.is_some());
        let owner = self.player.as_ref().map_or(Owner::Unnamed, |it| Owner::Named(it.0));
        let choice = Choice(self.piece.as_ref().filter(|_| self.from.is_some()).map(|it| it.0.0));
        Ok(WrittenMove { owner, piece, choice, to, capture })
    }
}

struct Letter(u8);

impl FromWord for Letter {
    const EXPECTED: &str = "a piece's letter, from a to d";

    fn from_word(word: &str) -> Option<Self> {
        let mut letters = (0..).zip(["a", "b", "c", "d"]);
        letters.find(|at| at.1.eq_ignore_ascii_case(word)).map(|at| Self(at.0))
    }
}
