//! The grammar of tags, quoted values and comments: the parts of a record that hold free text.

use std::borrow::Cow;

use nom::bytes::complete::{take_while, take_while1};
use nom::character::complete::char;
use nom::combinator::verify;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use super::lex::{self, Extent};
use crate::formats::limits::TEXT_BYTES;
use crate::formats::{ReadError, Tag};
use crate::game::Code;
use crate::text::{is_quote, with_plain_line_breaks};

/// Whether a tag can be written with this name.
pub(crate) fn is_tag_name(text: &str) -> bool {
    matches!(name(text), Ok(("", _)))
}

fn name(input: &str) -> IResult<&str, &str, ()> {
    verify(take_while1(lex::is_name_character), |name: &str| name.starts_with(char::is_alphabetic))
        .parse(input)
}

/// `tag = "[" name quoted "]"`, beginning at `start`.
pub(super) fn tag(text: &str, start: usize) -> Result<Tag<'_>, Box<ReadError>> {
    if let Some((name, value, len)) = lex::plain_tag(&text[start..]) {
        return Ok(Tag { name: name.into(), value: value.into(), span: start..start + len });
    }
    let offset = |rest: &str| text.len() - rest.len();
    let expected = |rest: &str, what: &str| {
        let line = start..start + lex::line_len(&text[start..]);
        Code::Syntax
            .at(line, format!("expected {what}: a tag is written [Name \"value\"] on one line"))
            .pointing_at(offset(rest))
    };
    let blanks = || take_while(lex::is_blank);
    let (rest, name) = delimited((char('['), blanks()), name, blanks())
        .parse(&text[start..])
        .map_err(|_| expected(&text[start + 1..], "the tag's name"))?;
    if name.len() > TEXT_BYTES {
        return Err(too_large(start, "tag"));
    }
    if !rest.starts_with(is_quote) {
        return Err(expected(rest, "a value in double quotes"));
    }
    let (value, end) = quoted_text(text, start, offset(rest), "tag")?;
    let after_value = lex::skip_blanks(&text[end..]);
    let rest = after_value
        .strip_prefix(']')
        .ok_or_else(|| expected(after_value, "] (a quote inside a value is written \\\")"))?;
    Ok(Tag { name: name.into(), value, span: start..offset(rest) })
}

/// The value of the quote that opens at `quote`, and the offset after it. `start` is where the tag
/// or claim that it belongs to begins.
pub(super) fn quoted_text<'a>(
    text: &'a str,
    start: usize,
    quote: usize,
    what: &str,
) -> Result<(Cow<'a, str>, usize), Box<ReadError>> {
    let rest = &text[quote..];
    let extent = match lex::quote_extent(rest) {
        // The line is the game's last, and has no break after it.
        Extent::Unfinished => lex::quote_extent(&format!("{rest}\n")),
        extent => extent,
    };
    let len = match extent {
        Extent::Closed(len) => len,
        Extent::TooLong => return Err(too_large(start, what)),
        Extent::Unclosed(_) | Extent::Unfinished => {
            let line = start..quote + lex::line_len(rest);
            return Err(Code::Syntax
                .at(line, "expected a closing quote before the end of the line")
                .pointing_at(quote));
        }
    };
    let mut inside = rest[..len].chars();
    let opener_len = inside.next().map_or(0, char::len_utf8);
    inside.next_back();
    if inside.as_str().len() > TEXT_BYTES {
        return Err(too_large(start, what));
    }
    let value = unescaped(inside.as_str()).map_err(|at| {
        Code::Syntax
            .at(start..quote + len, r#"expected \", \\ or \n: a backslash itself is written \\"#)
            .pointing_at(quote + opener_len + at)
    })?;
    Ok((value, quote + len))
}

/// The error is the offset of a backslash that escapes nothing.
fn unescaped(text: &str) -> Result<Cow<'_, str>, usize> {
    if !text.contains('\\') {
        return Ok(Cow::Borrowed(text));
    }
    let (mut out, mut chars) = (String::with_capacity(text.len()), text.char_indices());
    while let Some((at, c)) = chars.next() {
        out.push(match (c == '\\').then(|| chars.next()) {
            None => c,
            Some(Some((_, 'n'))) => '\n',
            Some(Some((_, '\\'))) => '\\',
            Some(Some((_, quote))) if is_quote(quote) => '"',
            Some(_) => return Err(at),
        });
    }
    Ok(Cow::Owned(out))
}

/// The text of the comment that begins at `start`, and the offset after it.
pub(super) fn comment(text: &str, start: usize) -> Result<(Cow<'_, str>, usize), Box<ReadError>> {
    let rest = &text[start..];
    let is_braced = rest.starts_with('{');
    let unclosed = |why: &str| {
        Code::Syntax.at(
            start..start + lex::line_len(rest),
            format!("expected }} to close this comment before {why}"),
        )
    };
    let len = match lex::comment_extent(rest) {
        Extent::Closed(len) => len,
        Extent::Unfinished if !is_braced => rest.len(),
        Extent::Unfinished => return Err(unclosed("the end of the game")),
        Extent::Unclosed(at) if rest[at..].starts_with('{') => return Err(unclosed("the next {")),
        Extent::Unclosed(_) => return Err(unclosed("the next tag")),
        Extent::TooLong => return Err(too_large(start, "comment")),
    };
    let inside = &rest[1..len - usize::from(is_braced)];
    if inside.len() > TEXT_BYTES {
        return Err(too_large(start, "comment"));
    }
    Ok((with_plain_line_breaks(inside.trim()), start + len))
}

pub(super) fn too_large(start: usize, what: &str) -> Box<ReadError> {
    Code::TooLarge.at(start..start, format!("this {what} is longer than the limit of 64 KiB"))
}
