//! Lining up the events of two records.
//!
//! Whether two events agree depends on those before them, so the records are walked side by side,
//! and the diff algorithm is asked only for the way across each gap.

use std::ops::Range;
use std::time::Instant;

use similar::algorithms::{Capture, Replace, myers};
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices_deadline};

use super::agreement::{Agreement, has_same_outcome};
use super::{Difference, Entry, Parting, Side};

/// So many agreeing events in a row show that the records are in step, and not by chance.
const IN_STEP: usize = 8;
/// How many events past a difference are searched at first.
const FIRST_WINDOW: usize = 64;

pub(super) fn line_up(
    sides: &[Side<'_>; 2],
    deadline: Instant,
) -> (Vec<Difference>, Option<Parting>) {
    let mut walk = Walk {
        rest: sides.each_ref().map(|side| &side.entries[..]),
        passed: [0, 0],
        agreement: Agreement::at_start(sides),
        deadline,
        differences: Vec::new(),
        parting: None,
    };
    walk.run();
    (walk.differences, walk.parting)
}

struct Walk<'a> {
    rest: [&'a [Entry]; 2],
    passed: [usize; 2],
    agreement: Agreement,
    deadline: Instant,
    differences: Vec<Difference>,
    parting: Option<Parting>,
}

/// An entry that equals those it agrees with. The left one of a pair is the first record's.
struct Agreeing<'a>(&'a Entry, &'a Agreement);
struct Second<'a>(&'a Entry);

impl PartialEq<Agreeing<'_>> for Second<'_> {
    fn eq(&self, Agreeing(first, agreement): &Agreeing<'_>) -> bool {
        agreement.holds(first, self.0)
    }
}

impl Walk<'_> {
    fn run(&mut self) {
        loop {
            match self.rest {
                [[], []] => return,
                [[], _] | [_, []] => return self.differ(self.lengths()),
                [[first, ..], [second, ..]] if self.agreement.holds(first, second) => self.pair(),
                _ => {
                    self.agreement.note_difference();
                    if let Some(slip) = self.single_slip() {
                        self.differ(slip);
                    } else if self.cross_gap().is_none() {
                        let rest = self.advance(self.lengths());
                        self.parting.get_or_insert(rest.clone());
                        return self.differences.push(Difference::Unaligned(rest));
                    }
                }
            }
        }
    }

    fn lengths(&self) -> [usize; 2] {
        self.rest.map(<[Entry]>::len)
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

    /// Lists what lies before the records are next in step. `None` if time runs out.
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

    fn diff(&self, lengths: [usize; 2]) -> Option<Vec<DiffOp>> {
        let [first, second] = [0, 1].map(|side| self.rest[side][..lengths[side]].iter());
        let first: Vec<_> = first.map(|entry| Agreeing(entry, &self.agreement)).collect();
        let second: Vec<_> = second.map(Second).collect();
        let mut operations = Replace::new(Capture::new());
        let Ok(()) = myers::diff_deadline_raw(
            &mut operations,
            &first,
            0..first.len(),
            &second,
            0..second.len(),
            Some(self.deadline),
        );
        (Instant::now() < self.deadline).then(|| operations.into_inner().into_ops())
    }

    /// Where nothing agrees, an event by the same colour is taken to be the same one, changed.
    fn pair_by_colour(&mut self, lengths: [usize; 2]) {
        let [first, second] = [0, 1].map(|side| -> Vec<_> {
            self.rest[side][..lengths[side]].iter().map(|entry| entry.written.colour()).collect()
        });
        let deadline = Some(self.deadline);
        for operation in capture_diff_slices_deadline(Algorithm::Myers, &first, &second, deadline) {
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
        let [first, second] = self.rest.map(|rest| &rest[0]);
        if !self.agreement.holds(first, second) {
            return self.differ([1, 1]);
        }
        self.agreement.learn(first, second);
        let entries = self.advance([1, 1]);
        // Other rules can give one written move two outcomes.
        if !has_same_outcome(first, second) {
            self.parting.get_or_insert(entries);
        }
    }

    fn differ(&mut self, lengths: [usize; 2]) {
        for (side, (rest, length)) in self.rest.into_iter().zip(lengths).enumerate() {
            rest[..length].iter().for_each(|entry| self.agreement.note_unmatched(side, entry));
        }
        let entries = self.advance(lengths);
        self.parting.get_or_insert(entries.clone());
        self.differences.push(Difference::Events(entries));
    }

    fn advance(&mut self, lengths: [usize; 2]) -> [Range<usize>; 2] {
        [0, 1].map(|side| {
            self.rest[side] = &self.rest[side][lengths[side]..];
            self.passed[side] += lengths[side];
            self.passed[side] - lengths[side]..self.passed[side]
        })
    }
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

    #[test]
    fn what_there_is_no_time_for_is_one_difference() {
        let sources = ["R1 Y1 R2 Y2 R3", "R1 Y1 R4 Y4 R4 Y4"].map(Source::from_text);
        let verdicts = sources.each_ref().map(Source::verify);
        let sides = [0, 1]
            .map(|side| Side::read(&sources[side], &verdicts[side], &Settings::default()).unwrap());
        let (differences, _) = line_up(&sides, Instant::now());
        assert!(matches!(&differences[..], [Difference::Unaligned(rest)] if *rest == [2..5, 2..6]));
    }
}
