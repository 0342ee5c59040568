//! A whole record, held in memory.

use std::borrow::Cow;

use super::{Claim, Event, Tags};
use crate::game::{Colour, Game, PositionError};

/// One game's record: its tags, then its events, claims and comments.
///
/// It is parsed from LDN and displayed as LDN, with each event as it was written. One that was
/// parsed may be illegal, but is never unreadable.
///
/// ```
/// use ludo_replay::{Colour, Game, Record};
///
/// let game = Game::new("british".parse()?, &[Colour::Red, Colour::Yellow])?;
/// let mut record = Record::new(&game);
/// record.set_name(Colour::Red, "North");
/// record.push("R6:yard-1".parse()?);
///
/// let text = record.to_string();
/// assert!(text.ends_with("[Rules \"british\"]\n\n1. R6:yard-1\n"));
/// assert_eq!(text.parse::<Record>()?, record);
/// assert!(record.verify().is_legal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) tags: Tags,
    pub(crate) items: Vec<Item<'static>>,
}

/// One of the things that follow the tags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Item<'a> {
    Event(Event),
    Claim(Claim),
    Comment(Cow<'a, str>),
}

impl Item<'_> {
    pub fn into_owned(self) -> Item<'static> {
        match self {
            Self::Event(event) => Item::Event(event),
            Self::Claim(claim) => Item::Claim(claim),
            Self::Comment(text) => Item::Comment(Cow::Owned(text.into_owned())),
        }
    }

    pub const fn event(&self) -> Option<Event> {
        match self {
            Self::Event(event) => Some(*event),
            _ => None,
        }
    }
}

impl Record {
    /// A record with no events yet, which begins where `game` now stands.
    pub fn new(game: &Game) -> Self {
        Self { tags: Tags::starting_at(game), items: Vec::new() }
    }

    /// The game's name in the system it came from.
    pub fn id(&self) -> Option<&str> {
        self.tags.id.as_deref()
    }

    /// Sets the `Id` tag.
    pub fn set_id(&mut self, id: &str) {
        self.tags.id = Some(id.to_owned());
    }

    /// A player's name, which may be empty. `None` for a colour that is not playing.
    pub fn name(&self, colour: Colour) -> Option<&str> {
        self.tags.names[colour.index()].as_deref()
    }

    /// Names a player. It does nothing for a colour that is not playing.
    pub fn set_name(&mut self, colour: Colour, name: &str) {
        if let Some(known) = &mut self.tags.names[colour.index()] {
            name.clone_into(known);
        }
    }

    /// The value of a tag that LDN gives no meaning, such as `Event` or `Date`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.unknown.iter().find(|tag| tag.0.eq_ignore_ascii_case(name));
        found.map(|tag| tag.1.as_str())
    }

    /// The events in order, as written, with squares in board numbers.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.items.iter().filter_map(Item::event)
    }

    /// Appends an event, legal or not. One that cannot belong to the game, such as that of a
    /// colour that is not playing, makes the record unreadable.
    pub fn push(&mut self, event: Event) {
        self.items.push(Item::Event(event));
    }

    /// The game before the first event.
    pub fn start(&self) -> Game {
        self.try_start().expect("a record's position was checked when it was made")
    }

    /// For a record whose tags have not been checked, or have been changed since.
    pub(crate) fn try_start(&self) -> Result<Game, PositionError> {
        self.tags.start(self.events().find(Event::takes_turn).map(|event| event.colour))
    }
}
