//! The shapes of text that the splitter and the parser must agree on: blanks, quotes, comments,
//! tag lines and things that look like events.

use std::borrow::Cow;

use memchr::{memchr2, memchr3, memchr3_iter};

use crate::formats::limits::TEXT_BYTES;
use crate::game::Colour;
use crate::text::{is_quote, is_zero_width};

pub(super) const CLAIM_NAMES: [&str; 4] = ["result", "hash", "position", "reveal"];
pub(super) const STATEMENT_NAMES: [&str; 5] = ["end", "stands", "set", "omits", "nonce"];

/// Room within a line.
#[inline]
pub(super) fn is_blank(c: char) -> bool {
    c == ' ' || (c.is_whitespace() && !is_line_break(c))
}

#[inline]
pub(super) const fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

pub(super) fn is_name_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

pub(super) fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(is_blank)
}

/// The length of the first line, without its break.
pub(super) fn line_len(text: &str) -> usize {
    memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

/// The length of the Markdown code fence that the text begins with, with the name of its language.
pub(super) fn fence_len(text: &str) -> Option<usize> {
    let mark = ['`', '~']
        .into_iter()
        .find(|&mark| text.chars().take_while(|&c| c == mark).nth(2).is_some())?;
    let rest = text.trim_start_matches(mark);
    let after_language = skip_blanks(rest).trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let ends_line = skip_blanks(after_language).chars().next().is_none_or(is_line_break);
    Some(text.len() - if ends_line { after_language.len() } else { rest.len() })
}

/// How far a quote or comment runs, from its opening mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    /// It is closed, and this long with both marks.
    Closed(usize),
    /// It is broken off after this many bytes.
    Unclosed(usize),
    /// It is longer than the limit allows.
    TooLong,
    /// The text ends first.
    Unfinished,
}

/// As much of a text as one quote or comment may take, with its marks.
fn window(text: &str) -> &str {
    let end = (0..=text.len().min(TEXT_BYTES + 8)).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

fn ran_out(text: &str) -> Extent {
    if window(text).len() < text.len() { Extent::TooLong } else { Extent::Unfinished }
}

/// A quote ends on its line. One that opens straight may hold curly quotes as text, and ends at
/// one only if the line has no straight quote left, as when a phone curled just one of the two.
pub(super) fn quote_extent(text: &str) -> Extent {
    if let [b'"', inside @ ..] = text.as_bytes() {
        // Most quotes hold no escape, and need no closer look.
        let inside = &inside[..inside.len().min(TEXT_BYTES)];
        let stop = memchr3(b'"', b'\n', b'\r', inside).filter(|&len| inside[len] == b'"');
        if let Some(len) = stop.filter(|&len| !inside[..len].contains(&b'\\')) {
            return Extent::Closed(len + 2);
        }
    }
    let mut chars = window(text).char_indices();
    let is_straight = chars.next().is_some_and(|(_, opener)| opener == '"');
    let mut last_curly = None;
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' if text[at + 1..].starts_with(|next| next == '\\' || is_quote(next)) => {
                chars.next();
            }
            '"' => return Extent::Closed(at + 1),
            _ if is_line_break(c) => {
                return last_curly.map_or(Extent::Unclosed(at), Extent::Closed);
            }
            _ if !is_quote(c) => {}
            _ if is_straight => last_curly = Some(at + c.len_utf8()),
            _ => return Extent::Closed(at + c.len_utf8()),
        }
    }
    ran_out(text)
}

/// A `{` comment is unclosed if it holds another `{` or reaches a tag line. A `#` comment ends
/// with its line.
pub(super) fn comment_extent(text: &str) -> Extent {
    let within = window(text);
    if text.starts_with('#') {
        let len = line_len(within);
        return if len < within.len() { Extent::Closed(len) } else { ran_out(text) };
    }
    for at in memchr3_iter(b'{', b'}', b'[', within.as_bytes()).skip(1) {
        match within.as_bytes()[at] {
            b'}' => return Extent::Closed(at + 1),
            b'[' if !(ends_with_line_break(&within[..at]) && begins_tag(&text[at..])) => {}
            _ => return Extent::Unclosed(at),
        }
    }
    ran_out(text)
}

/// Whether only blanks follow the text's last line break.
pub(super) fn ends_with_line_break(text: &str) -> bool {
    text.trim_end_matches(|c| is_blank(c) || is_zero_width(c)).ends_with(is_line_break)
}

/// The first characters that can be seen. A bound keeps the checks below from growing with the text.
fn visible(text: &str) -> std::iter::Peekable<impl Iterator<Item = char> + Clone> {
    text.chars().take(LOOKAHEAD / 4).filter(|&c| !is_zero_width(c)).peekable()
}

/// The most bytes that the checks below look at.
pub(super) const LOOKAHEAD: usize = 512;

