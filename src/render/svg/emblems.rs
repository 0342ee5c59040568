//! The signs on squares, and what each means.

use serde::Serialize;

use crate::game::{Place, Rules, Table};

/// A sign, drawn round the origin within 13 of it and filled by the even-odd rule. One with a
/// direction points right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Emblem {
    pub path: &'static str,
    pub meaning: &'static str,
}

pub(super) const START: Emblem =
    Emblem { path: "M-11-3H0V-8L11 0 0 8V3H-11Z", meaning: "start square" };
pub(super) const ENTRANCE: Emblem = Emblem { path: "M-4-7 5 0-4 7Z", meaning: "way into a column" };

const STAR: &str = "M0-11 3.2-4 10.5-3.2 5 1.9 6.6 9.3 0 5.5-6.6 9.3-5 1.9-10.5-3.2-3.2-4Z";
/// A disc, with the six fields between its meridians and its equator cut out.
const GLOBE: &str = "M0-11A11 11 0 0 0 0 11 11 11 0 0 0 0-11Z\
    M0-9Q3.4-5.5 3.6-.9H-3.6Q-3.4-5.5 0-9ZM0 9Q3.4 5.5 3.6.9H-3.6Q-3.4 5.5 0 9Z\
    M2.8-8.7A9 9 0 0 1 9.1-.9H5.3Q5.2-5.2 2.8-8.7ZM2.8 8.7A9 9 0 0 0 9.1.9H5.3Q5.2 5.2 2.8 8.7Z\
    M-2.8-8.7A9 9 0 0 0-9.1-.9H-5.3Q-5.2-5.2-2.8-8.7ZM-2.8 8.7A9 9 0 0 1-9.1.9H-5.3Q-5.2 5.2-2.8 8.7Z";
const SHIELD: &str = "M0-10 8-7V0Q8 7 0 11-8 7-8 0V-7Z";

/// Boards with jumps mark them with stars, and so have globes for their safe squares.
pub(crate) const fn has_globes(rules: &Rules) -> bool {
    rules.options().jumps
}

impl Emblem {
    /// Those for a square that protects everyone, one that protects its owner, and a jump square.
    pub(super) const fn of_effects(table: &Table) -> [Self; 3] {
        let safe = if has_globes(table.rules()) {
            Self { path: GLOBE, meaning: "globe: safe for everyone" }
        } else {
            Self { path: STAR, meaning: "star: safe for everyone" }
        };
        [
            safe,
            Self { path: SHIELD, meaning: "shield: safe for its own colour" },
            Self { path: STAR, meaning: "star: a piece jumps on" },
        ]
    }

    /// The signs for what a square does to a piece.
    pub(super) fn on(table: &Table, place: Place) -> impl Iterator<Item = Self> + use<> {
        let is_safe = table.is_safe_for_all(place);
        let protects_one = table.players().iter().any(|colour| table.protects(colour, place));
        let applies = [is_safe, protects_one && !is_safe, table.is_jump_square(place)];
        let emblems = Self::of_effects(table).into_iter().zip(applies);
        emblems.filter_map(|(emblem, applies)| applies.then_some(emblem))
    }
}
