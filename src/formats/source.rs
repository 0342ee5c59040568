//! One game as it was found, and where in its input it came from.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::ldn::{Neighbours, lex};
use super::{Checksums, Format, Listed, ReadError, breaks_off};
use crate::game::Code;
use crate::record::Record;
use crate::text::{Guess, Location};

/// One game as a [`Reader`](crate::Reader) found it: not yet parsed, so it may be unreadable.
///
/// It owns its text, and can be sent to another thread to be verified.
#[derive(Clone, Debug)]
pub struct Source {
    content: Content,
    start: Location,
    /// What was found wrong while reading the input, which parsing could not see.
    error: Option<Box<ReadError>>,
    neighbours: Neighbours,
    is_encoding_doubtful: bool,
    /// Those of its gzip input, with how much of that input's text it takes to hold this game.
    checksums: Option<(Checksums, u64)>,
    /// Set once the game has been found to lie in a gzip member that fails its checksum.
    corruption: OnceLock<Box<ReadError>>,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Ldn {
        /// Ready to parse.
        text: Arc<str>,
        original: Original,
        /// It stood inside one JSON string, so all of it has one place in the input.
        is_embedded: bool,
    },
    Listed(Box<Listed>),
}

/// The input's own text for a game.
#[derive(Clone, Debug)]
pub(super) enum Original {
    SameAsText,
    Kept(String),
    TooLarge,
}

/// Where a finding is: in the game's `text`, and in the input.
pub(crate) struct Located {
    pub span: Range<usize>,
    pub point: usize,
    pub location: Location,
}

impl Source {
    pub(crate) fn new(text: &str, start: Location) -> Self {
        let (text, original) = match lex::without_zero_width(text) {
            Cow::Borrowed(_) => (text.into(), Original::SameAsText),
            Cow::Owned(cleaned) => (cleaned.into(), Original::Kept(text.to_owned())),
        };
        Self::of(Content::Ldn { text, original, is_embedded: false }, start)
    }

    /// A text that holds one game and nothing else.
    pub(crate) fn from_text(text: impl AsRef<str>) -> Self {
        Self::new(text.as_ref(), Location::START)
    }

    /// LDN that was kept in a JSON string at `start`.
    pub(crate) fn embedded(text: &str, start: Location) -> Self {
        let mut source = Self::new(text, start);
        if let Content::Ldn { is_embedded, .. } = &mut source.content {
            *is_embedded = true;
        }
        source
    }

    pub(crate) fn listed(listed: Listed, start: Location) -> Self {
        Self::of(Content::Listed(Box::new(listed)), start)
    }

    /// Lines and columns are those of the record as it is displayed.
    pub(crate) fn of_record(record: &Record) -> Self {
        Self::listed(Listed::of_record(record), Location::START)
    }

    /// A game of which nothing could be read. `location` is where it goes wrong, and `original` is
    /// `None` if it was too large to hold.
    pub(crate) fn unreadable(
        original: Option<String>,
        location: Location,
        code: Code,
        message: String,
    ) -> Self {
        let original = original.map_or(Original::TooLarge, Original::Kept);
        let content = Content::Ldn { text: "".into(), original, is_embedded: false };
        let mut source = Self::of(content, location);
        source.set_error(code.at(0..0, message));
        source
    }

    fn of(content: Content, start: Location) -> Self {
        Self {
            content,
            start,
            error: None,
            neighbours: Neighbours::default(),
            is_encoding_doubtful: false,
            checksums: None,
            corruption: OnceLock::new(),
        }
    }

    pub(crate) fn set_error(&mut self, error: Box<ReadError>) {
        self.error = Some(error);
    }

    /// The input broke at the end of this game, which must not be judged with its end missing.
    pub(crate) fn break_off(&mut self, error: &std::io::Error) {
        let end = self.text().len();
        self.set_error(Code::CutOff.at(end..end, breaks_off(error)));
    }

    /// What was found wrong while reading the input, which parsing could not see.
    pub(crate) fn damage(&self) -> Option<&ReadError> {
        self.error.as_deref().or(self.corruption.get().map(|error| &**error))
    }

    /// The game ends after `len` bytes of the text of an input with these checksums.
    pub(crate) fn set_checksums(&mut self, checksums: Checksums, len: u64) {
        self.checksums = Some((checksums, len));
    }

