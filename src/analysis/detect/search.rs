//! The search: outwards from each preset, by the changes that each failure allows.

use std::collections::{BTreeMap, VecDeque};

use super::answers::Fit;
use super::dial::{Dials, unwritable};
use super::trial::{Archive, Marks, Progress, layouts};
use crate::game::house_rules::{BOARD, DICE};
use crate::game::{Options, Preset, Rules};

/// What a candidate costs beyond its events. It also bounds the memory that candidates take.
const WORK_OF_CANDIDATE: usize = 100;
/// However large the archive, the search may go through all of it this often.
const PASSES: usize = 20;
/// Rule sets with this many overrides more than the fewest are looked for too.
const RUNNERS_UP: usize = 1;

pub(super) struct Findings {
    pub fits: Vec<Fit>,
    /// Whether it ended for want of candidates, and not of patience.
    pub is_complete: bool,
    pub furthest: Progress,
    /// The simplest rules that got that far.
    pub best_try: Rules,
    /// The simplest rules that met an ambiguous move before any fault, with that game's index.
    pub unclear: Option<(usize, Rules)>,
}

/// A rule set, which also stands for all those that agree with it on the settled dials.
struct Candidate {
    preset: Preset,
    options: Options,
    settled: Dials,
}

/// Candidates by their number of overrides, which turning an unsettled dial never lowers.
#[derive(Default)]
struct Queue {
    waiting: BTreeMap<usize, VecDeque<Candidate>>,
    added: usize,
}

impl Queue {
    fn push(&mut self, candidate: Candidate) {
        let overrides = candidate.options.differences(candidate.preset.options()).count();
        self.waiting.entry(overrides).or_default().push_back(candidate);
        self.added += 1;
    }

    fn pop(&mut self) -> Option<(usize, Candidate)> {
        self.waiting.iter_mut().find_map(|(&overrides, line)| Some((overrides, line.pop_front()?)))
    }

    /// Each successor turns one suspect and keeps those before it, so no rule set comes up twice.
    fn push_successors(&mut self, failed: Candidate, suspects: &Dials) {
        let Candidate { preset, options, mut settled } = failed;
        for dial in suspects.iter() {
            if !settled.contains(dial) {
                settled.insert(dial);
                for options in dial.turned(&options) {
                    self.push(Candidate { preset, options, settled: settled.clone() });
                }
            }
        }
    }
}

pub(super) fn search(archive: &mut Archive<'_>, marks: Marks, patience: usize) -> Findings {
    let mut queue = Queue::default();
    for preset in Preset::all() {
        for options in layouts(preset.options()) {
            queue.push(Candidate { preset, options, settled: Dials::of(&[&BOARD, &DICE]) });
        }
    }
    let mut found = Findings {
        fits: Vec::new(),
        is_complete: true,
        furthest: Progress::default(),
        best_try: Rules::default(),
        unclear: None,
    };
    let limit = archive.work + patience + PASSES * archive.size();
    while let Some((overrides, candidate)) = queue.pop() {
        let fewest = found.fits.first().map_or(overrides, Fit::overrides);
        if overrides > fewest + RUNNERS_UP {
            break;
        }
        if archive.work + queue.added * WORK_OF_CANDIDATE > limit {
            // Runners-up are a courtesy: without them the simplest are still the simplest.
            found.is_complete = overrides > fewest;
            break;
        }
        if found.fits.iter().any(|fit| fit.outdoes(candidate.preset, &candidate.options)) {
            continue;
        }
        let suspects = match rules_of(&candidate) {
            Err(suspects) => suspects,
            Ok(rules) => match archive.try_rules(rules, marks, found.furthest) {
                Ok(unmarked) => {
                    found.fits.push(Fit { rules, unmarked });
                    continue;
                }
                Err(failure) => {
                    if failure.progress > found.furthest {
                        (found.furthest, found.best_try) = (failure.progress, rules);
                    }
                    if failure.is_ambiguous {
                        found.unclear.get_or_insert((failure.progress.game, rules));
                    }
                    failure.suspects
                }
            },
        };
        queue.push_successors(candidate, &suspects);
    }
    found
}

/// A refused combination is a failure like any other, with the options that clash as suspects.
fn rules_of(candidate: &Candidate) -> Result<Rules, Dials> {
    if let Some(rule) = unwritable(&candidate.options) {
        return Err(Dials::of(&[rule]));
    }
    Rules::new(candidate.preset, candidate.options).map_err(|refusal| Dials::named_in(&refusal))
}
