//! When no rules fit all the games: rules that fit many of them.

use std::borrow::Cow;

use super::answers;
use super::archive::Archive;
use super::search::search;
use super::seats::{Unseated, other_orders};
use super::trial::{self, Marks};
use crate::diagnose::verify;
use crate::formats::Source;
use crate::game::{Code, Rules, Seats};

/// The rules are chosen on so many games, and only these are tried with other seats.
const GAMES_SAMPLED: usize = 200;
/// How often the rules are searched anew to take in one more game.
const MOST_SEARCHES: usize = 8;
/// How often it starts afresh from a game that is left over, while most are.
const MOST_FRESH_STARTS: usize = 2;

/// How the games fare under one rule set. Games are given by their index.
pub(crate) struct Partial {
    pub rules: Rules,
    /// How many are legal as they are written.
    pub legal: usize,
    /// Those that are legal once they have a `Seats` tag.
    pub reseated: Vec<(usize, Seats)>,
    pub rest: Vec<usize>,
    /// The first fault of each of the rest, if they are several and it is the same.
    pub shared_fault: Option<Code>,
}

/// The best that grows from some guesses, or `None` if that fits no game. `work_limit` is for each
/// search.
pub(super) fn best(games: &[&Source], guesses: &[Rules], work_limit: usize) -> Option<Partial> {
    let sample = &games[..games.len().min(GAMES_SAMPLED)];
    let tried = guesses.iter().map(|&rules| Partial::of(sample, rules));
    let mut best = tried.min_by_key(|partial| partial.rest.len())?.grown(sample, work_limit);
    let mut left_over = best.rest.clone();
    for _ in 0..MOST_FRESH_STARTS {
        if 2 * best.rest.len() <= sample.len() {
            break;
        }
        let Some(game) = left_over.pop() else { break };
        let Some(rules) = simplest(&[sample[game]], work_limit) else { continue };
        let other = Partial::of(sample, rules).grown(sample, work_limit);
        left_over.retain(|game| other.rest.contains(game));
        if other.rest.len() < best.rest.len() {
            best = other;
        }
    }
    let mut partial = Partial::of(games, best.rules);
    partial.shared_fault = partial.shared_fault(games);
    (partial.rest.len() < games.len()).then_some(partial)
}

fn simplest(games: &[&Source], work_limit: usize) -> Option<Rules> {
    answers::simplest(&search(&mut Archive::new(games), Marks::MayBeMissing, work_limit).solutions)
}

impl Partial {
    fn of(games: &[&Source], rules: Rules) -> Self {
        let is_legal = |source: &Source| trial::count_unmarked(source, rules).is_some();
        let seats_for = |source| {
            let game = Unseated::of(source)?;
            other_orders(game.players).into_iter().find(|&seats| is_legal(&game.seated(seats)))
        };
        let mut partial =
            Self { rules, legal: 0, reseated: Vec::new(), rest: Vec::new(), shared_fault: None };
        for (index, &source) in games.iter().enumerate() {
            if is_legal(source) {
                partial.legal += 1;
            } else if index < GAMES_SAMPLED
                && let Some(seats) = seats_for(source)
            {
                partial.reseated.push((index, seats));
            } else {
                partial.rest.push(index);
            }
        }
        partial
    }

    /// Takes in the rest one by one, where some rules fit it together with those that fit so far.
    fn grown(mut self, games: &[&Source], work_limit: usize) -> Self {
        let mut next = 0;
        for _ in 0..MOST_SEARCHES {
            let Some(&game) = self.rest.iter().find(|&&game| game >= next) else { break };
            next = game + 1;
            let fitting = self.fitting(games);
            let together: Vec<_> =
                [games[game]].into_iter().chain(fitting.iter().map(Cow::as_ref)).collect();
            if let Some(rules) = simplest(&together, work_limit) {
                self = Self::of(games, rules);
            }
        }
        self
    }

    /// The games that fit, each with the seats that it needs.
    fn fitting<'a>(&self, games: &[&'a Source]) -> Vec<Cow<'a, Source>> {
        let seated = |index: usize| {
            let &(_, seats) = self.reseated.iter().find(|reseated| reseated.0 == index)?;
            Some(Cow::Owned(Unseated::of(games[index])?.seated(seats)))
        };
        let fitting = (0..games.len()).filter(|index| !self.rest.contains(index));
        fitting.map(|index| seated(index).unwrap_or(Cow::Borrowed(games[index]))).collect()
    }

    fn shared_fault(&self, games: &[&Source]) -> Option<Code> {
        let fault_of = |&game: &usize| {
            verify(games[game], &trial::settings(self.rules)).faults().first().map(|it| it.kind())
        };
        let mut faults = self.rest.iter().map(fault_of);
        let first = faults.next().filter(|_| self.rest.len() > 1)?;
        first.filter(|_| faults.all(|fault| fault == first))
    }
}
