//! Differences in what was done off the board: rulings and endings.

use std::collections::BTreeMap;

use super::difference::{Difference, Parting, Statement, Topic};
use super::side::Side;

/// Where an intervention stands, in terms that hold for both records.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Anchor {
    /// After so many events that both records have. A `set:` comes after a `stands:`.
    After {
        pairs: usize,
        is_set: bool,
    },
    End,
}

/// The differences, and where a `set:` first takes the games apart. `pairs` has the numbers of the
/// events that are one and the same.
pub(super) fn compare(
    sides: &[Side<'_>; 2],
    pairs: &[[usize; 2]],
) -> (Vec<Difference>, Option<Parting>) {
    let mut by_anchor: BTreeMap<Anchor, (Topic, [Vec<&Statement>; 2])> = BTreeMap::new();
    for (index, side) in sides.iter().enumerate() {
        for (topic, said) in &side.notes.interventions {
            let pairs = pairs.partition_point(|pair| Some(pair[index]) <= said.event);
            let anchor = match topic {
                Topic::Ending => Anchor::End,
                _ => Anchor::After { pairs, is_set: matches!(topic, Topic::Set) },
            };
            by_anchor.entry(anchor).or_insert((*topic, Default::default())).1[index].push(said);
        }
    }
    let mut differences = Vec::new();
    let mut parting = None;
    for (anchor, (topic, said)) in by_anchor {
        let nothing = |side: usize| {
            let event = match anchor {
                Anchor::After { pairs: count, .. } => {
                    pairs[..count].last().map_or(0, |it| it[side])
                }
                Anchor::End => sides[side].entries.len(),
            };
            Statement { value: None, event: Some(event), line: None }
        };
        for at in 0..said[0].len().max(said[1].len()) {
            let both = [0, 1]
                .map(|side| said[side].get(at).map_or_else(|| nothing(side), |&it| it.clone()));
            if both[0].value == both[1].value {
                continue;
            }
            if matches!(topic, Topic::Set) {
                let moments = both.each_ref().map(|said| said.event.unwrap_or(0));
                parting.get_or_insert(moments.map(|event| event..event));
            }
            differences.push(Difference::Stated(topic, both));
        }
    }
    (differences, parting)
}
