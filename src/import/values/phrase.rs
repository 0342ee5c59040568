//! Rolls and moves in plain words: `6 out`, `rolled 4, piece 1`, `3: 27 to 30`.
//!
//! Every word must be known. A phrase that is only half understood is not read at all.

use super::dice::Dice;
use super::kind::Kind;
use super::place::PlaceCode;
use super::player::{self, PieceId};
use super::text::is_among;
use crate::game::{Colour, Roll};

/// One roll with its move, or a further move on the same roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::import) struct Phrase {
    /// `None` where no word says what it is.
    pub kind: Option<Kind>,
    pub dice: Dice,
    pub piece: Option<PieceId>,
    pub from: Option<PlaceCode>,
    pub to: Option<PlaceCode>,
    pub capture: bool,
}

const FILLERS: &str = "a an the and then with it its his her their my i he she they has have is was \
                       of so but again new another number nr from \
                       moves moved move moving goes went go plays played brings brought comes came \
                       takes took puts advances s turn for due";
const ROLL_WORDS: &str = "rolled rolls roll threw throws throw got gets dice die";
const PIECE_WORDS: &str = "piece token pawn counter peg man coin goti";
const SQUARE_WORDS: &str = "square cell position pos";
const OUT_WORDS: &str = "out enters entered enter opens opened open starts";
const CAPTURE_WORDS: &str =
    "captures captured capture capturing kills killed kill cuts cut hits hit";
const PASS_WORDS: &str = "pass passes passed skip skips skipped stuck blocked nothing none no \
                          cannot can't cant can’t possible legal valid available";
const NUMBER_WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];
const ARROWS: [&str; 9] = ["-->", "->", "=>", "→", "➡", "–", "—", ">", "-"];

/// What a text says. If `has_roll`, the roll is known already and the text tells only its moves.
pub(in crate::import) fn phrases(text: &str, has_roll: bool) -> Option<Vec<Phrase>> {
    let tokens = tokens(text);
    let tokens: Vec<&str> = tokens.split_whitespace().collect();
    let mut reader = Reader { done: Vec::new(), now: Phrase::default(), wants_roll: !has_roll };
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        rest = reader.take(rest)?;
    }
    reader.close();
    Some(reader.done).filter(|phrases| !phrases.is_empty())
}

/// Whether a question mark asks something, as in `my turn?`, and does not stand for a die, as in
/// `rolled ?` or `? out`.
pub(in crate::import) fn is_question(text: &str) -> bool {
    let words = || text.split([' ', ':', ',']).filter(|word| !word.is_empty());
    let follows_word = |word: &str| word.split('+').any(|it| it.contains('?') && it != "?");
    let last_two = words().rev().take(2).collect::<Vec<_>>();
    let is_left_hanging = match last_two[..] {
        ["?", before] => !is_among(ROLL_WORDS, &before.to_lowercase()),
        ["?"] => true,
        _ => false,
    };
    words().any(follows_word) || is_left_hanging
}

/// The text in lower case, with spaces between its words, and `to` for each arrow.
fn tokens(text: &str) -> String {
    let mut text =
        text.to_lowercase().replace("timed out", "timeout").replace("gives up", "resigns");
    text = with_yards(&text);
    for arrow in ARROWS {
        text = text.replace(arrow, " to ");
    }
    let mut spaced = String::new();
    let mut chars = text.chars().peekable();
    let mut last = ' ';
    while let Some(c) = chars.next() {
        let is_cross =
            last.is_ascii_digit() && chars.peek().is_some_and(|next| next.is_alphanumeric());
        match c {
            'x' | '×' if is_cross => spaced.push_str(" x "),
            '+' | '?' => spaced.extend([' ', c, ' ']),
            '⚀'..='⚅' => {
                spaced.extend([' ', char::from(b'1' + (c as u32 - '⚀' as u32) as u8), ' '])
            }
            '\'' | '’' => spaced.push(c),
            _ => spaced.push(if c.is_alphanumeric() { c } else { ' ' }),
        }
        last = c;
    }
    spaced
}

/// Spells -1 as the yard, so that its sign is not taken for an arrow.
fn with_yards(text: &str) -> String {
    let mut parts = text.split("-1");
    let mut spelled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_sign =
            !spelled.ends_with(char::is_alphanumeric) && !part.starts_with(char::is_numeric);
        spelled.extend([if is_sign { "yard" } else { "-1" }, part]);
    }
    spelled
}

struct Reader {
    done: Vec<Phrase>,
    now: Phrase,
    /// Whether a lone number is a die.
    wants_roll: bool,
}

