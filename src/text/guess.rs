//! The encoding of a game whose bytes are not all UTF-8, decided once for the whole game.

use super::encoding::windows_1252;

pub(crate) struct Guess {
    pub text: String,
    /// The bytes may well be in another encoding, so that names and comments are garbled.
    pub is_doubtful: bool,
}

/// Windows-1252, unless the bytes are mostly UTF-8.
pub(super) fn decide(bytes: &[u8]) -> Guess {
    const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        invalid += chunk.invalid().len();
    }
    if valid > invalid || bytes.starts_with(BYTE_ORDER_MARK) {
        let mut text = String::new();
        decode_each_sequence(bytes, &mut text);
        return Guess { text, is_doubtful: true };
    }
    let text: String = windows_1252(bytes).collect();
    Guess { is_doubtful: !looks_western(&text), text }
}

/// UTF-8 where the bytes are that, and Windows-1252 where they are not. This is good enough to
/// find where a game ends.
pub(super) fn decode_each_sequence(bytes: &[u8], out: &mut String) {
    for chunk in bytes.utf8_chunks() {
        out.push_str(chunk.valid());
        out.extend(windows_1252(chunk.invalid()));
    }
}

/// Read as Windows-1252, other scripts give words with no plain letter, long runs of accents, or
/// symbols within words.
fn looks_western(text: &str) -> bool {
    const PUNCTUATION: &str = "“”„‘’‚«»‹›–—…•·´×¡¿°€£®©™ªº\u{ad}";
    let parts_words = |c: char| {
        c.is_whitespace() || PUNCTUATION.contains(c) || (c.is_ascii() && !c.is_ascii_alphabetic())
    };
    let mut runs = text.split(|c: char| c.is_ascii() || c.is_whitespace());
    if runs.any(|run| run.chars().nth(3).is_some()) {
        return false;
    }
    text.split(parts_words).filter(|word| !word.is_ascii()).all(|word| {
        let longest_run = word.split(|c: char| c.is_ascii()).map(|run| run.chars().count()).max();
        let is_one_sign = word.chars().nth(1).is_none() && !word.contains(char::is_control);
        let has_plain_letter = word.contains(|c: char| c.is_ascii());
        is_one_sign
            || (has_plain_letter && longest_run <= Some(2) && word.chars().all(char::is_alphabetic))
    })
}

#[cfg(test)]
mod tests {
    use encoding_rs::{
        Encoding, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
    };

    use super::*;

    fn guess(text: &str, encoding: &'static Encoding) -> Guess {
        decide(&encoding.encode(text).0)
    }

    #[test]
    fn western_text_is_read_as_it_was_written() {
        for text in ["“Gauß”", "Søren på øen", "Conceição à 20°", "„Strauß“ – R4:1×5", "Þórður"]
        {
            let guess = guess(text, WINDOWS_1252);
            assert_eq!((guess.text.as_str(), guess.is_doubtful), (text, false));
        }
    }

    #[test]
    fn other_scripts_and_mixtures_are_doubtful() {
        for (text, encoding) in [
            ("[Red \"Север\"]", WINDOWS_1251),
            ("[Red \"Юг\"]", KOI8_R),
            ("[Red \"Βορράς\"]", WINDOWS_1253),
            ("[Red \"Północ\"]", WINDOWS_1250),
            ("[Red \"北と南\"]", SHIFT_JIS),
        ] {
            assert!(guess(text, encoding).is_doubtful, "{text}");
        }
        let mixed = decide(b"S\xc3\xb8ren \xc3\x85se caf\xe9");
        assert_eq!((mixed.text.as_str(), mixed.is_doubtful), ("Søren Åse café", true));
    }
}
