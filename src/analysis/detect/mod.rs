//! Which rules were played: the simplest rule sets under which some games are all legal.
//!
//! A rule set that fails is asked why (`suspects`), and only the options that can be to blame are
//! changed (`search`). No other change could help, so a search that runs out of candidates
//! proves that no rules fit.

mod answers;
mod archive;
mod layout;
mod partial;
mod parts;
mod queue;
mod routes;
mod search;
mod seats;
mod suspects;
mod trial;
mod untraced;

pub(crate) use answers::Answer;
#[cfg(feature = "render")]
pub(crate) use answers::GAMES_PROBED;
pub(crate) use partial::Partial;

use std::cmp::Reverse;

use crate::diagnose::{Outcome, Settings, Verdict, verify};
use crate::formats::{RulesFrom, Source};
use crate::game::{Rules, Seats};
use crate::sorting::SortOn;
use archive::Archive;
use layout::{is_readable, why_unreadable};
use search::{SearchResult, search};
use seats::{Unseated, other_orders};
use trial::Marks;

/// The work after which a search gives up, counted in replayed events: a few seconds' worth.
const WORK_LIMIT: usize = 50_000_000;
/// The searches that follow a failed one get so many times less: for one order of seats, and for
/// rules that fit one more game.
const SHARE_OF_AN_ORDER: usize = 500;
const SHARE_OF_A_GAME: usize = 25;
/// How many of the orders that suit one game are tried on all.
const MOST_ORDERS: usize = 3;

pub(crate) enum Detection {
    /// Never empty, and the simplest first.
    Fits {
        answers: Vec<Answer>,
        /// Whether the search ran to its end. If not, as simple an answer may be missing.
        is_complete: bool,
        /// The order that the games with no `Seats` tag need, if it is not the usual one.
        seats: Option<Seats>,
    },
    NoFit(Box<NoFit>),
    /// The games that no rules make readable, by index.
    Unreadable(Vec<(usize, Verdict)>),
}

/// The furthest that any rule set got through the games, taken in order.
pub(crate) struct NoFit {
    /// The index of the game at which it stopped.
    pub game: usize,
    pub best_try: Rules,
    pub verdict: Verdict,
    /// Whether every rule set is ruled out. If not, the search gave up.
    pub is_proved: bool,
    /// Rules that fit this game, though not the games before it.
    pub alone: Option<Rules>,
    /// Rules that could not be judged, as a short form fits several moves under them.
    pub unclear: Option<Rules>,
    /// Rules that fit some of the games, if there are several.
    pub partial: Option<Partial>,
}

/// The records' own `Rules` tags play no part, and a referee's rulings are accepted.
pub(crate) fn detect(games: &[&Source]) -> Detection {
    detect_within(games, WORK_LIMIT)
}

fn detect_within(games: &[&Source], work_limit: usize) -> Detection {
    let refused = |(index, source): (usize, &&Source)| Some((index, why_unreadable(source)?));
    let unreadable: Vec<_> = games.iter().enumerate().filter_map(refused).collect();
    if !unreadable.is_empty() {
        return Detection::Unreadable(unreadable);
    }
    let found = match fit(games, None, work_limit) {
        Ok(fits) => return fits,
        Err(found) => found,
    };
    let mut guesses = vec![found.best_try];
    for (seats, rules) in likely_orders(games, &found, work_limit / SHARE_OF_AN_ORDER) {
        let reseated = |&game: &&Source| {
            Unseated::of(game).map_or_else(|| game.clone(), |it| it.seated(seats))
        };
        let games: Vec<_> = games.iter().map(reseated).collect();
        match fit(&games.iter().collect::<Vec<_>>(), Some(seats), work_limit) {
            Ok(fits) => return fits,
            Err(found) => guesses.extend([rules, found.best_try]),
        }
    }
    explain(games, &found, &guesses, work_limit)
}

fn fit(
    games: &[&Source],
    seats: Option<Seats>,
    work_limit: usize,
) -> Result<Detection, Box<SearchResult>> {
    let mut archive = Archive::new(games);
    let mut found = search(&mut archive, Marks::MayBeMissing, work_limit);
    if found.solutions.is_empty() {
        return Err(Box::new(found));
    }
    if found.solutions.iter().all(|solution| solution.unmarked > 0) {
        // These add to what is written. Longer rules may take the records at their word.
        let literal = search(&mut archive, Marks::Complete, work_limit);
        found.solutions.extend(literal.solutions);
    }
    let answers = answers::choose(found.solutions, &mut archive);
    Ok(Detection::Fits { answers, is_complete: found.is_complete, seats })
}

