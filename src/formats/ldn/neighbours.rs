//! The text round a game in its file. A misplaced tag cuts one game in two, and only the two
//! together can show that.

use std::sync::{Arc, LazyLock};

use memchr::memmem::Finder;

use super::lex;

/// A game that begins with an `LDN` tag is seldom the rest of another, so the memory of earlier
/// games starts afresh at one, once it holds this much.
const USUAL_BYTES: usize = 32 << 10;
/// Beyond these it starts afresh anyway.
const MOST_BYTES: usize = 1 << 20;
const MOST_GAMES: usize = 500;
/// How much of the next game's heading is looked at.
const HEADING_BYTES: usize = 8 << 10;
/// How far into a game a `Result` tag at its top is looked for.
const USUAL_HEADING_BYTES: usize = 1 << 10;

static RESULT_TAG: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("[Result"));

#[derive(Clone, Debug, Default)]
pub(crate) struct Neighbours {
    pub(super) earlier: Option<Arc<Earlier>>,
    pub has_next: bool,
    /// `None` at the end of the input, and where the next game is plainly one of its own.
    pub next: Option<Box<NextHeading>>,
}

/// A game, with those before it.
#[derive(Debug)]
pub(super) struct Earlier {
    text: Arc<str>,
    before: Option<Arc<Self>>,
    bytes: usize,
    games: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct NextHeading {
    /// Its lines of tags.
    pub text: String,
    pub has_events: bool,
    /// Whether those events begin with a round number above 1.
    pub begins_late: bool,
}

impl Neighbours {
    /// The texts of the games before, the nearest first.
    pub fn earlier_texts(&self) -> impl Iterator<Item = &str> {
        std::iter::successors(self.earlier.as_deref(), |game| game.before.as_deref())
            .map(|game| &*game.text)
    }
}

impl Earlier {
    pub fn after(before: Option<Arc<Self>>, text: Arc<str>) -> Arc<Self> {
        let before = before.filter(|before| {
            let is_full = before.bytes > MOST_BYTES || before.games >= MOST_GAMES;
            !(is_full || (before.bytes > USUAL_BYTES && begins_with_version(&text)))
        });
        let (bytes, games) = before.as_ref().map_or((0, 0), |it| (it.bytes, it.games));
        Arc::new(Self { bytes: bytes + text.len(), games: games + 1, text, before })
    }
}

fn begins_with_version(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('[') && lex::begins_tag_named(text, "LDN")
}

/// More text is needed to see the next game's heading.
pub(super) struct Unread;

/// The heading that `rest` begins with, if it may bear on `game`: as its rules, or as the top of a
/// next page that a `Result` tag is about too. No other is waited for, so that a verdict on a pipe
/// is not held up.
pub(super) fn next_heading(
    game: &str,
    rest: &str,
    is_complete: bool,
) -> Result<Option<Box<NextHeading>>, Unread> {
    let top = &game.as_bytes()[..game.len().min(USUAL_HEADING_BYTES)];
    let has_result = || RESULT_TAG.find(top).is_some();
    let has_rules = || {
        let is_filled =
            |(at, mark): (usize, &str)| !game[at + mark.len()..].starts_with(['"', ' ']);
        game.match_indices("[Rules \"").any(is_filled)
    };
    let is_apart = || begins_with_version(rest) && begins_with_version(game);
    if rest.is_empty() || ((is_apart() || has_rules()) && !has_result()) {
        return Ok(None);
    }
    let heading = |len: usize, events: &str| {
        let number = events.split_once('.').and_then(|(digits, _)| digits.parse::<u32>().ok());
        Ok(Some(Box::new(NextHeading {
            text: rest[..len].to_owned(),
            has_events: !events.is_empty(),
            begins_late: number > Some(1),
        })))
    };
    let mut len = 0;
    for line in rest.split_inclusive(lex::is_line_break) {
        let start = line.trim_start();
        let is_all_digits = start.bytes().all(|byte| byte.is_ascii_digit());
        let is_known = !is_all_digits || (is_complete && !start.is_empty());
        if is_known && !start.starts_with('[') {
            return heading(len, start);
        }
        if len + line.len() > HEADING_BYTES {
            return Ok(None);
        }
        if len > 0 && begins_with_version(line) {
            return heading(len, "");
        }
        len += line.len();
    }
    if is_complete { heading(len, "") } else { Err(Unread) }
}
