//! The analyses in plain words, as data for a page to show.

use super::compare::Differences;
use super::detect::Detection;
use super::dice::DiceTests;
pub use crate::render::report::analyses::{Analysis, Part};

impl Detection<'_> {
    pub fn story(&self) -> Analysis {
        match self {
            Self::Fits(fits) => {
                let found: Vec<_> = fits.rule_sets().collect();
                let hides_moves = found.iter().any(|it| it.unmarked > 0);
                let gave_up = found.iter().any(|it| it.gave_up);
                let seats = found.first().and_then(|it| it.seats.clone());
                let rule_sets = found.into_iter().map(|it| it.rules).collect();
                Analysis::of_fits(rule_sets, seats.as_deref(), hides_moves, gave_up)
            }
            Self::NoFit(misfit) => Analysis::of_no_fit(&misfit.no_fit),
            Self::Unreadable(_) => Analysis::unreadable("Under any rules, a game"),
        }
    }
}

impl Differences<'_> {
    pub fn story(&self) -> Analysis {
        let unreadable = || Analysis::unreadable("One of the two records");
        self.comparison.as_ref().map_or_else(unreadable, Analysis::of_comparison)
    }
}

impl DiceTests {
    pub fn story(&self) -> Analysis {
        if self.has_readable_game() {
            Analysis::of_dice(&self.0)
        } else {
            Analysis::unreadable("The record")
        }
    }
}
