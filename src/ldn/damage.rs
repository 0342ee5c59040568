//! Why a game cannot be read.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NoGame,
    Syntax,
    CutOff,
    BadTag,
    BadRules,
    BadPosition,
    LaterVersion,
    LostRules,
    NotPlaying,
    Ambiguous,
    TooLarge,
}

impl Cause {
    /// The stable name by which programs and the spec know it.
    pub const fn code(self) -> &'static str {
        match self {
            Self::NoGame => "no-game",
            Self::Syntax => "syntax",
            Self::CutOff => "cut-off",
            Self::BadTag => "bad-tag",
            Self::BadRules => "bad-rules",
            Self::BadPosition => "bad-position",
            Self::LaterVersion => "later-version",
            Self::LostRules => "lost-rules",
            Self::NotPlaying => "not-playing",
            Self::Ambiguous => "ambiguous",
            Self::TooLarge => "too-large",
        }
    }

    pub fn at(self, span: Range<usize>, message: impl Into<String>) -> Box<Damage> {
        Box::new(Damage { cause: self, point: span.start, span, event: 0, message: message.into() })
    }
}

/// A cause with its place. It travels boxed, to keep results on the legal path small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub cause: Cause,
    /// The whole tag, event or claim, as offsets in the game's text.
    pub span: Range<usize>,
    /// The offset at which it goes wrong.
    pub point: usize,
    /// The number of the event that it is in or after; 0 among the tags.
    pub event: usize,
    pub message: String,
}

impl Damage {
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
