//! How strong the evidence is that one player spares another.
//!
//! Within a class of like offers, an honest player's captures fall on one opponent or another as
//! balls are drawn from an urn. Chernoff's bound on the sum of those hypergeometric counts gives the
//! chance of so few. Evidence is minus the logarithm of that chance.

use std::collections::BTreeMap;

use libm::lgamma as ln_gamma;
use serde::Serialize;

use super::offer::{Offer, SORTINGS};

/// To be spared is to be captured at most this share of as often as others are. A habit that the
/// classes catch only in part leaves a smaller gap, which enough games would otherwise show.
const SPARED_SHARE: f64 = 0.5;
/// The bound holds for each of these, and the best is taken.
const TILTS: [f64; 10] = [0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 20.0];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Count {
    pub offered: usize,
    pub taken: usize,
}

impl Count {
    pub(super) fn add(&mut self, offer: &Offer) {
        self.offered += 1;
        self.taken += usize::from(offer.is_taken);
    }

    pub(super) const fn without(self, part: Self) -> Self {
        Self { offered: self.offered - part.offered, taken: self.taken - part.taken }
    }

    /// `None` if nothing was offered.
    pub fn rate(self) -> Option<f64> {
        (self.offered > 0).then(|| self.taken as f64 / self.offered as f64)
    }
}

/// An offer among all those that one player has had.
#[derive(Clone, Copy, Debug)]
pub(super) struct SeasonOffer {
    pub game: usize,
    pub opponent: usize,
    pub offer: Offer,
}

/// Like offers: those of one opponent's pieces, and those of everyone else's.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Class {
    pub opponent: Count,
    pub others: Count,
}

impl Class {
    /// The logarithm of the mean of `exp(-tilt * taken)`, were the captures dealt at random.
    fn log_moment(self, tilt: f64) -> f64 {
        let (own, others) = (self.opponent.offered, self.others.offered);
        let taken = self.opponent.taken + self.others.taken;
        let terms = (taken.saturating_sub(others)..=taken.min(own)).map(|count| {
            log_choose(own, count) + log_choose(others, taken - count) - tilt * count as f64
        });
        let largest = terms.clone().fold(f64::NEG_INFINITY, f64::max);
        let sum: f64 = terms.map(|term| (term - largest).exp()).sum();
        largest + sum.ln() - log_choose(own + others, taken)
    }
}

fn log_choose(of: usize, count: usize) -> f64 {
    let log_factorial = |number: usize| ln_gamma(number as f64 + 1.0);
    log_factorial(of) - log_factorial(count) - log_factorial(of - count)
}

/// That the opponent is spared in these classes. It is 0 unless the gap is wide.
pub(super) fn of_classes(classes: &[Class]) -> f64 {
    let compared = classes.iter().filter(|it| it.opponent.offered > 0 && it.others.offered > 0);
    let taken: f64 = compared.clone().map(|it| it.opponent.taken as f64).sum();
    let usual = |it: &Class| it.opponent.offered as f64 * it.others.rate().unwrap_or(0.0);
    if taken >= SPARED_SHARE * compared.clone().map(usual).sum::<f64>() {
        return 0.0;
    }
    let log_bound =
        |tilt| tilt * taken + compared.clone().map(|it| it.log_moment(tilt)).sum::<f64>();
    -TILTS.map(log_bound).into_iter().fold(0.0, f64::min)
}

/// That a player with these offers spares `opponent`: the least that any sorting leaves, since a
/// habit that explains the gap in one sorting explains it.
pub(super) fn despite_habits(offers: &[SeasonOffer], opponent: usize) -> f64 {
    let in_sorting = |sorting: usize| {
        let mut classes = BTreeMap::<u16, Class>::new();
        for SeasonOffer { opponent: whose, offer, .. } in offers {
            let class = classes.entry(offer.classes[sorting]).or_default();
            if *whose == opponent { class.opponent.add(offer) } else { class.others.add(offer) }
        }
        let against_others = offers.iter().filter(|one| one.opponent != opponent);
        let usual_rate = |offer: &Offer| classes[&offer.classes[sorting]].others.rate();
        let spread = dispersion(against_others, usual_rate);
        of_classes(&classes.into_values().collect::<Vec<_>>()) / spread
    };
    (0..SORTINGS).map(in_sorting).fold(f64::INFINITY, f64::min)
}

/// How many times more a player's captures vary from game to game than separate choices would, and
/// at least 1. With moods or grudges, the choices of one game are worth little more than one.
fn dispersion<'a>(
    offers: impl Iterator<Item = &'a SeasonOffer>,
    usual_rate: impl Fn(&Offer) -> Option<f64>,
) -> f64 {
    let mut surplus = BTreeMap::<(usize, usize), f64>::new();
    let mut variance = 0.0;
    for SeasonOffer { game, opponent, offer } in offers {
        let rate = usual_rate(offer).unwrap_or(0.0);
        *surplus.entry((*game, *opponent)).or_default() += f64::from(offer.is_taken) - rate;
        variance += rate * (1.0 - rate);
    }
    let squares: f64 = surplus.values().map(|surplus| surplus * surplus).sum();
    if squares > variance { squares / variance } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class([offered, taken]: [usize; 2], [others_offered, others_taken]: [usize; 2]) -> Class {
        let others = Count { offered: others_offered, taken: others_taken };
        Class { opponent: Count { offered, taken }, others }
    }

    #[test]
    fn the_bound_is_exact_where_nothing_is_taken() {
        // One of the 252 ways to deal five captures among ten offers gives all to the others.
        assert!((of_classes(&[class([5, 0], [5, 5])]) - 252_f64.ln()).abs() < 1e-6);
    }

    #[test]
    fn a_gap_that_the_classes_explain_is_no_evidence() {
        assert!(of_classes(&[class([100, 10], [100, 90])]) > 50.0);
        assert_eq!(of_classes(&[class([10, 10], [90, 90]), class([90, 0], [10, 0])]), 0.0);
    }
}
