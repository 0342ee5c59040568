//! Taking pieces and players away from a failure for as long as it fails for the same cause.

use super::plausible::fair_answer;
use super::protocol::Question;
use super::report::{Blame, Breakdown, Cause, Failure, Report, Trial};
use super::run::{Engine, Task};
use super::state::State;
use crate::game::Rules;

/// Shrinking can get stuck, so it sets out from several of a cause's trials.
const STARTING_POINTS: usize = 4;

/// Shrinks each failure, and merges those that turn out to be cases of another.
pub(super) fn shrink_all(
    engine: &mut dyn Engine,
    report: &mut Report,
) -> Result<(), Box<Breakdown>> {
    let Report { rules, trials, failures, .. } = report;
    for index in (0..failures.len()).rev() {
        let Some(plainer) = shrink(engine, *rules, trials, &mut failures[index])? else { continue };
        let Some(heir) = failures.iter().position(|other| other.blame.cause == plainer) else {
            continue;
        };
        let merged = failures[index].blame.cause.clone();
        for trial in trials.iter().filter(|trial| blame_for(trial, &merged).is_some()) {
            failures[heir].count += usize::from(blame_for(trial, &plainer).is_none());
        }
        failures.remove(index);
    }
    failures.sort_by_key(|failure| std::cmp::Reverse(failure.count));
    Ok(())
}

fn blame_for<'a>(trial: &'a Trial, cause: &Cause) -> Option<&'a Blame> {
    trial.blames.iter().find(|blame| blame.cause == *cause)
}

/// Gives another cause if, from every starting point, the same piece still goes wrong in the same
/// way once what sets this cause apart is taken away.
fn shrink(
    engine: &mut dyn Engine,
    rules: Rules,
    trials: &[Trial],
    failure: &mut Failure,
) -> Result<Option<Cause>, Box<Breakdown>> {
    let cause = failure.blame.cause.clone();
    let with_blame = |trial: &Trial| Some((trial.clone(), blame_for(trial, &cause)?.clone()));
    let mut starts: Vec<_> = trials.iter().filter_map(with_blame).collect();
    starts.sort_by_key(|(trial, _)| size(trial));
    let mut plainer_causes = Vec::new();
    for (mut best, mut blame) in starts.into_iter().take(STARTING_POINTS) {
        let (mut candidates, mut plainer) = (smaller(&best.question.state).into_iter(), None);
        while let Some(state) = candidates.next() {
            let question = Question { state, ..best.question.clone() };
            let Some(expected) = fair_answer(rules, &question) else { continue };
            let task = Task { origin: best.origin, name: best.name.clone(), question, expected };
            let trial = task.put_to(engine, rules)?;
            if let Some(shrunk) = with_blame(&trial) {
                (best, blame) = shrunk;
                (candidates, plainer) = (smaller(&best.question.state).into_iter(), None);
            } else {
                let is_alike =
                    |other: &Blame| (other.cause.code, other.from) == (cause.code, blame.from);
                plainer =
                    plainer.or(trial.blames.into_iter().find(is_alike).map(|other| other.cause));
            }
        }
        plainer_causes.push(plainer);
        if size(&best) < size(&failure.smallest) {
            (failure.smallest, failure.blame) = (best, blame);
        }
    }
    let all: Option<Vec<_>> = plainer_causes.into_iter().collect();
    Ok(all.and_then(|causes| causes.into_iter().next()))
}

fn size(trial: &Trial) -> (usize, usize, Option<u8>) {
    let state = &trial.question.state;
    (state.in_play(), state.pieces.len(), state.sixes)
}

/// The states that are one step simpler, the boldest first. Some cannot stand.
fn smaller(state: &State) -> Vec<State> {
    let mut states = Vec::new();
    let mut add = |change: &dyn Fn(&mut State)| {
        let mut simpler = state.clone();
        change(&mut simpler);
        simpler.pieces.values_mut().for_each(|steps| steps.sort_unstable());
        if simpler != *state && !states.contains(&simpler) {
            states.push(simpler);
        }
    };
    add(&|state| (state.sixes, state.last) = (Some(0), Some(None)));
    add(&|state| state.tries = Some(0));
    add(&|state| state.timeouts = Some(Default::default()));
    for side in state.pieces.keys() {
        add(&|state| {
            state.pieces.remove(side);
            state.done.iter_mut().for_each(|done| done.retain(|other| other != side));
            for set in [&mut state.captured, &mut state.out].into_iter().flatten() {
                set.remove(side);
            }
        });
    }
    for (&side, steps) in &state.pieces {
        for (index, &step) in steps.iter().enumerate() {
            let all_there = steps.iter().map(|&other| if other == step { 0 } else { other });
            add(&|state| drop(state.pieces.insert(side, all_there.clone().collect())));
            add(&|state| state.pieces.entry(side).or_default()[index] = 0);
        }
    }
    states
}
