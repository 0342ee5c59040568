//! Lining up the events of two records.
//!
//! Whether two events agree depends on those before them, so the records are walked side by side,
//! and the diff algorithm is asked only for the way across each gap.

use std::collections::HashSet;
use std::ops::Range;

use similar::algorithms::{Capture, Replace, myers};
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use super::agreement::{Agreement, has_same_outcome};
use super::difference::{Difference, Parting};
use super::entry::Entry;
use super::side::Side;

/// So many agreeing events in a row show that the records are in step, and not by chance.
const IN_STEP: usize = 8;
/// How many events past a difference are searched at first.
const FIRST_WINDOW: usize = 64;

/// The work that may go into diffs, in the units of [`cost_of_diff`]: some seconds' worth. Only long
/// records with little in common come near it.
pub(super) const WORK_LIMIT: u64 = 1_500_000_000;

pub(super) struct Alignment {
    pub differences: Vec<Difference>,
    pub parting: Option<Parting>,
    /// The numbers of the events that are taken to be one and the same, changed or not.
    pub pairs: Vec<[usize; 2]>,
}

/// Where either record omits passes, the other events are lined up, and the passes checked between.
pub(super) fn line_up(sides: &[Side<'_>; 2], work_limit: u64) -> Alignment {
    let omits_passes = sides.each_ref().map(|side| side.notes.omits_passes);
    let all = sides.each_ref().map(|side| &side.entries[..]);
    let indices = all.map(|entries| -> Vec<_> {
        let is_kept = |&index: &usize| omits_passes == [false; 2] || !entries[index].is_pass();
        (0..entries.len()).filter(is_kept).collect()
    });
    let kept =
        [0, 1].map(|side| -> Vec<_> { indices[side].iter().map(|&at| &all[side][at]).collect() });
    let mut walk = Walk {
        all,
        omits_passes,
        rest: kept.each_ref().map(Vec::as_slice),
        indices: indices.each_ref().map(Vec::as_slice),
        passed: [0, 0],
        agreement: Agreement::at_start(sides),
        work_left: work_limit,
        found: Alignment { differences: Vec::new(), parting: None, pairs: Vec::new() },
    };
    walk.run();
    walk.found
}

struct Walk<'a> {
    all: [&'a [Entry]; 2],
    omits_passes: [bool; 2],
    /// The entries that are still to be lined up, and where each stands in `all`.
    rest: [&'a [&'a Entry]; 2],
    indices: [&'a [usize]; 2],
    /// How many of `all` have been dealt with.
    passed: [usize; 2],
    agreement: Agreement,
    work_left: u64,
    found: Alignment,
}

/// An entry of the first record, which equals those of the second that it agrees with.
struct First<'a>(&'a Entry, &'a Agreement);
struct Second<'a>(&'a Entry);

impl PartialEq<First<'_>> for Second<'_> {
    fn eq(&self, First(first, agreement): &First<'_>) -> bool {
        agreement.holds(first, self.0)
    }
}