    /// Whether the game lies in a gzip member that fails its checksum. If so, it is unreadable from
    /// now on. This may read the whole input again, so ask only about a game with a fault.
    pub(crate) fn proves_corrupt(&self) -> bool {
        let failure = self.checksums.as_ref().and_then(|(sums, len)| sums.failure_within(*len));
        let Some(failure) = failure else { return false };
        let message = format!(
            "the gzip data that holds this game is cut off or corrupt ({failure}), so its text may \
             not be what was written, and gets no verdict"
        );
        self.corruption.get_or_init(|| Code::CutOff.at(0..0, message));
        true
    }

    /// Where the first character is whose encoding is in doubt, if there is such a doubt.
    pub(crate) fn doubtful_character(&self) -> Option<Range<usize>> {
        let is_foreign = |&(_, c): &(usize, char)| !c.is_ascii();
        match &self.content {
            _ if !self.is_encoding_doubtful => None,
            Content::Ldn { text, .. } => Some(
                text.char_indices().find(is_foreign).map_or(0..0, |(at, c)| at..at + c.len_utf8()),
            ),
            Content::Listed(_) => Some(0..0),
        }
    }

    /// The game that `read` makes of a text, or of the guess at it if there is one.
    pub(super) fn decoded(
        text: &str,
        guess: Option<Guess>,
        read: impl FnOnce(&str) -> Self,
    ) -> Self {
        let Some(Guess { text, is_doubtful }) = guess else { return read(text) };
        Self { is_encoding_doubtful: is_doubtful, ..read(&text) }
    }

    pub(crate) const fn neighbours(&self) -> &Neighbours {
        &self.neighbours
    }

    pub(super) fn set_neighbours(&mut self, neighbours: Neighbours) {
        self.neighbours = neighbours;
    }

    /// The text of a game in LDN, shared and not copied.
    pub(super) fn shared_text(&self) -> Option<Arc<str>> {
        if let Content::Ldn { text, .. } = &self.content { Some(text.clone()) } else { None }
    }

    pub(super) const fn content(&self) -> &Content {
        &self.content
    }

    pub(crate) fn format(&self) -> Format {
        match &self.content {
            Content::Ldn { .. } => Format::Ldn,
            Content::Listed(listed) => listed.format,
        }
    }

    /// The game as LDN, which findings point into. A game that came as items is spelled out at
    /// the first call, so ask `bytes` for a size.
    pub(crate) fn text(&self) -> &str {
        match &self.content {
            Content::Ldn { text, .. } => text,
            Content::Listed(listed) => listed.text(),
        }
    }

    /// About how much memory it holds.
    pub(crate) fn bytes(&self) -> usize {
        match &self.content {
            Content::Ldn { text, original: Original::Kept(kept), .. } => text.len().max(kept.len()),
            Content::Ldn { text, .. } => text.len(),
            Content::Listed(listed) => listed.bytes(),
        }
    }

    /// The text to hand back when the game is unreadable. `None` if it was too large to hold.
    pub(crate) fn original(&self) -> Option<&str> {
        match &self.content {
            Content::Ldn { original: Original::Kept(kept), .. } => Some(kept),
            Content::Ldn { original: Original::TooLarge, .. } => None,
            _ => Some(self.text()),
        }
    }

    /// Whether `text` is not what stands at a finding's place in the input.
    #[cfg(feature = "render")]
    pub(crate) fn is_translated(&self) -> bool {
        matches!(self.content, Content::Ldn { is_embedded: true, .. })
            || self.format() == Format::Json
    }

    /// Gives the line in the input of each span, as `locator` does.
    #[cfg(feature = "analysis")]
    pub(crate) fn line_finder(&self) -> impl FnMut(Range<usize>) -> usize {
        let mut locator = self.locator();
        move |span| locator(span.clone(), span.start).location.line
    }

    /// Finds the spans that reading and replaying give, each with the point at which it goes wrong.
    /// If they come in ascending order, one pass serves them all.
    pub(crate) fn locator(&self) -> impl FnMut(Range<usize>, usize) -> Located {
        let mut known = (0, self.start);
        move |span, point| {
            let (span, point, place) = match &self.content {
                Content::Ldn { is_embedded, .. } => {
                    (span, point, is_embedded.then_some(self.start))
                }
                Content::Listed(listed) => {
                    let place = listed.places.get(span.start).or(listed.places.last()).copied();
                    let span = listed.span_in_text(span);
                    (span.clone(), span.start, place)
                }
            };
            let location = place.unwrap_or_else(|| {
                let (from, location) = if known.0 <= point { known } else { (0, self.start) };
                known = (point, location.after(&self.text()[from..point]));
                known.1
            });
            Located { span, point, location }
        }
    }
}
