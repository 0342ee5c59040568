//! A game between being cut from its input and being read, which another thread may do.

use super::Source;
use super::json::translate;
use crate::text::Location;

/// A game that has been cut from its input, but may still have to be read as JSON.
#[derive(Debug)]
pub(crate) enum RawGame {
    Ready(Source),
    Json { text: String, start: Location },
}

impl RawGame {
    pub(super) fn json(text: &str, start: Location) -> Self {
        // A copy of a very large record would cost more memory than the limits allow for.
        if text.len() > 1 << 20 {
            translate(text, start).into()
        } else {
            Self::Json { text: text.to_owned(), start }
        }
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Ready(source) => source.bytes(),
            Self::Json { text, .. } => text.len(),
        }
    }

    pub fn read(self) -> Source {
        match self {
            Self::Ready(source) => source,
            Self::Json { text, start } => translate(&text, start),
        }
    }
}

impl From<Source> for RawGame {
    fn from(source: Source) -> Self {
        Self::Ready(source)
    }
}
