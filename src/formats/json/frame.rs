//! Finding where a JSON record ends, without parsing it, so that a broken one costs only itself.

use super::fields::RECORD_FIELDS;
use crate::formats::limits::TEXT_BYTES;
use crate::text::is_zero_width;

/// Enough for a game with as many events as LDN allows.
const RECORD_BYTES: usize = 128 << 20;
/// Enough for the text of an unreadable game.
const KEPT_TEXT_BYTES: usize = 32 << 20;
/// Any other string is past LDN's limit at this length, even if it is all six-byte escapes.
const STRING_BYTES: usize = 6 * TEXT_BYTES + 1;
pub(super) const DEPTH: usize = 64;
pub(super) const TOO_DEEP: &str = "the JSON is nested deeper than the limit of 64 levels";
/// How far the checks here look past a brace.
const LOOKAHEAD: usize = 256;

/// A search through one record's text, which can be taken up again when more has been read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Frame {
    /// Everything before this offset belongs to the record.
    at: usize,
    /// How much of the record has been let go, once it was past a limit.
    dropped: usize,
    depth: usize,
    /// Where the open string began, counted from the start of the record.
    string: Option<usize>,
    begins_as_record: bool,
    /// The field that is open is unknown, as `games` is in `{"rules": …, "games": [{…}]}`. What it
    /// holds may look like records, but must not be judged apart from what stands round it.
    is_in_unknown_field: bool,
    /// It is not one object, so only the beginning of another record can end it.
    is_junk: bool,
    pub is_closed: bool,
    /// The limit that it is past, in words.
    pub excess: Option<&'static str>,
}

impl Frame {
    /// The record's length, if it ends within `text`, which is not empty at the first call.
    pub fn find_end(&mut self, text: &str, is_complete: bool) -> Option<usize> {
        let end = self.scan(text, is_complete);
        if self.dropped + self.at > RECORD_BYTES {
            self.excess.get_or_insert("the JSON record is larger than the limit of 128 MiB");
        }
        end.or(is_complete.then_some(text.len()))
    }

    /// Forgets the text that has been searched, and says how much that is. The last character
    /// stays, since it may end a line.
    pub fn let_go(&mut self, text: &str) -> usize {
        let kept = text[..self.at].chars().next_back().map_or(0, char::len_utf8);
        let len = self.at - kept;
        (self.at, self.dropped) = (kept, self.dropped + len);
        len
    }

    /// Whether nothing has been searched yet.
    pub const fn is_fresh(&self) -> bool {
        self.at + self.dropped == 0
    }

    /// A search that begins `at` the end of one of a record's fields. What comes before must be
    /// valid JSON that `is_modest`.
    pub fn after_field(at: usize) -> Self {
        Self { at, depth: 1, begins_as_record: true, ..Self::default() }
    }

    pub const fn dropped(&self) -> usize {
        self.dropped
    }

    fn scan(&mut self, text: &str, is_complete: bool) -> Option<usize> {
        if self.is_fresh() {
            self.begins_as_record = begins_record(text, is_complete)?;
            self.is_junk = !text.starts_with('{');
        }
        let bytes = text.as_bytes();
        while !self.is_closed {
            if let Some(start) = self.string {
                self.pass_string(text, start, is_complete)?;
            }
            let byte = bytes.get(self.at)?;
            if self.depth <= 1 && matches!(byte, b'{' | b'[') {
                self.is_in_unknown_field = !self.is_junk
                    && field_before(&text[..self.at])
                        .is_some_and(|name| !RECORD_FIELDS.contains(&name));
            }
            match byte {
                b'"' => self.string = Some(self.dropped + self.at),
                b'{' if self.at > 0 && self.is_next_record(text, is_complete)? => {
                    return Some(self.at);
                }
                b'{' | b'[' => {
                    self.depth += 1;
                    if self.depth > DEPTH {
                        self.excess.get_or_insert(TOO_DEEP);
                    }
                }
                b'}' | b']' if self.depth == 1 && !self.is_junk => {
                    self.is_closed = may_follow_record(&text[self.at + 1..], is_complete)?;
                    (self.is_junk, self.depth) = (!self.is_closed, 0);
                }
                b'}' | b']' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.at += 1;
        }
        Some(self.at)
    }

    /// A string that is left open ends with its line.
    fn pass_string(&mut self, text: &str, start: usize, is_complete: bool) -> Option<()> {
        let (bytes, mut at) = (text.as_bytes(), self.at);
        let has_ended = loop {
            match bytes.get(at) {
                Some(b'"' | b'\n' | b'\r') => break true,
                Some(b'\\') => match bytes.get(at + 1) {
                    Some(b'"' | b'\\') => at += 2,
                    None if !is_complete => break false,
                    _ => at += 1,
                },
                Some(_) => at += 1,
                None => break false,
            }
        };
        self.at = at + usize::from(has_ended);
        if self.excess.is_none() && at - start > STRING_BYTES {
            self.excess = match field_before(&text[..start]) {
                Some("text") if self.depth == 1 => (at - start > KEPT_TEXT_BYTES)
                    .then_some("text is longer than the limit of 32 MiB"),
                _ => Some("a JSON string is longer than the limit of 64 KiB"),
            };
        }
        has_ended.then(|| self.string = None)
    }

    /// Whether the `{` at hand begins another record, although this one has not been closed.
    fn is_next_record(&self, text: &str, is_complete: bool) -> Option<bool> {
        let (before, rest) = text.split_at(self.at);
        let begins_line = |before: &str| before.ends_with(['\n', '\r']);
        // Other programs' JSON may well hold objects that begin as a record does.
        let may_begin_here = self.is_junk
            || begins_line(before)
            || (self.begins_as_record && begins_line(before.trim_end_matches([' ', '\t'])));
        if !may_begin_here || self.is_in_unknown_field {
            return Some(false);
        }
        let field = first_field(rest, is_complete)?;
        Some(field.is_some_and(|field| field.is_of_record() && !field.may_begin_part(before)))
    }
}

/// Whether a part of a record is on one line, and too small to be past a limit.
pub(super) fn is_modest(part: &str) -> bool {
    const DEPTH_OF_AN_EVENT: usize = 2;
    let bytes = part.as_bytes();
    part.len() <= STRING_BYTES
        && memchr::memchr2(b'\n', b'\r', bytes).is_none()
        && memchr::memchr2_iter(b'{', b'[', bytes).count() + DEPTH_OF_AN_EVENT <= DEPTH
}

/// How an object begins.
#[derive(Clone, Copy)]
struct FirstField<'a> {
    name: &'a str,
    holds_string: bool,
}

