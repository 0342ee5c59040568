//! The rule sets that wait to be tried.

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::parts::Parts;
use crate::game::{Options, Preset};

/// A rule set, which also stands for all those that agree with it on the settled parts.
pub(super) struct Candidate {
    pub preset: Preset,
    pub options: Options,
    pub settled: Parts,
}

impl Candidate {
    /// Changing an unsettled part never lowers it.
    pub fn overrides(&self) -> usize {
        self.options.differences(self.preset.options()).count()
    }
}

/// Each preset's candidates, by their number of overrides. Those of any one preset stand for every
/// rule set that has not been ruled out.
#[derive(Default)]
pub(super) struct Queue {
    waiting: HashMap<Preset, BTreeMap<usize, VecDeque<Candidate>>>,
    pub added: usize,
}

impl Queue {
    pub fn push(&mut self, candidate: Candidate) {
        let levels = self.waiting.entry(candidate.preset).or_default();
        levels.entry(candidate.overrides()).or_default().push_back(candidate);
        self.added += 1;
    }

    /// The fewest overrides that any candidate has, and the first preset that has such a one.
    pub fn simplest(&self) -> Option<(usize, Preset)> {
        let fewest = |preset| Some((*self.waiting.get(&preset)?.keys().next()?, preset));
        Preset::all().filter_map(fewest).min_by_key(|(overrides, _)| *overrides)
    }

    /// The preset's simplest candidate.
    pub fn pop(&mut self, preset: Preset) -> Option<Candidate> {
        let mut level = self.waiting.get_mut(&preset)?.first_entry()?;
        let candidate = level.get_mut().pop_front();
        if level.get().is_empty() {
            level.remove();
        }
        candidate
    }

    pub fn has_none_of(&self, preset: Preset) -> bool {
        self.waiting.get(&preset).is_none_or(BTreeMap::is_empty)
    }

    /// Each successor changes one suspect and keeps those before it, so no rule set comes up twice.
    pub fn push_successors(&mut self, failed: Candidate, suspects: &Parts) {
        let Candidate { preset, options, mut settled } = failed;
        for part in suspects.iter() {
            if !settled.contains(part) {
                settled.insert(part);
                for options in part.alternatives(&options) {
                    self.push(Candidate { preset, options, settled: settled.clone() });
                }
            }
        }
    }
}
