//! The totals over many games.

use std::collections::BTreeMap;
use std::fmt;

use super::style::{WIDTH, wrapped};
use crate::diagnose::{Outcome, Verdict};
use crate::text::{counted, with_commas};

#[derive(Debug, Default)]
pub(crate) struct Summary {
    events: usize,
    games: BTreeMap<Outcome, usize>,
    /// Games by outcome and deciding code.
    failures: BTreeMap<(Outcome, &'static str), usize>,
    warnings: BTreeMap<&'static str, usize>,
}

impl Summary {
    pub fn add(&mut self, verdict: &Verdict) {
        self.events += verdict.events();
        *self.games.entry(verdict.outcome()).or_default() += 1;
        if let Some(fault) = verdict.deciding_fault() {
            *self.failures.entry((verdict.outcome(), fault.kind().name())).or_default() += 1;
        }
        for warning in verdict.warnings() {
            *self.warnings.entry(warning.kind().name()).or_default() += 1;
        }
    }

    pub fn merge(&mut self, other: Self) {
        fn add_up<K: Ord>(totals: &mut BTreeMap<K, usize>, more: BTreeMap<K, usize>) {
            more.into_iter().for_each(|(key, count)| *totals.entry(key).or_default() += count);
        }
        self.events += other.events;
        add_up(&mut self.games, other.games);
        add_up(&mut self.failures, other.failures);
        add_up(&mut self.warnings, other.warnings);
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    fn count(&self, outcome: Outcome) -> usize {
        self.games.get(&outcome).copied().unwrap_or(0)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcomes = [Outcome::Legal, Outcome::Illegal, Outcome::Unreadable]
            .map(|outcome| format!("{} {outcome}", with_commas(self.count(outcome))));
        let (games, warnings) = (
            counted(self.games.values().sum(), "game"),
            counted(self.warnings.values().sum(), "warning"),
        );
        let events = counted(self.events, "event");
        let totals = format!("{games}: {}; {warnings}; {events} replayed", outcomes.join(", "));
        writeln!(f, "{}", wrapped(&totals, WIDTH, "", ""))?;
        let mut rows: Vec<_> = self
            .failures
            .iter()
            .map(|(&(outcome, code), &count)| (outcome.name(), code, count))
            .collect();
        rows.extend(self.warnings.iter().map(|(&code, &count)| ("warning", code, count)));
        rows.sort_by_key(|&(kind, code, count)| (kind, std::cmp::Reverse(count), code));
        rows.iter().try_for_each(|(kind, code, count)| {
            writeln!(f, "  {kind:<10}  {code:<14} {:>9}", with_commas(*count))
        })
    }
}
