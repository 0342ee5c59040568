//! A game's events one after another, each with what it did and the notes that follow it.

use std::sync::LazyLock;

use super::course::{Course, Effect, Made};
use crate::formats::json::Kind;
use crate::game::{Board, Colour, Piece, Place};
use crate::record::{Event, Item, ItemList, Items, Named, PlainEvent, WrittenMove};

#[derive(Clone)]
pub(super) struct Entries<'a> {
    items: Items<'a>,
    effects: &'a [Effect],
    moves: &'a [Made],
    /// Of the last event.
    number: usize,
}

/// One event of the record. From the first fault on, nothing is known but what is written.
pub(super) struct Entry<'a> {
    /// From 1.
    pub number: usize,
    pub event: Event,
    /// `None` from the first fault on.
    pub effect: Option<Effect>,
    /// Empty unless it is certain what the event did.
    pub made: &'a [Made],
    /// The items after the event.
    rest: Items<'a>,
}

impl<'a> Entries<'a> {
    pub fn new(items: &'a ItemList, course: &'a Course) -> Self {
        Self { items: items.iter(), effects: &course.effects, moves: &course.moves, number: 0 }
    }

    /// The notes before the next event.
    pub fn notes(&self) -> LeadingNotes<'a> {
        LeadingNotes(self.items.clone())
    }

    /// Gives `take` up to `most` events in a row that have one die, no notes, and a pass or a move
    /// that did just what is written.
    #[inline(always)]
    pub fn take_usual(&mut self, most: usize, mut take: impl FnMut(PlainEvent, Option<&Made>)) {
        let (effects, moves) = (&mut self.effects, &mut self.moves);
        self.number += self.items.offer_plain(
            most,
            #[inline(always)]
            |event| {
                let Some(effect) = effects.first() else { return false };
                let made = moves.first().filter(|_| effect.moves > 0);
                let is_usual = effect.is_certain
                    && !(effect.is_penalty || effect.has_notes)
                    && effect.moves == u8::from(event.moved.is_some())
                    && event.moved.map(|it| it.capture) == made.map(|it| it.captures.any());
                if is_usual {
                    take(event, made);
                    *moves = &moves[effect.moves.into()..];
                    *effects = &effects[1..];
                }
                is_usual
            },
        );
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        let event = self.items.find_map(|item| item.event())?;
        let effect = self.effects.split_off_first().copied();
        let (made, later) = self.moves.split_at(effect.map_or(0, |effect| effect.moves.into()));
        self.moves = later;
        self.number += 1;
        let made = if effect.is_some_and(|effect| effect.is_certain) { made } else { &[] };
        Some(Entry { number: self.number, event, effect, made, rest: self.items.clone() })
    }
}

/// The items before the next event.
#[derive(Clone)]
pub(super) struct LeadingNotes<'a>(Items<'a>);

impl<'a> Iterator for LeadingNotes<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        self.0.next().filter(|item| item.event().is_none())
    }
}

impl<'a> Entry<'a> {
    /// The comments, claims and statements up to the next event.
    pub fn notes(&self) -> LeadingNotes<'a> {
        LeadingNotes(self.rest.clone())
    }

    pub fn is_certain(&self) -> bool {
        self.effect.is_some_and(|effect| effect.is_certain)
    }

    pub fn kind(&self) -> Kind {
        let is_penalty = self.effect.is_some_and(|it| it.is_penalty && it.is_certain);
        match Kind::of(&self.event) {
            Kind::Move if is_penalty => Kind::Penalty,
            kind => kind,
        }
    }

    /// Each move that is written, with what it did.
    pub fn moves(&self) -> impl Iterator<Item = KnownMove> {
        let known = |(index, &written)| KnownMove { written, made: self.made.get(index).copied() };
        self.event.moves().iter().enumerate().map(move |pair: (usize, _)| known(pair))
    }
}

/// A written move, with as much as is known of it.
#[derive(Clone, Copy)]
pub(super) struct KnownMove {
    pub written: WrittenMove,
    pub made: Option<Made>,
}

impl KnownMove {
    /// Its piece's index among those of its colour.
    pub fn letter(self) -> Option<u8> {
        match self.written.piece {
            Named::Letter(index) => Some(index),
            Named::On(_) => self.made.map(|made| made.piece.index).or(self.written.choice.0),
        }
    }

    /// Its piece's colour, if that is written or known.
    pub fn owner(self) -> Option<Colour> {
        self.written.named_owner().or(self.made.map(|made| made.piece.colour))
    }

    pub const fn written_from(self) -> Option<Place> {
        if let Named::On(place) = self.written.piece { Some(place) } else { None }
    }

    pub fn from(self) -> Option<Place> {
        self.written_from().or(self.made.map(|made| made.from))
    }

    pub fn to(self) -> Option<Place> {
        self.written.to.or(self.made.and_then(|made| made.canonical.to))
    }

    pub fn captures(self) -> impl Iterator<Item = Piece> {
        self.made.into_iter().flat_map(|made| made.captures.iter())
    }
}

pub(super) const fn letter_name(index: u8) -> char {
    (b'a' + index) as char
}

/// A place of any board as it is written, with no allocation.
pub(super) fn place_name(place: Place) -> &'static str {
    static NAMES: LazyLock<[String; 128]> = LazyLock::new(|| {
        let mut names = [const { String::new() }; 128];
        Board::LARGEST
            .places()
            .for_each(|place| place.write_to(&mut names[usize::from(place.code())]));
        names
    });
    &NAMES[usize::from(place.code())]
}