impl Walk<'_> {
    fn run(&mut self) {
        loop {
            match self.rest {
                [[], []] => return self.check_passes(),
                [[], _] | [_, []] => return self.differ(self.lengths()),
                [[first, ..], [second, ..]] if self.agreement.holds(first, second) => self.pair(),
                _ => {
                    self.agreement.note_difference();
                    if let Some(slip) = self.single_slip() {
                        self.differ(slip);
                    } else if self.cross_gap().is_none() {
                        let rest = self.advance(self.lengths());
                        self.found.parting.get_or_insert(rest.clone());
                        return self.found.differences.push(Difference::Unaligned(rest));
                    }
                }
            }
        }
    }

    fn lengths(&self) -> [usize; 2] {
        self.rest.map(<[&Entry]>::len)
    }

    /// One changed, extra or dropped event, if that is all it takes to be in step again. Among
    /// repeated rolls a diff may as well see a change as one event dropped and another added.
    fn single_slip(&self) -> Option<[usize; 2]> {
        let run_after = |slip: [usize; 2]| {
            let [first, second] = [0, 1].map(|side| &self.rest[side][slip[side]..]);
            let pairs = first.iter().zip(second).take(FIRST_WINDOW);
            let run = pairs.take_while(|(one, other)| self.agreement.holds(one, other)).count();
            if run == first.len() && run == second.len() { usize::MAX } else { run }
        };
        let runs = [[0, 1], [1, 0], [1, 1]].map(|slip| (run_after(slip), slip));
        runs.into_iter().filter(|run| run.0 >= IN_STEP).max().map(|run| run.1)
    }

    /// Lists what lies before the records are next in step. `None` if that takes too much work.
    fn cross_gap(&mut self) -> Option<()> {
        let mut window = FIRST_WINDOW;
        let gap = loop {
            if self.lengths().iter().all(|&length| length <= window) {
                let operations = self.diff(self.lengths())?;
                break first_in_step(&operations).unwrap_or(self.lengths());
            }
            let operations = self.diff(self.lengths().map(|length| length.min(window)))?;
            match first_in_step(&operations) {
                Some(gap) => break gap,
                None => window *= 4,
            }
        };
        // Diffed anew from its far end, a missing stretch is not split by chance matches within it.
        for operation in self.diff(gap)? {
            let lengths = [operation.old_range().len(), operation.new_range().len()];
            match operation.tag() {
                DiffTag::Equal => (0..lengths[0]).for_each(|_| self.pair()),
                DiffTag::Replace => self.pair_by_colour(lengths),
                DiffTag::Delete | DiffTag::Insert => self.differ(lengths),
            }
        }
        Some(())
    }

    /// A diff cannot be stopped halfway, so it begins only if its worst case is affordable.
    fn diff(&mut self, lengths: [usize; 2]) -> Option<Vec<DiffOp>> {
        let events = lengths[0] + lengths[1];
        if cost_of_diff(events, events) > self.work_left {
            return None;
        }
        let [first, second] = [0, 1].map(|side| self.rest[side][..lengths[side]].iter());
        let first: Vec<_> = first.map(|entry| First(entry, &self.agreement)).collect();
        let second: Vec<_> = second.map(|entry| Second(entry)).collect();
        let mut operations = Replace::new(Capture::new());
        let Ok(()) = myers::diff_deadline_raw(
            &mut operations,
            &first,
            0..first.len(),
            &second,
            0..second.len(),
            None,
        );
        let operations = operations.into_inner().into_ops();
        let changes = operations.iter().filter(|operation| operation.tag() != DiffTag::Equal);
        let changed = changes.map(|change| change.old_range().len() + change.new_range().len());
        self.work_left -= cost_of_diff(events, changed.sum());
        Some(operations)
    }

    /// Where nothing agrees, an event by the same colour is taken to be the same one, changed.
    fn pair_by_colour(&mut self, lengths: [usize; 2]) {
        let [first, second] = [0, 1].map(|side| -> Vec<_> {
            self.rest[side][..lengths[side]].iter().map(|entry| entry.written.colour()).collect()
        });
        for operation in capture_diff_slices(Algorithm::Myers, &first, &second) {
            let lengths = [operation.old_range().len(), operation.new_range().len()];
            let pairs = lengths[0].min(lengths[1]);
            (0..pairs).for_each(|_| self.pair());
            if lengths[0] != lengths[1] {
                self.differ(lengths.map(|length| length - pairs));
            }
        }
    }

    /// Takes the next event of each record as being one and the same, changed or not.
    fn pair(&mut self) {
        let [first, second] = self.rest.map(|rest| rest[0]);
        if !self.agreement.holds(first, second) {
            return self.differ([1, 1]);
        }
        self.check_passes();
        self.agreement.learn(first, second);
        let entries = self.advance([1, 1]);
        if first.written.is_auto() != second.written.is_auto() {
            self.found.differences.push(Difference::Auto(entries.clone()));
        }
        // Other rules can give one written move two outcomes.
        if !(first.is_open || second.is_open || has_same_outcome(first, second)) {
            self.found.parting.get_or_insert(entries);
        }
    }

    /// Between two events that are in step, a record that leaves no pass out must have those that
    /// the other writes.
    fn check_passes(&mut self) {
        let is_in_step = self.found.pairs.last().unwrap_or(&[0, 0]) == &self.passed;
        let brief = match self.omits_passes {
            [true, false] if is_in_step => 0,
            [false, true] if is_in_step => 1,
            _ => return,
        };
        let passes = |side: usize| {
            self.passed[side]..self.indices[side].first().copied().unwrap_or(self.all[side].len())
        };
        let mut whole = passes(1 - brief);
        // `whole` only shrinks, so a pass that was not in it need not be looked for again.
        let mut missed = HashSet::new();
        for index in passes(brief) {
            let pair_with = |other: usize| if brief == 0 { [index, other] } else { [other, index] };
            let entries = |at: [usize; 2]| [0, 1].map(|side| &self.all[side][at[side]]);
            let is_same = |&at: &[usize; 2]| self.agreement.holds(entries(at)[0], entries(at)[1]);
            let own = &self.all[brief][index];
            let pass = (&own.written, &own.full, own.is_open, own.is_sound);
            let found =
                (!missed.contains(&pass)).then(|| whole.clone().map(pair_with).find(is_same));
            let Some(at) = found.flatten() else {
                missed.insert(pass);
                let mut ranges = [whole.start..whole.start, whole.start..whole.start];
                ranges[brief] = index..index + 1;
                self.found.differences.push(Difference::Events(ranges));
                continue;
            };
            if entries(at)[0].written.is_auto() != entries(at)[1].written.is_auto() {
                self.found.differences.push(Difference::Auto(at.map(|index| index..index + 1)));
            }
            whole.start = at[1 - brief] + 1;
        }
    }

    fn differ(&mut self, lengths: [usize; 2]) {
        for (side, (rest, length)) in self.rest.into_iter().zip(lengths).enumerate() {
            rest[..length].iter().for_each(|entry| self.agreement.note_unmatched(side, entry));
        }
        let entries = self.advance(lengths);
        self.found.parting.get_or_insert(entries.clone());
        self.found.differences.push(Difference::Events(entries));
    }

    /// Moves past so many entries of each side, and gives their range in `all`.
    fn advance(&mut self, lengths: [usize; 2]) -> [Range<usize>; 2] {
        let ranges = [0, 1].map(|side| {
            let (taken, later) = self.indices[side].split_at(lengths[side]);
            self.indices[side] = later;
            self.rest[side] = &self.rest[side][lengths[side]..];
            self.passed[side] = taken.last().map_or(self.passed[side], |last| last + 1);
            taken.first().copied().unwrap_or(self.passed[side])..self.passed[side]
        });
        if lengths == [1, 1] {
            self.found.pairs.push(self.passed);
        }
        ranges
    }
}

