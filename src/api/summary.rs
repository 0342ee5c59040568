//! The totals over many verdicts.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::verify::Verified;
use crate::diagnose::Outcome;
use crate::game::Code;
#[cfg(feature = "render")]
use crate::render::{
    style::TextFormat,
    summary::{CodeCount, summary_text},
};

#[derive(Debug, Default, Serialize)]
pub struct Summary {
    /// How many were replayed.
    pub events: usize,
    /// How many games are legal.
    pub legal: usize,
    /// The other games, by the code that decides each.
    pub illegal: CodeCounts,
    pub unreadable: CodeCounts,
    pub warnings: CodeCounts,
    /// The file and number of the first illegal game.
    #[serde(skip)]
    pub first_illegal: Option<(Arc<str>, usize)>,
}

impl Summary {
    pub fn add(&mut self, Verified { input, verdict, .. }: &Verified<'_>) {
        self.events += verdict.events();
        match (verdict.outcome(), verdict.deciding_fault()) {
            (Outcome::Legal, _) | (_, None) => self.legal += 1,
            (Outcome::Illegal, Some(fault)) => {
                self.illegal.add(fault.kind(), 1);
                self.first_illegal.get_or_insert_with(|| (input.file.clone(), input.number));
            }
            (Outcome::Unreadable, Some(cause)) => self.unreadable.add(cause.kind(), 1),
        }
        verdict.warnings().iter().for_each(|warning| self.warnings.add(warning.kind(), 1));
    }

    /// Adds the totals of games that come after these.
    pub fn merge(&mut self, later: Self) {
        self.events += later.events;
        self.legal += later.legal;
        self.illegal.merge(later.illegal);
        self.unreadable.merge(later.unreadable);
        self.warnings.merge(later.warnings);
        self.first_illegal = self.first_illegal.take().or(later.first_illegal);
    }

    pub fn games(&self) -> usize {
        self.legal + self.illegal.total() + self.unreadable.total()
    }

    #[cfg(feature = "render")]
    pub fn text(&self, format: TextFormat) -> String {
        let games = [
            (Outcome::Legal, self.legal),
            (Outcome::Illegal, self.illegal.total()),
            (Outcome::Unreadable, self.unreadable.total()),
        ];
        let kinds = [
            (Some(Outcome::Illegal), &self.illegal),
            (Some(Outcome::Unreadable), &self.unreadable),
            (None, &self.warnings),
        ];
        let mut codes = Vec::new();
        for (outcome, counts) in kinds {
            codes.extend(counts.0.iter().map(|(&code, &count)| CodeCount { outcome, code, count }));
        }
        summary_text(format, games, self.events, &codes)
    }
}

/// It serialises as a map from each code's name to its count.
#[derive(Debug, Default)]
pub struct CodeCounts(BTreeMap<Code, usize>);

impl CodeCounts {
    pub fn total(&self) -> usize {
        self.0.values().sum()
    }

    fn add(&mut self, code: Code, count: usize) {
        *self.0.entry(code).or_default() += count;
    }

    fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(code, count)| self.add(code, count));
    }
}

impl Serialize for CodeCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(code, count)| (code.name(), count)))
    }
}
