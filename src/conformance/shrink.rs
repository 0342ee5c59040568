//! Taking pieces and players away from a failure for as long as it fails for the same cause.

use super::plausible::fair_answer;
use super::protocol::Question;
use super::report::{Blame, Breakdown, Failure, Trial};
use super::run::{Engine, Task};
use super::state::State;
use crate::game::Rules;

/// Shrinking can get stuck, so it sets out from several of a cause's trials.
const STARTING_POINTS: usize = 4;

pub(super) fn shrink(
    engine: &mut dyn Engine,
    rules: Rules,
    trials: &[Trial],
    failure: &mut Failure,
) -> Result<(), Box<Breakdown>> {
    let cause = failure.blame.cause.clone();
    let blame_in = |trial: &Trial| -> Option<Blame> {
        trial.blames.iter().find(|blame| blame.cause == cause).cloned()
    };
    let mut starts: Vec<_> = trials.iter().filter(|trial| blame_in(trial).is_some()).collect();
    starts.sort_by_key(|trial| size(trial));
    for start in starts.into_iter().take(STARTING_POINTS) {
        let mut best = start.clone();
        'smaller: loop {
            for state in smaller(&best.question.state) {
                let question = Question { state, ..best.question.clone() };
                let Some(expected) = fair_answer(rules, &question) else { continue };
                let task =
                    Task { origin: best.origin, name: best.name.clone(), question, expected };
                let trial = task.put_to(engine, rules)?;
                if blame_in(&trial).is_some() {
                    best = trial;
                    continue 'smaller;
                }
            }
            break;
        }
        if let Some(blame) = blame_in(&best).filter(|_| size(&best) < size(&failure.smallest)) {
            (failure.smallest, failure.blame) = (best, blame);
        }
    }
    Ok(())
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
