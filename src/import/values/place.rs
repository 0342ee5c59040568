//! Places in a cell.

use std::fmt;
use std::str::FromStr;

use super::text::{is_among, simplified, whole_number, word_and_number, words};
use crate::game::Colour;

/// How a log names a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PlaceCode {
    Number(i16),
    /// A number that is said to be on the track, such as `T12`.
    Track(u8),
    /// A label such as `h1`.
    Column(u8),
    /// A label such as `R1`.
    Coloured(Colour, u8),
    Yard,
    Goal,
    /// The yard to some, and the goal to others.
    Home,
    /// The yard to some, and the first square to others.
    Start,
}

/// With the goal, and counted from 1.
const LONGEST_COLUMN: u8 = 9;

const YARD_WORDS: &str = "yard base nest jail pocket garage stable pen out off inbase atbase inyard \
                          homebase startarea locked idle waiting";
const GOAL_WORDS: &str = "goal finish finished end done centre center complete completed win won \
                          homed";
const COLUMN_WORDS: &str = "h home hc hs hr hp homecolumn homestretch homerun homelane homepath \
                            homerow hometrack homestraight homezone c col column lane stretch \
                            finish f goal end safe safezone safepath finishlane finallane \
                            finalpath final goallane victorypath";
const TRACK_WORDS: &str = "t track s sq square cell p pos path m main maintrack mainpath board \
                           onboard ontrack ring loop common shared outer field tile active step";

impl PlaceCode {
    #[inline(always)]
    pub(in crate::import) fn read(text: &str) -> Option<Self> {
        whole_number(text).map(Self::Number).or_else(|| Self::in_words(text))
    }

    fn in_words(text: &str) -> Option<Self> {
        if text == "yard" {
            return Some(Self::Yard);
        }
        match word_and_number(text) {
            Some((word, number)) => Self::labelled(word, number),
            None => Self::named(&without_colour(text)),
        }
    }

    /// A place in two cells: the part of the board, and the number within it. Or, where the first
    /// is a number too, a row and a column of the usual 15 by 15 grid.
    pub(in crate::import) fn in_zone(zone: &str, index: &str) -> Option<Self> {
        let number = whole_number::<u8>(index);
        if let Some(row) = whole_number(zone) {
            return Self::on_grid(row, number?);
        }
        let named = Self::named(&without_colour(zone));
        match number.and_then(|number| Self::labelled(zone, number)) {
            // The number runs on from the track's.
            Some(Self::Column(step)) if step > LONGEST_COLUMN => Self::read(index),
            Some(Self::Column(_)) if named == Some(Self::Goal) => named,
            labelled => labelled.or(named).or_else(|| Self::read(index)),
        }
    }

    fn named(word: &str) -> Option<Self> {
        Some(match word {
            "home" | "house" | "athome" | "inhome" => Self::Home,
            "start" => Self::Start,
            _ if is_among(YARD_WORDS, word) => Self::Yard,
            _ if is_among(GOAL_WORDS, word) => Self::Goal,
            _ => return None,
        })
    }

    fn labelled(label: &str, number: u8) -> Option<Self> {
        if let Some(colour) = Colour::from_word(&simplified(label)) {
            return Some(Self::Coloured(colour, number));
        }
        let word = without_colour(label);
        // `RH1` is Red's `h1`.
        let after_initial = word.strip_prefix(['r', 'g', 'y', 'b']).unwrap_or_default();
        if is_among(COLUMN_WORDS, &word) || is_among("h f c", after_initial) {
            Some(Self::Column(number))
        } else if is_among(TRACK_WORDS, &word) {
            Some(Self::Track(number))
        } else {
            // The number of a slot in the yard says nothing.
            Self::named(&word).filter(|&place| place != Self::Start)
        }
    }

    /// The track is numbered clockwise from the start in the left arm.
    fn on_grid(mut row: u8, mut column: u8) -> Option<Self> {
        const LAST: u8 = 14;
        const QUARTER: u8 = 13;
        if row > LAST || column > LAST {
            return None;
        }
        for quarter in 0..4 {
            let step = match (row, column) {
                (6..=8, 6..=8) => return Some(Self::Goal),
                (0..=5, 0..=5) => return Some(Self::Yard),
                (7, 1..=5) => return Some(Self::Column(column)),
                (6, 1..=5) => Some(column),
                (0..=5, 6) => Some(11 - row),
                (0, 7..=8) => Some(column + 5),
                _ => None,
            };
            if let Some(step) = step {
                return Some(Self::Track(quarter * QUARTER + step));
            }
            // Turns the board a quarter back.
            (row, column) = (LAST - column, row);
        }
        None
    }
}

/// A simplified label without the colour that it may name: `base` for `red-base`.
fn without_colour(label: &str) -> String {
    words(label).into_iter().filter(|word| Colour::from_name(word).is_none()).collect()
}

impl FromStr for PlaceCode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text).ok_or("write a whole number, home or start")
    }
}

impl fmt::Display for PlaceCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Track(number) => write!(f, "t{number}"),
            Self::Column(number) => write!(f, "h{number}"),
            Self::Coloured(colour, number) => write!(f, "{}{number}", colour.letter()),
            Self::Yard => f.write_str("yard"),
            Self::Goal => f.write_str("goal"),
            Self::Home => f.write_str("home"),
            Self::Start => f.write_str("start"),
        }
    }
}
