//! Colours, rolls, events and endings, from what a program in another language passes.

use crate::api::error::{Error, Result};
use crate::game::{Colour, EndReason, Roll};
use crate::record::Event;
use crate::text::{listed, quoted};

/// A letter or a name, in any case.
pub fn colour(word: &str) -> Result<Colour> {
    Colour::from_word(word).ok_or_else(|| {
        Error::Argument(format!(
            "{} is no colour: give red, green, yellow or blue, or its first letter",
            quoted(word)
        ))
    })
}

pub fn roll(faces: &[u8]) -> Result<Roll> {
    Roll::new(faces)
        .ok_or_else(|| Error::Argument("a roll is one die or two, each from 1 to 6".to_owned()))
}

/// LDN such as `R4:1-5`.
pub fn event(text: &str) -> Result<Event> {
    text.parse().map_err(Error::Refused)
}

pub fn end_reason(word: &str) -> Result<EndReason> {
    EndReason::from_name(word).ok_or_else(|| {
        let reasons = listed(EndReason::ALL, "or");
        Error::Argument(format!("{} is no ending: give {reasons}", quoted(word)))
    })
}
