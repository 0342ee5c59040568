//! Finding where a game ends, without parsing it.

use memchr::{memchr, memchr3, memrchr2};

use super::lex::{self, Extent, LOOKAHEAD};
use crate::formats::limits::TEXT_BYTES;
use crate::game::{Colour, ColourSet};
use crate::text::{is_quote, is_zero_width};

/// A search through one game's text, which can be taken up again when more has been read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scan {
    /// Everything before this offset belongs to the game.
    pub at: usize,
    is_mid_line: bool,
    is_mid_word: bool,
    /// Whether there has been a tag, or a comment that was left open.
    has_begun: bool,
    pub has_event: bool,
    /// Among the tags: how many line breaks have come since the last thing that can be seen.
    line_breaks: usize,
    /// The players that have a tag.
    players: ColourSet,
    /// Where the tags after the last blank line begin, and the players that have a tag before it.
    paragraph: Option<(usize, ColourSet)>,
}

/// More text is needed before anything can be decided.
struct Undecided;

impl Scan {
    /// The offset at which the next game begins, if that is within `text`.
    pub fn find_next_game(&mut self, text: &str, is_complete: bool) -> Option<usize> {
        let mut next_mark = 0;
        loop {
            if self.has_event && self.at >= next_mark {
                next_mark = self.skip_plain_lines(text)? + 1;
            }
            let rest = &text[self.at..];
            if !self.has_event
                && !self.is_mid_line
                && let Some((name, _, len)) = lex::plain_tag(rest)
                && rest.as_bytes().get(len) == Some(&b'\n')
            {
                // A whole line of a heading at once. The steps below would come to the same.
                if self.has_begun && name.eq_ignore_ascii_case("LDN") {
                    return Some(self.at);
                }
                if let Some(start) = self.second_heading(Colour::from_name(name)) {
                    return Some(start);
                }
                self.at += len + 1;
                self.has_begun = true;
                self.is_mid_word = false;
                self.line_breaks = 1;
                continue;
            }
            let first = rest.chars().next()?;
            if first == '[' && self.begins_game(rest, is_complete).ok()? {
                return Some(self.at);
            }
            if !self.has_event
                && first == '['
                && let Some(start) = self.second_heading(player_of_tag(rest))
            {
                return Some(start);
            }
            let len = self.token_len(first, rest, is_complete).ok()?;
            if !self.has_event {
                self.note_heading(first, &rest[..len], text[..self.at].ends_with('\r'));
            }
            self.at += len;
            if !is_zero_width(first) {
                self.is_mid_line =
                    !lex::is_line_break(first) && (self.is_mid_line || !lex::is_blank(first));
                self.is_mid_word = first.is_alphanumeric();
            }
        }
    }

    /// The first `len` bytes of the text are gone.
    pub fn forget(&mut self, len: usize) {
        self.at -= len;
        self.paragraph = None;
    }

    /// A player's tag that is repeated after a blank line shows that the game before had no events.
    /// The next game then begins after that line.
    fn second_heading(&mut self, player: Option<Colour>) -> Option<usize> {
        if self.line_breaks > 1 {
            self.paragraph = Some((self.at, self.players));
        }
        let player = player?;
        self.players.insert(player);
        self.paragraph.filter(|(_, before)| before.contains(player)).map(|(start, _)| start)
    }

    fn note_heading(&mut self, first: char, token: &str, mut is_after_cr: bool) {
        if lex::is_line_break(first) {
            for byte in token.bytes() {
                self.line_breaks += usize::from(byte == b'\r' || (byte == b'\n' && !is_after_cr));
                is_after_cr = byte == b'\r';
            }
        } else if !lex::is_blank(first) && !is_zero_width(first) {
            self.line_breaks = 0;
        }
    }

    /// Among events only three characters matter, so go straight to the line that holds the next.
    fn skip_plain_lines(&mut self, text: &str) -> Option<usize> {
        let rest = &text.as_bytes()[self.at..];
        let mark = memchr3(b'[', b'{', b'#', rest);
        let (from, plain) = (self.at, &rest[..mark.unwrap_or(rest.len())]);
        if let Some(line_break) = memrchr2(b'\n', b'\r', plain) {
            (self.at, self.is_mid_line) = (from + line_break + 1, false);
        }
        // No quote is this long, so even an endless line need not be held.
        let too_far_back = (from + plain.len()).saturating_sub(2 * TEXT_BYTES);
        if let Some(at) = (self.at + 1..=too_far_back).rfind(|&at| text.is_char_boundary(at)) {
            self.is_mid_line |= !lex::skip_blanks(&text[self.at..at]).is_empty();
            self.at = at;
        }
        mark.map(|mark| from + mark)
    }

