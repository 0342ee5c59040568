//! From each plain counting, changing one part at a time for as long as that helps.

use super::fit::SLIP;
use super::trial::{Candidate, Trial};
use crate::import::events::Counting;

/// Parts of a counting lean on each other, so each is looked at again after the others have moved.
const MOST_ROUNDS: usize = 4;

/// The countings that came near enough to the best of their time to be judged in full, best first.
/// There is always one.
pub(super) fn candidates(trial: &Trial<'_>) -> Vec<Candidate> {
    let mut search = Search { trial, candidates: Vec::new(), tried: Vec::new() };
    trial.plain_countings().into_iter().for_each(|plain| search.improve(plain));
    search.candidates.sort_by_key(|candidate| (candidate.score, candidate.handicap));
    search.candidates
}

struct Search<'a> {
    trial: &'a Trial<'a>,
    candidates: Vec<Candidate>,
    tried: Vec<Counting>,
}

impl Search<'_> {
    fn improve(&mut self, counting: Counting) {
        let parts = [Trial::labels, Trial::seatings, Trial::codes, Trial::columns, Trial::starts];
        let Some(mut best) = self.try_counting(counting, u32::MAX) else { return };
        for _ in 0..MOST_ROUNDS {
            let before = best.counting;
            for part in parts {
                for counting in part(self.trial, &best) {
                    let tried = self.try_counting(counting, best.score + SLIP);
                    best = tried.filter(|tried| tried.cost() < best.cost()).unwrap_or(best);
                }
            }
            if best.counting == before {
                break;
            }
        }
    }

    fn try_counting(&mut self, counting: Counting, bound: u32) -> Option<Candidate> {
        if self.tried.contains(&counting) {
            return None;
        }
        self.tried.push(counting);
        let candidate = self.trial.run(counting, bound)?;
        self.candidates.push(candidate.clone());
        Some(candidate)
    }
}
