//! Users' text, made safe to open in a spreadsheet.

use std::borrow::Cow;

use crate::text::is_zero_width;

/// What a formula can begin with, in the full-width forms too.
const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// Where a spreadsheet may begin a cell or a row, whatever our quotes say, if it expects another
/// separator than the comma.
const BREAKS: [char; 11] =
    [',', ';', '|', '\t', '\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// The text with an apostrophe before each part that a spreadsheet could take for a formula.
pub(crate) fn inert(text: &str) -> Cow<'_, str> {
    let begins_with_control = text.starts_with(['\t', '\r']);
    // A sign alone is no formula, and `-` is standard input.
    if !begins_with_control && (text.len() == 1 || !text.contains(SIGNS)) {
        return text.into();
    }
    let mut safe = String::from(if begins_with_control { "'" } else { "" });
    for part in text.split_inclusive(BREAKS) {
        let is_passed_over = |c: char| c.is_whitespace() || is_zero_width(c) || c == '"';
        if part.trim_start_matches(is_passed_over).starts_with(SIGNS) {
            safe.push('\'');
        }
        safe.push_str(part);
    }
    safe.into()
}