/// Whether the text begins `[Name "`.
pub(super) fn begins_tag(text: &str) -> bool {
    let mut chars = visible(text).skip(1).skip_while(|&c| is_blank(c)).peekable();
    text.starts_with('[')
        && chars.next_if(|c| c.is_alphabetic()).is_some()
        && chars.skip_while(|&c| is_name_character(c)).find(|&c| !is_blank(c)).is_some_and(is_quote)
}

/// The name, if the text begins `[Name "` with plain letters and one space.
#[inline]
fn plain_tag_name(text: &str) -> Option<&str> {
    let after_bracket = text.strip_prefix('[')?;
    let len = after_bracket.bytes().take(LOOKAHEAD / 8).take_while(u8::is_ascii_alphabetic).count();
    (len > 0 && after_bracket.as_bytes()[len..].starts_with(b" \"")).then(|| &after_bracket[..len])
}

/// The name, value and length of the tag that the text begins with, if it is in canonical spelling
/// and its value holds nothing that needs a closer look. Nearly every tag is.
#[inline]
pub(super) fn plain_tag(text: &str) -> Option<(&str, &str, usize)> {
    let name = plain_tag_name(text)?;
    let rest = &text[name.len() + "[ \"".len()..];
    let is_plain = |byte: &u8| !matches!(byte, b'"' | b'\\' | b'[' | b'\n' | b'\r');
    let len = rest.bytes().take(TEXT_BYTES).take_while(is_plain).count();
    let is_closed = rest.as_bytes()[len..].starts_with(b"\"]");
    is_closed.then(|| (name, &rest[..len], name.len() + len + "[ \"\"]".len()))
}

/// Whether the text begins `[name "`, in any case.
pub(super) fn begins_tag_named(text: &str, name: &str) -> bool {
    if let Some(written) = plain_tag_name(text) {
        return written.eq_ignore_ascii_case(name);
    }
    if text.as_bytes().get(1).is_some_and(|first| {
        first.is_ascii_alphabetic() && !first.eq_ignore_ascii_case(&name.as_bytes()[0])
    }) {
        return false;
    }
    let mut chars = visible(text).skip(1).skip_while(|&c| is_blank(c));
    name.chars().all(|wanted| chars.next().is_some_and(|c| c.eq_ignore_ascii_case(&wanted)))
        && chars.find(|&c| !is_blank(c)).is_some_and(is_quote)
}

/// Whether a word is shaped like an event or a claim, right or wrong.
///
/// Before a game's first tag only the forms of version 1 count, so that no title that was skipped
/// becomes an error.
pub(super) fn looks_like_event(text: &str, is_after_tag: bool) -> bool {
    if let [letter, b'1'..=b'6', b':' | b'+', ..] = text.as_bytes() {
        return Colour::from_letter(*letter).is_some();
    }
    let statements = STATEMENT_NAMES.into_iter().filter(|_| is_after_tag);
    let mut names = CLAIM_NAMES.into_iter().chain(statements);
    let may_begin = |first: u8| {
        Colour::from_letter(first).is_some()
            || names.clone().any(|name| name.as_bytes()[0] == first.to_ascii_lowercase())
    };
    if !text.bytes().next().is_some_and(may_begin) {
        return false;
    }
    let follows = |mut chars: &mut dyn Iterator<Item = char>, word: &str| {
        word.chars()
            .all(|wanted| (&mut chars).next().is_some_and(|c| c.eq_ignore_ascii_case(&wanted)))
    };
    let is_claim = names.any(|name| {
        let mut chars = visible(text);
        follows(&mut chars, name)
            && chars.next() == Some(':')
            && chars.next().is_some_and(|c| !c.is_whitespace())
    });
    let mut chars = visible(text);
    if is_claim || chars.next().and_then(|c| Colour::from_letter(c.try_into().ok()?)).is_none() {
        return is_claim;
    }
    if chars.next_if(|&c| c.is_ascii_digit() || (is_after_tag && c == '?')).is_some() {
        return chars.next().is_none_or(|c| !c.is_alphanumeric());
    }
    let mut chars = chars.filter(|&c| !is_blank(c));
    chars.next() == Some(':')
        && ["resign", "timeout"].into_iter().any(|word| follows(&mut chars.clone(), word))
}

/// The text without the zero-width characters that stand outside quotes and comments.
pub(crate) fn without_zero_width(text: &str) -> Cow<'_, str> {
    if text.is_ascii()
        || memchr3(0xc2, 0xe2, 0xef, text.as_bytes()).is_none()
        || !text.contains(is_zero_width)
    {
        return Cow::Borrowed(text);
    }
    let (mut out, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(c) = rest.chars().next() {
        let extent = match c {
            '{' | '#' => comment_extent(rest),
            _ if is_quote(c) => quote_extent(rest),
            _ => Extent::Closed(c.len_utf8()),
        };
        let len = match extent {
            Extent::Closed(len) | Extent::Unclosed(len) => len,
            Extent::TooLong | Extent::Unfinished => rest.len(),
        };
        if !is_zero_width(c) {
            out.push_str(&rest[..len]);
        }
        rest = &rest[len..];
    }
    Cow::Owned(out)
}
