//! A verdict that has not been spelled out, as most of an archive's never are.

use ludo_replay::Verdict;
use ludo_replay::api::verify::{Unmet, Verified};
use ludo_replay::api::{Input, TextFormat};
use pyo3::prelude::*;

use crate::results::json;

#[pyclass(frozen)]
pub struct Judged {
    input: Input,
    verdict: Verdict,
    unmet: Option<Unmet>,
}

impl From<Verified<'_>> for Judged {
    /// It keeps the game's text only if a finding points into that.
    fn from(Verified { input, verdict, unmet }: Verified<'_>) -> Self {
        let has_findings = !(verdict.faults().is_empty() && verdict.warnings().is_empty());
        let input = if has_findings { input.clone() } else { input.without_text() };
        Self { input, verdict, unmet }
    }
}

impl Judged {
    fn verified(&self) -> Verified<'_> {
        Verified { input: &self.input, verdict: self.verdict.clone(), unmet: self.unmet }
    }
}

#[pymethods]
impl Judged {
    fn outcome(&self) -> String {
        self.verdict.outcome().to_string()
    }

    fn passes(&self) -> bool {
        self.verified().passes()
    }

    fn json(&self) -> String {
        json(&self.verified())
    }

    fn text(&self) -> String {
        self.verified().text(TextFormat::default())
    }
}