/// The orders of seats under which some rules get further in the game that stopped the search, each
/// with those rules. The likeliest come first.
fn likely_orders(
    games: &[&Source],
    found: &SearchResult,
    work_limit: usize,
) -> Vec<(Seats, Rules)> {
    let stop = found.furthest.unwrap_or_default();
    let Some(game) = Unseated::of(games[stop.game]) else { return Vec::new() };
    let try_order = |seats| {
        let found =
            search(&mut Archive::new(&[&game.seated(seats)]), Marks::MayBeMissing, work_limit);
        let (events, rules) = match answers::simplest(&found.solutions) {
            Some(rules) => (usize::MAX, rules),
            None => (found.furthest?.events?, found.best_try),
        };
        (Some(events) > stop.events).then_some((events, seats, rules))
    };
    let mut orders: Vec<_> = other_orders(game.players).into_iter().filter_map(try_order).collect();
    orders.sort_on(|&(events, _, rules)| (Reverse(events), rules.overrides().count()));
    orders.into_iter().take(MOST_ORDERS).map(|(_, seats, rules)| (seats, rules)).collect()
}

fn explain(
    games: &[&Source],
    found: &SearchResult,
    guesses: &[Rules],
    work_limit: usize,
) -> Detection {
    let (game, best_try) = (found.furthest.unwrap_or_default().game, found.best_try);
    // Where an unclear record explains as much as a broken rule does, no player is to blame.
    if let Some((game, rules)) = found.unclear
        && rules.overrides().count() <= best_try.overrides().count()
    {
        return Detection::Unreadable(vec![(game, verdict_under(games[game], rules))]);
    }
    let mut archive = Archive::new(&games[game..=game]);
    let again = (game > 0).then(|| search(&mut archive, Marks::MayBeMissing, work_limit));
    let alone = again.as_ref().unwrap_or(found);
    if alone.solutions.is_empty() && alone.is_complete {
        // A place that is off this board is on another, so the rules are wrong and not the text.
        let verdict = verdict_under(games[game], alone.best_try);
        if verdict.outcome() == Outcome::Unreadable && is_readable(games[game], alone.best_try) {
            return Detection::Unreadable(vec![(game, verdict)]);
        }
    }
    Detection::NoFit(Box::new(NoFit {
        game,
        best_try,
        verdict: verdict_under(games[game], best_try),
        is_proved: found.is_complete,
        alone: answers::simplest(&alone.solutions),
        unclear: found.unclear.map(|(_, rules)| rules),
        partial: (games.len() > 1)
            .then(|| partial::best(games, guesses, work_limit / SHARE_OF_A_GAME))
            .flatten(),
    }))
}

fn verdict_under(source: &Source, rules: Rules) -> Verdict {
    let mut verdict = verify(source, &Settings { skip_hints: false, ..trial::settings(rules) });
    // Or its report would speak of a `--rules` that nobody gave.
    verdict.tags.iter_mut().for_each(|(_, from)| *from = RulesFrom::Record);
    verdict
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_is_cut_short_claims_no_proof() {
        let source = Source::from_text("R1:yard-1 Y2:yard-27 R3:1-4 Y4:27-33\n");
        let proves = |work_limit| match detect_within(&[&source], work_limit) {
            Detection::NoFit(no_fit) => no_fit.is_proved,
            _ => panic!("a 4 never moves six squares"),
        };
        assert!(proves(WORK_LIMIT));
        assert!(!proves(1));
    }

    #[test]
    fn a_miscount_is_proved_with_little_work_however_often_a_claim_is_repeated() {
        let claims = "result:* ".repeat(5_000);
        let source = Source::from_text(format!("R6:yard-1 R2:1-3 Y1:- {claims} R4:3-9\n"));
        let games = [&source];
        let mut archive = Archive::new(&games);
        assert!(search(&mut archive, Marks::MayBeMissing, WORK_LIMIT).is_complete);
        assert!(archive.work < 2_000_000, "{}", archive.work);
    }

    #[test]
    fn tags_are_not_read_again_for_each_trial() {
        let allocations = |tags: usize| {
            let tags: String = (0..tags).map(|tag| format!("[Extra{tag} \"x\"]\n")).collect();
            let source = Source::from_text(tags + "R6:yard-1 R2:1-3 Y6:yard-27 Y1:27-28\n");
            let count = |work: &dyn Fn()| allocation_counter::measure(work).count_total;
            (count(&|| drop(source.verify())), count(&|| drop(detect(&[&source]))))
        };
        let (plain, tagged) = (allocations(0), allocations(990));
        let readings = (tagged.1 - plain.1) / (tagged.0 - plain.0);
        // Once to see that it is readable, and once for each layout.
        let layouts = layout::layouts(Rules::default().options()).len();
        assert!(readings <= 1 + layouts as u64, "{readings}");
    }

    #[test]
    fn comments_are_not_held_to_refuse_a_game() {
        let too_long = "x".repeat(100_000);
        let source =
            Source::from_text(format!("R6:yard-1 Y1:- {} {{{too_long}}}\n", "{}".repeat(20_000)));
        let held = allocation_counter::measure(|| {
            assert!(matches!(detect(&[&source]), Detection::Unreadable(_)));
        });
        assert!(held.bytes_max < 20_000, "{}", held.bytes_max);
    }
}
