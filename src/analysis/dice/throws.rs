//! One game's rolls, each with the chances that its position offered.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use super::reuse::{Draw, Fingerprint};
use crate::diagnose::{Verdict, verify};
use crate::formats::Source;
use crate::game::{Colour, Game, Place, Roll};
use crate::record::{Item, Statement};
use crate::replay::{self, DiceProof, Observer, Outcome, Problem, Seen, Settings};

/// Every chance is a number of ways out of this many, with one die or two.
pub(super) const WAYS: u8 = 36;

/// Something that a roll did or did not do, with its chance as it stood before the roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Trial {
    /// Out of [`WAYS`].
    pub ways: u8,
    pub is_hit: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Throw {
    pub colour: Colour,
    /// Lower die first. Some records always write it so, and nothing may depend on the order.
    pub roll: Roll,
    /// A capture, an entry and a piece home, as [`offers`] lists them.
    pub needs: [Trial; 3],
    /// The same player's last roll in this game.
    pub own_last: Option<Roll>,
    /// Whether that roll was the same as their roll before it.
    pub is_in_run: bool,
    /// The game's last roll, whoever made it.
    pub table_last: Option<Roll>,
}

/// All that the tests need of one game.
#[derive(Debug)]
pub(crate) struct Throws {
    pub(super) id: Option<String>,
    /// By colour. Exactly the players have one, which may be empty.
    pub(super) names: [Option<String>; 4],
    pub(super) start_position: String,
    pub(super) is_illegal: bool,
    /// Dice or passes are missing, so the rolls that are there may not be a fair sample.
    pub(super) has_gap: bool,
    pub(super) list: ThrowList,
    /// `None` unless a proof shows where its dice came from.
    pub(super) draw: Option<Draw>,
}

impl Throws {
    /// `name` is what results call the game. The error is the verdict on one that is unreadable.
    pub fn read(source: &Source, name: String, settings: &Settings) -> Result<Self, Box<Verdict>> {
        let mut gatherer = Gatherer::default();
        let found = replay::run(source, settings, Some(&mut gatherer));
        let Gatherer { mut list, first_die, dice, events } = gatherer;
        let (Some(tags), Some(start), Outcome::Legal | Outcome::Illegal) =
            (found.tags(), found.start(), found.outcome)
        else {
            return Err(Box::new(verify(source, settings)));
        };
        // The roll came before the illegal move. Without it, a player who overlooks compulsory
        // captures would seem never to have been offered one.
        for fault in &found.faults {
            if let Problem::Refused(refused) = &fault.what
                && let Some(roll) = refused.event.roll()
                && refused.referee.game().turn() == Some(refused.event.colour)
            {
                list.push(refused.referee.game(), roll);
            }
        }
        let is_proven = matches!(found.dice, DiceProof::Matches | DiceProof::Weak);
        let draw = tags.dice_commit.filter(|_| is_proven).map(|commit| Draw {
            game: name,
            series: (commit, tags.dice_seed.clone()),
            numbers: first_die..first_die + (tags.opening.len() + dice) as u64,
            heading: hash_of((&tags.id, &tags.names)),
            events,
        });
        Ok(Self {
            draw,
            id: tags.id.clone(),
            names: tags.names.clone(),
            start_position: start.position(),
            is_illegal: !found.is_legal(),
            has_gap: found.has_gap,
            list,
        })
    }

    /// No rolls yet, and nameless players.
    #[cfg(test)]
    pub(super) fn starting_at(game: &Game) -> Self {
        let players = game.table().players();
        Self {
            id: None,
            names: Colour::ALL.map(|colour| players.contains(colour).then(String::new)),
            start_position: game.position(),
            is_illegal: false,
            has_gap: false,
            list: ThrowList::default(),
            draw: None,
        }
    }
}

/// A game's rolls in order, up to its first fault.
#[derive(Debug, Default)]
pub(super) struct ThrowList(pub Vec<Throw>);

impl ThrowList {
    /// Adds a roll by the player whose turn it is in `game`.
    pub fn push(&mut self, game: &Game, roll: Roll) {
        let Some(colour) = game.turn() else { return };
        let own_last = self.0.iter().rev().find(|throw| throw.colour == colour);
        self.0.push(Throw {
            colour,
            roll: roll.sorted(),
            needs: needs(game, roll.sorted()),
            own_last: own_last.map(|last| last.roll),
            is_in_run: own_last.is_some_and(|last| last.own_last == Some(last.roll)),
            table_last: self.0.last().map(|last| last.roll),
        });
    }
}

#[derive(Default)]
struct Gatherer {
    list: ThrowList,
    first_die: u64,
    /// How many dice the events have, known or not, and past a fault too.
    dice: usize,
    events: Fingerprint,
}

