//! The tests, and how the allowance for false alarms is divided among them.

use serde::Serialize;

use super::evidence;
use super::tally::{Faces, Tally};

/// The chance that fair dice get any flag, over all tests and players together.
const FALSE_ALARM_RATE: f64 = 0.01;
/// With fewer dice than this, one with 8% of its rolls turned to sixes is too often missed.
pub(crate) const ENOUGH_DICE: usize = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Test {
    Faces,
    Sixes,
    Capture,
    Entry,
    Goal,
    Repeats,
    Runs,
    Doubles,
    LastRoll,
}

/// Each test with its part of the allowance. The most goes to what a rigged game gains most by.
const SHARES: [(Test, f64); 9] = [
    (Test::Faces, 0.10),
    (Test::Sixes, 0.25),
    (Test::Capture, 0.25),
    (Test::Entry, 0.10),
    (Test::Goal, 0.10),
    (Test::Repeats, 0.05),
    (Test::Runs, 0.05),
    (Test::Doubles, 0.05),
    (Test::LastRoll, 0.05),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fairness {
    LooksFair,
    TooFewRolls,
    LooksUnfair,
}

/// How often something happened, of the times that it could have.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Count {
    pub trials: usize,
    pub observed: usize,
    pub expected: f64,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct TestResult {
    pub test: Test,
    /// `None` for a test of a whole table of counts.
    #[serde(flatten)]
    pub count: Option<Count>,
    /// At most this often do fair dice give so strong a result in any test, for any player.
    pub p: f64,
    pub flagged: bool,
}

/// What the tests say of one player's rolls, or of everyone's together.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Assessment {
    pub rolls: usize,
    pub faces: Faces,
    pub tests: [TestResult; SHARES.len()],
}

impl Assessment {
    /// `share` is the part of the allowance that these rolls have. Where `other_reading` is given,
    /// it is unclear which tally is the true one, and each test goes by the weaker evidence.
    pub(super) fn of(tally: &Tally, other_reading: Option<&Tally>, share: f64) -> Self {
        let tests = SHARES.map(|(test, test_share)| {
            let (own, count) = test.run(tally);
            let log_evidence = other_reading.map_or(own, |other| own.min(test.run(other).0));
            let p = ((-log_evidence).exp() / (share * test_share)).min(1.0);
            TestResult { test, count, p, flagged: p <= FALSE_ALARM_RATE }
        });
        Self { rolls: tally.rolls, faces: tally.faces, tests }
    }

    pub fn flags(&self) -> impl Iterator<Item = &TestResult> {
        self.tests.iter().filter(|result| result.flagged)
    }

    #[cfg(feature = "render")]
    pub fn smallest_p(&self) -> f64 {
        self.tests.iter().map(|result| result.p).fold(1.0, f64::min)
    }

    pub fn fairness(&self) -> Fairness {
        if self.flags().next().is_some() {
            Fairness::LooksUnfair
        } else if self.faces.iter().sum::<usize>() < ENOUGH_DICE {
            Fairness::TooFewRolls
        } else {
            Fairness::LooksFair
        }
    }
}

impl Test {
    fn run(self, tally: &Tally) -> (f64, Option<Count>) {
        let trials = match self {
            Self::Faces => return (evidence::of_faces(&tally.faces), None),
            Self::LastRoll => return (evidence::of_dependence(&tally.faces_after), None),
            Self::Sixes => &tally.sixes,
            Self::Capture => &tally.captures,
            Self::Entry => &tally.entries,
            Self::Goal => &tally.goals,
            Self::Repeats => &tally.repeats,
            Self::Runs => &tally.runs,
            Self::Doubles => &tally.doubles,
        };
        let count =
            Count { trials: trials.len(), observed: trials.hits, expected: trials.expected_hits() };
        (evidence::of_trials(trials), Some(count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shares_add_up_to_the_whole_allowance() {
        assert!((SHARES.iter().map(|share| share.1).sum::<f64>() - 1.0).abs() < 1e-12);
    }
}
