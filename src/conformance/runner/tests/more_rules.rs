//! The kit under the options and values of version 2.

use super::{playing, run};
use crate::conformance::kit::protocol::{Ask, Question};
use crate::conformance::kit::{cases, oracle};
use crate::conformance::runner::reply::Reply;
use crate::conformance::runner::run::Plan;
use crate::game::{HOUSE_RULES, Options, Rules, Version};

/// Rules with one option or value of version 2, and the nearest rules without it.
const WITH_AND_WITHOUT: [(&str, &str); 21] = [
    ("british dice=both", "british dice=choose"),
    ("nigerian", "nigerian again=six"),
    ("nigerian must=both", "nigerian"),
    ("nigerian", "nigerian captor=stays"),
    ("pakistani", "indian"),
    ("indian rolls=pooled", "pakistani"),
    ("indian victim=start", "indian"),
    ("points", "points score=50"),
    ("indian teams=neighbours", "indian teams=on"),
    ("indian teams=on partner=plays", "indian teams=on"),
    ("indian teams=on partner=shared", "indian teams=on partner=plays"),
    ("indian rerolls=on", "indian"),
    ("globe-star evict=on", "globe-star"),
    ("indian stack=off stack-on-safe=share", "indian stack=off"),
    ("nordic stack-in-column=share", "nordic"),
    ("indian stack-in-column=off", "indian"),
    ("british entrance=late", "british"),
    ("british column=long", "british"),
    ("indian three-sixes=undo", "indian"),
    ("swedish entry=count-or-two", "swedish"),
    ("indian-quick", "indian-quick home-entry=forced"),
];

#[test]
fn an_engine_that_lacks_a_new_option_or_adds_one_gives_a_wrong_answer() {
    for (with, without) in WITH_AND_WITHOUT {
        // To add one of these two shows only in a whole run.
        let ways = if with.contains("rerolls") || with.contains("undo") { 1 } else { 2 };
        for (asked, played) in [(with, without), (without, with)].into_iter().take(ways) {
            let (rules, other): (Rules, Rules) = (asked.parse().unwrap(), played.parse().unwrap());
            let is_caught =
                Plan { rules, players: None, seed: 0, positions: 0 }.tasks().any(|task| {
                    oracle::answer(other, &task.question)
                        .is_ok_and(|got| !task.expected.agrees_with(&got))
                });
            assert!(is_caught, "{played} passes as {asked}");
        }
    }
}

#[test]
fn an_engine_that_adds_rerolls_or_undoes_a_turn_is_told_so() {
    for played in ["indian rerolls=on", "indian three-sixes=undo"] {
        let report = run("indian", playing(played));
        assert_eq!(report.failures.len(), 1, "{played}");
        let found = report.other_rules.expect(played);
        assert_eq!((found.rules.to_string().as_str(), found.passes), (played, true));
    }
}

#[test]
fn an_adapter_that_never_heard_of_rerolls_still_passes() {
    let as_resigning = run("indian", |rules, question| {
        let ask = if question.ask == Ask::Reroll { Ask::Resign } else { question.ask };
        oracle::answer(rules, &Question { ask, ..question.clone() }).into()
    });
    let with_error = run("indian", |rules, question| match question.ask {
        Ask::Reroll => Reply::Error("unknown ask".to_owned()),
        _ => oracle::answer(rules, question).into(),
    });
    assert!(as_resigning.has_passed() && with_error.has_passed());
}

#[test]
fn each_new_value_has_a_worked_case() {
    let worked = cases::all().iter().filter(|case| case.source == cases::CaseSource::Worked);
    let rules: Vec<Rules> = worked.map(|case| case.request.rules.parse().unwrap()).collect();
    for rule in HOUSE_RULES {
        for changed in rule.alternatives(&Options::NORDIC) {
            let mut words = rule.words(&changed);
            words.retain(|word| !rule.words(&Options::NORDIC).contains(word));
            let has_it =
                |it: &Rules| words.iter().all(|word| rule.words(it.options()).contains(word));
            let is_new = rule.version_of(&changed) == Version::V2;
            assert!(!is_new || rules.iter().any(has_it), "{}", rule.setting(&changed));
        }
    }
}

#[test]
fn a_play_is_known_by_its_state_whatever_way_the_engine_took() {
    let report = run("nigerian", |rules, question| {
        let mut answer = oracle::answer(rules, question).unwrap();
        for moved in answer.moves.iter_mut().flatten() {
            let last = moved.sequence.pop().unwrap();
            moved.from = last.from;
            moved.to = last.to;
            moved.sequence.clear();
        }
        Ok(answer).into()
    });
    assert!(report.has_passed(), "{:?}", report.failures);
}

#[test]
fn a_wrong_hand_or_a_wasted_die_is_named() {
    let report = run("pakistani", |rules, question| {
        let mut answer = oracle::answer(rules, question).unwrap();
        answer.states_mut().for_each(|state| state.hand = Some(Vec::new()));
        Ok(answer).into()
    });
    let title = &report.failures[0].mistake.cause.title;
    assert_eq!(title, "\"hand\" is wrong after a six with no move");

    let report = run("nigerian must=both", playing("nigerian"));
    let mut titles = report.failures.iter().map(|failure| &failure.mistake.cause.title);
    assert!(titles.any(|title| title == "an illegal move is offered (must-both)"));
    assert_eq!(report.other_rules.unwrap().rules.to_string(), "nigerian");
}
