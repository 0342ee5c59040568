//! A game's items in order, held compactly: a game may have millions.

use std::borrow::Cow;

use super::event_list::{EventList, Events};
use super::{Claim, Event, Item, PlainEvent, Statement};
use crate::game::Standing;

/// A usual event takes six bytes, and a comment six more than its text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ItemList {
    entries: Vec<Entry>,
    events: EventList,
    results: Vec<Option<Standing>>,
    claims: Vec<Claim>,
    statements: Vec<Statement>,
    /// Of comments and hashes.
    text: String,
}

/// An item, or the kind of one that is next in the list for that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Plain(PlainEvent),
    Event,
    Result,
    Draw,
    Hash {
        digits: u8,
    },
    /// Any other.
    Claim,
    Statement,
    Comment {
        /// A `u32` would pad every entry.
        bytes: [u8; 4],
    },
}

impl ItemList {
    pub fn push(&mut self, item: Item<'_>) {
        match item {
            Item::Event(event) => self.push_event(event),
            Item::Claim(Claim::Result(result)) => {
                self.entries.push(Entry::Result);
                self.results.push(result);
            }
            Item::Claim(Claim::Draw) => self.entries.push(Entry::Draw),
            Item::Claim(Claim::Hash(prefix)) => {
                self.entries.push(Entry::Hash { digits: prefix.len() as u8 });
                self.text.push_str(&prefix);
            }
            Item::Claim(claim) => {
                self.entries.push(Entry::Claim);
                self.claims.push(claim);
            }
            Item::Statement(statement) => {
                self.entries.push(Entry::Statement);
                self.statements.push(statement);
            }
            Item::Comment(text) => {
                let bytes = u32::try_from(text.len())
                    .expect("no reader takes a comment of 4 GiB")
                    .to_le_bytes();
                self.entries.push(Entry::Comment { bytes });
                self.text.push_str(&text);
            }
        }
    }

    #[inline]
    pub fn push_event(&mut self, event: Event) {
        match event.as_plain() {
            Some(plain) => self.push_plain(plain),
            None => {
                self.entries.push(Entry::Event);
                self.events.push(&event);
            }
        }
    }

    #[inline]
    pub fn push_plain(&mut self, event: PlainEvent) {
        self.entries.push(Entry::Plain(event));
    }

    pub const fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn iter(&self) -> Items<'_> {
        Items {
            entries: &self.entries,
            events: self.events.iter(),
            results: &self.results,
            claims: &self.claims,
            statements: &self.statements,
            text: &self.text,
        }
    }

    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries)
            + self.events.bytes()
            + size_of_val(&*self.results)
            + size_of_val(&*self.claims)
            + self.text.len()
    }

    /// Whether version 1 of the formats has no way to write some item.
    pub fn needs_version_2(&self) -> bool {
        !self.statements.is_empty()
            || self.entries.contains(&Entry::Draw)
            || self
                .results
                .iter()
                .any(|&result| Item::Claim(Claim::Result(result)).needs_version_2())
            || self.events.iter().any(|event| event.needs_version_2())
            || self.claims.iter().any(|claim| Item::Claim(claim.clone()).needs_version_2())
    }
}

impl<'a> Extend<Item<'a>> for ItemList {
    fn extend<I: IntoIterator<Item = Item<'a>>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

impl<'a> FromIterator<Item<'a>> for ItemList {
    fn from_iter<I: IntoIterator<Item = Item<'a>>>(items: I) -> Self {
        let mut list = Self::default();
        list.extend(items);
        list
    }
}

/// The items of a list that are still to come. Cloning it keeps the place.
#[derive(Clone, Debug)]
pub(crate) struct Items<'a> {
    entries: &'a [Entry],
    events: Events<'a>,
    results: &'a [Option<Standing>],
    claims: &'a [Claim],
    statements: &'a [Statement],
    text: &'a str,
}

impl<'a> Items<'a> {
    fn take_text(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.text.split_at(bytes);
        self.text = rest;
        taken
    }

    /// Offers `take` up to `most` plain events in a row, and says how many it took.
    #[inline(always)]
    pub fn offer_plain(&mut self, most: usize, mut take: impl FnMut(PlainEvent) -> bool) -> usize {
        let mut taken = 0;
        for entry in &self.entries[..most.min(self.entries.len())] {
            match *entry {
                Entry::Plain(event) if take(event) => taken += 1,
                _ => break,
            }
        }
        self.entries = &self.entries[taken..];
        taken
    }

    /// The next item, if it is an event and `is_wanted`.
    #[inline]
    pub fn next_event_if(&mut self, is_wanted: impl FnOnce(&Event) -> bool) -> Option<Event> {
        let mut events = self.events.clone();
        let event = match self.entries.first()? {
            Entry::Plain(plain) => (*plain).into(),
            Entry::Event => events.next()?,
            _ => return None,
        };
        if !is_wanted(&event) {
            return None;
        }
        self.entries = &self.entries[1..];
        self.events = events;
        Some(event)
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        Some(match *self.entries.split_off_first()? {
            Entry::Plain(event) => Item::Event(event.into()),
            Entry::Event => Item::Event(self.events.next()?),
            Entry::Claim => Item::Claim(self.claims.split_off_first()?.clone()),
            Entry::Statement => Item::Statement(self.statements.split_off_first()?.clone()),
            Entry::Result => Item::Claim(Claim::Result(*self.results.split_off_first()?)),
            Entry::Draw => Item::Claim(Claim::Draw),
            Entry::Hash { digits } => Item::Claim(Claim::hash(self.take_text(digits.into()))?),
            Entry::Comment { bytes } => {
                Item::Comment(Cow::Borrowed(self.take_text(u32::from_le_bytes(bytes) as usize)))
            }
        })
    }
}
