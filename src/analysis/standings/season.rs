//! Many games together: which of them count, the table, and the captures between each pair.

use std::collections::HashSet;

use super::copies::settle_copies;
use super::entry::Entry;
use super::roster::{Roster, Who};
use super::scale::Scale;
use super::status::LeftOut;
use super::table::{PlayerRow, table};
use crate::analysis::captures::{Ledger, Pair};

#[derive(Debug)]
pub(crate) struct Season {
    pub scale: Scale,
    pub players: Vec<PlayerRow>,
    /// All that were given, in their order.
    pub games: Vec<Entry>,
}

impl Season {
    pub fn of(mut games: Vec<Entry>, scale: Scale) -> Self {
        settle_copies(&mut games);
        Self { scale, players: table(&games, &Roster::of(&games), scale), games }
    }

    /// Each two opponents, the flagged first. The games must have been read with their offers.
    pub fn pairs(&self) -> Vec<Pair<Who>> {
        let roster = Roster::of(&self.games);
        let mut ledger = Ledger::default();
        // A choice that is counted twice would pass for twice the evidence.
        let mut seen = HashSet::new();
        let counted = self.games.iter().filter(|game| game.left_out.is_none());
        let undecided = self
            .games
            .iter()
            .filter(|game| game.left_out.as_ref().is_some_and(LeftOut::lacks_only_a_result));
        for game in counted.chain(undecided).filter(|game| seen.insert(game.fingerprint)) {
            ledger.add(game.players().map(|it| Some(roster.number_of(it?))), &game.offers);
        }
        ledger.pairs(|number| roster.0[number].who())
    }
}