    fn begins_game(&self, tag: &str, is_complete: bool) -> Result<bool, Undecided> {
        ensure_line_is_read(tag, is_complete)?;
        let is_tag_line_after_event =
            self.has_event && !self.is_mid_line && !lex::begins_tag_named(tag, "Result");
        Ok(is_tag_line_after_event
            || ((self.has_begun || self.has_event) && lex::begins_tag_named(tag, "LDN")))
    }

    fn token_len(
        &mut self,
        first: char,
        rest: &str,
        is_complete: bool,
    ) -> Result<usize, Undecided> {
        let extent = match first {
            '{' | '#' => lex::comment_extent(rest),
            _ if is_quote(first) => lex::quote_extent(rest),
            '[' => {
                self.has_begun |= !self.is_mid_line || lex::begins_tag(rest);
                return Ok(tag_run(rest));
            }

            _ => {
                if !self.has_event && !self.is_mid_word && first.is_ascii_alphabetic() {
                    ensure_line_is_read(rest, is_complete)?;
                    self.has_event = lex::looks_like_event(rest, self.has_begun);
                }
                return Ok(plain_run(first, rest));
            }
        };
        Ok(match (extent, first) {
            (Extent::Unfinished, _) if !is_complete => return Err(Undecided),
            (Extent::Closed(len), '{' | '#') => len,
            (Extent::Unfinished, '#') => rest.len(),
            // What an unclosed comment holds may be events, and the tags of the next game.
            (_, '{') => {
                self.has_begun = true;
                1
            }
            (Extent::Closed(len) | Extent::Unclosed(len), _) => {
                up_to_cat_seam(rest, len, is_complete)?
            }
            (Extent::TooLong | Extent::Unfinished, _) => {
                let len = (0..=rest.len().min(TEXT_BYTES)).rfind(|&len| rest.is_char_boundary(len));
                up_to_cat_seam(rest, len.unwrap_or(rest.len()), is_complete)?
            }
        })
    }
}

fn player_of_tag(tag: &str) -> Option<Colour> {
    Colour::ALL.into_iter().find(|colour| lex::begins_tag_named(tag, colour.name()))
}

/// How much of a tag can be passed at once: all of it if its value is plain, and else its name.
fn tag_run(tag: &str) -> usize {
    let name_end = || 1 + tag[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
    lex::plain_tag(tag).map_or_else(name_end, |(_, _, len)| len)
}

/// How much text leaves the search as its first character does, so that it can be passed at once.
fn plain_run(first: char, text: &str) -> usize {
    let run = |is_alike: fn(&u8, u8) -> bool| {
        text.bytes().take_while(|byte| is_alike(byte, first as u8)).count()
    };
    match first {
        _ if !first.is_ascii() => first.len_utf8(),
        '\n' | '\r' => run(|byte, _| byte.is_ascii_whitespace()),
        _ if first.is_ascii_alphanumeric() => run(|byte, _| byte.is_ascii_alphanumeric()),
        _ => run(|&byte, first| byte == first),
    }
}

/// A quote's length, unless a file was cut off inside it and another joined on: then the length up
/// to that file's `[LDN "1"]`.
fn up_to_cat_seam(text: &str, quote_len: usize, is_complete: bool) -> Result<usize, Undecided> {
    let mut from = 0;
    while let Some(bracket) = memchr(b'[', &text.as_bytes()[from..quote_len]).map(|at| from + at) {
        let tag = &text[bracket..];
        ensure_line_is_read(tag, is_complete)?;
        if lex::begins_tag_named(tag, "LDN")
            && tag.split('"').nth(1).is_some_and(|value| value.parse::<u32>().is_ok())
        {
            return Ok(bracket);
        }
        from = bracket + 1;
    }
    Ok(quote_len)
}

fn ensure_line_is_read(rest: &str, is_complete: bool) -> Result<(), Undecided> {
    if is_complete || rest.len() >= LOOKAHEAD || lex::line_len(rest) < rest.len() {
        Ok(())
    } else {
        Err(Undecided)
    }
}
