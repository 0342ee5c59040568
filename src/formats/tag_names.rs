//! Slips in the names of tags: one given twice, or one misspelt.

use std::collections::HashSet;

use super::{MEANINGFUL, Tag};

pub(super) fn first_repeated<'t, 'a>(tags: &'t [Tag<'a>]) -> Option<&'t Tag<'a>> {
    // Comparing each with each is quickest for the usual handful, but would grow with the square.
    if tags.len() > 16 {
        let mut seen = HashSet::new();
        return tags.iter().find(|tag| !seen.insert(tag.name.to_ascii_lowercase()));
    }
    let repeats = |(index, tag): &(usize, &Tag<'_>)| {
        tags[..*index].iter().any(|earlier| earlier.name.eq_ignore_ascii_case(&tag.name))
    };
    tags.iter().enumerate().find(repeats).map(|(_, tag)| tag)
}

/// The meaningful tag that an unknown one was probably meant to be.
pub(crate) fn near_miss(name: &str) -> Option<&'static str> {
    const OTHER_WORDS_FOR_RULES: [&str; 7] =
        ["variant", "variants", "variation", "ruleset", "houserules", "preset", "options"];
    let name = (name.len() <= 16).then(|| name.to_ascii_lowercase().replace(['-', '_'], ""))?;
    if OTHER_WORDS_FOR_RULES.contains(&name.as_str()) {
        return Some("Rules");
    }
    let is_near = |known: &&str| {
        // One slip turns a very short name into many an honest word.
        let slips = match known.len() {
            ..=3 => 0,
            4..=7 => 1,
            _ => 2,
        };
        name.len().abs_diff(known.len()) <= slips
            && strsim::osa_distance(&name, &known.to_ascii_lowercase()) <= slips
    };
    MEANINGFUL
        .iter()
        .map(|known| known.0)
        .filter(|known| {
            known.as_bytes()[0].to_ascii_lowercase() == name.as_bytes()[0] || name.len() > 4
        })
        .find(is_near)
}