/// Myers' algorithm takes time in proportion to the events given, times those that differ.
const fn cost_of_diff(events: usize, changed: usize) -> u64 {
    events as u64 * changed as u64
}

/// How many entries of each side lie before the end of the first convincing run that follows a
/// difference.
fn first_in_step(operations: &[DiffOp]) -> Option<[usize; 2]> {
    operations.iter().find_map(|operation| match *operation {
        DiffOp::Equal { old_index, new_index, len } if len >= IN_STEP => {
            Some([old_index + IN_STEP, new_index + IN_STEP])
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnose::Settings;
    use crate::formats::Source;

    /// The entries that are left unaligned. The records differ in two stretches: in the first, two
    /// events of each have no match, and in the last, three of one and four of the other.
    fn unaligned_within(work_limit: u64) -> Option<[Range<usize>; 2]> {
        let alike = "R1 Y1 ".repeat(IN_STEP / 2);
        let sources = [("R2 Y2", "R3 Y3 R3"), ("R4 Y4", "R5 Y5 R5 Y5")]
            .map(|(first, last)| Source::from_text(format!("R1 Y1 {first} {alike}{last}\n")));
        let verdicts = sources.each_ref().map(Source::verify);
        let settings = Settings::default();
        let sides =
            [0, 1].map(|side| Side::read(&sources[side], &verdicts[side], &settings).unwrap());
        match line_up(&sides, work_limit).differences.pop() {
            Some(Difference::Unaligned(rest)) => Some(rest),
            _ => None,
        }
    }

    #[test]
    fn the_work_limit_alone_decides_what_is_left_unaligned() {
        // The first diff is of the 13 and 14 events that follow the first two.
        let first_diff = cost_of_diff(27, 27);
        for _ in 0..3 {
            assert_eq!(unaligned_within(first_diff - 1), Some([2..15, 2..16]));
            assert_eq!(unaligned_within(first_diff), None);
        }
    }
}
