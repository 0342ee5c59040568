//! What each place is worth.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::finish::{Finish, PLACE_NAMES};
use crate::text::listed;

/// Hundredths that two, three or four can share, so that equal totals are exactly equal.
const UNITS_IN_A_POINT: u64 = 100 * 12;
const MOST_POINTS: f64 = 1e6;
const BY_OPPONENTS: &str = "opponents";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Points(u64);

impl Points {
    /// To the nearest hundredth.
    pub fn rounded(self) -> f64 {
        (self.0 as f64 * 100.0 / UNITS_IN_A_POINT as f64).round() / 100.0
    }

    pub(super) const fn add(&mut self, more: Self) {
        self.0 += more.0;
    }

    fn parse(text: &str) -> Option<Self> {
        let points = text.trim().parse().ok().filter(|it| (0.0..=MOST_POINTS).contains(it))?;
        let parsed = Self((points * UNITS_IN_A_POINT as f64).round() as u64);
        (parsed.rounded() == points).then_some(parsed)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rounded().fmt(f)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.rounded())
    }
}

/// The points for each place. It is parsed from, and displayed as, a list such as `4,2,1` or the
/// default, `opponents`: a point for each opponent who finishes behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scale(Option<[Points; PLACE_NAMES.len()]>);

impl Scale {
    /// Those who finish level share the points of the places that they cover.
    pub(crate) fn points(self, Finish { place, level, sides, .. }: Finish) -> Points {
        let worth = |place: usize| match self.0 {
            Some(list) => list[place - 1].0,
            None => (sides - place) as u64 * UNITS_IN_A_POINT,
        };
        Points((place..place + level).map(worth).sum::<u64>() / level as u64)
    }

    /// The scale in words.
    pub fn describe(self) -> String {
        let Some(list) = self.0 else {
            return "1 for each opponent who finishes behind, and 0.5 for each who finishes level. \
                    A team is one opponent"
                .to_owned();
        };
        let places =
            list.iter().zip(PLACE_NAMES).map(|(worth, place)| format!("{worth} for {place}"));
        format!("{}. Those who finish level share their places' points", listed(places, "and"))
    }
}

impl FromStr for Scale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == BY_OPPONENTS {
            return Ok(Self::default());
        }
        let mut list = [Points::default(); PLACE_NAMES.len()];
        for (place, word) in text.split(',').enumerate() {
            *list.get_mut(place).ok_or("a game has at most four places")? = Points::parse(word)
                .ok_or("give each place 0 to a million points, with at most two decimals, as in 3,1.5,1")?;
        }
        if !list.iter().rev().is_sorted() {
            return Err("begin with the first place: none can be worth more than the one before");
        }
        Ok(Self(Some(list)))
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(list) => f.write_str(&list.map(|points| points.to_string()).join(",")),
            None => f.write_str(BY_OPPONENTS),
        }
    }
}

impl Serialize for Scale {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
