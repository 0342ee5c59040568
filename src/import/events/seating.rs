//! The colour of each of a game's players.

use arrayvec::ArrayVec;

use super::counting::Counting;
use crate::game::{Colour, ColourSet, Place, Rules, Table};
use crate::import::layout::{Numbering, TwoPlayers};
use crate::import::order::{Act, LoggedGame, Turn};
use crate::import::values::Who;

#[derive(Clone, Debug)]
pub(super) struct Seating {
    /// Each who acts or has a seat, with a colour unless the layout has no such seat.
    colours: ArrayVec<(Who, Option<Colour>), { Who::COUNT }>,
    /// Whether a player with only a name was seated by the order of play alone.
    pub is_guessed: bool,
}

impl Seating {
    pub fn of(game: &LoggedGame<'_>, turns: &[Turn], counting: &Counting, rules: Rules) -> Self {
        let mut labels = ArrayVec::<Who, { Who::COUNT }>::new();
        let mut has_come_round = false;
        let mut last = None;
        let mut is_seen = [false; Who::COUNT];
        for turn in turns.iter().filter(|turn| turn.act != Act::Leave) {
            if std::mem::replace(&mut is_seen[turn.who.index()], true) {
                has_come_round = has_come_round || last != Some(turn.who);
            } else {
                labels.push(turn.who);
            }
            last = Some(turn.who);
        }
        // Until the turn has come round, some who have a seat may be yet to roll.
        if !has_come_round {
            let leavers = turns.iter().map(|turn| turn.who).filter(|_| labels.len() == 1);
            let named = game.names.iter().map(|name| name.0).filter(|_| labels.len() == 1);
            let is_alike = |who: &Who| {
                last.is_some_and(|last| {
                    std::mem::discriminant(who) == std::mem::discriminant(&last)
                })
            };
            let waiting: Vec<_> =
                game.seated.iter().copied().chain(named).chain(leavers).filter(is_alike).collect();
            for who in waiting {
                labels.extend(Some(who).filter(|who| !labels.contains(who)));
            }
        }
        let mut seating = Self { colours: ArrayVec::new(), is_guessed: false };
        let lower_of_pair = match labels[..] {
            [Who::Seat(one), Who::Seat(other)] if one.abs_diff(other) == 1 => Some(one.min(other)),
            _ => None,
        };
        for &who in &labels {
            let colour = match who {
                Who::Colour(colour) => Some(colour),
                Who::Seat(seat) => in_seat(counting, seat, lower_of_pair),
                Who::Unseated(_) => by_start(game, turns, who, counting, rules),
            };
            let is_taken = matches!(who, Who::Unseated(_))
                && colour.is_some_and(|it| seating.players().contains(it));
            seating.colours.push((who, colour.filter(|_| !is_taken)));
        }
        seating.seat_the_rest(counting);
        seating
    }

    pub fn colour(&self, who: Who) -> Option<Colour> {
        match who {
            Who::Colour(colour) => Some(colour),
            _ => self.colours.iter().find(|known| known.0 == who)?.1,
        }
    }

    pub fn players(&self) -> ColourSet {
        self.colours.iter().filter_map(|known| known.1).collect()
    }

    /// Each takes the first free seat after the player before, and two sit opposite.
    fn seat_the_rest(&mut self, counting: &Counting) {
        let (seats, count) = (counting.seats.0, self.colours.len());
        let is_opposite = count == 2 && counting.two_players == TwoPlayers::Opposite;
        let stride = if is_opposite { 2 } else { 1 };
        for at in 0..count {
            if !matches!(self.colours[at], (Who::Unseated(_), None)) {
                continue;
            }
            let mut before = (1..count)
                .filter_map(|back| Some((back, self.colours[(at + count - back) % count].1?)));
            let due = before
                .next()
                .map_or(seats.order()[0], |(back, colour)| seats.after(colour, back * stride));
            let taken = self.players();
            self.colours[at].1 =
                (0..4).map(|on| seats.after(due, on)).find(|&it| !taken.contains(it));
            self.is_guessed = true;
        }
    }
}

fn in_seat(counting: &Counting, seat: u8, lower_of_pair: Option<u8>) -> Option<Colour> {
    let index = usize::from(seat.checked_sub(counting.first_seat).filter(|&index| index < 4)?);
    let moves_on =
        counting.two_players == TwoPlayers::Opposite && lower_of_pair.is_some_and(|low| seat > low);
    Some(counting.seats.0.order()[(index + usize::from(moves_on)) % 4])
}

/// Where squares are the same for all, a player's first move shows whose start it is from or to.
fn by_start(
    game: &LoggedGame<'_>,
    turns: &[Turn],
    who: Who,
    counting: &Counting,
    rules: Rules,
) -> Option<Colour> {
    let mut steps =
        turns.iter().filter(|turn| turn.who == who).flat_map(|turn| game.steps_of(turn));
    let first = steps.find(|step| step.to.is_some() && step.to != step.from)?;
    let table = Table::new(rules, counting.seats.0, ColourSet::ALL);
    let starts_here = |&colour: &Colour| {
        let place = |code, is_origin| counting.place(&table, colour, code, is_origin);
        let from =
            first.from.and_then(|code| place(code, true)).filter(|&from| from != Place::YARD);
        from.or_else(|| place(first.to?, false)) == Some(table.start(colour))
    };
    first.owner.or_else(|| {
        Colour::ALL.into_iter().find(starts_here).filter(|_| counting.numbering == Numbering::Board)
    })
}
