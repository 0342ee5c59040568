//! The results for programs of testing another engine: `conform` and `engine`.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::conformance::kit::protocol::{Answer, Request};
use crate::conformance::kit::state::ColourName;
use crate::conformance::runner::reply::{Reply, WithId};
use crate::conformance::runner::report::{Origin, Report, Trial};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum RunResult<'a> {
    Failure {
        code: &'static str,
        message: &'a str,
        count: usize,
        shared: Vec<String>,
        case: &'a str,
        request: Request,
        expected: &'a Answer,
        got: &'a Reply,
    },
    Breakdown {
        code: &'static str,
        message: &'a str,
        request: Request,
        line: Option<&'a str>,
        stderr: &'a str,
    },
    Summary {
        passed: bool,
        rules: String,
        players: Option<Vec<ColourName>>,
        seed: u64,
        fixtures: usize,
        scenes: usize,
        positions: usize,
        failed: usize,
        skipped: usize,
        unchecked: &'a BTreeMap<&'static str, usize>,
        matches: Option<String>,
        closer: Option<String>,
    },
}

/// A result for each cause of failure, one for a breakdown, and the summary last.
pub(crate) fn run_results(report: &Report) -> Vec<RunResult<'_>> {
    let failures = report.failures.iter().map(|failure| RunResult::Failure {
        code: failure.mistake.cause.code,
        message: &failure.mistake.cause.title,
        count: failure.cases.len(),
        shared: failure.shared.iter().map(ToString::to_string).collect(),
        case: &failure.smallest.name,
        request: Request::new(report.rules, &failure.smallest.question),
        expected: &failure.smallest.expected,
        got: &failure.smallest.got,
    });
    let breakdown = report.breakdown.iter().map(|breakdown| RunResult::Breakdown {
        code: breakdown.code,
        message: &breakdown.message,
        request: Request::new(report.rules, &breakdown.question),
        line: breakdown.line.as_deref(),
        stderr: &breakdown.stderr,
    });
    let from = |origin| report.count(|trial| trial.origin == origin);
    let other_rules = |passes: bool| {
        let found = report.other_rules.as_ref().filter(|found| found.passes == passes);
        found.map(|found| found.rules.to_string())
    };
    let summary = RunResult::Summary {
        passed: report.has_passed(),
        rules: report.rules.to_string(),
        players: report.players.map(|players| players.iter().map(ColourName).collect()),
        seed: report.seed,
        fixtures: from(Origin::Fixture),
        scenes: from(Origin::Scene),
        positions: from(Origin::Random),
        failed: report.count(Trial::has_failed),
        skipped: report.count(|trial| trial.skip_reason().is_some()),
        unchecked: &report.unchecked,
        matches: other_rules(true),
        closer: other_rules(false),
    };
    failures.chain(breakdown).chain([summary]).collect()
}

/// What our own engine says to a line that is too long to hold.
pub(crate) fn reply_to_long_line() -> WithId<Reply> {
    let body = Reply::Error("the line is too long for a request".to_owned());
    WithId { id: serde_json::Value::Null, body }
}
