//! The move fixtures, and which of them apply to a rule set.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::depends::Depends;
use super::embedded::embedded;
use super::plausible::fair_answer;
use super::protocol::{Answer, Ask, Question, Request};
use super::state::Step;
use crate::game::{Game, Rules, Version};

/// Where a case's answer comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CaseSource {
    /// From the rules, without the engine.
    Worked,
    Generated,
}

impl CaseSource {
    pub const ALL: [Self; 2] = [Self::Worked, Self::Generated];

    /// Within the fixtures' folder. Cases under rules of version 2 have files of their own, so that
    /// a runner written for version 1 never meets one.
    pub const fn path(self, version: Version) -> &'static str {
        match (self, version) {
            (Self::Worked, Version::V1) => "moves/worked.json",
            (Self::Worked, Version::V2) => "moves/worked-2.json",
            (Self::Generated, Version::V1) => "moves/generated.json",
            (Self::Generated, Version::V2) => "moves/generated-2.json",
        }
    }
}

pub(crate) fn version_of(rules: Rules) -> Version {
    if rules.needs_version_2() { Version::V2 } else { Version::V1 }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Case {
    pub id: String,
    pub about: String,
    pub source: CaseSource,
    pub depends: Depends,
    #[serde(flatten)]
    pub request: Request,
    pub expect: Answer,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<WrongEvent>,
}

/// A tempting event that is illegal here, with its fault.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct WrongEvent {
    pub event: String,
    pub code: String,
    pub from: Option<Step>,
    pub to: Option<Step>,
}

impl WrongEvent {
    pub fn is_so_in(&self, game: &Game) -> bool {
        let fault = self.event.parse().and_then(|event| game.clone().try_play(&event));
        fault.is_err_and(|fault| fault.code() == self.code)
    }
}

static ALL: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let read = |path| -> Vec<Case> {
        serde_json::from_slice(embedded(path)).expect("a test reads the fixtures")
    };
    let paths = [Version::V1, Version::V2].map(|it| CaseSource::ALL.map(|source| source.path(it)));
    paths.into_iter().flatten().flat_map(read).collect()
});

pub(crate) fn all() -> &'static [Case] {
    &ALL
}

/// Every case, each under its own rules and with their options spelled out.
pub(crate) fn spelled_out() -> impl Iterator<Item = Case> {
    all().iter().map(|case| Case {
        request: Request::new(case.rules(), &case.request.question),
        ..case.clone()
    })
}

/// The cases that apply to these rules, each written out for them.
pub(crate) fn for_rules(rules: Rules) -> impl Iterator<Item = Case> {
    all().iter().filter_map(move |case| case.under(rules))
}

impl Case {
    fn rules(&self) -> Rules {
        self.request.rules.parse().expect("a test reads each case's rules")
    }

    pub fn version(&self) -> Version {
        version_of(self.rules())
    }

    /// Options act on each other, so meeting the dependencies one by one is not enough: the answer
    /// must also be the same under the whole rule set.
    pub fn under(&self, rules: Rules) -> Option<Self> {
        if !self.depends.are_met_by(rules.options()) {
            return None;
        }
        if self.version() > version_of(rules) {
            return None;
        }
        let (question, expect) = same_under(rules, &self.request.question, &self.expect)?;
        let game = question.state.to_game(rules).ok()?;
        Some(Self {
            request: Request::new(rules, &question),
            expect,
            wrong: self.wrong.iter().filter(|wrong| wrong.is_so_in(&game)).cloned().collect(),
            ..self.clone()
        })
    }
}

/// The question and its answer under other rules, if they change nothing but how many pieces wait
/// in the yards and which counts are kept.
pub(crate) fn same_under(
    rules: Rules,
    question: &Question,
    answer: &Answer,
) -> Option<(Question, Answer)> {
    let pieces = rules.options().pieces;
    let (mut question, mut answer) = (question.clone(), answer.clone());
    for state in answer.states_mut().chain([&mut question.state]) {
        *state = std::mem::take(state).with_pieces(pieces)?;
    }
    question.state.fit_to(rules.options());
    let there = fair_answer(rules, &question)?;
    let is_asked = question.ask != Ask::Reroll || rules.options().rerolls;
    (is_asked && answer.agrees_with(&there)).then_some((question, there))
}

/// A JSON list with a case on each line.
pub(crate) fn to_json<'a>(cases: impl Iterator<Item = &'a Case>) -> String {
    let lines = cases.map(|case| serde_json::to_string(case).expect("a case serialises"));
    format!("[\n{}\n]\n", lines.collect::<Vec<_>>().join(",\n"))
}
