//! Which text the lines and columns that a reader is given count in.

use std::ops::Range;

use super::evidence::Download;
use crate::diagnose::Facts;
use crate::formats::Source;
use crate::text::Location;

#[derive(Clone, Copy)]
pub(crate) enum Lines<'a> {
    /// The input, which may hold other games or be JSON.
    Input,
    /// The same, for the reader of a page, who does not have it.
    SendersFile,
    /// This one game as LDN, as the page offers it.
    Download(&'a str),
}

impl<'a> Lines<'a> {
    /// Those of the download, if there is one that findings point into.
    pub fn for_page(source: &'a Source) -> Self {
        match Download::new(source) {
            Download::TooLarge => Self::SendersFile,
            _ if source.text().is_empty() => Self::SendersFile,
            _ => Self::Download(source.text()),
        }
    }

    /// What follows `Line 3, column 1`.
    pub(super) const fn of_what(self) -> &'static str {
        match self {
            Self::Input => "",
            Self::SendersFile => " of the file that this page was made from",
            Self::Download(_) => " of the download below",
        }
    }

    pub(super) fn of(self, facts: &Facts) -> Location {
        match self {
            Self::Input | Self::SendersFile => Location { line: facts.line, column: facts.column },
            Self::Download(text) => Location::START.after(text.get(..facts.point).unwrap_or(text)),
        }
    }

    /// Finds the spans that a replay gives. If they ascend, one pass serves them all.
    pub(super) fn locator(self, source: &'a Source) -> impl FnMut(Range<usize>) -> Location {
        let mut locate = source.locator();
        let mut known = (0, Location::START);
        move |span| {
            let found = locate(span.clone(), span.start);
            let Self::Download(text) = self else { return found.location };
            let (from, location) =
                if known.0 <= found.point { known } else { (0, Location::START) };
            known = (found.point, location.after(&text[from..found.point]));
            known.1
        }
    }
}
