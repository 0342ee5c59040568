//! Taking pieces and players away from a failure for as long as it fails for the same cause.

use super::engine::{Engine, Task};
use super::report::{Breakdown, Cause, Failure, Mistake, Report, Trial};
use crate::conformance::kit::plausible::fair_answer;
use crate::conformance::kit::protocol::Question;
use crate::conformance::kit::state::{State, Step, first_step};
use crate::game::{ColourSet, Rules};

/// Shrinking can get stuck, so it sets out from several of a cause's trials.
const STARTING_POINTS: usize = 4;

/// Shrinks each failure, and merges those that turn out to be cases of another.
pub(super) fn shrink_all(
    engine: &mut dyn Engine,
    report: &mut Report,
) -> Result<(), Box<Breakdown>> {
    let Report { rules, players, trials, failures, .. } = report;
    for index in (0..failures.len()).rev() {
        let Some(plainer) = shrink(engine, *rules, *players, trials, &mut failures[index])? else {
            continue;
        };
        let Some(merged_into) = failures.iter().position(|other| other.mistake.cause == plainer)
        else {
            continue;
        };
        let merged = std::mem::take(&mut failures[index].cases);
        failures[merged_into].cases.extend(merged);
        failures.remove(index);
    }
    failures.sort_by_key(|failure| std::cmp::Reverse(failure.cases.len()));
    Ok(())
}

fn mistake_for<'a>(trial: &'a Trial, cause: &Cause) -> Option<&'a Mistake> {
    trial.mistakes.iter().find(|mistake| mistake.cause == *cause)
}

/// Gives another cause if, from every starting point, the same piece still goes wrong in the same
/// way once what sets this cause apart is taken away.
fn shrink(
    engine: &mut dyn Engine,
    rules: Rules,
    players: Option<ColourSet>,
    trials: &[Trial],
    failure: &mut Failure,
) -> Result<Option<Cause>, Box<Breakdown>> {
    let cause = failure.mistake.cause.clone();
    let first = first_step(rules.options());
    let size = |trial: &Trial| size(&trial.question.state, first);
    let with_mistake = |trial: &Trial| Some((trial.clone(), mistake_for(trial, &cause)?.clone()));
    let mut starts: Vec<_> = trials.iter().filter_map(with_mistake).collect();
    starts.sort_by_key(|(trial, _)| size(trial));
    let mut plainer_causes = Vec::new();
    for (mut best, mut mistake) in starts.into_iter().take(STARTING_POINTS) {
        let (mut candidates, mut plainer) =
            (smaller(&best.question.state, first).into_iter(), None);
        while let Some(state) = candidates.next() {
            if players.is_some_and(|players| players != state.players()) {
                continue;
            }
            let question = Question { state, ..best.question.clone() };
            let Some(expected) = fair_answer(rules, &question) else { continue };
            let task = Task { origin: best.origin, name: best.name.clone(), question, expected };
            let trial = task.put_to(engine, rules)?;
            if let Some(shrunk) = with_mistake(&trial) {
                (best, mistake) = shrunk;
                candidates = smaller(&best.question.state, first).into_iter();
                plainer = None;
            } else {
                let is_alike =
                    |other: &Mistake| (other.cause.code, other.from) == (cause.code, mistake.from);
                plainer =
                    plainer.or(trial.mistakes.into_iter().find(is_alike).map(|other| other.cause));
            }
        }
        plainer_causes.push(plainer);
        if size(&best) < size(&failure.smallest) {
            failure.smallest = best;
            failure.mistake = mistake;
        }
    }
    let all: Option<Vec<_>> = plainer_causes.into_iter().collect();
    Ok(all.and_then(|causes| causes.into_iter().next()))
}

/// `first` is the step of a piece that has not moved yet.
fn size(state: &State, first: Step) -> (usize, usize, Option<u8>) {
    let moved = state.pieces.values().flatten().filter(|&&step| step != 0 && step != first);
    (moved.count(), state.pieces.len(), state.sixes)
}

/// The states that are one step simpler, the boldest first. Some cannot stand.
fn smaller(state: &State, first: Step) -> Vec<State> {
    let mut states = Vec::new();
    let mut add = |change: &dyn Fn(&mut State)| {
        let mut simpler = state.clone();
        change(&mut simpler);
        simpler.pieces.values_mut().for_each(|steps| steps.sort_unstable());
        if simpler != *state && !states.contains(&simpler) {
            states.push(simpler);
        }
    };
    add(&|state| {
        state.sixes = Some(0);
        state.last = Some(None);
        state.hand.iter_mut().for_each(Vec::clear);
    });
    add(&|state| state.before.iter_mut().for_each(|before| *before = None));
    add(&|state| state.tries = Some(0));
    add(&|state| state.timeouts = Some(Default::default()));
    for side in state.pieces.keys() {
        add(&|state| {
            state.boards_mut().for_each(|pieces| drop(pieces.remove(side)));
            state.done.iter_mut().for_each(|done| done.retain(|other| other != side));
            for set in [&mut state.captured, &mut state.out].into_iter().flatten() {
                set.remove(side);
            }
        });
    }
    for (&side, steps) in &state.pieces {
        for (index, &step) in steps.iter().enumerate() {
            let all_there = steps.iter().map(|&other| if other == step { first } else { other });
            add(&|state| drop(state.pieces.insert(side, all_there.clone().collect())));
            add(&|state| state.pieces.entry(side).or_default()[index] = first);
        }
    }
    states
}
