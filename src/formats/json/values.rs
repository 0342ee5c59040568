//! The small values that JSON records are made of, read in bounded memory.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use arrayvec::ArrayVec;
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Unexpected, Visitor};

use crate::formats::limits::{TAGS, TEXT_BYTES};
use crate::game::{Colour, Place, Roll};
use crate::record::Time;
use crate::text::{quoted, with_commas};

/// How the message begins for a value that is past a limit, as serde's errors carry nothing else.
pub(super) const PAST_LIMIT: &str = "this is longer than the limit of";

pub(super) fn past_limit<E: Error>(limit: usize, unit: &str) -> E {
    E::custom(format!("{PAST_LIMIT} {} {unit}", with_commas(limit)))
}

/// A string that fits a tag or comment. A whole number stands for its digits.
pub(super) struct Text<'a>(pub Cow<'a, str>);

impl<'de: 'a, 'a> Deserialize<'de> for Text<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(deserializer, "a string or a whole number")
    }
}

impl<'a> Text<'a> {
    /// `expected` is what an error says should have stood there.
    pub fn read<'de: 'a, D: Deserializer<'de>>(
        deserializer: D,
        expected: &'static str,
    ) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextVisitor { expected }).map(Self)
    }
}

struct TextVisitor {
    expected: &'static str,
}

fn within_limit<E: Error>(text: &str) -> Result<&str, E> {
    if text.len() > TEXT_BYTES { Err(past_limit(TEXT_BYTES >> 10, "KiB")) } else { Ok(text) }
}

impl<'de> Visitor<'de> for TextVisitor {
    type Value = Cow<'de, str>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Self::Value, E> {
        within_limit(text).map(Cow::Borrowed)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(within_limit(text)?.to_owned().into())
    }

    /// A data frame turns 6 into 6.0.
    fn visit_f64<E: Error>(self, number: f64) -> Result<Self::Value, E> {
        if number.fract() == 0.0 && (0.0..1e15).contains(&number) {
            return self.visit_u64(number as u64);
        }
        Err(E::invalid_type(Unexpected::Float(number), &self))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self::Value, E> {
        // Every event has a die, which should not cost an allocation.
        let digit = usize::try_from(number).ok().and_then(|at| "0123456789".get(at..)?.get(..1));
        Ok(digit.map_or_else(|| number.to_string().into(), Cow::Borrowed))
    }
}

/// A value that is written as one word.
pub(super) trait FromWord: Sized {
    const EXPECTED: &str;

    fn from_word(word: &str) -> Option<Self>;
}

pub(super) struct Word<T>(pub T);

impl<'de, T: FromWord> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Text(word) = Text::read(deserializer, T::EXPECTED)?;
        T::from_word(&word).map(Self).ok_or_else(|| {
            D::Error::custom(format!("expected {}, but found {}", T::EXPECTED, quoted(&word)))
        })
    }
}

impl FromWord for Colour {
    const EXPECTED: &str = "a colour: R, G, Y or B";

    fn from_word(word: &str) -> Option<Self> {
        Self::from_word(word)
    }
}

impl FromWord for Place {
    const EXPECTED: &str = "a place: yard, a square's number, a column's such as h2, or goal";

    fn from_word(word: &str) -> Option<Self> {
        Self::from_word(word)
    }
}

pub(super) struct Face(pub u8);

impl FromWord for Face {
    const EXPECTED: &str = "a die from 1 to 6";

    fn from_word(word: &str) -> Option<Self> {
        word.parse().ok().filter(|&face| Roll::new(&[face]).is_some()).map(Self)
    }
}

/// The time since the game began.
pub(super) struct Seconds(pub Time);

impl<'de> Deserialize<'de> for Seconds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SecondsVisitor)
    }
}

struct SecondsVisitor;

impl Visitor<'_> for SecondsVisitor {
    type Value = Seconds;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("seconds with up to three decimals, as in \"time\": 12.5")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Seconds, E> {
        match Time::read(text.as_bytes()) {
            Some((time, [])) => Ok(Seconds(time)),
            _ => Err(E::invalid_value(Unexpected::Other(text), &self)),
        }
    }

    fn visit_u64<E: Error>(self, seconds: u64) -> Result<Seconds, E> {
        self.visit_str(&seconds.to_string())
    }

    /// A sum such as 0.1 + 0.2 is off in its last digits, and still means three decimals.
    fn visit_f64<E: Error>(self, seconds: f64) -> Result<Seconds, E> {
        const NOISE: f64 = 1e-7;
        let rounded = (seconds * 1000.0).round() / 1000.0;
        let meant = if (rounded - seconds).abs() < NOISE { rounded } else { seconds };
        self.visit_str(&meant.to_string())
    }
}

/// An array of at most `N` values, on the stack.
pub(super) struct Few<T, const N: usize>(pub ArrayVec<T, N>);

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for Few<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut values = ArrayVec::new();
        deserializer.deserialize_seq(Each::new(|value| {
            values.try_push(value).map_err(|_| format!("expected at most {N} in this array"))
        }))?;
        Ok(Self(values))
    }
}

/// An array with a limit of `N` values.
pub(super) struct Many<T, const N: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for Many<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut values = Vec::new();
        deserializer.deserialize_seq(Each::new(|value| {
            if values.len() == N {
                return Err(past_limit::<serde::de::value::Error>(N, "entries").to_string());
            }
            values.push(value);
            Ok(())
        }))?;
        Ok(Self(values))
    }
}

/// Hands over an array's values as they are read, so that the taker can stop it.
struct Each<T, F>(F, PhantomData<T>);

impl<T, F: FnMut(T) -> Result<(), String>> Each<T, F> {
    const fn new(take: F) -> Self {
        Self(take, PhantomData)
    }
}

impl<'de, T: Deserialize<'de>, F: FnMut(T) -> Result<(), String>> Visitor<'de> for Each<T, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut values: A) -> Result<(), A::Error> {
        while let Some(value) = values.next_element()? {
            (self.0)(value).map_err(A::Error::custom)?;
        }
        Ok(())
    }
}

/// An object's entries in order, repeated ones too.
pub(super) struct Entries<K, V>(pub Vec<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Entries<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for Entries<K, V> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(entry) = entries.next_entry()? {
            if self.0.len() == TAGS {
                return Err(past_limit(TAGS, "entries"));
            }
            self.0.push(entry);
        }
        Ok(self)
    }
}
