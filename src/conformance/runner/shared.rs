//! What the cases of a cause have in common, and the causes that have the same in common.

use std::collections::BTreeSet;

use super::feature::Feature;
use super::report::{Origin, Report, Trial};
use crate::game::Board;

/// A feature is named only if chance would give it to all the cases less often than this.
const MOST_CHANCE: f64 = 0.001;
/// Nor is one named that more than this share of all the trials have.
const MOST_SHARE: f64 = 0.5;
/// Fixtures and scenes come in families that look alike, so each is less evidence than a random one.
const WEIGHT_OF_SET_CASE: f64 = 0.25;
const MOST_FEATURES: usize = 2;

/// Sets each failure's `shared`. Causes whose cases together share a feature all get the same.
pub(super) fn find_shared(report: &mut Report) {
    let Report { rules, trials, failures, .. } = report;
    let run = Run { trials, board: rules.options().whole_board() };
    let mut left: Vec<usize> = (0..failures.len()).collect();
    loop {
        let group_with = |feature: Feature| {
            let has_it = |index: &usize| run.all_have(&failures[*index].cases, feature);
            let group: Vec<usize> = left.iter().copied().filter(has_it).collect();
            let cases = group.iter().flat_map(|&index| &failures[index].cases).copied().collect();
            let shared = run.telling_features(&cases);
            shared.contains(&feature).then_some((group, shared))
        };
        let groups = Feature::all().filter_map(group_with);
        let Some((group, shared)) = groups.max_by_key(|(group, _)| group.len()) else { return };
        left.retain(|index| !group.contains(index));
        for index in group {
            failures[index].shared.clone_from(&shared);
        }
    }
}

/// Whether there are several causes, and all have the same in common.
pub(super) fn may_be_one_rule(report: &Report) -> bool {
    let [first, _, ..] = &report.failures[..] else { return false };
    !first.shared.is_empty() && report.failures.iter().all(|it| it.shared == first.shared)
}

struct Run<'a> {
    trials: &'a [Trial],
    board: Board,
}

impl Run<'_> {
    fn all_have(&self, cases: &BTreeSet<usize>, feature: Feature) -> bool {
        cases.iter().all(|&case| feature.is_in(&self.trials[case].question, self.board))
    }

    /// The rarest first. Each must also be rare among the trials that have those before it.
    fn telling_features(&self, cases: &BTreeSet<usize>) -> Vec<Feature> {
        let weight = |&case: &usize| match self.trials[case].origin {
            Origin::Random => 1.0,
            Origin::Fixture | Origin::Scene => WEIGHT_OF_SET_CASE,
        };
        let evidence: f64 = cases.iter().map(weight).sum();
        let mut alike: Vec<_> =
            self.trials.iter().filter(|it| it.skip_reason().is_none()).collect();
        let mut telling = Vec::new();
        while !cases.is_empty() && telling.len() < MOST_FEATURES {
            let with = |feature: Feature| -> (Feature, Vec<&Trial>) {
                let has_it = |trial: &&Trial| feature.is_in(&trial.question, self.board);
                (feature, alike.iter().copied().filter(has_it).collect())
            };
            let common = Feature::all().filter(|&feature| self.all_have(cases, feature));
            let Some((rarest, having)) = common.map(with).min_by_key(|it| it.1.len()) else {
                break;
            };
            let share = having.len() as f64 / alike.len() as f64;
            if share > MOST_SHARE || share.powf(evidence) > MOST_CHANCE {
                break;
            }
            telling.push(rarest);
            alike = having;
        }
        telling
    }
}
