//! Finding the rules that an engine's answers fit better than those it was asked to play.

use super::engine::Engine;
use super::reply::Reply;
use super::report::Trial;
use crate::conformance::kit::oracle;
use crate::conformance::kit::plausible::fair_answer;
use crate::conformance::kit::protocol::{Ask, Faces, Question};
use crate::conformance::kit::state::{ColourName, State};
use crate::game::{ColourSet, Dice, Game, HOUSE_RULES, Options, Preset, Roll, Rules};

/// Each candidate is tried on this many of the failures, and only the best on every trial.
const SAMPLE: usize = 40;
const FINALISTS: usize = 8;
/// One for each colour. With more, any fault in capturing could be passed off as safe squares.
pub(super) const MOST_NEW_SQUARES: usize = 4;

/// An engine with another number of pieces or dice can answer nothing, so its answers give no clue.
/// This finds the numbers with which it can play a first roll, if they are not those asked for.
pub(super) fn other_equipment(
    engine: &mut dyn Engine,
    asked: Rules,
    players: Option<ColourSet>,
) -> Option<Rules> {
    let players: Vec<_> = players.unwrap_or(ColourSet::ALL).iter().collect();
    let can_play = |rules: &Rules| {
        let options = rules.options();
        let Ok(game) = Game::new(*rules, &players) else { return false };
        let roll = Roll::all(options.dice).last().map(Faces);
        let question = Question {
            ask: Ask::Roll,
            state: State::of(&game),
            player: ColourName(players[0]),
            roll,
        };
        let Ok(Reply::Answer(mut got)) = engine.ask(*rules, &question) else { return false };
        got.states_mut()
            .flat_map(|state| state.pieces.values())
            .all(|steps| steps.len() == usize::from(options.pieces))
    };
    let others = [Dice::One, Dice::Choose].into_iter().flat_map(|dice| {
        (1..=4).filter_map(move |pieces| asked.with(Options { dice, pieces, ..*asked.options() }))
    });
    [asked].into_iter().chain(others).find(can_play).filter(|&found| found != asked)
}

/// Climbs `from` some rules, a change at a time, while more answers come right. At most
/// `new_squares` are made safe by number.
pub(super) fn closest(
    asked: Rules,
    from: Rules,
    new_squares: usize,
    trials: &[Trial],
) -> Option<Rules> {
    let is_modest = |rules: &Rules| {
        let squares = rules.options().safe.squares();
        squares.filter(|&square| !asked.options().safe.has(square)).count() <= new_squares
    };
    let score = |rules: Rules| trials.iter().filter(|trial| fits(rules, trial)).count();
    let (mut best, mut best_score) = (from, score(from));
    loop {
        let wrong: Vec<_> = trials.iter().filter(|trial| !fits(best, trial)).collect();
        let sample = || wrong.iter().step_by(wrong.len() / SAMPLE + 1);
        let mut ranked: Vec<_> = neighbours(best)
            .filter(is_modest)
            .map(|rules| (sample().filter(|trial| fits(rules, trial)).count(), rules))
            .filter(|&(mended, rules)| mended > 0 && !is_far_off(rules, best, trials))
            .collect();
        ranked.sort_by_key(|&(mended, _)| std::cmp::Reverse(mended));
        let finalists = ranked.iter().take(FINALISTS).map(|&(_, rules)| (score(rules), rules));
        match finalists.rev().max_by_key(|finalist| finalist.0) {
            Some((found, rules)) if found > best_score => {
                best = rules;
                best_score = found;
            }
            _ => break,
        }
    }
    (best != from).then(|| by_nearest_preset(best))
}

/// How many of the failed trials got the answer that these rules give.
pub(super) fn explained(rules: Rules, trials: &[Trial]) -> usize {
    let failed = trials.iter().filter(|trial| trial.has_failed());
    failed.filter(|trial| matches!(trial.got, Reply::Answer(_)) && fits(rules, trial)).count()
}

/// Whether no answer contradicts these rules. Questions that cannot arise under them say nothing.
pub(super) fn is_consistent(rules: Rules, trials: &[Trial]) -> bool {
    trials.iter().all(|trial| fits(rules, trial) || fair_answer(rules, &trial.question).is_none())
}

fn fits(rules: Rules, trial: &Trial) -> bool {
    match (&trial.got, oracle::answer(rules, &trial.question)) {
        (Reply::Skip(_), _) | (Reply::Error(_), Err(_)) => true,
        (Reply::Answer(got), Ok(expected)) => expected.agrees_with(got),
        _ => false,
    }
}

/// A quick look that keeps rules which mend a little and break a lot from crowding the finalists.
fn is_far_off(rules: Rules, best: Rules, trials: &[Trial]) -> bool {
    let sample = || trials.iter().step_by(trials.len() / SAMPLE + 1);
    let count = |rules| sample().filter(|trial| fits(rules, trial)).count();
    count(rules) + SAMPLE / 8 < count(best)
}

/// Every single change, with the squares made safe or unsafe singly or in fours, and the presets.
fn neighbours(rules: Rules) -> impl Iterator<Item = Rules> {
    let options = *rules.options();
    let (track, quarter) = (options.board.track_len(), options.board.track_len() / 4);
    let toggled = move |squares: &[u8]| Options {
        safe: squares.iter().fold(options.safe, |set, &square| set.toggled(square)),
        ..options
    };
    let fours = (1..=quarter).map(move |first| toggled(&[0, 1, 2, 3].map(|n| first + n * quarter)));
    let changes = HOUSE_RULES.iter().flat_map(move |rule| rule.alternatives(&options));
    let all = changes.chain(fours).chain((1..=track).map(move |one| toggled(&[one])));
    let singles = all.clone().filter_map(move |other| rules.with(other));
    let doubles = all.flat_map(move |other| with_companion(rules, other));
    singles.chain(Preset::all().map(Rules::of)).chain(doubles)
}

/// A change together with a second one that cannot be found before it or after it: one that lifts
/// its clash, or one that has an effect only since it was made.
fn with_companion(rules: Rules, changed: Options) -> Vec<Rules> {
    let companions: Vec<_> = match Rules::new(rules.preset(), changed) {
        Err(refusal) => refusal.options().to_vec(),
        Ok(_) => (HOUSE_RULES.iter().copied())
            .filter(|rule| rule.has_effect(&changed) && !rule.has_effect(rules.options()))
            .collect(),
    };
    let both = companions.into_iter().flat_map(|rule| rule.alternatives(&changed));
    both.filter(|both| both != rules.options()).filter_map(|both| rules.with(both)).collect()
}

/// The same options on the preset that needs the fewest overrides, its own if that is as good.
fn by_nearest_preset(rules: Rules) -> Rules {
    let others = Preset::all().filter_map(|preset| Rules::of(preset).with(*rules.options()));
    let others = others.filter(|other| rules.needs_version_2() || !other.needs_version_2());
    [rules].into_iter().chain(others).min_by_key(|same| same.overrides().count()).unwrap_or(rules)
}
