//! Whole runs against our own engine, with no process in between.

mod more_rules;
mod real_bugs;

use std::collections::BTreeSet;

use super::engine::Engine;
use super::random;
use super::report::{Breakdown, Report};
use super::run::Plan;
use crate::conformance::kit::protocol::{Ask, Question};
use crate::conformance::kit::state::{State, place_at, step_of, table_of};
use crate::conformance::kit::{cases, oracle, plausible};
use crate::conformance::runner::reply::Reply;
use crate::game::{Colour, ColourSet, HOUSE_RULES, Options, Preset, Rules};

impl<F: FnMut(Rules, &Question) -> Reply> Engine for F {
    fn ask(&mut self, rules: Rules, question: &Question) -> Result<Reply, Box<Breakdown>> {
        Ok(self(rules, question))
    }
}

fn run(rules: &str, mut engine: impl FnMut(Rules, &Question) -> Reply) -> Report {
    Plan { rules: rules.parse().unwrap(), players: None, seed: 0, positions: 100 }.run(&mut engine)
}

fn playing(rules: &str) -> impl FnMut(Rules, &Question) -> Reply {
    let rules = rules.parse().unwrap();
    move |_, question| oracle::answer(rules, question).into()
}

/// Whether a change to a preset cannot show in play.
fn is_invisible(preset: &Options, setting: &str) -> bool {
    let has = |text: &str| HOUSE_RULES.iter().any(|rule| rule.setting(preset) == text);
    let no_pair_is_landed_on = has("stack=off") || has("stack=blockade");
    (setting.starts_with("pair=") && no_pair_is_landed_on)
        || (setting.starts_with("on-safe=") && has("safe=none"))
        // Where nothing blocks and the goal bounces, a six always has a move.
|| (setting == "idle-six=pass" && has("finish=bounce") && has("pair=rebound"))
// Every start is safe already.
        || (setting == "safe=own-start,starts,stars" && has("safe=starts,stars"))
}

#[test]
fn each_preset_passes_and_each_single_change_that_can_show_fails() {
    let mut changes_caught = 0;
    for rules in Preset::in_version_1().map(Rules::of) {
        let options = rules.options();
        // No random positions: the verdict must not hang on a seed.
        let tasks: Vec<_> = Plan { rules, players: None, seed: 0, positions: 0 }.tasks().collect();
        // An engine's error is a failure too, but a weaker proof than a wrong answer.
        let fails = |played: Rules, errors_count: bool| {
            tasks.iter().any(|task| {
                oracle::answer(played, &task.question)
                    .map_or(errors_count, |got| !task.expected.agrees_with(&got))
            })
        };
        assert!(!fails(rules, true), "{rules}");
        let squares = (1..=options.board.track_len())
            .filter(|&square| !options.safe_squares().has(square))
            .map(|square| Options { safe: options.safe.with(square), ..*options });
        let changes = HOUSE_RULES
            .iter()
            .flat_map(|rule| rule.alternatives_in_version_1(options))
            .chain(squares);
        for changed in changes.filter_map(|changed| rules.with(changed)) {
            let rule = changed.overrides().next().unwrap();
            let setting = rule.setting(changed.options());
            if is_invisible(options, &setting) {
                assert!(!fails(changed, true), "{changed} shows after all");
            } else {
                assert!(
                    fails(changed, ["pieces", "dice"].contains(&rule.name)),
                    "{changed} passes"
                );
                changes_caught += 1;
            }
        }
    }
    assert!(changes_caught > 600, "{changes_caught}");
}

#[test]
fn an_engine_that_plays_other_rules_is_told_which() {
    for (asked, played) in [
        ("nordic", "british"),
        ("british", "british pieces=2"),
        ("indian", "indian pair=blocked safe=starts,8,21,34,47"),
        ("german", "german tries=3 timeouts=2"),
    ] {
        let found = run(asked, playing(played)).other_rules.expect(played);
        assert_eq!((found.rules.to_string().as_str(), found.passes), (played, true));
    }
}

#[test]
fn a_question_that_cannot_arise_under_the_engines_rules_is_not_held_against_them() {
    let mut british = playing("british");
    let report = run("nordic", |rules, question| {
        if question.state.pieces.values().any(|steps| steps.contains(&-1)) {
            return Reply::Error("no such step".to_owned());
        }
        british(rules, question)
    });
    let found = report.other_rules.unwrap();
    assert_eq!((found.rules.to_string().as_str(), found.passes), ("british", true));
}

#[test]
fn other_rules_are_offered_only_if_fewer_cases_fail_and_squares_only_if_none_do() {
    let mut offers = 0;
    for played in ["british safe=1,2,3,5,6,7,9,10,11", "british stack=share safe=1,2,3,5,6,7,9"] {
        let failed = |report: &Report| report.count(|trial| trial.has_failed());
        let report = run("british", playing(played));
        if let Some(found) = &report.other_rules {
            assert_eq!(found.rules.options().safe.squares().count(), 0, "{}", found.rules);
            let still_failed = failed(&run(&found.rules.to_string(), playing(played)));
            assert_eq!(Some(still_failed), found.failed);
            assert!(still_failed < failed(&report));
            offers += 1;
        }
    }
    assert!(offers > 0);
}

