//! A run: the fixtures, the scenes and random positions, and then what to make of the failures.

use std::collections::{BTreeMap, HashSet};

use super::difference::omitted;
use super::engine::{Engine, Task};
use super::reply::Reply;
use super::report::{Failure, Origin, OtherRules, Report, Trial, skips_most_rolls};
use super::{extras, players, random, resemble, scenes, shared, shrink};
use crate::conformance::kit::plausible::fair_answer;
use crate::conformance::kit::protocol::MOST_PLAYS;
use crate::conformance::kit::{cases, oracle};
use crate::game::{ColourSet, Rules};

/// How many times the search for other rules starts again from what it has found.
const MOST_GUESSES: usize = 3;
/// Rules that break nearly as many cases as they mend only overlap with the engine's own.
const MENDED_FOR_EACH_BROKEN: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub rules: Rules,
    /// Only these colours play, and all of them. `None` if any two to four may.
    pub players: Option<ColourSet>,
    pub seed: u64,
    pub positions: usize,
}

impl Plan {
    pub(super) fn tasks(self) -> impl Iterator<Item = Task> {
        let Self { rules, players, seed, positions } = self;
        let fixtures = cases::for_rules(rules).map(|case| Task {
            origin: Origin::Fixture,
            name: case.id,
            question: case.request.question,
            expected: case.expect,
        });
        let scenes = scenes::all(rules).into_iter().map(|scene| Task {
            origin: Origin::Scene,
            name: scene.name,
            question: scene.question,
            expected: scene.answer,
        });
        let with_answer = move |question| {
            let answer = oracle::answer(rules, &question).ok()?;
            (answer.moves().len() <= MOST_PLAYS).then_some((question, answer))
        };
        let random =
            random::questions(rules, players, seed).filter_map(with_answer).zip(1..=positions);
        let random = random.map(|((question, expected), number)| Task {
            origin: Origin::Random,
            name: format!("random-{number}"),
            question,
            expected,
        });
        let mut asked = HashSet::new();
        let set = fixtures.chain(scenes).filter_map(move |task| self.for_its_players(task));
        // Two fixtures may ask the same, and each has a name that the engine's author looks for.
        set.filter(move |task| {
            asked.insert(task.question.clone()) || task.origin == Origin::Fixture
        })
        .chain(random)
    }

    /// A task that has to be set up again is a scene, even if it was a fixture.
    fn for_its_players(self, task: Task) -> Option<Task> {
        let Some(players) = self.players.filter(|&it| it != task.question.state.players()) else {
            return Some(task);
        };
        let question = players::among(players, self.rules, &task.question)?;
        let expected = fair_answer(self.rules, &question)?;
        Some(Task {
            origin: Origin::Scene,
            name: format!("{}.reseated", task.name),
            question,
            expected,
        })
    }

    pub fn run(self, engine: &mut dyn Engine) -> Report {
        let mut report = Report {
            rules: self.rules,
            players: self.players,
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
        for case in 0..report.trials.len() {
            file_by_cause(&mut report, case);
        }
        report.failures.sort_by_key(|failure| std::cmp::Reverse(failure.cases.len()));
        match asked.and_then(|()| shrink::shrink_all(engine, &mut report)) {
            Ok(()) => self.look_for_other_rules(engine, &mut report),
            Err(breakdown) => report.breakdown = Some(*breakdown),
        }
        shared::find_shared(&mut report);
        // One rule that we lack explains these better than an option that mends only some.
        if shared::may_be_one_rule(&report) {
            report.other_rules.take_if(|found| !found.passes);
        }
        report
    }

    fn look_for_other_rules(self, engine: &mut dyn Engine, report: &mut Report) {
        report.other_rules = self.other_rules(engine, &report.trials);
        let added = extras::added_rules(engine, self.rules, self.players);
        if added.is_empty() {
            return;
        }
        for trial in added {
            report.trials.push(trial);
            file_by_cause(report, report.trials.len() - 1);
        }
        report.other_rules = self.other_rules(engine, &report.trials);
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
        let mut rules = resemble::other_equipment(engine, self.rules, self.players)
            .or_else(|| closest(self.rules, trials))?;
        let mut failed_under = Vec::new();
        for _ in 0..MOST_GUESSES {
            let Some(again) = self.rerun(engine, rules) else { break };
            failed_under.push((rules, count_failed(&again)));
            if count_failed(&again) == 0 {
                // An engine that obeys the request passes under any rules but those it gets wrong.
                if resemble::is_consistent(rules, trials) {
                    return Some(found(rules, true, Some(0)));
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
        let still_failed = known.or_else(|| Some(count_failed(&self.rerun(engine, rules)?)));
        Some(found(rules, false, still_failed)).filter(|found| match still_failed {
            Some(still_failed) => {
                let broken = (still_failed + found.explained).saturating_sub(failed);
                broken * MENDED_FOR_EACH_BROKEN < found.explained
            }
            None => found.explained > 0 && resemble::is_consistent(rules, trials),
        })
    }

    /// `None` if the run shows nothing: an engine may well break on rules it never claimed to play.
    fn rerun(self, engine: &mut dyn Engine, rules: Rules) -> Option<Vec<Trial>> {
        rules.check_players(self.players.unwrap_or(ColourSet::ALL).len()).ok()?;
        let run = Self { rules, ..self }.tasks().map(|task| task.put_to(engine, rules));
        run.collect::<Result<Vec<_>, _>>().ok().filter(|trials| !skips_most_rolls(trials))
    }
}

fn count_failed(trials: &[Trial]) -> usize {
    trials.iter().filter(|trial| trial.has_failed()).count()
}

/// Adds a trial to the failure of each cause that it shows.
fn file_by_cause(report: &mut Report, case: usize) {
    let Report { trials, failures, .. } = report;
    for mistake in &trials[case].mistakes {
        match failures.iter_mut().find(|failure| failure.mistake.cause == mistake.cause) {
            Some(failure) => failure.cases.extend([case]),
            None => failures.push(Failure {
                cases: [case].into(),
                shared: Vec::new(),
                smallest: trials[case].clone(),
                mistake: mistake.clone(),
            }),
        }
    }
}
