//! From all that fits to the few answers worth reading, and what each leaves open.

use super::archive::Archive;
use crate::game::house_rules::TIMEOUTS;
use crate::game::{HouseRule, Kind, Options, Preset, Rules, safe};
use crate::sorting::SortOn;

const MOST_ANSWERS: usize = 10;
/// What an answer leaves open is judged from no more games than this.
pub(crate) const GAMES_PROBED: usize = 1_000;

/// A rule set under which `verify` finds every game legal.
pub(crate) struct Answer {
    pub rules: Rules,
    /// How many events do more under these rules than is written.
    pub unmarked: usize,
    /// The options whose other values all fit as well.
    pub untested: Vec<&'static HouseRule>,
    /// For the other options, each setting that fits as well if it is the only change.
    pub also_fits: Vec<String>,
}

/// A rule set that fits, as the search found it.
#[derive(Clone, Copy)]
pub(super) struct Solution {
    pub rules: Rules,
    pub unmarked: usize,
}

impl Solution {
    pub fn overrides(&self) -> usize {
        self.rules.overrides().count()
    }

    /// Whether the other rules only add overrides to these, and so can add nothing to the answer.
    pub fn makes_redundant(&self, preset: Preset, options: &Options) -> bool {
        self.unmarked == 0
            && self.is_part_of(preset, options)
            && options.differences(preset.options()).count() > self.overrides()
    }

    /// Sets and timeouts have so many values that one which fits stands for all that do.
    fn is_part_of(&self, preset: Preset, options: &Options) -> bool {
        let is_shared = |rule: &HouseRule| {
            if matches!(rule.kind, Kind::SetOf { .. }) || *rule == TIMEOUTS {
                rule.differs(options, preset.options())
            } else {
                !rule.differs(options, self.rules.options())
            }
        };
        self.rules.preset() == preset && self.rules.overrides().all(is_shared)
    }

    /// Lower is simpler. Rules that version 1 of the format has are likelier than later ones, and
    /// named safe squares than numbered ones.
    fn rank(&self) -> [usize; 5] {
        let (options, preset) = (self.rules.options(), self.rules.preset().options());
        let changed_words = |rule: &HouseRule| {
            let (new, old) = (rule.words(options), rule.words(preset));
            let added = new.iter().filter(|word| !old.contains(word)).count();
            added + old.iter().filter(|word| !new.contains(word)).count()
        };
        let changes = self.rules.overrides().map(changed_words).sum();
        let is_later = usize::from(self.rules.needs_version_2());
        [self.overrides(), self.unmarked, is_later, options.safe.squares().count(), changes]
    }
}

pub(super) fn simplest(solutions: &[Solution]) -> Option<Rules> {
    solutions.iter().min_by_key(|solution| solution.rank()).map(|solution| tidied(solution.rules))
}

pub(super) fn choose(solutions: Vec<Solution>, archive: &mut Archive<'_>) -> Vec<Answer> {
    let mut ranked: Vec<_> = solutions.into_iter().map(|it| (it.rank(), it)).collect();
    ranked.sort_on(|&(rank, _)| rank);
    let (mut chosen, mut seen): (Vec<Solution>, Vec<Solution>) = (Vec::new(), Vec::new());
    for (_, solution) in ranked {
        let solution = Solution { rules: tidied(solution.rules), ..solution };
        let (preset, options) = (solution.rules.preset(), solution.rules.options());
        let repeats = |known: &Solution| {
            known.rules.options() == options || known.is_part_of(preset, options)
        };
        // The simplest reading that takes the records at their word always gets its place.
        let is_first_literal =
            solution.unmarked == 0 && chosen.iter().all(|known| known.unmarked > 0);
        if is_first_literal {
            chosen.truncate(MOST_ANSWERS - 1);
            chosen.push(solution);
        } else if chosen.len() < MOST_ANSWERS && !seen.iter().any(repeats) {
            chosen.push(solution);
        }
        seen.push(solution);
    }
    chosen.into_iter().map(|solution| probe(solution, archive)).collect()
}

/// Leaves out `own-start` where `starts` covers it, which changes no verdict.
fn tidied(rules: Rules) -> Rules {
    let members = rules.options().safe;
    let is_covered = members.has(safe::STARTS) && members.has(safe::OWN_START);
    let shorter = Options { safe: members.toggled(safe::OWN_START), ..*rules.options() };
    rules.with(shorter).filter(|_| is_covered).unwrap_or(rules)
}

/// Changes one option at a time. A change fits as well if it needs no more unmarked events.
fn probe(solution: Solution, archive: &mut Archive<'_>) -> Answer {
    let Solution { rules, unmarked } = solution;
    let baseline: Vec<_> = (archive.sample(GAMES_PROBED).into_iter())
        .map(|game| (game, if unmarked == 0 { Some(0) } else { archive.unmarked_in(game, rules) }))
        .collect();
    let mut answer = Answer { rules, unmarked, untested: Vec::new(), also_fits: Vec::new() };
    let mut fits = |other: &Rules| {
        baseline.iter().all(|&(game, most)| {
            archive.unmarked_in(game, *other).is_some_and(|count| Some(count) <= most)
        })
    };
    // A rare option that these rules leave at its default is not worth a mention.
    for rule in rules.listed_options() {
        let (fitting, refuted): (Vec<_>, Vec<_>) = neighbours(rule, rules).partition(&mut fits);
        // The last member of a set that may not be empty can only be exchanged, in two steps.
        let needs_a_member = matches!(rule.kind, Kind::SetOf { empty: None, .. });
        let is_untested = refuted.is_empty()
            && fitting.first().is_some_and(|&first| {
                !needs_a_member || neighbours(rule, first).all(|other| fits(&other))
            });
        if is_untested {
            answer.untested.push(rule);
        } else {
            answer.also_fits.extend(fitting.iter().map(|other| rule.setting(other.options())));
        }
    }
    answer
}

/// The rule sets one step away in this option.
fn neighbours(rule: &HouseRule, rules: Rules) -> impl Iterator<Item = Rules> {
    let others = rule.alternatives(rules.options()).into_iter();
    let others = others.filter_map(move |options| rules.with(options)).map(tidied);
    others.filter(move |&other| other != rules)
}