#[test]
fn a_bug_is_one_cause_shrunk_to_the_pieces_that_matter() {
    // Red keeps the turn, but only while Green has every piece out.
    let report = run("british", |rules, question| {
        let mut answer = oracle::answer(rules, question).unwrap();
        let (state, mover) = (&question.state, question.player);
        let green = state.pieces.get(&crate::conformance::kit::state::ColourName(Colour::Green));
        if mover.0 == Colour::Red && green.is_some_and(|steps| steps.iter().all(|&step| step != 0))
        {
            for moved in answer.moves.iter_mut().flatten() {
                moved.after.turn = Some(Some(mover));
            }
        }
        Ok(answer).into()
    });
    let failure = &report.failures[0];
    assert_eq!(failure.mistake.cause.title, "the wrong player rolls after a move");
    let state = &failure.smallest.question.state;
    assert_eq!((state.in_play(), state.pieces.len()), (5, 2), "{state:?}");
    assert!(report.other_rules.is_none());
}

#[test]
fn what_is_incidental_to_a_failure_makes_no_cause_of_its_own() {
    let titles = |asked, played| -> Vec<_> {
        let failures = run(asked, playing(played)).failures.into_iter();
        failures.map(|failure| failure.mistake.cause.title).collect()
    };
    assert_eq!(
        titles("british", "british overtake=off"),
        ["a move past an own piece is not offered"]
    );
    assert_eq!(titles("indian open=1,6", "indian"), ["a move out of the yard is not offered"]);
}

#[test]
fn what_an_engine_leaves_out_is_reported_and_skipping_everything_fails() {
    let report = run("indian", |rules, question| {
        let mut answer = oracle::answer(rules, question).unwrap();
        for state in answer.states_mut() {
            *state = State { pieces: state.pieces.clone(), ..State::default() };
        }
        Ok(answer).into()
    });
    assert!(report.has_passed());
    assert_eq!(report.unchecked.into_keys().collect::<Vec<_>>(), ["done", "out", "sixes", "turn"]);
    assert!(!run("indian", |_, _| Reply::Skip(String::new())).has_passed());
}

#[test]
fn odd_rule_sets_on_every_board_get_many_cases() {
    let presets = Preset::all().map(|preset| (preset.name(), 100));
    let odd = [
        "indian pair=blocked safe=starts,8,21,34,47",
        "swedish pieces=2 teams=on three-sixes=yard",
        "nordic dice=choose must=capture win=2 stack=share",
        "indian board=68 pieces=3 finish=bounce home-entry=after-capture",
        "british-long dice=choose teams=on tries=3",
        "german pieces=2 open=1,6 overtake=track timeouts=3",
        "german dice=choose stack=blockade-all play-on=on",
    ];
    for (rules, least) in presets.chain(odd.map(|rules| (rules, 50))) {
        let count = cases::for_rules(rules.parse().unwrap()).count();
        assert!(count >= least, "{rules} gets {count}");
    }
}

#[test]
fn the_cases_have_distinct_ids_and_hold_under_their_own_rules() {
    let ids: BTreeSet<_> = cases::all().iter().map(|case| &case.id).collect();
    assert!(ids.len() == cases::all().len() && ids.len() >= 800);
    for case in cases::all() {
        assert!(case.under(case.request.rules.parse().unwrap()).is_some(), "{}", case.id);
        let is_roll = case.request.question.ask == Ask::Roll;
        assert_eq!(case.expect.moves.is_some(), is_roll, "{}", case.id);
    }
}

#[test]
fn whatever_arises_in_play_is_held_to_be_fair() {
    let odd = [
        "indian home-entry=after-capture timeouts=2",
        "indian teams=on on-safe=blocked",
        "swedish entry=count-or-two",
        "nigerian teams=on partner=shared",
        "indian three-sixes=undo",
    ];
    for text in Preset::all().map(Preset::name).chain(odd) {
        let rules = text.parse().unwrap();
        for question in random::questions(rules, None, 1).take(300) {
            assert!(plausible::fair_answer(rules, &question).is_some(), "{rules}: {question:?}");
        }
    }
}

#[test]
fn each_place_has_a_step_of_its_own() {
    for (rules, last) in [
        ("board=52", 57),
        ("board=68", 75),
        ("board=40", 44),
        ("board=68 entrance=late column=long", 77),
    ] {
        let table = table_of(rules.parse().unwrap(), ColourSet::ALL);
        for colour in Colour::ALL {
            for place in table.board().places() {
                assert_eq!(place_at(&table, colour, step_of(&table, colour, place)), Some(place));
            }
            assert!(place_at(&table, colour, last).is_some());
            assert_eq!([-2, last + 1, 256].map(|step| place_at(&table, colour, step)), [None; 3]);
        }
    }
}
