//! Small pieces of English: lists, plurals and suggestions.

use std::fmt::Display;

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, joiner: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {joiner} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `1 event`, `1,204 events`, `2 sixes`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", with_commas(count))
}

pub(crate) fn with_commas(count: usize) -> String {
    let mut digits = count.to_string();
    for at in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

#[cfg(any(feature = "render", feature = "import"))]
pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// The candidate that `word` is most likely a mistyping of.
fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = (word.len() <= 40).then(|| word.to_lowercase())?;
    let scored = candidates
        .into_iter()
        .map(|candidate| (strsim::jaro_winkler(&word, &candidate.to_lowercase()), candidate));
    scored
        .filter(|scored| scored.0 > 0.78)
        .min_by(|one, other| other.0.total_cmp(&one.0))
        .map(|best| best.1)
}

/// A question to put at the end of a message, or nothing if no candidate is close.
pub(crate) fn did_you_mean<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> String {
    closest(word, candidates)
        .map_or_else(String::new, |candidate| format!("; did you mean {candidate}?"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_have_separators_and_plurals() {
        let texts = [1, 0, 999, 1_000, 1_234_567].map(|count| counted(count, "game"));
        assert_eq!(texts, ["1 game", "0 games", "999 games", "1,000 games", "1,234,567 games"]);
    }

    #[test]
    fn only_a_close_word_is_suggested() {
        assert_eq!(closest("Brittish", ["nordic", "british", "british-long"]), Some("british"));
        assert_eq!(closest("chess", ["nordic", "british"]), None);
    }
}
