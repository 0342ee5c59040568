//! The offers of many games, gathered for each pair of opponents.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::evidence::{Class, Count, SeasonOffer, despite_habits, of_classes};
use super::offer::Offer;

/// The chance that honest play gets any flag at all. The pairs that can be tested divide it equally.
const FALSE_ALARMS: f64 = 0.01;
/// Each of a pair needs offers from the other in this many games, and from others in as many.
const FEWEST_GAMES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sparing {
    /// Each spares the other, beyond chance and the habits that are allowed for.
    Flagged,
    NoSign,
    /// They would not be flagged even if they had never captured each other.
    TooFew,
}

impl Sparing {
    pub const fn code(self) -> &'static str {
        match self {
            Self::Flagged => "flagged",
            Self::NoSign => "no-sign",
            Self::TooFew => "too-few",
        }
    }
}

/// One player's captures of the other player in a pair, and of everyone else.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Side<P> {
    #[serde(flatten)]
    pub player: P,
    #[serde(flatten)]
    pub opponent: Count,
    pub others: Count,
}

#[derive(Clone, Debug)]
pub(crate) struct Pair<P> {
    pub sides: [Side<P>; 2],
    pub sparing: Sparing,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    count: Count,
    /// How many games had an offer, and the last of them.
    games: usize,
    last_game: Option<usize>,
}

impl Tally {
    fn add(&mut self, one: &SeasonOffer) {
        self.count.add(&one.offer);
        self.games += usize::from(self.last_game.replace(one.game) != Some(one.game));
    }
}

/// All that one player was offered.
#[derive(Debug, Default)]
struct PlayerOffers {
    offers: Vec<SeasonOffer>,
    total: Count,
    by_opponent: BTreeMap<usize, Tally>,
}

impl PlayerOffers {
    fn against(&self, opponent: usize) -> Class {
        let count = self.by_opponent.get(&opponent).map(|it| it.count).unwrap_or_default();
        Class { opponent: count, others: self.total.without(count) }
    }

    fn has_enough_games(&self, opponent: usize) -> bool {
        let is_enough = |tally: &Tally| tally.games >= FEWEST_GAMES;
        let mut games = BTreeSet::new();
        let mut others = self.offers.iter().filter(|one| one.opponent != opponent);
        self.by_opponent.get(&opponent).is_some_and(is_enough)
            && others.any(|one| games.insert(one.game) && games.len() >= FEWEST_GAMES)
    }
}

/// Players are known by numbers.
#[derive(Debug, Default)]
pub(crate) struct Ledger {
    games: usize,
    by_player: BTreeMap<usize, PlayerOffers>,
}

impl Ledger {
    /// Adds one game. `players` are by colour.
    pub fn add(&mut self, players: [Option<usize>; 4], offers: &[Offer]) {
        for &offer in offers {
            let [chooser, victim] = [offer.chooser, offer.victim].map(|it| players[it.index()]);
            let (Some(chooser), Some(opponent)) = (chooser, victim) else { continue };
            let one = SeasonOffer { game: self.games, opponent, offer };
            self.by_player.entry(opponent).or_default();
            let offered = self.by_player.entry(chooser).or_default();
            offered.total.add(&offer);
            offered.by_opponent.entry(opponent).or_default().add(&one);
            offered.offers.push(one);
        }
        self.games += 1;
    }

    /// Each two players of whom either was offered a piece of the other's, the flagged first.
    pub fn pairs<P>(&self, player: impl Fn(usize) -> P) -> Vec<Pair<P>> {
        let mut all = BTreeSet::new();
        for (&one, offered) in &self.by_player {
            all.extend(offered.by_opponent.keys().map(|&other| [one.min(other), one.max(other)]));
        }
        let tested = all.iter().filter(|&&pair| self.both(pair, PlayerOffers::has_enough_games));
        let needed = (tested.count() as f64 / FALSE_ALARMS).ln();
        let side = |own: usize, other: usize| {
            let Class { opponent, others } = self.by_player[&own].against(other);
            Side { player: player(own), opponent, others }
        };
        let pair = |[one, other]: [usize; 2]| Pair {
            sides: [side(one, other), side(other, one)],
            sparing: self.judge([one, other], needed),
        };
        let mut pairs: Vec<_> = all.into_iter().map(pair).collect();
        pairs.sort_by_key(|pair| pair.sparing != Sparing::Flagged);
        pairs
    }

    /// Each of the two must show the evidence that is `needed`, on their own.
    fn judge(&self, pair: [usize; 2], needed: f64) -> Sparing {
        let could_show = |offered: &PlayerOffers, other| {
            let mut class = offered.against(other);
            class.opponent.taken = 0;
            offered.has_enough_games(other) && of_classes(&[class]) >= needed
        };
        let shows = |offered: &PlayerOffers, other| {
            of_classes(&[offered.against(other)]) >= needed
                && despite_habits(&offered.offers, other) >= needed
        };
        if !self.both(pair, could_show) {
            Sparing::TooFew
        } else if self.both(pair, shows) {
            Sparing::Flagged
        } else {
            Sparing::NoSign
        }
    }

    /// Whether something holds for each player's offers against the other.
    fn both(&self, [one, other]: [usize; 2], holds: impl Fn(&PlayerOffers, usize) -> bool) -> bool {
        holds(&self.by_player[&one], other) && holds(&self.by_player[&other], one)
    }
}