impl Observer for Gatherer {
    fn see(&mut self, seen: &Seen<'_>) {
        match seen.item {
            Item::Statement(Statement::Nonce(first)) => self.first_die = *first,
            Item::Event(event) => {
                self.dice += event.written_roll().map_or(0, |it| it.dice().count())
            }
            _ => {}
        }
        let Some(played) = &seen.played else { return };
        let (game, colour) = (played.before, played.event.colour());
        if !self.events.is_full() && seen.is_certain && self.events.len() + 1 == seen.number {
            let event = played.event.in_full(game, played.play).with_sorted_dice();
            self.events.push(hash_of((colour, event.action)) as u8);
        }
        match played.event.roll() {
            Some(roll) if game.turn() == Some(colour) => self.list.push(game, roll),
            // A roll out of turn that was let stand.
            Some(roll) => {
                let mut game = game.clone();
                game.hand_turn_to(colour);
                self.list.push(&game, roll);
            }
            None => {}
        }
    }
}

fn hash_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// In how many of [`WAYS`] a roll comes up, in either order.
pub(super) fn ways_of(roll: Roll) -> u8 {
    if roll.is_single() {
        6
    } else if is_double(roll) {
        1
    } else {
        2
    }
}

pub(super) fn is_double(roll: Roll) -> bool {
    matches!(roll.faces(), [first, second] if first == second)
}

fn needs(game: &Game, rolled: Roll) -> [Trial; 3] {
    let mut trials = [Trial::default(); 3];
    for roll in rolled.all_like().filter(|&roll| roll == roll.sorted()) {
        for (trial, is_offered) in trials.iter_mut().zip(offers(game, roll)) {
            trial.ways += u8::from(is_offered) * ways_of(roll);
            trial.is_hit |= is_offered && roll == rolled;
        }
    }
    trials
}

/// Whether a roll has a legal move that captures, one that leaves the yard, and one that brings a
/// piece home. What the player then chooses says nothing about the dice.
pub(super) fn offers(game: &Game, roll: Roll) -> [bool; 3] {
    let (mut captures, mut enters, mut comes_home) = (false, false, false);
    for play in game.legal_plays(roll) {
        for found in play.moves() {
            captures |= found.captures.any();
            enters |= found.from == Place::YARD && found.to != Place::YARD;
            // A captor that is sent to the goal counts as a capture alone.
            comes_home |= game.table().is_home(game.destination_of(found))
                && !game.table().is_home(found.from);
        }
    }
    [captures, enters, comes_home]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ways, out of 36, to a capture, an entry and a piece home.
    fn ways(rules: &str, position: &str) -> [u8; 3] {
        let game = Game::from_position(rules.parse().unwrap(), position).unwrap();
        let roll = Roll::all(game.table().options().dice).next().unwrap();
        needs(&game, roll).map(|trial| trial.ways)
    }

    #[test]
    fn a_chance_counts_each_face_once() {
        assert_eq!(ways("nordic", "R:yard,5,6,h3 Y:yard,yard,8,9 turn:R"), [18, 6, 6]);
    }

    #[test]
    fn an_obligation_takes_a_capture_away() {
        let position = "R:yard,yard,yard,5 Y:yard,yard,yard,11 turn:R";
        assert_eq!(ways("nordic", position), [6, 6, 0]);
        assert_eq!(ways("nordic must=enter", position), [0, 6, 0]);
    }

    #[test]
    fn a_third_six_offers_nothing() {
        let position = "R:yard,yard,yard,5 Y:yard,yard,yard,11 turn:R sixes:2";
        assert_eq!(ways("nordic three-sixes=void", position), [0, 0, 0]);
    }

    #[test]
    fn two_dice_reach_a_square_by_either_or_by_their_sum() {
        // Eleven rolls hold a 4, and 1+3, 3+1 and 2+2 add up to it.
        let position = "R:yard,yard,yard,5 Y:yard,yard,yard,9 turn:R";
        assert_eq!(ways("nordic dice=choose", position), [14, 11, 0]);
    }

    #[test]
    fn both_dice_offer_what_either_move_does_and_a_held_six_offers_nothing() {
        // A lone piece must play both dice, so it captures only with 1+3, 3+1 or 2+2, or with 4+6 or
        // 6+4, where another can come out. The captor walks to no goal.
        let position = "R:yard,yard,yard,5 Y:yard,yard,yard,9 turn:R";
        assert_eq!(ways("nigerian", position), [5, 11, 0]);
        assert_eq!(ways("pakistani safe=none", position), [6, 0, 0]);
        // With a six in hand, any other face lets a piece come out.
        assert_eq!(ways("pakistani safe=none", &format!("{position} sixes:1 hand:6")), [6, 30, 0]);
    }

    #[test]
    fn moving_up_the_column_of_board_40_is_not_coming_home() {
        assert_eq!(ways("german", "R:yard,yard,39,h1 Y:yard,yard,yard,22 turn:R")[2], 18);
    }
}
