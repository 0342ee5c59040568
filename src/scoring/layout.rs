//! Changing a record's text so that the scorer's own layout and comments are kept.

use std::ops::Range;

use crate::formats::ldn::Writer;
use crate::record::Item;
use crate::sorting::SortOn;

/// The text with these items at its end. `writer` has laid out those that are there.
pub(super) fn appended(
    text: &str,
    mut writer: Writer,
    items: &[Item<'_>],
    events: usize,
) -> String {
    let mut added = String::new();
    for item in items {
        writer.item(&mut added, item);
    }
    writer.finish(&mut added);
    let kept = text.trim_end();
    let last_line = kept.rsplit(['\n', '\r']).next().unwrap_or("");
    // A line that may end in a comment, a code fence or a tag takes no more.
    if added.starts_with(' ') && last_line.contains(['#', '`', '~', '[']) {
        added.replace_range(..1, "\n");
    } else if last_line.ends_with(']') && events == 0 {
        added.insert(0, '\n');
    }
    [kept, &added.replace('\n', line_break(text))].concat()
}

/// The text less these items, and less the lines that held nothing else.
pub(super) fn without(text: &str, mut spans: Vec<Range<usize>>) -> String {
    let line_break = line_break(text);
    let mut text = text.to_owned();
    spans.sort_on(|span| std::cmp::Reverse(span.start));
    for span in spans {
        let before = text[..span.start].trim_end_matches([' ', '\t']);
        let after = text[span.end..].trim_start_matches([' ', '\t']);
        text = if before.is_empty() || before.ends_with(['\n', '\r']) {
            [before, after.strip_prefix(line_break).unwrap_or(after)].concat()
        } else {
            [before, &text[span.end..]].concat()
        };
    }
    [text.trim_end(), line_break].concat()
}

/// An event's span, with the round number before it if there is one.
pub(super) fn with_round_number(text: &str, event: Range<usize>) -> Range<usize> {
    let before = text[..event.start].trim_end_matches([' ', '\t']);
    let Some(digits) = before.strip_suffix('.') else { return event };
    let start = digits.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    if start < digits.len() { start..event.end } else { event }
}

/// Where a span of the parsed text lies in the file's, which may also hold zero-width characters.
pub(super) fn span_in(text: &str, parsed: &str, span: Range<usize>) -> Range<usize> {
    if text.len() == parsed.len() {
        return span;
    }
    let mut chars = text.char_indices();
    let mut found = 0..0;
    for (at, wanted) in parsed[..span.end].char_indices() {
        let offset = chars.find(|&(_, c)| c == wanted).map_or(text.len(), |(offset, _)| offset);
        found = if at == span.start { offset } else { found.start }..offset + wanted.len_utf8();
    }
    found
}

fn line_break(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}
