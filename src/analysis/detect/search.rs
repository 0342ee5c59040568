//! The search: from each preset, it changes only the options that can be to blame for a failure.

use std::collections::{BTreeMap, VecDeque};

use super::answers::Solution;
use super::archive::Archive;
use super::layout::layouts;
use super::parts::{Parts, unwritable};
use super::trial::{Marks, Progress};
use crate::game::house_rules::{BOARD, DICE, HEAD_START, STACK, STACK_ON_SAFE};
use crate::game::{HouseRule, Kind, Options, Preset, Rules, Version};

/// What a candidate costs beyond its events. It also bounds the memory that candidates take.
const WORK_OF_CANDIDATE: usize = 100;
/// However large the archive, the search may go through all of it this often.
const PASSES: usize = 20;
/// Rule sets with this many overrides more than the fewest are looked for too.
const RUNNERS_UP: usize = 1;
/// Every rule set is reached from each of the first presets, so a later one only gives some of them
/// shorter names. Its many clashes make it costly to follow further than this.
const OVERRIDES_OF_LATER_PRESET: usize = 3;

pub(super) struct SearchResult {
    pub solutions: Vec<Solution>,
    /// Whether it ended because no candidate was left, and not at the work limit.
    pub is_complete: bool,
    pub furthest: Progress,
    /// The simplest rules that got that far.
    pub best_try: Rules,
    /// The simplest rules that met an ambiguous move before any fault, with that game's index.
    pub unclear: Option<(usize, Rules)>,
}

/// A rule set, which also stands for all those that agree with it on the settled parts.
struct Candidate {
    preset: Preset,
    options: Options,
    settled: Parts,
}

/// Candidates by their number of overrides, which changing an unsettled part never lowers.
#[derive(Default)]
struct Queue {
    waiting: BTreeMap<usize, VecDeque<Candidate>>,
    added: usize,
}

impl Queue {
    fn push(&mut self, candidate: Candidate) {
        let overrides = candidate.options.differences(candidate.preset.options()).count();
        if candidate.preset.version() > Version::V1 && overrides > OVERRIDES_OF_LATER_PRESET {
            return;
        }
        self.waiting.entry(overrides).or_default().push_back(candidate);
        self.added += 1;
    }

    fn pop(&mut self) -> Option<(usize, Candidate)> {
        self.waiting
            .iter_mut()
            .find_map(|(&overrides, candidates)| Some((overrides, candidates.pop_front()?)))
    }

    /// Each successor changes one suspect and keeps those before it, so no rule set comes up twice.
    fn push_successors(&mut self, failed: Candidate, suspects: &Parts) {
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

pub(super) fn search(archive: &mut Archive<'_>, marks: Marks, work_limit: usize) -> SearchResult {
    let mut queue = Queue::default();
    let forms = archive.forms_of(0);
    for preset in Preset::all() {
        for options in layouts(preset.options()).into_iter().filter(|it| forms.suit(it.dice)) {
            queue.push(Candidate { preset, options, settled: Parts::of(&[&BOARD, &DICE]) });
        }
    }
    let mut found = SearchResult {
        solutions: Vec::new(),
        is_complete: true,
        furthest: Progress::default(),
        best_try: Rules::default(),
        unclear: None,
    };
    let limit = archive.work + work_limit + PASSES * archive.size();
    while let Some((overrides, candidate)) = queue.pop() {
        let fewest = found.solutions.first().map_or(overrides, Solution::overrides);
        if overrides > fewest + RUNNERS_UP {
            break;
        }
        if archive.work + queue.added * WORK_OF_CANDIDATE > limit {
            // Missing runners-up do not matter, once the simplest rule sets have all been tried.
            found.is_complete = overrides > fewest;
            break;
        }
        if found
            .solutions
            .iter()
            .any(|solution| solution.makes_redundant(candidate.preset, &candidate.options))
        {
            continue;
        }
        let suspects = match rules_of(&candidate) {
            Err(suspects) => suspects,
            Ok(rules) => match archive.try_rules(rules, marks, found.furthest) {
                Ok(unmarked) => {
                    found.solutions.push(Solution { rules, unmarked });
                    continue;
                }
                Err(failure) => {
                    if failure.progress > found.furthest {
                        found.furthest = failure.progress;
                        found.best_try = rules;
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
fn rules_of(candidate: &Candidate) -> Result<Rules, Parts> {
    if let Some(rule) = unwritable(&candidate.options) {
        return Err(Parts::of(&[rule]));
    }
    Rules::new(candidate.preset, candidate.options)
        .map_err(|refusal| behind_clash(candidate, refusal.options()))
}

/// The parts of which one must change to lift a clash. Of a set, those are the members that lift it
/// alone, or if none does, those that it has: trying every subset would multiply the search.
fn behind_clash(candidate: &Candidate, clashing: &[&'static HouseRule]) -> Parts {
    let mut parts = Parts::default();
    for &rule in clashing {
        let Kind::SetOf { members, get, set, .. } = rule.kind else {
            parts.add(rule);
            continue;
        };
        let present = get(&candidate.options);
        let lifts_it = |&member: &u8| {
            let mut options = candidate.options;
            set(&mut options, present.toggled(member));
            !Rules::new(candidate.preset, options).is_err_and(|it| it.options() == clashing)
        };
        let named = members.iter().map(|member| member.0);
        let mut suspects: Vec<_> = named.clone().filter(lifts_it).collect();
        if suspects.is_empty() {
            suspects.extend(named.filter(|&member| present.has(member)));
        }
        suspects.into_iter().for_each(|member| parts.add_member(rule, member));
    }
    // It lets several pieces begin on a start that otherwise holds one.
    if clashing == [&HEAD_START, &STACK] {
        parts.add(&STACK_ON_SAFE);
    }
    parts
}
