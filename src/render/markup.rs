//! Users' text in SVG and HTML.

use unicode_segmentation::UnicodeSegmentation;

use crate::text::printable;

/// No letter or emoji has more characters than this. It bounds a pile of accents.
const LONGEST_GRAPHEME: usize = 16;
const ELLIPSIS: &str = "…";

/// Users' text, cut to `limit` letters, with nothing left in it that XML forbids or that would
/// reorder the text round it. The templates escape the rest.
pub(super) fn shown(text: &str, limit: usize) -> String {
    let text = without_direction_marks(text);
    harmless(&beginning(&letters(&text), limit))
}

/// Text that `shown` gave, for use inside a sentence or in SVG. It runs in its own direction, as
/// it would in a `<bdi>`.
pub(super) fn isolated(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { format!("\u{2068}{text}\u{2069}") }
}

/// As `shown` for each name, but names that differ still differ once they are cut.
pub(super) fn shown_names(names: [&str; 4], limit: usize) -> [String; 4] {
    let whole = names.map(without_direction_marks);
    let whole = whole.each_ref().map(|name| letters(name));
    let short = whole.each_ref().map(|name| {
        let others = whole.iter().filter(|other| *other != name);
        let in_common =
            |other: &Vec<&str>| name.iter().zip(other).take_while(|(a, b)| a == b).count();
        harmless(&keeping(name, others.map(in_common).max().unwrap_or(0), limit))
    });
    std::array::from_fn(|index| {
        let is_twin = |other| short[other] == short[index] && whole[other] != whole[index];
        let number = (0..whole.len()).any(is_twin).then(|| format!(" {}", index + 1));
        format!("{}{}", short[index], number.unwrap_or_default())
    })
}

/// At most `limit` letters of a name, among them the one at `telling`.
fn keeping(name: &[&str], telling: usize, limit: usize) -> String {
    if telling < limit || name.len() <= limit {
        return beginning(name, limit);
    }
    let (head, tail) = (limit / 2, limit - limit / 2);
    let rest = &name[telling.min(name.len() - tail)..];
    beginning(name, head) + &beginning(rest, tail)
}

fn beginning(letters: &[&str], limit: usize) -> String {
    letters
        .get(..limit)
        .filter(|_| letters.len() > limit)
        .map_or_else(|| letters.concat(), |kept| kept.concat().trim_end().to_owned() + ELLIPSIS)
}

/// What a reader takes for one letter each: an emoji, or a letter with its accents.
fn letters(text: &str) -> Vec<&str> {
    let end = |letter: &str| letter.char_indices().nth(LONGEST_GRAPHEME).map(|(end, _)| end);
    text.graphemes(true).map(|letter| end(letter).map_or(letter, |end| &letter[..end])).collect()
}

/// Chat programs put these round names. Each name is isolated anyway, so they have no work to do.
fn without_direction_marks(text: &str) -> String {
    text.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "")
}

/// With nothing left in it that XML forbids.
pub(super) fn harmless(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cutting_splits_no_emoji_or_accent() {
        assert_eq!(shown("a👨‍👩‍👧‍👦🇮🇳e\u{301}z", 2), "a👨‍👩‍👧‍👦…");
        assert_eq!(shown("a👨‍👩‍👧‍👦🇮🇳e\u{301}z", 4), "a👨‍👩‍👧‍👦🇮🇳e\u{301}…");
        assert_eq!(shown(&format!("e{}", "\u{301}".repeat(500)), 4).chars().count(), 16);
    }

    #[test]
    fn direction_marks_are_dropped_and_other_controls_spelled_out() {
        assert_eq!(shown("\u{202b}نور\u{202c}\u{2067}\u{1b}", 9), "نور\\u001b");
    }

    #[test]
    fn names_that_differ_still_differ_when_cut() {
        let cut = |names| shown_names(names, 8);
        assert_eq!(
            cut(["Alexandria Smith", "Alexandria Jones", "Bartholomew", "Bartholomew"]),
            ["Alex…Smit…", "Alex…Jone…", "Bartholo…", "Bartholo…"]
        );
        assert_eq!(
            cut(["Guest_000017", "Guest_000018", "Guest_00", ""]),
            ["Gues…0017", "Gues…0018", "Guest_00", ""]
        );
        let far_apart = cut([
            "Player no A team 1",
            "Player no A team 2",
            "Player no B team 1",
            "Player no B team 2",
        ]);
        assert_eq!(far_apart.iter().collect::<std::collections::HashSet<_>>().len(), 4);
    }
}
