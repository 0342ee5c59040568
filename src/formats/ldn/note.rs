//! The grammar of claims and statements: the items that are written `name:value`.

use std::borrow::Cow;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{alpha1, digit1, hex_digit0};
use nom::combinator::{map_opt, opt, value};
use nom::multi::separated_list1;
use nom::sequence::separated_pair;

use super::event::{end_of_item, time};
use super::lex;
use super::stuck::{Parsed, Stuck, syntax_error};
use super::tag::quoted_text;
use crate::formats::ReadError;
use crate::game::{Code, Colour, ColourList, EndReason, Ranking, Setup, Standing};
use crate::record::{Claim, Item, Statement};
use crate::text::{is_quote, listed};

const RESULT_FORMS: &str = "the winner (R), the first places (R,Y,G, with = between equals), a team \
                            (R+Y), draw, or * for a game that is not over";

type Read<T> = Result<T, Box<ReadError>>;

/// The claim or statement that begins at `start`, and the offset after it. `None` if neither does.
pub(super) fn note(text: &str, start: usize) -> Read<Option<(Item<'static>, usize)>> {
    let rest = &text[start..];
    let is_named = |name: &&str| {
        rest.as_bytes().get(name.len()) == Some(&b':')
            && rest[..name.len()].eq_ignore_ascii_case(name)
    };
    let mut names = lex::CLAIM_NAMES.into_iter().chain(lex::STATEMENT_NAMES);
    let Some(name) = names.find(is_named) else { return Ok(None) };
    let mut note = Note { text, start, name, at: start + name.len() + 1 };
    let item = match name {
        "result" => Item::Claim(note.word(result, RESULT_FORMS)?),
        "hash" => Item::Claim(note.word(map_opt(hex_digit0, Claim::hash), "8 to 64 hex digits")?),
        "position" => Item::Claim(Claim::Position(note.position()?)),
        "reveal" => Item::Claim(Claim::Reveal(note.quoted()?.into_owned())),
        "stands" => Item::Statement(Statement::Stands(note.quoted()?.into_owned())),
        "set" => Item::Statement(Statement::Set(Box::new(note.position()?))),
        "end" => Item::Statement(note.ending()?),
        "omits" => {
            note.word(tag_no_case("passes"), "the word passes")?;
            Item::Statement(Statement::OmitsPasses)
        }
        _ => {
            let number = map_opt(digit1, Statement::nonce);
            Item::Statement(note.word(number, "the number of the first die, as in nonce:1,")?)
        }
    };
    note.then(end_of_item)?;
    Ok(Some((item, note.at)))
}

/// An item whose name has been read, and the offset that reading has reached.
struct Note<'a> {
    text: &'a str,
    start: usize,
    name: &'a str,
    at: usize,
}

impl<'a> Note<'a> {
    fn word<T>(
        &mut self,
        mut parser: impl Parser<&'a str, Output = T, Error = Stuck>,
        expected: &str,
    ) -> Read<T> {
        let (rest, value) =
            parser.parse(&self.text[self.at..]).map_err(|_| self.expected(expected))?;
        self.at = self.text.len() - rest.len();
        Ok(value)
    }

    /// For a part of the grammar that has its own words for what it expects.
    fn then<T>(&mut self, parser: impl FnOnce(&'a str) -> Parsed<'a, T>) -> Read<T> {
        let (rest, value) = parser(&self.text[self.at..])
            .map_err(|error| syntax_error(self.text, self.start, error))?;
        self.at = self.text.len() - rest.len();
        Ok(value)
    }

    fn quoted(&mut self) -> Read<Cow<'a, str>> {
        if !self.text[self.at..].starts_with(is_quote) {
            return Err(self.expected(match self.name {
                "stands" => "a reason in double quotes, as in stands:\"noticed too late\",",
                "set" => "a position in double quotes, as in set:\"R:5,9 Y:30 turn:Y\",",
                _ => "a text in double quotes",
            }));
        }
        let (value, end) = quoted_text(self.text, self.start, self.at, "claim")?;
        self.at = end;
        Ok(value)
    }

    fn position(&mut self) -> Read<Setup> {
        let setup = self.quoted()?.parse();
        setup.map_err(|error| Code::Syntax.at(self.start..self.at, format!("{error}")))
    }

    /// `reason [ time ]`
    fn ending(&mut self) -> Read<Statement> {
        let reasons = listed(EndReason::ALL.map(EndReason::name), "or");
        let reason = self.word(map_opt(alpha1, EndReason::from_name), &reasons)?;
        Ok(Statement::End(reason, self.then(|rest| opt(time).parse(rest))?))
    }

    fn expected(&self, what: &str) -> Box<ReadError> {
        let value = &self.text[self.at..];
        let end = self.at + value.find(char::is_whitespace).unwrap_or(value.len());
        Code::Syntax
            .at(self.start..end, format!("expected {what} right after {}:", self.name))
            .pointing_at(self.at)
    }
}

/// Reads the whole value of a `Result` tag, where spaces do no harm.
pub(crate) fn read_result(value: &str) -> Result<Claim, String> {
    let signs = [',', '+', '='];
    let trimmed = |part: &str| match part.strip_suffix(signs) {
        Some(word) => [word.trim(), &part[word.len()..]].concat(),
        None => part.trim().to_owned(),
    };
    match result(&value.split_inclusive(signs).map(trimmed).collect::<String>()) {
        Ok(("", claim)) => Ok(claim),
        _ => Err(format!("a result must be {RESULT_FORMS}")),
    }
}

/// `result = "*" | "draw" | colour "+" colour | equals { "," equals }`, with no colour twice, where
/// `equals = colour { "=" colour }`
fn result(input: &str) -> Parsed<'_, Claim> {
    let team = map_opt(separated_pair(colour, tag("+"), colour), |(one, other)| {
        (one != other).then(|| Standing::Team(ColourList::from_iter([one, other]).ranked()))
    });
    let equals = separated_list1(tag("="), colour);
    let places = map_opt(separated_list1(tag(","), equals), |groups| standing_of(&groups));
    alt((
        value(Claim::Result(None), tag("*")),
        value(Claim::Draw, tag_no_case("draw")),
        alt((team, places)).map(|standing| Claim::Result(Some(standing))),
    ))
    .parse(input)
}

/// `None` if a colour is named twice.
fn standing_of(places: &[Vec<Colour>]) -> Option<Standing> {
    let mut ranking = Ranking::EMPTY;
    let mut colours = places.iter().flat_map(|equals| equals.iter().enumerate());
    colours
        .all(|(index, &colour)| ranking.push(colour, index > 0))
        .then_some(Standing::Places(ranking))
}

fn colour(input: &str) -> Parsed<'_, Colour> {
    map_opt(alpha1, Colour::from_word).parse(input)
}
