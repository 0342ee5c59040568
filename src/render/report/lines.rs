//! Which text the lines and columns that a reader is given count in.

use std::ops::Range;

use super::evidence::Download;
use crate::diagnose::Facts;
use crate::formats::Source;
use crate::text::Location;

#[derive(Clone, Copy)]
pub(crate) enum Lines<'a> {
    /// The input, which may hold other games or be JSON.
    OfInput,
    /// The same, for the reader of a page, who does not have it.
    OfSendersFile,
    /// This one game as LDN, as the page offers it.
    OfDownload(&'a str),
}

impl<'a> Lines<'a> {
    /// Those of the download, if there is one that findings point into.
    pub fn for_page(source: &'a Source) -> Self {
        match Download::new(source) {
            Download::TooLarge => Self::OfSendersFile,
            _ if source.text().is_empty() => Self::OfSendersFile,
            _ => Self::OfDownload(source.text()),
        }
    }

    /// What follows `Line 3, column 1`.
    pub(super) const fn of_what(self) -> &'static str {
        match self {
            Self::OfInput => "",
            Self::OfSendersFile => " of the file that this page was made from",
            Self::OfDownload(_) => " of the download below",
        }
    }

    pub(super) fn of(self, facts: &Facts) -> Location {
        match self {
            Self::OfInput | Self::OfSendersFile => {
                Location { line: facts.line, column: facts.column }
            }
            Self::OfDownload(text) => {
                Location::START.after(text.get(..facts.point).unwrap_or(text))
            }
        }
    }

    /// Finds the spans that a replay gives. If they ascend, one pass serves them all.
    pub(super) fn locator(self, source: &'a Source) -> impl FnMut(Range<usize>) -> Location {
        let mut locate = source.locator();
        let mut known = (0, Location::START);
        move |span| {
            let found = locate(span.clone(), span.start);
            let Self::OfDownload(text) = self else { return found.location };
            let (from, location) =
                if known.0 <= found.point { known } else { (0, Location::START) };
            known = (found.point, location.after(&text[from..found.point]));
            known.1
        }
    }
}
