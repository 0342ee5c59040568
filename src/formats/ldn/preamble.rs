//! The text of a game up to its first event: skipped prose, comments and tags, not yet interpreted.

use std::ops::Range;

use super::{lex, tag};
use crate::formats::{ReadError, Tag, limits};
use crate::game::Code;
use crate::record::{Item, ItemList};

const USUAL_TAGS: usize = 8;

#[derive(Default)]
pub(in crate::formats) struct Preamble<'a> {
    pub tags: Vec<Tag<'a>>,
    /// The comments before and among the tags, and each line of prose.
    pub comments: ItemList,
    /// A title or other text before the first tag.
    pub prose: Option<Range<usize>>,
    /// Where the events begin.
    pub end: usize,
}

impl<'a> Preamble<'a> {
    /// On damage, the tags before it are still there, so that a later version can be told apart.
    pub fn read(&mut self, text: &'a str) -> Result<(), Box<ReadError>> {
        // These count only once a tag follows. After the last tag they are the body's.
        let mut comments = ItemList::default();
        let mut at = 0;
        self.tags.reserve(USUAL_TAGS);
        loop {
            let rest = text[at..].trim_ascii_start().trim_start();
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
                    at = tag.span.end;
                    self.end = at;
                    if comments.len() > 0 {
                        self.comments.extend(std::mem::take(&mut comments).iter());
                    }
                    self.tags.push(tag);
                }
                Some(b'{' | b'#') => {
                    let (comment, end) = tag::comment(text, at)?;
                    comments.push(Item::Comment(comment));
                    at = end;
                }
                Some(b'`' | b'~') if lex::fence_len(rest).is_some() => {
                    at += lex::fence_len(rest).unwrap_or(0)
                }
                _ if self.tags.is_empty() && self.prose.is_none() => match prose_len(rest) {
                    Some(len) if len == rest.len() => return Err(no_game(text, at)),
                    Some(len) => at = self.skip_prose(text, at..at + len, &mut comments)?,
                    None => break,
                },
                _ => break,
            }
        }
        Ok(())
    }

    fn skip_prose(
        &mut self,
        text: &'a str,
        span: Range<usize>,
        comments: &mut ItemList,
    ) -> Result<usize, Box<ReadError>> {
        if span.len() > limits::TEXT_BYTES {
            return Err(tag::too_large(span.start, "text before the first tag"));
        }
        let prose = text[span.clone()].trim_end();
        let lines = prose.split(lex::is_line_break).map(str::trim);
        comments.extend(
            lines
                .filter(|line| !line.is_empty() && lex::fence_len(line) != Some(line.len()))
                .map(|line| Item::Comment(line.into())),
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
            && lex::looks_like_event(&text[at..], false)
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
