//! Writing the move fixtures and the schemas, and checking that the committed files are current.
//!
//! `LUDO_UPDATE=1 cargo test --lib catalogue` rewrites them.

mod generated;
mod schema;
mod worked;

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::conformance::kit::cases::{self, Case, CaseSource, same_under, version_of};
use crate::conformance::kit::depends::{Depends, Need};
use crate::conformance::kit::protocol::{Answer, Question, Request, value_of};
use crate::game::{HOUSE_RULES, HouseRule, Kind, Options, Rules, Version};

impl Case {
    fn new(
        id: String,
        about: String,
        source: CaseSource,
        rules: Rules,
        asked: (Question, Answer),
    ) -> Self {
        let (question, expect) = asked;
        let depends = dependencies(rules, &question, &expect);
        let request = Request::new(rules, &question);
        Self { id, about, source, depends, request, expect, wrong: Vec::new() }
    }
}

/// Tries each single change. One that the other options forbid counts as harmless if no further
/// change that lets it in leaves the case intact, since the case then depends on those others.
fn dependencies(rules: Rules, question: &Question, answer: &Answer) -> Depends {
    let holds = |rules| same_under(rules, question, answer).is_some();
    let own = rules.options();
    // A case of version 1 names only what that version has.
    let is_version_1 = version_of(rules) == Version::V1;
    let alternatives = |rule: &HouseRule| {
        if is_version_1 { rule.alternatives_in_version_1(own) } else { rule.alternatives(own) }
    };
    let mut depends = Depends::default();
    for &rule in HOUSE_RULES {
        let is_harmless = |changed: &Options| match rules.with(*changed) {
            // The same steps are other squares on another board.
            _ if changed.board != own.board || changed.dice != own.dice => false,
            Some(rules) => holds(rules),
            None => {
                let others = HOUSE_RULES.iter().filter(|&&other| other != rule);
                let mut helpers = others.flat_map(|other| alternatives(other));
                let with_help = helpers.find_map(|helper| {
                    let mut both = helper;
                    rule.read(&mut both, &rule.value(changed)).ok()?;
                    let is_like = helper.board == own.board && helper.dice == own.dice;
                    rules.with(both).filter(|_| is_like && rules.with(helper).is_some_and(holds))
                });
                with_help.is_none_or(holds)
            }
        };
        let harmful: Vec<_> = alternatives(rule).into_iter().filter(|o| !is_harmless(o)).collect();
        let has =
            |options: &Options, name: &str| rule.words(options).iter().any(|word| word == name);
        let names_where = |wanted: &dyn Fn(&str) -> bool| {
            if is_version_1 { rule.value_names_in_version_1() } else { rule.value_names() }
                .into_iter()
                .filter(|name| wanted(name))
                .map(value_of)
                .collect()
        };
        let need = match rule.kind {
            _ if harmful.is_empty() => continue,
            Kind::OneOf { .. } | Kind::Number { .. } => {
                Need::OneOf(names_where(&|name| !harmful.iter().any(|other| has(other, name))))
            }
            Kind::SetOf { .. } => {
                let toggles = |name: &str, to: bool| {
                    has(own, name) != to && harmful.iter().any(|other| has(other, name) == to)
                };
                let [with, without] =
                    [false, true].map(|to| names_where(&|name| toggles(name, to)));
                Need::Set { with, without }
            }
        };
        depends.0.insert(rule.name.to_owned(), need);
    }
    depends
}

fn assert_current(path: &str, fresh: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("LUDO_UPDATE").is_some() {
        std::fs::write(&file, fresh).unwrap();
    }
    let committed = std::fs::read_to_string(file).unwrap();
    assert!(
        committed.lines().eq(fresh.lines()),
        "{path} is stale: run LUDO_UPDATE=1 cargo test --lib catalogue"
    );
}

fn assert_cases_current(source: CaseSource, fresh: &[Case]) {
    let ids: BTreeSet<_> = fresh.iter().map(|case| &case.id).collect();
    for old in cases::all().iter().filter(|case| case.source == source) {
        assert!(ids.contains(&old.id), "ids are permanent, but {} would be lost", old.id);
    }
    for version in [Version::V1, Version::V2] {
        let json = cases::to_json(fresh.iter().filter(|case| case.version() == version));
        assert_current(&format!("fixtures/{}", source.path(version)), &json);
    }
}

#[test]
fn the_engine_gives_each_worked_answer() {
    let mut wrong = Vec::new();
    for case in worked::cases() {
        let (rules, question) = (case.request.rules.parse().unwrap(), &case.request.question);
        if crate::conformance::kit::plausible::fair_answer(rules, question).as_ref()
            != Some(&case.expect)
        {
            wrong.push(case.id);
            continue;
        }
        let game = question.state.to_game(rules).unwrap();
        let mislabelled = case.wrong.iter().filter(|event| !event.is_so_in(&game));
        wrong.extend(mislabelled.map(|event| format!("{} {}", case.id, event.event)));
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn the_worked_file_is_current() {
    assert_cases_current(CaseSource::Worked, &worked::cases());
}

#[test]
fn the_generated_file_is_current() {
    assert_cases_current(CaseSource::Generated, &generated::cases());
}

#[test]
fn the_schemas_are_current() {
    let text = |schema: Value| format!("{schema:#}\n");
    assert_current("spec/fixture.schema.json", &text(schema::of_fixtures()));
    assert_current("spec/protocol.schema.json", &text(schema::of_protocol()));
}