impl FirstField<'_> {
    fn is_of_record(self) -> bool {
        RECORD_FIELDS.contains(&self.name)
    }

    /// Whether a sound record can have an object that begins so, right after `before`.
    fn may_begin_part(self, before: &str) -> bool {
        if matches!(field_before(before), Some("tags" | "end" | "after")) {
            return self.name != "ldn";
        }
        // A finding has a `text`, and a note can be a `position` or an `end`.
        before.trim_ascii_end().ends_with(['[', ','])
            && self.holds_string
            && matches!(self.name, "text" | "position" | "end")
    }
}

/// The name of the field whose value begins where the text ends.
fn field_before(text: &str) -> Option<&str> {
    let name = text.trim_ascii_end().strip_suffix(':')?.trim_ascii_end().strip_suffix('"')?;
    name.rsplit('"').next()
}

/// What stands right after a closing brace shows whether that was one too many. The fields after
/// such a brace, `rules` perhaps, must not be parted from their game.
fn may_follow_record(text: &str, is_complete: bool) -> Option<bool> {
    let rest = text.trim_start_matches([' ', '\t']);
    let next = match rest.strip_prefix(',') {
        Some(rest) => rest.trim_start().chars().next().map(|next| next != '"'),
        None => rest.chars().next().map(|next| "\n\r{[]`".contains(next) || is_filler(next)),
    };
    next.or((is_complete || text.len() > LOOKAHEAD).then_some(true))
}

/// Whether the text begins with `{` and a field of a record. `None` if it takes more text to tell.
pub(crate) fn begins_record(text: &str, is_complete: bool) -> Option<bool> {
    Some(first_field(text, is_complete)?.is_some_and(FirstField::is_of_record))
}

/// The first field, if the text begins with an object. `None` if it takes more text to tell.
fn first_field(text: &str, is_complete: bool) -> Option<Option<FirstField<'_>>> {
    let undecided = (is_complete || text.len() > LOOKAHEAD).then_some(None);
    let mut rest = text;
    for mark in ['{', '"'] {
        match rest.strip_prefix(mark) {
            Some(after) => rest = after.trim_ascii_start(),
            None if rest.is_empty() => return undecided,
            None => return Some(None),
        }
    }
    let Some((name, after)) = rest.split_once('"') else { return undecided };
    let value = match after.trim_ascii_start().strip_prefix(':') {
        Some(value) => value.trim_ascii_start(),
        None if after.trim_ascii_start().is_empty() => return undecided,
        None => return Some(None),
    };
    if value.is_empty() {
        undecided?;
    }
    Some(Some(FirstField { name, holds_string: value.starts_with('"') }))
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || is_zero_width(c)
}

/// The text after any spacing, byte order marks and Markdown code fences.
pub(crate) fn skip_filler(mut text: &str, is_complete: bool) -> &str {
    loop {
        text = text.trim_start_matches(is_filler);
        let after_marks = text.trim_start_matches(['`', '~']);
        let after_fence = after_marks.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        if text.len() - after_marks.len() < 3 || (after_fence.is_empty() && !is_complete) {
            return text;
        }
        text = after_fence;
    }
}
