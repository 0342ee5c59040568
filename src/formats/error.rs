//! Why a game cannot be read.

use std::ops::Range;

use crate::game::Code;

impl Code {
    pub fn at(self, span: Range<usize>, message: impl Into<String>) -> Box<ReadError> {
        Box::new(ReadError {
            code: self,
            point: span.start,
            span,
            event: 0,
            message: message.into(),
        })
    }
}

/// Why a game cannot be read, and where. It travels boxed, to keep results on the legal path small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadError {
    pub code: Code,
    /// The whole tag, event or claim, as offsets in the game's text.
    pub span: Range<usize>,
    /// The offset at which it goes wrong.
    pub point: usize,
    /// The number of the event that it is in or after; 0 among the tags.
    pub event: usize,
    pub message: String,
}

impl ReadError {
    pub fn at_event(mut self: Box<Self>, event: usize) -> Box<Self> {
        self.event = self.event.max(event);
        self
    }

    pub fn pointing_at(mut self: Box<Self>, point: usize) -> Box<Self> {
        self.point = point;
        self
    }
}

/// The message for an input that could not be read to its end.
pub(crate) fn breaks_off(error: &std::io::Error) -> String {
    format!("the input breaks off here: {error}")
}
