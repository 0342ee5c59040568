//! Words and numbers, as people and programs spell them.

use crate::text::is_zero_width;

/// What programs and people write for "nothing".
const BLANKS: [&str; 12] =
    ["-", "--", "–", "—", "null", "none", "nil", "nan", "na", "n/a", "\\n", "undefined"];

/// "No" as programs write it, and as spreadsheets translate it.
const NOES: &str = "false f no n [] {} falsch faux falso falsk falskt onwaar epätosi usann fałsz \
                    nein non nej nei nee não";

/// A cell without its padding or the quoting that a spreadsheet adds, and empty if it says "nothing".
#[inline]
pub(in crate::import) fn tidied(text: &str) -> &str {
    if is_tidy(text.as_bytes()) { text } else { unwrapped(text) }
}

/// Whether a cell's first and last bytes show that there is nothing to tidy.
#[inline(always)]
pub(in crate::import) fn is_tidy(cell: &[u8]) -> bool {
    /// What each byte can be in such a cell.
    const FIRST: u8 = 1;
    const LAST: u8 = 2;
    const PLACES: [u8; 256] = {
        let (mut places, mut byte) = ([0; 256], 0_u8);
        while byte.is_ascii() {
            places[byte as usize] = match byte {
                // Every word for "nothing" begins with one of these.
                b'n' | b'N' | b'u' | b'U' => LAST,
                b'-' => FIRST,
                _ if byte.is_ascii_alphanumeric() => FIRST | LAST,
                _ => 0,
            };
            byte += 1;
        }
        places
    };
    let can_be = |byte: &u8, place| PLACES[usize::from(*byte)] & place != 0;
    cell.first()
        .zip(cell.last())
        .is_none_or(|(first, last)| can_be(first, FIRST) && can_be(last, LAST))
}

fn unwrapped(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || is_zero_width(c));
    let unquoted = text.strip_prefix('=').unwrap_or(text).strip_prefix('"');
    let text = unquoted.and_then(|text| text.strip_suffix('"')).unwrap_or(text);
    if BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text)) { "" } else { text }
}

/// A whole number, also as a spreadsheet or a data frame writes it: `6.0`, `6,00`, `'6`, `−1`.
#[inline(always)]
pub(in crate::import) fn whole_number<T: TryFrom<i64>>(text: &str) -> Option<T> {
    let number = match *text.as_bytes() {
        [] | [b'A'..=b'Z' | b'a'..=b'z', ..] => return None,
        [units @ b'0'..=b'9'] => (units - b'0').into(),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => (10 * (tens - b'0') + (units - b'0')).into(),
        _ => any_number(text)?,
    };
    number.try_into().ok()
}

#[inline(never)]
fn any_number(text: &str) -> Option<i64> {
    text.parse().ok().or_else(|| formatted_number(text.strip_prefix('\'').unwrap_or(text)))
}

fn formatted_number(text: &str) -> Option<i64> {
    if text.contains("E+") || text.contains("e+") {
        let number = text.parse::<f64>().ok()?;
        return Some(number as i64).filter(|&whole| whole as f64 == number);
    }
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    if fraction.bytes().any(|digit| digit != b'0') {
        return None;
    }
    match whole.strip_prefix(['−', '–']) {
        Some(size) => size.parse::<i64>().ok()?.checked_neg(),
        None => whole.parse().ok(),
    }
}

/// Such a cell may hold a flag, a count or a name, so anything but a "no" is a yes.
pub(in crate::import) fn is_yes(text: &str) -> bool {
    if text.is_empty() || text.eq_ignore_ascii_case("false") {
        return false;
    }
    match whole_number::<i64>(text) {
        Some(number) => number > 0,
        None => !is_among(NOES, &text.to_lowercase()),
    }
}

/// A name without its case, spaces and punctuation.
pub(in crate::import) fn simplified(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The words of `PLAYER_LEFT`, `playerLeft` or `player left`, in lower case.
pub(in crate::import) fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for c in name.chars() {
        if !c.is_alphanumeric() || (follows_lower_case && c.is_uppercase()) {
            spaced.push(' ');
        }
        if c.is_alphanumeric() {
            spaced.extend(c.to_lowercase());
        }
        follows_lower_case = c.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Whether a word is in a list with spaces between its words.
pub(in crate::import) fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// A label such as `Player 2` or `h3`, as the text before its number, and that number.
pub(super) fn word_and_number(text: &str) -> Option<(&str, u8)> {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_label = word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric);
    let number = text[word.len()..].parse().ok()?;
    is_label.then_some((word, number))
}

/// An enum whose values are words, spelled alike in a flag, a file and a form.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $value:ident = $word:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name { $($(#[$about])* #[serde(rename = $word)] $value),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$value),*];
        }

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let found = Self::ALL.iter().find(|value| value.to_string() == text);
                found.copied().ok_or_else(|| format!("write {}", crate::text::listed(Self::ALL, "or")))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self { $(Self::$value => $word),* })
            }
        }
    };
}
pub(in crate::import) use keywords;
