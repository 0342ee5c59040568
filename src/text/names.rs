//! Telling whether two spellings are one name.

use unicode_normalization::UnicodeNormalization;

use super::escape::is_zero_width;

/// What all spellings of a name share that differ only in case, spaces or Unicode form. Accents
/// are kept: `Rene` and `René` are two names.
pub(crate) fn folded(name: &str) -> String {
    let visible = name.chars().filter(|&c| !is_zero_width(c));
    // By way of capitals, so that `ß` meets `SS`, and the two small sigmas each other.
    let small = visible.nfkd().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    single_spaced(&small.nfkd().collect::<String>())
}

/// The text with one space between its words, and none round them.
pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spaces_and_unicode_form_make_no_difference() {
        let pairs = [
            (" Ann \u{a0}Lee", "ann lee"),
            ("Zoë", "ZOE\u{308}"),
            ("Strauß", "STRAUSS"),
            ("Νίκος", "ΝΊΚΟΣ"),
            ("Ｂｏ\u{200b}", "bo"),
        ];
        pairs.iter().for_each(|(one, other)| assert_eq!(folded(one), folded(other)));
        assert_ne!(folded("Rene"), folded("René"));
        assert_ne!(folded("Jo Anne"), folded("Joanne"));
    }
}
