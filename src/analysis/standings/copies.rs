//! Finding the records that are of one game, so that it counts once.

use std::collections::HashMap;
use std::hash::Hash;

use super::entry::Entry;
use super::status::{LeftOut, Mark};

/// Leaves out each repeat, and all records of a game whose result they dispute. Games that only
/// look alike are marked.
pub(super) fn settle_copies(entries: &mut [Entry]) {
    for alike in groups(entries, |entry| Some(entry.fingerprint)) {
        for copies in by_id(entries, alike) {
            leave_out_copies(entries, &copies);
        }
    }
    let same_moves = groups(entries, |entry| Some(entry.fingerprint));
    let same_id = groups(entries, |entry| Some((entry.id.as_ref()?, entry.players())));
    for alike in same_moves.into_iter().chain(same_id) {
        let mark = Mark::Resembles(entries[alike[0]].name.clone());
        alike[1..].iter().for_each(|&later| entries[later].marks.push(mark.clone()));
    }
}

/// The games that count and share a key, where there are several. Each group is in input order.
fn groups<'a, K: Eq + Hash>(
    entries: &'a [Entry],
    key: impl Fn(&'a Entry) -> Option<K>,
) -> Vec<Vec<usize>> {
    let counted = entries.iter().enumerate().filter(|(_, entry)| entry.left_out.is_none());
    let mut groups = HashMap::<K, Vec<usize>>::new();
    for (key, index) in counted.filter_map(|(index, entry)| Some((key(entry)?, index))) {
        groups.entry(key).or_default().push(index);
    }
    groups.into_values().filter(|group| group.len() > 1).collect()
}

/// Different ids say that these are different games. A record with none goes with the first id.
fn by_id(entries: &[Entry], alike: Vec<usize>) -> Vec<Vec<usize>> {
    let first_id = alike.iter().find_map(|&index| entries[index].id.as_ref());
    let mut games = HashMap::<_, Vec<usize>>::new();
    for index in alike {
        games.entry(entries[index].id.as_ref().or(first_id)).or_default().push(index);
    }
    games.into_values().collect()
}

fn leave_out_copies(entries: &mut [Entry], copies: &[usize]) {
    let first = copies[0];
    let is_like_first =
        |entries: &[Entry], index: usize| entries[index].finishes() == entries[first].finishes();
    let dissenter = copies.iter().copied().find(|&index| !is_like_first(entries, index));
    for &index in copies {
        entries[index].left_out = match dissenter {
            None if index == first => None,
            None => Some(LeftOut::Repeat(entries[first].name.clone())),
            Some(dissenter) => {
                let other = if is_like_first(entries, index) { dissenter } else { first };
                Some(LeftOut::Conflict(entries[other].name.clone()))
            }
        };
    }
}
