//! Engines with the kinds of bug and limit that real ones have.

use super::{playing, run};
use crate::conformance::kit::oracle;
use crate::conformance::kit::protocol::{Answer, Question};
use crate::conformance::kit::state::{ColourName, Step};
use crate::conformance::runner::feature::Feature;
use crate::conformance::runner::random;
use crate::conformance::runner::reply::Reply;
use crate::conformance::runner::run::Plan;
use crate::game::{Colour, ColourSet, Rules};

const ENTRANCE: Step = 51;

/// How many of a colour's pieces an engine sees on a step of the mover's lap, counted on past the
/// entrance. It sees those in their column too if it `confuses_columns`.
fn seen(question: &Question, owner: ColourName, lap_step: Step, confuses_columns: bool) -> usize {
    let square = |side: ColourName, step: Step| (13 * side.0.index() as Step + step) % 52;
    let is_there = |&&step: &&Step| {
        let is_seen = step > 0 && step < 57 && (step > ENTRANCE) == confuses_columns;
        is_seen && square(owner, step) == square(question.player, lap_step)
    };
    question.state.pieces[&owner].iter().filter(is_there).count()
}

fn opponents_seen(question: &Question, lap_step: Step, confuses_columns: bool) -> usize {
    let others = question.state.pieces.keys().filter(|&&side| side != question.player);
    others.map(|&side| seen(question, side, lap_step, confuses_columns)).max().unwrap_or(0)
}

/// Whether a bug refuses the move between two steps.
type Bug = fn(&Question, Step, Step) -> bool;

const FORK_BUGS: [(&str, Bug); 7] = [
    ("a pair beyond the entrance bars the column", |question, from, to| {
        from <= ENTRANCE && (ENTRANCE + 1..=to).any(|at| opponents_seen(question, at, false) > 1)
    }),
    ("it bars only Blue, on the very next square", |question, from, to| {
        let crosses = from <= ENTRANCE && to > ENTRANCE && question.player.0 == Colour::Blue;
        crosses && opponents_seen(question, ENTRANCE + 1, false) > 1
    }),
    ("it bars a piece that is in its column", |question, from, to| {
        from > ENTRANCE && (from + 1..=to).any(|at| opponents_seen(question, at, false) > 1)
    }),
    ("an own pair on the start bars the column", |question, from, to| {
        (from + 1..=to).any(|at| at > ENTRANCE && seen(question, question.player, at, false) > 1)
    }),
    ("a pair in its column bars the track", |question, from, to| {
        from > 0 && (from + 1..=to.min(ENTRANCE)).any(|at| opponents_seen(question, at, true) > 1)
    }),
    ("a lone piece beside the goal bars it", |question, _, to| {
        to == 57 && opponents_seen(question, to, false) == 1
    }),
    ("a pair behind the start bars the yard", |question, from, _| {
        from == 0 && opponents_seen(question, 52, false) > 1
    }),
];

fn shows(bug: Bug, question: &Question, answer: &Answer) -> bool {
    answer.moves().iter().any(|moved| bug(question, moved.from, moved.to))
}

fn two() -> ColourSet {
    [Colour::Red, Colour::Yellow].into_iter().collect()
}

#[test]
fn a_bug_at_a_fork_is_found_whatever_the_seed() {
    let rules = "british".parse().unwrap();
    for players in [None, Some(two())] {
        let tasks: Vec<_> = Plan { rules, players, seed: 0, positions: 0 }.tasks().collect();
        for (name, bug) in FORK_BUGS.iter().filter(|it| players.is_none() || !it.0.contains("Blue"))
        {
            assert!(tasks.iter().any(|task| shows(*bug, &task.question, &task.expected)), "{name}");
        }
    }
}

#[test]
fn random_positions_crowd_the_forks() {
    let rules = "british".parse().unwrap();
    let (_, bug) = FORK_BUGS[0];
    for seed in 0..10 {
        let is_found = random::questions(rules, None, seed).take(500).any(|question| {
            oracle::answer(rules, &question).is_ok_and(|answer| shows(bug, &question, &answer))
        });
        assert!(is_found, "seed {seed}");
    }
}

#[test]
fn an_engine_for_two_is_asked_about_no_others_and_is_still_tested() {
    let for_two = |played: &'static str| {
        let mut engine = playing(played);
        move |rules, question: &Question| {
            assert_eq!(question.state.players(), two());
            engine(rules, question)
        }
    };
    let rules: Rules = "british".parse().unwrap();
    let plan = Plan { rules, players: Some(two()), seed: 0, positions: 20 };
    assert!(plan.run(&mut for_two("british")).has_passed());
    let played = "british safe=stars three-sixes=undo";
    assert_eq!(plan.run(&mut for_two(played)).other_rules.unwrap().rules.to_string(), played);
}

#[test]
fn the_causes_of_one_odd_rule_share_its_roll() {
    // A 1 earns another roll.
    let report = run("british", |rules, question| {
        let mut answer = oracle::answer(rules, question).unwrap();
        if question.roll().is_some_and(|roll| roll.faces() == [1]) {
            let goes_on = answer.states_mut().filter(|state| state.mover().is_some());
            goes_on.for_each(|state| state.turn = Some(Some(question.player)));
        }
        Ok(answer).into()
    });
    assert!(report.failures.len() > 1);
    assert!(report.failures.iter().all(|failure| failure.shared == [Feature::Face(1)]));
    assert!(report.other_rules.is_none());
}

#[test]
fn four_options_are_found_together() {
    let played = "british safe=stars on-safe=blocked captor=goal column=long";
    let found = run("british", playing(played)).other_rules.unwrap();
    assert_eq!((found.rules.to_string().as_str(), found.passes), (played, true));
}

#[test]
fn rules_are_suggested_to_an_engine_that_will_not_be_run_under_them() {
    let (asked, mut engine) = ("british".parse().unwrap(), playing("british open=1,6"));
    let report = run("british", |rules, question| {
        if rules == asked { engine(rules, question) } else { Reply::Skip(String::new()) }
    });
    let found = report.other_rules.unwrap();
    assert_eq!((found.rules.to_string().as_str(), found.failed), ("british open=1,6", None));
}
