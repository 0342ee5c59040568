//! Sorting that keeps the WebAssembly small.
//!
//! The standard library compiles its sort anew for each place that calls it, at about 4 KB a time.
//! In WebAssembly all callers share one copy instead, which sorts indices.

use std::cmp::Ordering;

pub(crate) trait SortOn<T> {
    /// As `sort_by_key`: items with equal keys keep their order.
    fn sort_on<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> SortOn<T> for [T] {
    #[inline]
    fn sort_on<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if cfg!(target_family = "wasm") {
            sort_by_indices(self, key);
        } else {
            self.sort_by_key(key);
        }
    }
}

fn sort_by_indices<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let compare = |one: usize, other: usize| key(&items[one]).cmp(&key(&items[other]));
    let order = sorted_indices(items.len(), &compare);
    rearrange(order, &mut |one, other| items.swap(one, other));
}

#[inline(never)]
fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<_> = (0..len).collect();
    order.sort_by(|&one, &other| compare(one, other));
    order
}

/// Swaps items until each index `at` holds the one that was at `order[at]`.
#[inline(never)]
fn rearrange(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for first in 0..order.len() {
        // The item from `first` is passed along a cycle, until it reaches the index that wants it.
        let mut at = first;
        while order[at] != first {
            let source = std::mem::replace(&mut order[at], at);
            swap(at, source);
            at = source;
        }
        order[at] = at;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorting_by_indices_gives_what_the_standard_sort_does() {
        // Every list of up to six keys from 0 to 3. The index tells equal keys apart.
        for len in 0..=6 {
            for keys in 0..1_usize << (2 * len) {
                let mut ours: Vec<_> = (0..len).map(|at| (keys >> (2 * at) & 3, at)).collect();
                let mut standard = ours.clone();
                sort_by_indices(&mut ours, |item| item.0);
                standard.sort_by_key(|item| item.0);
                assert_eq!(ours, standard);
            }
        }
    }
}
