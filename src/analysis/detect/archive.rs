//! The games, and trying a rule set on all of them with little work.

use std::collections::{BTreeSet, HashMap};

use super::layout::{Forms, widest_rules};
use super::parts::Parts;
use super::trial::{self, Failure, Marks, Progress};
use crate::formats::{BareCopy, Source};
use crate::game::{Dice, Overrides, Rules, Track};

/// The memory for copies of games. It holds some thousands of usual length.
const BYTES_FOR_COPIES: usize = 24 << 20;
/// Beginning a replay takes about as long as this many events.
const WORK_OF_A_START: usize = 100;
const BYTES_OF_AN_EVENT: usize = 8;

/// What is replayed for one game under one layout.
enum Reading {
    /// However many tags and comments a game has, they are then read only once.
    Copy(Box<BareCopy>),
    /// There is no room for a copy.
    Original,
    UnreadableTags,
}

pub(super) struct Archive<'a> {
    games: &'a [&'a Source],
    /// The few games that have refuted a rule set. They are tried first.
    counterexamples: BTreeSet<usize>,
    readings: HashMap<(usize, Track, Dice), Reading>,
    /// Of the first game and the counterexamples.
    forms: HashMap<usize, Forms>,
    bytes_left: usize,
    /// About how many events have been replayed.
    pub work: usize,
}

impl<'a> Archive<'a> {
    pub fn new(games: &'a [&'a Source]) -> Self {
        Self {
            games,
            counterexamples: BTreeSet::new(),
            readings: HashMap::new(),
            forms: HashMap::new(),
            bytes_left: BYTES_FOR_COPIES,
            work: 0,
        }
    }

    /// The work of verifying every game once.
    pub fn size(&self) -> usize {
        self.games.iter().map(|source| work_of(source)).sum()
    }

    pub fn forms_of(&mut self, game: usize) -> Forms {
        *self.forms.entry(game).or_insert_with(|| Forms::of(self.games[game]))
    }

    /// At most `most` games, the counterexamples first.
    pub fn sample(&self, most: usize) -> Vec<usize> {
        let others = (0..self.games.len()).filter(|game| !self.counterexamples.contains(game));
        self.counterexamples.iter().copied().chain(others).take(most).collect()
    }

    /// How many events do more than is written, if `verify` finds the game legal.
    pub fn unmarked_in(&mut self, game: usize, rules: Rules) -> Option<usize> {
        let (source, _) = self.source(game, rules).filter(|&(_, is_whole)| is_whole)?;
        let (unmarked, work) = (trial::count_unmarked(source, rules), work_of(source));
        self.work += work;
        unmarked
    }

    /// How many events do more than is written, if `verify` finds every game legal. A failure
    /// whose progress `is_best` is the very first; any other may only be the quickest found.
    pub fn try_rules(
        &mut self,
        rules: Rules,
        marks: Marks,
        is_best: impl Fn(Progress) -> bool,
    ) -> Result<usize, Failure> {
        let counterexamples = self.counterexamples.clone();
        let known = counterexamples.into_iter().find_map(|game| self.failure(game, rules, marks));
        let end = match known {
            Some(failure) if !is_best(failure.progress) => return Err(failure),
            Some(ref failure) => failure.progress.game,
            None => self.games.len(),
        };
        let mut total = 0;
        for game in 0..end {
            match self.unmarked_in(game, rules) {
                Some(count) if count == 0 || marks == Marks::MayBeMissing => total += count,
                _ => {
                    self.counterexamples.insert(game);
                    let failure = self.failure(game, rules, marks);
                    return Err(
                        failure.unwrap_or_else(|| Failure::at(game, None, Parts::default()))
                    );
                }
            }
        }
        known.map_or(Ok(total), Err)
    }

    fn failure(&mut self, game: usize, rules: Rules, marks: Marks) -> Option<Failure> {
        if let Some(suspects) = self.forms_of(game).lack_in(rules.options()) {
            return Some(Failure::at(game, None, suspects));
        }
        let Some((source, is_whole)) = self.source(game, rules) else {
            return Some(Failure::at(game, None, Parts::default()));
        };
        let (outcome, work) = trial::trace(game, source, rules, marks);
        self.work += work;
        match outcome {
            Ok(_) if is_whole => None,
            Ok(events) => Some(Failure::at(game, Some(events), Parts::default())),
            Err(failure) => Some(failure),
        }
    }

    /// What to replay, and whether that is all of the game. `None` if its tags cannot be read.
    fn source(&mut self, game: usize, rules: Rules) -> Option<(&Source, bool)> {
        let (options, original) = (rules.options(), self.games[game]);
        // Who plays, and what a move's numbers mean, can depend on `partner`.
        if options.allows_partner_moves() {
            return Some((original, true));
        }
        let key =
            (game, options.board, if options.dice == Dice::One { Dice::One } else { Dice::Both });
        if self.bytes_left > 0 && !self.readings.contains_key(&key) {
            let reading = self.read(original, &widest_rules(options).into());
            self.readings.insert(key, reading);
        }
        match self.readings.get(&key) {
            Some(Reading::Copy(copy)) => Some((&copy.source, copy.is_whole)),
            Some(Reading::Original) | None => Some((original, true)),
            Some(Reading::UnreadableTags) => None,
        }
    }

    fn read(&mut self, original: &Source, layout: &Overrides) -> Reading {
        match original.bare_copy(layout, self.bytes_left) {
            Ok(Some(copy)) => {
                let bytes = size_of::<BareCopy>() + copy.source.bytes();
                self.bytes_left = self.bytes_left.saturating_sub(bytes);
                Reading::Copy(Box::new(copy))
            }
            Ok(None) => Reading::Original,
            Err(_) => Reading::UnreadableTags,
        }
    }
}

fn work_of(source: &Source) -> usize {
    WORK_OF_A_START + source.bytes() / BYTES_OF_AN_EVENT
}
