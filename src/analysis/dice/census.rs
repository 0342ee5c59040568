//! The rolls of many games, gathered by player.

use std::collections::BTreeMap;

use serde::Serialize;

use super::assessment::{Assessment, Fairness};
use super::copies::Copies;
use super::reuse::{Draws, SharedDice};
use super::tally::Tally;
use super::throws::{Throw, Throws};
use crate::game::Colour;

/// The part of the allowance for everyone's rolls together. The players divide the rest equally.
const POOLED_SHARE: f64 = 0.5;

/// A player, who is the same from game to game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Player {
    Named(String),
    Nameless(Colour),
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct GameCounts {
    /// Every game given, those below included.
    pub total: usize,
    pub illegal: usize,
    pub repeated: usize,
    pub unreadable: usize,
    /// Left out, as dice or passes are missing from them.
    pub with_gaps: usize,
    /// They drew dice from a secret that an earlier game had drawn.
    pub reusing_dice: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Census {
    pub games: GameCounts,
    pooled: Rolls,
    players: BTreeMap<Player, Rolls>,
    copies: Copies,
    draws: Draws,
}

/// Leaving out short games that are equal only by chance would bias the rest, and counting a true
/// copy would too. So both readings are kept, and a flag must hold under both.
#[derive(Debug, Default)]
struct Rolls {
    distinct: Tally,
    /// Also the rolls that may or may not be copies. `None` until there is one.
    with_doubtful: Option<Box<Tally>>,
}

impl Rolls {
    fn add(&mut self, throw: &Throw, is_doubtful: bool) {
        if is_doubtful {
            self.with_doubtful.get_or_insert_with(|| Box::new(self.distinct.clone()));
        } else {
            self.distinct.add(throw);
        }
        if let Some(tally) = &mut self.with_doubtful {
            tally.add(throw);
        }
    }

    fn assess(&self, share: f64) -> Assessment {
        Assessment::of(&self.distinct, self.with_doubtful.as_deref(), share)
    }
}

impl Census {
    pub fn add(&mut self, game: &Throws) {
        self.games.total += 1;
        self.games.reusing_dice +=
            usize::from(game.draw.as_ref().is_some_and(|it| self.draws.admit(it)));
        if game.has_gap {
            self.games.with_gaps += 1;
            return;
        }
        let overlap = self.copies.admit(game);
        self.games.illegal += usize::from(game.is_illegal);
        self.games.repeated += usize::from(overlap.rolls > 0);
        let skipped = if overlap.is_certain { overlap.rolls } else { 0 };
        if skipped == game.list.0.len() {
            return;
        }
        for (colour, name) in Colour::ALL.into_iter().zip(&game.names) {
            let player = match name.as_deref().map(str::trim) {
                None => continue,
                Some("") => Player::Nameless(colour),
                Some(name) => Player::Named(name.to_owned()),
            };
            let own = self.players.entry(player).or_default();
            let throws = game.list.0.iter().enumerate().skip(skipped);
            for (index, throw) in throws.filter(|(_, throw)| throw.colour == colour) {
                own.add(throw, index < overlap.rolls);
                self.pooled.add(throw, index < overlap.rolls);
            }
        }
    }

    pub const fn add_unreadable(&mut self) {
        self.games.total += 1;
        self.games.unreadable += 1;
    }

    /// The first pairs of games that drew the same dice.
    pub fn shared_dice(&self) -> &[SharedDice] {
        &self.draws.shared
    }

    pub fn player_count(&self) -> usize {
        self.players.len()
    }

    /// Everyone's rolls together.
    pub fn pooled(&self) -> Assessment {
        self.pooled.assess(POOLED_SHARE)
    }

    /// In the order of their names, then the nameless by colour.
    pub fn players(&self) -> impl Iterator<Item = (&Player, Assessment)> {
        let share = (1.0 - POOLED_SHARE) / self.players.len() as f64;
        self.players.iter().map(move |(player, rolls)| (player, rolls.assess(share)))
    }

    /// The answer over all the tests. Dice that are dealt twice are unfair, however they fall.
    pub fn fairness(&self) -> Fairness {
        if self.games.reusing_dice > 0
            || self.players().any(|(_, player)| player.fairness() == Fairness::LooksUnfair)
        {
            Fairness::LooksUnfair
        } else {
            self.pooled().fairness()
        }
    }
}
