//! Telling JSON from LDN, which may also begin with `[` or `{`.

use serde::de::IgnoredAny;

use super::json::{begins_record, skip_filler};

/// An input that has not shown itself to be JSON within this many bytes is LDN.
const SNIFF_BYTES: usize = 1 << 20;

/// Whether an input that begins with `text` is JSON. `None` if it takes more text to tell.
pub(crate) fn is_json(text: &str, is_complete: bool) -> Option<bool> {
    let is_all = is_complete || text.len() > SNIFF_BYTES;
    let text = skip_filler(text, is_all);
    if text.starts_with('[') {
        return is_array(text, is_all);
    }
    if begins_record(text, is_all)? || (text.starts_with('{') && is_object(text, is_all)?) {
        return Some(true);
    }
    // The first of many JSON lines may be the broken one.
    match text.split_once(['\n', '\r']) {
        Some((_, second_line)) => begins_record(second_line.trim_start(), is_all),
        None => is_all.then_some(false),
    }
}

/// Whether the `[` that the text begins with opens an array, and not a tag, however damaged.
fn is_array(text: &str, is_all: bool) -> Option<bool> {
    let inside = text.trim_start_matches(|c: char| c == '[' || c == ']' || c.is_whitespace());
    match inside.chars().next() {
        None => is_all.then_some(text.trim_end() != "["),
        Some('{') => Some(true),
        Some('"' | '0'..='9') => {
            match inside.split_once('[').and_then(|next| next.1.chars().next()) {
                Some(first) => Some(!first.is_alphabetic()),
                None => is_all.then_some(true),
            }
        }
        Some(_) => Some(false),
    }
}

/// Whether the `{` that the text begins with opens an object, and not an LDN comment.
fn is_object(text: &str, is_all: bool) -> Option<bool> {
    let has_key = text[1..].trim_start().starts_with('"');
    let Some(end) = text[1..].find(['{', '}']).map(|brace| brace + 2) else {
        return is_all.then_some(has_key);
    };
    let (braced, after) = text.split_at(end);
    // A comment holds no second `{`.
    if !has_key || braced.ends_with('{') {
        return Some(has_key);
    }
    let is_valid = serde_json::from_str::<IgnoredAny>(braced).is_ok();
    match after.trim_start().chars().next() {
        Some(next) => Some(is_valid && next != '[' && next != '#' && !next.is_alphanumeric()),
        None => is_all.then_some(is_valid),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_does_not_depend_on_how_much_has_been_read() {
        let json = [
            "{\"ldn\":1}",
            "\u{feff}```json\n[\n {\"events\":[]}]",
            "[]",
            "{\"seat\":1}\n{\"seat\":2}",
            "{\"game\":{\"id\":1}}",
            "dn\":1}\n{\"ldn\":1}",
        ];
        let ldn = [
            "",
            "[LDN \"1\"]",
            "```\n[ Red \"\"]",
            "{a comment}\nR6:yard-1",
            "{\"Final\": 3 players}\n[Red \"\"]",
            "{\"table\": 3}\n[Red \"\"]",
            "{}",
            "[[LDN \"1\"]",
            "[\"1\"]\n[Red \"\"]",
        ];
        for (texts, expected) in [(&json[..], true), (&ldn[..], false)] {
            for text in texts {
                assert_eq!(is_json(text, true), Some(expected), "{text}");
                for (end, _) in text.char_indices() {
                    assert_ne!(is_json(&text[..end], false), Some(!expected), "{text} at {end}");
                }
            }
        }
    }
}
