//! The strength of the evidence against fair dice, as the logarithm of an e-value.
//!
//! Each is a likelihood ratio: how much better a fixed mixture of unfair dice explains the rolls
//! than fair dice do. With fair dice that ratio is a martingale of mean 1, so by Ville's inequality
//! it ever reaches `x` with a chance of at most `1/x`. This holds although each roll's chances, and
//! the number of rolls, depend on earlier rolls, where a binomial or chi-squared test would not.

use libm::lgamma as ln_gamma;

use super::tally::{Faces, Trials};

/// Unfair dice shift the log odds of a hit by up to this much, either way.
const LARGEST_SHIFT: f64 = 4.0;
/// Each shift is the one before over √2, down to about 1.6% in the odds.
const SHIFTS: i32 = 17;
/// Parameters of symmetric Dirichlet priors, from a grossly loaded die to a slightly worn one.
const CONCENTRATIONS: [f64; 5] = [0.5, 5.0, 50.0, 500.0, 5_000.0];

/// That hits are more or less likely than their chances.
pub(super) fn of_trials(trials: &Trials) -> f64 {
    let sizes = (0..SHIFTS).map(|step| LARGEST_SHIFT / std::f64::consts::SQRT_2.powi(step));
    log_mean(sizes.flat_map(|size| [size, -size]).map(|shift| {
        let scale = |(chance, count): (f64, f64)| count * (chance * shift.exp_m1()).ln_1p();
        shift * trials.hits as f64 - trials.chances().map(scale).sum::<f64>()
    }))
}

/// That the faces are not equally likely.
pub(super) fn of_faces(faces: &Faces) -> f64 {
    let fair = -(faces.iter().sum::<usize>() as f64) * 6_f64.ln();
    log_mean(CONCENTRATIONS.map(|concentration| log_likelihood(faces, concentration))) - fair
}

/// That the faces depend on the row, in either table.
///
/// The comparison is with the best-fitting die that has no memory rather than with the fair one.
/// That only lowers the ratio, and a die that is merely loaded is not said to have a memory.
pub(super) fn of_dependence(tables: &[[Faces; 6]; 2]) -> f64 {
    log_mean(tables.iter().map(|rows| {
        let totals: Faces = std::array::from_fn(|face| rows.iter().map(|row| row[face]).sum());
        let with_memory = CONCENTRATIONS
            .map(|concentration| rows.iter().map(|row| log_likelihood(row, concentration)).sum());
        log_mean(with_memory) - best_log_likelihood(&totals)
    }))
}

/// Of one sequence with these counts, from a die drawn from a symmetric Dirichlet prior.
fn log_likelihood(faces: &Faces, concentration: f64) -> f64 {
    let rising = |base: f64, count: usize| ln_gamma(base + count as f64) - ln_gamma(base);
    faces.iter().map(|&count| rising(concentration, count)).sum::<f64>()
        - rising(6.0 * concentration, faces.iter().sum())
}

fn best_log_likelihood(faces: &Faces) -> f64 {
    let total = faces.iter().sum::<usize>() as f64;
    let counts = faces.iter().filter(|&&count| count > 0).map(|&count| count as f64);
    counts.map(|count| count * (count / total).ln()).sum()
}

/// The logarithm of the mean of numbers that are given as logarithms, and may be too large to hold.
fn log_mean(logs: impl IntoIterator<Item = f64>) -> f64 {
    let logs: Vec<_> = logs.into_iter().collect();
    let largest = logs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    largest + (logs.iter().map(|log| (log - largest).exp()).sum::<f64>() / logs.len() as f64).ln()
}

/// The guarantee rests on each e-value's mean under fair dice, which these work out in full.
#[cfg(test)]
mod tests {
    use super::super::throws::Trial;
    use super::*;

    /// Each chance depends on the hits so far, and the third hit ends the game.
    fn mean_from(trials: &Trials) -> f64 {
        if trials.hits == 3 || trials.len() == 10 {
            return of_trials(trials).exp();
        }
        let ways = [6, 25, 1][trials.hits];
        let mean_after = |is_hit| {
            let mut next = trials.clone();
            next.add(Trial { ways, is_hit });
            mean_from(&next)
        };
        let chance = f64::from(ways) / 36.0;
        chance * mean_after(true) + (1.0 - chance) * mean_after(false)
    }

    fn mean_over_four_dice(log_evidence: impl Fn([usize; 4]) -> f64) -> f64 {
        let sequences = (0..1296).map(|code| [1, 6, 36, 216].map(|unit| code / unit % 6));
        sequences.map(|dice| log_evidence(dice).exp()).sum::<f64>() / 1296.0
    }

    #[test]
    fn trials_have_mean_one_when_chances_and_length_depend_on_the_past() {
        assert!((mean_from(&Trials::default()) - 1.0).abs() < 1e-9);
    }

    #[test]
    fn faces_have_mean_one() {
        let mean = mean_over_four_dice(|dice| {
            of_faces(&std::array::from_fn(|face| dice.iter().filter(|&&die| die == face).count()))
        });
        assert!((mean - 1.0).abs() < 1e-6, "{mean}");
    }

    #[test]
    fn dependence_has_mean_at_most_one() {
        let mean = mean_over_four_dice(|dice| {
            let mut rows = [[0; 6]; 6];
            dice.windows(2).for_each(|pair| rows[pair[0]][pair[1]] += 1);
            of_dependence(&[rows; 2])
        });
        assert!(mean <= 1.0, "{mean}");
    }

    #[test]
    fn a_loaded_die_has_no_memory() {
        let loaded = [100, 100, 100, 100, 100, 500];
        assert!(of_faces(&loaded) > 100.0);
        assert!(of_dependence(&[[loaded; 6]; 2]) < 0.0);
    }
}
