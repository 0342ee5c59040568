//! The values in a log's cells, before any layout gives them a meaning.

use std::fmt;
use std::str::FromStr;

use super::columns::simplified;
use crate::game::{Colour, Roll};
use crate::text::{is_zero_width, quoted};

/// What programs and people write for "nothing".
const BLANKS: [&str; 12] =
    ["-", "--", "–", "—", "null", "none", "nil", "nan", "na", "n/a", "\\n", "undefined"];

/// A cell without its padding or a spreadsheet's armour, and empty if it says "nothing".
pub(super) fn tidied(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || is_zero_width(c));
    let unquoted = text.strip_prefix('=').unwrap_or(text).strip_prefix('"');
    let text = unquoted.and_then(|text| text.strip_suffix('"')).unwrap_or(text);
    if BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text)) { "" } else { text }
}

/// A whole number, also as a spreadsheet or a data frame writes it: `6.0`, `6,00`, `'6`, `−1`.
pub(super) fn whole_number(text: &str) -> Option<i16> {
    let text = text.strip_prefix('\'').unwrap_or(text);
    if text.contains("E+") || text.contains("e+") {
        let number = text.parse::<f64>().ok()?;
        return Some(number as i16).filter(|&whole| f64::from(whole) == number);
    }
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    if fraction.bytes().any(|digit| digit != b'0') {
        return None;
    }
    match whole.strip_prefix(['−', '–']) {
        Some(size) => size.parse::<i16>().ok()?.checked_neg(),
        None => whole.parse().ok(),
    }
}

/// A label such as `Player 2` or `h3`, as its word and its number.
fn word_and_number(text: &str) -> Option<(String, u8)> {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_label = word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric);
    Some((simplified(word), text[word.len()..].parse().ok().filter(|_| is_label)?))
}

/// Who a row is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Who {
    Colour(Colour),
    /// From 0 to 4, since the count may begin at 0 or 1.
    Seat(u8),
}

/// What the user, or a game's list of players, says a label stands for: `North=red`.
#[derive(Clone, Debug)]
pub(crate) struct Alias {
    label: String,
    who: Who,
}

impl Alias {
    pub(super) fn new(label: &str, who: Who) -> Self {
        Self { label: label.trim().to_lowercase(), who }
    }
}

impl FromStr for Alias {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (label, colour) =
            text.rsplit_once('=').ok_or("write LABEL=COLOUR, such as North=red")?;
        let colour = Colour::from_word(colour.trim())
            .ok_or_else(|| format!("{} is not red, green, yellow or blue", quoted(colour)))?;
        Ok(Self::new(label, Who::Colour(colour)))
    }
}

pub(super) fn who(text: &str, aliases: &[Alias]) -> Option<Who> {
    let is_meant = |alias: &&Alias| {
        alias.label == text.to_lowercase()
            || whole_number(text).is_some_and(|number| whole_number(&alias.label) == Some(number))
    };
    let aliased = aliases.iter().find(is_meant).map(|alias| alias.who);
    if let Some(who) = aliased.or_else(|| Colour::from_word(text).map(Who::Colour)) {
        return Some(who);
    }
    let seat = whole_number(text).and_then(|number| u8::try_from(number).ok()).or_else(|| {
        let (word, number) = word_and_number(text)?;
        ["p", "player", "seat"].contains(&word.as_str()).then_some(number)
    });
    seat.filter(|&seat| seat <= 4).map(Who::Seat)
}

/// The dice of one or two cells. `Some(None)` is no roll, which some logs write as 0.
pub(super) fn roll(first: &str, second: &str) -> Option<Option<Roll>> {
    let mut faces = arrayvec::ArrayVec::<u8, 2>::new();
    let mut add = |number: i16| match number {
        0 => Some(()),
        _ => faces.try_push(number.try_into().ok()?).ok(),
    };
    for cell in [first, second] {
        match whole_number(cell) {
            Some(number) => add(number)?,
            None => cell
                .split(['+', ',', ';', ' ', '|', '/', '&', '-', ':', '[', ']', '(', ')'])
                .filter(|part| !part.is_empty())
                .try_for_each(|part| add(whole_number(part)?))?,
        }
    }
    if faces.is_empty() { Some(None) } else { Roll::new(&faces).map(Some) }
}

/// How a log names a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum PieceId {
    Number(u8),
    /// 0 for `a`.
    Letter(u8),
}

/// `Some(None)` is no piece, which some logs write as -1.
pub(super) fn piece(text: &str) -> Option<Option<PieceId>> {
    Some(match (text.as_bytes(), whole_number(text)) {
        ([], _) | (_, Some(..0)) => None,
        (_, Some(number)) => Some(PieceId::Number(number.try_into().ok()?)),
        (&[letter @ (b'a'..=b'd' | b'A'..=b'D')], _) => {
            Some(PieceId::Letter(letter.to_ascii_lowercase() - b'a'))
        }
        _ => Some(PieceId::Number(word_and_number(text)?.1)),
    })
}

/// How a log names a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum PlaceCode {
    Number(i16),
    /// A label such as `h1`.
    Column(u8),
    Yard,
    Goal,
    /// The yard to some, and the goal to others.
    Home,
    /// The yard to some, and the first square to others.
    Start,
}

const COLUMN_WORDS: &str = "h home hc hs hr homecolumn homestretch homerun homelane homepath \
                            c col column lane stretch finish f goal end safe";

impl PlaceCode {
    pub(super) fn read(text: &str) -> Option<Self> {
        if let Some(number) = whole_number(text) {
            return Some(Self::Number(number));
        }
        if let Some((word, number)) = word_and_number(text) {
            let is_column = COLUMN_WORDS.split(' ').any(|known| known == word);
            return is_column.then_some(Self::Column(number));
        }
        Some(match simplified(text).as_str() {
            "yard" | "base" | "nest" | "jail" | "pocket" | "garage" | "stable" | "pen" | "out"
            | "off" => Self::Yard,
            "goal" | "finish" | "finished" | "end" | "done" | "centre" | "center" => Self::Goal,
            "home" | "house" => Self::Home,
            "start" => Self::Start,
            _ => return None,
        })
    }
}

impl FromStr for PlaceCode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text).ok_or("write a whole number, home or start")
    }
}

impl fmt::Display for PlaceCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Column(number) => write!(f, "h{number}"),
            Self::Yard => f.write_str("yard"),
            Self::Goal => f.write_str("goal"),
            Self::Home => f.write_str("home"),
            Self::Start => f.write_str("start"),
        }
    }
}

/// "No" as programs write it, and as spreadsheets translate it.
const NOES: &str = "false f no n [] {} falsch faux falso falsk falskt onwaar epätosi usann fałsz \
                    nein non nej nei nee não";

/// Such a column may hold a flag, a count or the victim, so anything but a "no" is a capture.
pub(super) fn is_capture(text: &str) -> bool {
    let lower = text.chars().flat_map(char::to_lowercase);
    let is_no = || text.is_empty() || NOES.split(' ').any(|word| word.chars().eq(lower.clone()));
    whole_number(text).map_or_else(|| !is_no(), |number| number > 0)
}
