//! The counts that the tests read. Their size does not grow with the number of rolls.

use super::throws::{Throw, Trial, WAYS, is_double, ways_of};
use crate::game::Roll;

/// How often each face came up, from 1 to 6.
pub(super) type Faces = [usize; 6];

const ONE_IN_SIX: u8 = WAYS / 6;

/// Trials whose chances differ.
#[derive(Clone, Debug, Default)]
pub(super) struct Trials {
    pub hits: usize,
    /// Each chance that has occurred, in ways, with its number of trials.
    by_ways: Vec<(u8, usize)>,
}

impl Trials {
    /// What was certain or impossible says nothing about the dice, and is left out.
    pub fn add(&mut self, Trial { ways, is_hit }: Trial) {
        if ways == 0 || ways == WAYS {
            return;
        }
        self.hits += usize::from(is_hit);
        match self.by_ways.iter_mut().find(|known| known.0 == ways) {
            Some((_, count)) => *count += 1,
            None => self.by_ways.push((ways, 1)),
        }
    }

    pub fn len(&self) -> usize {
        self.by_ways.iter().map(|&(_, count)| count).sum()
    }

    pub fn expected_hits(&self) -> f64 {
        let ways = self.by_ways.iter().map(|&(ways, count)| f64::from(ways) * count as f64);
        ways.fold(0.0, |sum, ways| sum + ways) / f64::from(WAYS)
    }

    /// Each chance as a probability, with its number of trials.
    pub fn chances(&self) -> impl Iterator<Item = (f64, f64)> {
        self.by_ways.iter().map(|&(ways, count)| (f64::from(ways) / f64::from(WAYS), count as f64))
    }
}

/// The rolls of one player, or of all.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub rolls: usize,
    pub faces: Faces,
    pub sixes: Trials,
    pub captures: Trials,
    pub entries: Trials,
    pub goals: Trials,
    pub repeats: Trials,
    pub runs: Trials,
    pub doubles: Trials,
    /// The faces by the player's own last roll, and by the game's last roll.
    pub faces_after: [[Faces; 6]; 2],
}

impl Tally {
    pub fn add(&mut self, throw: &Throw) {
        let roll = throw.roll;
        self.rolls += 1;
        for &face in roll.faces() {
            let index = usize::from(face - 1);
            self.faces[index] += 1;
            self.sixes.add(Trial { ways: ONE_IN_SIX, is_hit: face == 6 });
            for (table, last) in self.faces_after.iter_mut().zip([throw.own_last, throw.table_last])
            {
                if let Some(last) = last {
                    table[row_of(last)][index] += 1;
                }
            }
        }
        let [capture, entry, goal] = throw.needs;
        self.captures.add(capture);
        self.entries.add(entry);
        self.goals.add(goal);
        if let Some(last) = throw.own_last {
            let same_again = Trial { ways: ways_of(last), is_hit: roll == last };
            self.repeats.add(same_again);
            if throw.is_in_run {
                self.runs.add(same_again);
            }
        }
        if !roll.is_single() {
            self.doubles.add(Trial { ways: ONE_IN_SIX, is_hit: is_double(roll) });
        }
    }
}

/// Two dice go by the higher, so that a roll with a six has a row to itself.
fn row_of(last: Roll) -> usize {
    last.faces().iter().fold(0, |row, &face| row.max(usize::from(face - 1)))
}
