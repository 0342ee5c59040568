//! One game's text, and where in its input it came from.

use std::borrow::Cow;

use super::ldn::lex;
use super::{ReadError, breaks_off};
use crate::game::Code;
use crate::text::Location;

/// One game as a [`Reader`](crate::Reader) found it: not yet parsed, so it may be unreadable.
///
/// It owns its text, and can be sent to another thread to be verified.
#[derive(Clone, Debug)]
pub struct Source {
    /// LDN, ready to parse.
    text: String,
    /// The input's own text where that differs, or `Some(None)` if it was too large to hold.
    original: Option<Option<String>>,
    start: Location,
    /// For a game translated into LDN: offsets in `text`, ascending, each with the place in the
    /// input that the text from there on stands for.
    anchors: Vec<(usize, Location)>,
    /// Damage found while reading the input, which parsing could not see.
    damage: Option<Box<ReadError>>,
}

impl Source {
    pub(crate) fn new(text: String, start: Location) -> Self {
        let (text, original) = match lex::without_zero_width(&text) {
            Cow::Borrowed(_) => (text, None),
            Cow::Owned(cleaned) => (cleaned, Some(Some(text))),
        };
        Self { text, original, start, anchors: Vec::new(), damage: None }
    }

    /// A text that holds one game and nothing else.
    pub(crate) fn from_text(text: impl Into<String>) -> Self {
        Self::new(text.into(), Location::START)
    }

    /// A game from another format, written as LDN.
    pub(crate) fn translated(
        text: String,
        start: Location,
        anchors: Vec<(usize, Location)>,
    ) -> Self {
        Self { text, original: None, start, anchors, damage: None }
    }

    /// A game that gave no LDN at all. `location` is where it goes wrong.
    pub(crate) fn unreadable(
        original: Option<String>,
        location: Location,
        cause: Code,
        message: String,
    ) -> Self {
        let damage = Some(cause.at(0..0, message));
        Self {
            text: String::new(),
            original: Some(original),
            start: location,
            anchors: Vec::new(),
            damage,
        }
    }

    pub(crate) fn set_error(&mut self, damage: Box<ReadError>) {
        self.damage = Some(damage);
    }

    /// The input broke at the end of this game, which must not be judged with its end missing.
    pub(crate) fn break_off(&mut self, error: &std::io::Error) {
        let end = self.text.len();
        self.set_error(Code::CutOff.at(end..end, breaks_off(error)));
    }

    pub(crate) fn damage(&self) -> Option<&ReadError> {
        self.damage.as_deref()
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The text to hand back when the game is unreadable. `None` if it was too large to hold.
    pub(crate) fn original(&self) -> Option<&str> {
        self.original.as_ref().map_or(Some(&self.text), Option::as_deref)
    }

    pub(crate) fn is_translated(&self) -> bool {
        !self.anchors.is_empty()
    }

    /// Turns ascending offsets in the text into places in the input, in one pass for them all.
    pub(crate) fn locator(&self) -> impl FnMut(usize) -> Location {
        let mut known = (0, self.start);
        move |offset| {
            if self.is_translated() {
                let passed = self.anchors.partition_point(|anchor| anchor.0 <= offset);
                return passed.checked_sub(1).map_or(self.start, |last| self.anchors[last].1);
            }
            let (from, location) = if known.0 <= offset { known } else { (0, self.start) };
            known = (offset, location.after(&self.text[from..offset]));
            known.1
        }
    }
}
