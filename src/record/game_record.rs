//! A whole record, held in memory.

use super::{Event, ItemList, Tags};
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
    pub(crate) items: ItemList,
}

impl Record {
    /// A record with no events yet, which begins where `game` now stands.
    ///
    /// It gets a `Position` unless the game is at its start, with the first player in seat order to
    /// roll.
    pub fn new(game: &Game) -> Self {
        let mut record = Self::leaving_first_roll_open(game);
        if game.turn() != game.players().next() {
            record.tags.position = Some(game.lettered_setup());
        }
        record
    }

    /// As `new`, but at the start of a game it leaves the first event to say who begins.
    pub(crate) fn leaving_first_roll_open(game: &Game) -> Self {
        Self { tags: Tags::starting_at(game), items: ItemList::default() }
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
        self.items.iter().filter_map(|item| item.event())
    }

    /// Appends an event, legal or not. One that cannot belong to the game, such as that of a
    /// colour that is not playing, makes the record unreadable.
    pub fn push(&mut self, event: Event) {
        self.items.push_event(event);
    }

    /// The game before the first event.
    ///
    /// A `Position` with no `turn` leaves the turn to the first event. If an event that was pushed
    /// since cannot go with that position, the record is unreadable, and this is the game in which
    /// the position does stand.
    pub fn start(&self) -> Game {
        let other_starts = Colour::ALL.into_iter().map(|first| self.tags.start(Some(first)));
        std::iter::once(self.try_start())
            .chain(other_starts)
            .find_map(Result::ok)
            .unwrap_or_else(|| self.tags.usual_start(None))
    }

    /// Whether version 1 of the formats has no way to write it.
    pub(crate) fn needs_version_2(&self) -> bool {
        self.tags.needs_version_2() || self.items.needs_version_2()
    }

    /// For a record whose tags have not been checked, or have been changed since.
    pub(crate) fn try_start(&self) -> Result<Game, PositionError> {
        self.tags.start(self.events().find(Event::takes_turn).map(|event| event.colour))
    }
}
