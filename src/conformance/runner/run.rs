//! A run: the fixtures, the scenes and random positions, and then what to make of the failures.

use std::collections::{BTreeMap, HashSet};

use super::difference::omitted;
use super::engine::{Engine, Task};
use super::reply::Reply;
use super::report::{Failure, Origin, OtherRules, Report, Trial, skips_most_rolls};
use super::{random, resemble, scenes, shrink};
use crate::conformance::kit::protocol::MOST_PLAYS;
use crate::conformance::kit::{cases, oracle};
use crate::game::Rules;

/// How many times the search for other rules starts again from what it has found.
const MOST_GUESSES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub rules: Rules,
    pub seed: u64,
    pub positions: usize,
}

impl Plan {
    pub(super) fn tasks(self) -> impl Iterator<Item = Task> {
        let Self { rules, seed, positions } = self;
        let fixtures: Vec<_> = cases::for_rules(rules).collect();
        let asked: HashSet<_> = fixtures.iter().map(|case| case.request.question.clone()).collect();
        let fixtures = fixtures.into_iter().map(|case| Task {
            origin: Origin::Fixture,
            name: case.id,
            question: case.request.question,
            expected: case.expect,
        });
        let scenes = scenes::all(rules).into_iter().filter(move |s| !asked.contains(&s.question));
        let scenes = scenes.map(|scene| Task {
            origin: Origin::Scene,
            name: scene.name,
            question: scene.question,
            expected: scene.answer,
        });
        let with_answer = move |question| {
            let answer = oracle::answer(rules, &question).ok()?;
            (answer.moves().len() <= MOST_PLAYS).then_some((question, answer))
        };
        let random = random::questions(rules, seed).filter_map(with_answer).zip(1..=positions);
        let random = random.map(|((question, expected), number)| Task {
            origin: Origin::Random,
            name: format!("random-{number}"),
            question,
            expected,
        });
        fixtures.chain(scenes).chain(random)
    }

    pub fn run(self, engine: &mut dyn Engine) -> Report {
        let mut report = Report {
            rules: self.rules,
            seed: self.seed,
            trials: Vec::new(),
            failures: Vec::new(),
            breakdown: None,
            other_rules: None,
            unchecked: BTreeMap::new(),
        };
        let asked = self.tasks().try_for_each(|task| {
            task.put_to(engine, self.rules).map(|trial| report.trials.push(trial))
        });
        for trial in &report.trials {
            if let Reply::Answer(got) = &trial.got {
                for name in omitted(&trial.expected, got) {
                    *report.unchecked.entry(name).or_default() += 1;
                }
            }
        }
        report.failures = by_cause(&report.trials);
        match asked.and_then(|()| shrink::shrink_all(engine, &mut report)) {
            Ok(()) => report.other_rules = self.other_rules(engine, &report.trials),
            Err(breakdown) => report.breakdown = Some(*breakdown),
        }
        report
    }

    /// A guess is made from the answers at hand, and then put to the test of a run of its own.
    fn other_rules(self, engine: &mut dyn Engine, trials: &[Trial]) -> Option<OtherRules> {
        let failed = count_failed(trials);
        if failed == 0 {
            return None;
        }
        let found = |rules, passes, failed| OtherRules {
            rules,
            passes,
            failed,
            explained: resemble::explained(rules, trials),
        };
        let closest = |from, trials: &[Trial]| {
            resemble::closest(self.rules, from, resemble::MOST_NEW_SQUARES, trials)
        };
        let mut rules = resemble::other_equipment(engine, self.rules)
            .or_else(|| closest(self.rules, trials))?;
        let mut failed_under = Vec::new();
        for _ in 0..MOST_GUESSES {
            let Some(again) = self.rerun(engine, rules) else { break };
            failed_under.push((rules, count_failed(&again)));
            if count_failed(&again) == 0 {
                // An engine that obeys the request passes under any rules but those it gets wrong.
                if resemble::is_consistent(rules, trials) {
                    return Some(found(rules, true, 0));
                }
                break;
            }
            match closest(rules, &again) {
                Some(closer) if closer.options() != self.rules.options() => rules = closer,
                _ => break,
            }
        }
        // Only a pass shows that safe squares are the engine's rule, and not a cover for its bug.
        let rules = resemble::closest(self.rules, self.rules, 0, trials)?;
        let known = failed_under.iter().find(|run| run.0 == rules).map(|run| run.1);
        let still_failed = known.or_else(|| Some(count_failed(&self.rerun(engine, rules)?)))?;
        Some(found(rules, false, still_failed))
            .filter(|found| found.explained > 0 && found.failed < failed)
    }

    /// `None` if the run shows nothing: an engine may well break on rules it never claimed to play.
    fn rerun(self, engine: &mut dyn Engine, rules: Rules) -> Option<Vec<Trial>> {
        let run = Self { rules, ..self }.tasks().map(|task| task.put_to(engine, rules));
        run.collect::<Result<Vec<_>, _>>().ok().filter(|trials| !skips_most_rolls(trials))
    }
}

fn count_failed(trials: &[Trial]) -> usize {
    trials.iter().filter(|trial| trial.has_failed()).count()
}

fn by_cause(trials: &[Trial]) -> Vec<Failure> {
    let mut failures: Vec<Failure> = Vec::new();
    for trial in trials {
        for mistake in &trial.mistakes {
            match failures.iter_mut().find(|failure| failure.mistake.cause == mistake.cause) {
                Some(failure) => failure.count += 1,
                None => failures.push(Failure {
                    count: 1,
                    smallest: trial.clone(),
                    mistake: mistake.clone(),
                }),
            }
        }
    }
    failures.sort_by_key(|failure| std::cmp::Reverse(failure.count));
    failures
}
