//! The search: from each preset, it changes only the options that can be to blame for a failure.

use super::answers::Solution;
use super::archive::Archive;
use super::layout::layouts;
use super::parts::{Parts, unwritable};
use super::queue::{Candidate, Queue};
use super::trial::{Marks, Progress};
use crate::game::house_rules::{BOARD, DICE, HEAD_START, STACK, STACK_ON_SAFE};
use crate::game::{HouseRule, Kind, Preset, Rules};

/// What a candidate costs beyond its events. It also bounds the memory that candidates take.
const WORK_OF_CANDIDATE: usize = 100;
/// However large the archive, the search may go through all of it this often.
const PASSES: usize = 20;
/// Rule sets with this many overrides more than the fewest are looked for too.
const RUNNERS_UP: usize = 1;

pub(super) struct SearchResult {
    pub solutions: Vec<Solution>,
    /// Whether no simpler solution was missed at the work limit, or with none, whether there is none.
    pub is_complete: bool,
    /// `None` if no rule set has failed.
    pub furthest: Option<Progress>,
    /// The simplest rules that got that far.
    pub best_try: Rules,
    /// The simplest rules that met an ambiguous move before any fault, with that game's index.
    pub unclear: Option<(usize, Rules)>,
}

/// The simplest candidates come first. Until one fits, every other turn goes to the preset of the
/// best try, however far from it that leads: once one preset has no candidate left, no rules fit.
pub(super) fn search(archive: &mut Archive<'_>, marks: Marks, work_limit: usize) -> SearchResult {
    let mut search = Search::new(archive, marks);
    let began = search.work();
    let mut limit = began + work_limit + PASSES * search.archive.size();
    let mut is_proved = false;
    let mut favours_best = false;
    while let Some((overrides, simplest)) = search.queue.simplest() {
        let found = &search.found;
        let fewest = found.solutions.iter().map(Solution::overrides).min();
        let best = found.best_try.preset();
        if fewest.is_none() && !is_proved && search.queue.has_none_of(best) {
            // What is left is to find a simpler best try, which is worth as much work again.
            is_proved = true;
            limit = limit.min(2 * search.work() - began);
        }
        let most = match fewest {
            Some(fewest) => fewest + RUNNERS_UP,
            None if is_proved => found.best_try.overrides().count(),
            None => overrides,
        };
        if overrides > most {
            break;
        }
        if search.work() > limit {
            // Missing runners-up do not matter, once the simplest rule sets have all been tried.
            search.found.is_complete = is_proved || fewest.is_some_and(|fewest| overrides > fewest);
            break;
        }
        favours_best = !favours_best && overrides > 0 && fewest.is_none() && !is_proved;
        search.try_next(if favours_best { best } else { simplest });
    }
    let mut found = search.found;
    let fewest = found.solutions.iter().map(Solution::overrides).min().unwrap_or(0);
    found.solutions.retain(|solution| solution.overrides() <= fewest + RUNNERS_UP);
    found
}

struct Search<'a, 'b> {
    archive: &'a mut Archive<'b>,
    marks: Marks,
    queue: Queue,
    found: SearchResult,
}

impl<'a, 'b> Search<'a, 'b> {
    fn new(archive: &'a mut Archive<'b>, marks: Marks) -> Self {
        let mut queue = Queue::default();
        let forms = archive.forms_of(0);
        for preset in Preset::all() {
            for options in layouts(preset.options()).into_iter().filter(|it| forms.suit(it.dice)) {
                queue.push(Candidate { preset, options, settled: Parts::of(&[&BOARD, &DICE]) });
            }
        }
        let found = SearchResult {
            solutions: Vec::new(),
            is_complete: true,
            furthest: None,
            best_try: Rules::default(),
            unclear: None,
        };
        Self { archive, marks, queue, found }
    }

    fn work(&self) -> usize {
        self.archive.work + self.queue.added * WORK_OF_CANDIDATE
    }

    fn try_next(&mut self, preset: Preset) {
        let Some(candidate) = self.queue.pop(preset) else { return };
        let mut solutions = self.found.solutions.iter();
        if solutions.any(|solution| solution.makes_redundant(preset, &candidate.options)) {
            return;
        }
        if let Err(suspects) = rules_of(&candidate).and_then(|rules| self.try_rules(rules)) {
            self.queue.push_successors(candidate, &suspects);
        }
    }

    fn try_rules(&mut self, rules: Rules) -> Result<(), Parts> {
        let found = &mut self.found;
        let is_simpler_than = |other: Rules| rules.overrides().count() < other.overrides().count();
        let (furthest, is_simpler) = (found.furthest, is_simpler_than(found.best_try));
        let is_best =
            |progress| Some(progress) > furthest || (Some(progress) == furthest && is_simpler);
        let failure = match self.archive.try_rules(rules, self.marks, is_best) {
            Ok(unmarked) => {
                found.solutions.push(Solution { rules, unmarked });
                return Ok(());
            }
            Err(failure) => failure,
        };
        if is_best(failure.progress) {
            found.furthest = Some(failure.progress);
            found.best_try = rules;
        }
        if failure.is_ambiguous && found.unclear.is_none_or(|(_, other)| is_simpler_than(other)) {
            found.unclear = Some((failure.progress.game, rules));
        }
        Err(failure.suspects)
    }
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