impl Reader {
    /// Takes the first words, and gives those that are left.
    fn take<'a>(&mut self, tokens: &'a [&'a str]) -> Option<&'a [&'a str]> {
        let is_link = |word: &str| is_among("to x into", word);
        let (&word, rest) = tokens.split_first()?;
        match rest {
            [id, rest @ ..] if is_among(PIECE_WORDS, word) && !is_link(id) && !is_out(id) => {
                let id = face(id).map(PieceId::Number).or_else(|| Some(player::piece(id)??.0))?;
                // A piece after a capture is the victim.
                if !self.now.capture || self.now.piece.is_none() && self.now.from.is_none() {
                    self.close_if(self.now.piece.is_some());
                    self.now.piece = Some(id);
                }
                return Some(rest);
            }
            [link, to, rest @ ..] if is_link(link) && !self.is_roll(word, to) => {
                if let Some(from) = place(word) {
                    self.close_if(self.now.from.is_some_and(|from| from != PlaceCode::Yard));
                    self.close_if(self.now.to.is_some());
                    self.now.from = Some(from);
                    self.now.to = Some(place(to)?);
                    self.now.capture = *link == "x";
                    self.wants_roll = false;
                    return Some(rest);
                }
            }
            // "Brings one out" names no die.
            [next, ..] if word == "one" && is_out(next) && !self.wants_roll => return Some(rest),
            ["+" | "and", second, rest @ ..] if self.wants_roll => {
                if let Some(roll) =
                    face(word).zip(face(second)).and_then(|(a, b)| Roll::new(&[a, b]))
                {
                    self.roll(Dice::Rolled(roll));
                    return Some(rest);
                }
            }
            _ => {}
        }
        match rest {
            [to, rest @ ..] if is_link(word) && self.has_piece() && self.now.to.is_none() => {
                self.now.to = Some(place(to)?);
                Some(rest)
            }
            // Here "home" is the yard.
            ["home", rest @ ..] if is_among("of from", word) => {
                self.now.from = Some(PlaceCode::Yard);
                Some(rest)
            }
            [to, rest @ ..] if is_among(SQUARE_WORDS, word) && self.has_only_come_out() => {
                self.now.to = Some(place(to)?);
                Some(rest)
            }
            [victim, rest @ ..] if word == "takes" && Colour::from_name(victim).is_some() => {
                self.now.capture = true;
                Some(rest)
            }
            [_, rest @ ..] if is_among("on at", word) && self.now.capture => Some(rest),
            // What is left of a dash: at the end it is a pass, and elsewhere it only separates.
            [] if word == "to" => self.say(Kind::Pass).map(|()| rest),
            _ if word == "to" && !self.has_piece() => Some(rest),
            _ => self.take_word(word).map(|()| rest),
        }
    }

    fn take_word(&mut self, word: &str) -> Option<()> {
        let follows_six = self.now.dice.is_six() && (self.has_piece() || self.now.kind.is_some());
        if let Some(die) = face(word).filter(|_| self.wants_roll || follows_six) {
            self.roll(Dice::Rolled(Roll::new(&[die])?));
        } else if word == "?" && self.wants_roll && self.done.is_empty() {
            self.roll(Dice::Unknown);
        } else if is_among(ROLL_WORDS, word) {
            self.wants_roll = true;
        } else if word == "starts" && self.wants_roll && !self.has_piece() {
            // With no roll before it, it says who begins.
            return None;
        } else if is_out(word) {
            self.close_if(self.now.from.is_some());
            self.now.from = Some(PlaceCode::Yard);
        } else if is_among("home goal finishes finished", word) && self.has_piece() {
            // After a destination or a capture, it may be the victim that goes home.
            if self.now.capture || self.now.to.is_some_and(|to| to != PlaceCode::Goal) {
                return (word == "home" && self.now.capture).then_some(());
            }
            self.now.to = Some(PlaceCode::Goal);
        } else if is_among(CAPTURE_WORDS, word) && self.has_piece() {
            self.now.capture = true;
        } else if is_among(PASS_WORDS, word) {
            self.say(Kind::Pass)?;
        } else if is_among("resigns resigned resign quits forfeits concedes", word) {
            self.say(Kind::Resign)?;
        } else if is_among("leaves left", word) {
            match self.now.kind {
                // "No moves left".
                Some(Kind::Pass) if word == "left" => {}
                _ if self.now.dice.is_given() => return None,
                _ => self.say(Kind::Leave)?,
            }
        } else if word == "timeout" {
            self.say(Kind::Timeout)?;
        } else if is_among("reroll rerolls rerolled", word) {
            self.say(Kind::Reroll)?;
        } else if is_among("wins won", word) {
            self.say(Kind::End)?;
        } else {
            let is_victim =
                self.now.capture && Colour::from_name(word.trim_end_matches("'s")).is_some();
            let is_filler =
                [FILLERS, PIECE_WORDS, SQUARE_WORDS].iter().any(|list| is_among(list, word));
            return (is_victim || is_filler).then_some(());
        }
        Some(())
    }

    /// In `6 - out` the dash leads from the roll to its move.
    fn is_roll(&self, word: &str, next: &str) -> bool {
        self.wants_roll && face(word).is_some() && (is_out(next) || place(next).is_none())
    }

    const fn has_piece(&self) -> bool {
        self.now.piece.is_some() || self.now.from.is_some()
    }

    fn has_only_come_out(&self) -> bool {
        self.now.from == Some(PlaceCode::Yard) && self.now.to.is_none()
    }

    fn roll(&mut self, dice: Dice) {
        self.close_if(self.now.dice.is_given() || self.now.kind.is_some());
        self.now.dice = dice;
        self.wants_roll = false;
    }

    fn say(&mut self, kind: Kind) -> Option<()> {
        let ends_roll = matches!(kind, Kind::Pass | Kind::Timeout | Kind::Reroll);
        if ends_roll && self.has_piece() {
            return None;
        }
        self.close_if(!ends_roll);
        self.now.kind = Some(kind);
        Some(())
    }

    fn close_if(&mut self, is_full: bool) {
        if is_full {
            self.close();
        }
    }

    fn close(&mut self) {
        let phrase = std::mem::take(&mut self.now);
        self.done.extend((phrase != Phrase::default()).then_some(phrase));
    }
}

fn is_out(word: &str) -> bool {
    is_among(OUT_WORDS, word)
}

fn face(word: &str) -> Option<u8> {
    let spelled =
        || NUMBER_WORDS.iter().zip(1..).find(|known| *known.0 == word).map(|known| known.1);
    word.parse().ok().filter(|face| (1..=6).contains(face)).or_else(spelled)
}

/// "Out" leads from the yard, and is not the yard's name as it is in a table.
fn place(word: &str) -> Option<PlaceCode> {
    PlaceCode::read(word).filter(|_| !is_out(word))
}
