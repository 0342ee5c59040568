//! A run as JSON Lines: a line for each cause, one for a breakdown, and the summary last.

use serde_json::{Value, json};

use crate::conformance::protocol::Request;
use crate::conformance::report::{Origin, Report, Trial};

pub(crate) fn json_lines(report: &Report) -> Vec<Value> {
    let failures = report.failures.iter().map(|failure| {
        let (trial, cause) = (&failure.smallest, &failure.blame.cause);
        json!({
            "type": "failure", "code": cause.code, "message": cause.title, "count": failure.count,
            "case": trial.name, "request": Request::new(report.rules, &trial.question),
            "expected": trial.expected, "got": trial.got,
        })
    });
    let breakdown = report.breakdown.iter().map(|breakdown| {
        json!({
            "type": "breakdown", "code": breakdown.code, "message": breakdown.message,
            "request": Request::new(report.rules, &breakdown.question),
            "line": breakdown.line, "stderr": breakdown.stderr,
        })
    });
    let from = |origin| report.count(|trial| trial.origin == origin);
    let like = |passes: bool| {
        let found = report.resemblance.as_ref().filter(|found| found.passes == passes);
        found.map(|found| found.rules.to_string())
    };
    let summary = json!({
        "type": "summary", "passed": report.has_passed(), "rules": report.rules.to_string(),
        "seed": report.seed, "fixtures": from(Origin::Fixture), "scenes": from(Origin::Scene),
        "positions": from(Origin::Random), "failed": report.count(Trial::has_failed),
        "skipped": report.count(|trial| trial.skip_reason().is_some()),
        "unchecked": report.unchecked, "matches": like(true), "closer": like(false),
    });
    failures.chain(breakdown).chain([summary]).collect()
}
