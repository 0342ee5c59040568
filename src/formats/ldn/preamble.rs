//! The text of a game up to its first event: skipped prose, comments and tags, not yet interpreted.

use std::borrow::Cow;
use std::ops::Range;

use super::lex;
use super::tag::{self, Tag};
use crate::formats::{ReadError, limits};
use crate::game::Code;

#[derive(Default)]
pub(super) struct Preamble<'a> {
    pub tags: Vec<Tag<'a>>,
    /// The comments before and among the tags, and each line of prose.
    pub comments: Vec<Cow<'a, str>>,
    /// A title or other text before the first tag.
    pub prose: Option<Range<usize>>,
    /// Where the events begin.
    pub end: usize,
}

impl<'a> Preamble<'a> {
    /// On damage, the tags before it are still there, so that a later version can be told apart.
    pub fn read(&mut self, text: &'a str) -> Result<(), Box<ReadError>> {
        // Comments after the last tag are the body's.
        let mut comments_before_tag = 0;
        let mut at = 0;
        loop {
            let rest = text[at..].trim_start();
            at = text.len() - rest.len();
            match rest.as_bytes().first() {
                Some(b'[') if self.tags.len() == limits::TAGS => {
                    return Err(Code::TooLarge.at(
                        at..at + lex::line_len(rest),
                        "the game has more tags than the limit of 1,000",
                    ));
                }
                Some(b'[') => {
                    let tag = tag::tag(text, at)?;
                    (at, self.end, comments_before_tag) =
                        (tag.span.end, tag.span.end, self.comments.len());
                    self.tags.push(tag);
                }
                Some(b'{' | b'#') => {
                    let (comment, end) = tag::comment(text, at)?;
                    self.comments.push(comment);
                    at = end;
                }
                Some(b'`' | b'~') if lex::fence_len(rest).is_some() => {
                    at += lex::fence_len(rest).unwrap_or(0)
                }
                _ if self.tags.is_empty() && self.prose.is_none() => match prose_len(rest) {
                    Some(len) if len == rest.len() => return Err(no_game(text, at)),
                    Some(len) => at = self.skip_prose(text, at..at + len)?,
                    None => break,
                },
                _ => break,
            }
        }
        self.comments.truncate(comments_before_tag);
        Ok(())
    }

    fn skip_prose(&mut self, text: &'a str, span: Range<usize>) -> Result<usize, Box<ReadError>> {
        if span.len() > limits::TEXT_BYTES {
            return Err(tag::too_large(span.start, "text before the first tag"));
        }
        let prose = text[span.clone()].trim_end();
        let lines = prose.split(lex::is_line_break).map(str::trim);
        self.comments.extend(
            lines
                .filter(|line| !line.is_empty() && lex::fence_len(line) != Some(line.len()))
                .map(Cow::from),
        );
        self.prose = Some(span.start..span.start + prose.len());
        Ok(span.end)
    }
}

/// The length of the text before the first tag, unless it holds something shaped like an event.
fn prose_len(text: &str) -> Option<usize> {
    let mut before = ' ';
    for (at, c) in text.char_indices() {
        if c == '[' && (lex::ends_with_line_break(&text[..at]) || lex::begins_tag(&text[at..])) {
            return Some(at);
        }
        if c.is_ascii_alphabetic()
            && !before.is_alphanumeric()
            && lex::looks_like_event(&text[at..])
        {
            return None;
        }
        before = c;
    }
    Some(text.len())
}

fn no_game(text: &str, at: usize) -> Box<ReadError> {
    let message = if at == text.len() {
        "there is no game here: the input has no tags and no events"
    } else {
        "there is no game here: expected a tag such as [Red \"name\"] or an event such as R4:1-5 (a server's move log needs `import`)"
    };
    let start = if at == text.len() { 0 } else { at };
    Code::NoGame.at(start..start + lex::line_len(&text[start..]), message)
}
