//! From each plain counting, changing one part at a time for as long as that helps.

use super::fit::SLIP;
use super::trial::{Candidate, Trial};
use crate::import::events::Counting;
use crate::sorting::SortOn;

/// Parts of a counting lean on each other, so each is looked at again after the others have moved.
const MOST_ROUNDS: usize = 4;
/// So many moves show each player's start, and the track's numbers.
const AMPLE_MOVES: usize = 100;

/// The countings that came near enough to the best of their time to be judged in full, best first.
/// There is always one.
pub(super) fn candidates(trial: &Trial<'_>) -> Vec<Candidate> {
    let mut search = Search { trial, candidates: Vec::new(), tried: Vec::new() };
    let plain = trial.plain_countings();
    // Where one fits every row of so many, no other that begins by fitting worse can draw level.
    let is_beyond_doubt = |&counting: &Counting| {
        trial.run(counting, 0).is_some_and(|it| it.score == 0 && it.fit.moves.all >= AMPLE_MOVES)
    };
    let bound = if plain.iter().any(is_beyond_doubt) { SLIP } else { u32::MAX };
    plain.into_iter().for_each(|counting| search.improve(counting, bound));
    search.candidates.sort_on(|candidate| (candidate.score, candidate.handicap));
    search.candidates
}

struct Search<'a> {
    trial: &'a Trial<'a>,
    candidates: Vec<Candidate>,
    tried: Vec<Counting>,
}

impl Search<'_> {
    fn improve(&mut self, counting: Counting, bound: u32) {
        let parts = [Trial::labels, Trial::seatings, Trial::codes, Trial::columns, Trial::starts];
        let Some(mut best) = self.try_counting(counting, bound) else { return };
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
