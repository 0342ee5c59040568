//! A game as it reads if its colours sit in another order.

use super::layout::best_reader;
use crate::formats::{Format, Head, Source};
use crate::game::{ColourSet, Seats};

/// A game that does not say how its colours sit.
pub(super) struct Unseated<'a> {
    /// Its text, parted where a `Seats` tag can go.
    tags: &'a str,
    rest: &'a str,
    pub players: ColourSet,
}

impl<'a> Unseated<'a> {
    /// `None` if it has a `Seats` tag.
    pub fn of(source: &'a Source) -> Option<Self> {
        // Only as LDN do a game's tags have places in its text.
        let as_ldn = Source::from_text(source.text());
        let head = Head::read(&as_ldn, Some(&best_reader(&as_ldn).0.into())).ok()?;
        let end = head.written_tags.last().map_or(0, |tag| tag.span.end);
        let (tags, rest) = source.text().split_at_checked(end)?;
        let players = head.tags.players();
        head.span_of_tag("Seats").is_none().then_some(Self { tags, rest, players })
    }

    /// With the very tag that the user would be told to add.
    pub fn seated(&self, seats: Seats) -> Source {
        let tag = Format::Ldn.tag("Seats", &seats.to_string());
        Source::from_text(format!("{}\n{tag}\n{}", self.tags, self.rest))
    }
}

/// One order for each way of seating these players, other than the usual way.
pub(super) fn other_orders(players: ColourSet) -> Vec<Seats> {
    let mut orders: Vec<Seats> = Vec::new();
    for seats in Seats::all() {
        let is_alike =
            |known: &Seats| players.iter().all(|it| known.seat_of(it) == seats.seat_of(it));
        if !orders.iter().any(is_alike) {
            orders.push(seats);
        }
    }
    orders.retain(|&seats| seats != Seats::default());
    orders
}
