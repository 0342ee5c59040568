//! Players and their pieces in a cell.

use super::text::{is_among, simplified, whole_number, word_and_number, words};
use crate::game::Colour;

/// Seats count from 0 or from 1.
const HIGHEST_SEAT: u8 = 4;

/// Who a row is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::import) enum Who {
    Colour(Colour),
    Seat(u8),
    /// One of a game's players who have only a name or an id, from 0 in the order of first turns.
    Unseated(u8),
}

impl Who {
    /// Four colours, five numbers for seats, and four players with only a label.
    pub const COUNT: usize = 13;

    /// A number of its own, below `COUNT`.
    pub const fn index(self) -> usize {
        const COLOURS: usize = Colour::ALL.len();
        match self {
            Self::Colour(colour) => colour.index(),
            Self::Seat(seat) => COLOURS + seat as usize,
            Self::Unseated(number) => COLOURS + (HIGHEST_SEAT + 1 + number) as usize,
        }
    }

    /// Reads `red`, `R`, `Color.RED`, `2` or `P1`.
    #[inline]
    pub fn read(text: &str) -> Option<Self> {
        Colour::from_word(text).map(Self::Colour).or_else(|| Self::of_label(text))
    }

    fn of_label(text: &str) -> Option<Self> {
        let labelled = || {
            let (word, number) = word_and_number(text)?;
            is_among("p player seat", &simplified(word)).then_some(number)
        };
        match whole_number(text).or_else(labelled) {
            Some(seat) => (seat <= HIGHEST_SEAT).then_some(Self::Seat(seat)),
            None => colour_in_words(text).map(Self::Colour),
        }
    }
}

/// A colour's name among words that add nothing, as in an enum's `PLAYER_COLOR_RED`.
fn colour_in_words(text: &str) -> Option<Colour> {
    let is_padding = |word: &str| is_among("colour color player seat team side", word);
    // Most such texts are ids, and need not be split into words.
    if text.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut rest = words(text).into_iter().filter(|word| !is_padding(word));
    Colour::from_name(&rest.next()?).filter(|_| rest.next().is_none())
}

/// Whether two cells name one player, whatever their case or how a number is written.
pub(in crate::import) fn is_same_label(one: &str, other: &str) -> bool {
    if one.eq_ignore_ascii_case(other) {
        return true;
    }
    match whole_number::<i64>(one) {
        Some(number) => whole_number(other) == Some(number),
        None => !one.is_ascii() && one.to_lowercase() == other.to_lowercase(),
    }
}

/// How a log names a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::import) enum PieceId {
    Number(u8),
    /// 0 for `a`.
    Letter(u8),
}

/// A piece, with its colour if the id has one, as `red-0` does. `Some(None)` is no piece, which
/// some logs write as -1.
pub(in crate::import) fn piece(text: &str) -> Option<Option<(PieceId, Option<Colour>)>> {
    let found = match (text.as_bytes(), whole_number::<i64>(text)) {
        ([], _) | (_, Some(..0)) => return Some(None),
        (_, Some(number)) => (PieceId::Number(number.try_into().ok()?), None),
        (&[letter @ (b'a'..=b'd' | b'A'..=b'D')], _) => {
            (PieceId::Letter(letter.to_ascii_lowercase() - b'a'), None)
        }
        _ => {
            // In `p1_t2` and `0-2` the last number is the piece's.
            let before = text.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_label =
                text.starts_with(char::is_alphabetic) || before.ends_with(['-', '_', ':']);
            let number = text[before.len()..].parse().ok().filter(|_| is_label)?;
            let first_word = before.split(|c: char| !c.is_alphabetic()).next();
            (PieceId::Number(number), first_word.and_then(Colour::from_word))
        }
    };
    Some(Some(found))
}
