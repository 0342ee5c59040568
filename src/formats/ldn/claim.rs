//! The grammar of claims.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{alpha1, hex_digit0};
use nom::combinator::{map_opt, value};
use nom::multi::separated_list1;
use nom::sequence::separated_pair;
use nom::{IResult, Parser};

use super::event::end_of_item;
use super::lex;
use super::stuck::syntax_error;
use super::tag::quoted_text;
use crate::formats::ReadError;
use crate::game::{Code, Colour, ColourList, Standing};
use crate::record::{Claim, HashPrefix};
use crate::text::is_quote;

const RESULT_FORMS: &str =
    "the winner (R), the first places (R,Y,G), a team (R+Y), or * for a game that is not over";

/// The claim that begins at `start` and the offset after it, or `None` if no claim begins there.
pub(super) fn claim(text: &str, start: usize) -> Result<Option<(Claim, usize)>, Box<ReadError>> {
    let rest = &text[start..];
    let is_named = |name: &&str| {
        rest.get(..name.len()).is_some_and(|word| word.eq_ignore_ascii_case(name))
            && rest[name.len()..].starts_with(':')
    };
    let Some(name) = lex::CLAIM_NAMES.into_iter().find(is_named) else { return Ok(None) };
    let value = &rest[name.len() + 1..];
    let offset = |rest: &str| text.len() - rest.len();
    let expected = |what: &str| {
        let end = offset(value) + value.find(char::is_whitespace).unwrap_or(value.len());
        Code::Syntax
            .at(start..end, format!("expected {what} right after {name}:"))
            .pointing_at(offset(value))
    };
    let (claim, end) = match name {
        "result" => {
            let (rest, standing) = standing(value).map_err(|_| expected(RESULT_FORMS))?;
            (Claim::Result(standing), offset(rest))
        }
        "hash" => {
            let (rest, prefix) = hash_prefix(value).map_err(|_| expected("8 to 64 hex digits"))?;
            (Claim::Hash(prefix), offset(rest))
        }
        _ if !value.starts_with(is_quote) => return Err(expected("a text in double quotes")),
        _ => match quoted_text(text, start, offset(value), "claim")? {
            (secret, end) if name == "reveal" => (Claim::Reveal(secret.into_owned()), end),
            (position, end) => {
                let setup = position
                    .parse()
                    .map_err(|error| Code::Syntax.at(start..end, format!("{error}")))?;
                (Claim::Position(setup), end)
            }
        },
    };
    end_of_item(&text.as_bytes()[end..]).map_err(|error| syntax_error(text, start, error))?;
    Ok(Some((claim, end)))
}

/// Reads the whole value of a `Result` tag, where spaces do no harm.
pub(crate) fn read_result(value: &str) -> Result<Option<Standing>, String> {
    let compact: Vec<String> = value
        .split(',')
        .map(|part| part.split('+').map(str::trim).collect::<Vec<_>>().join("+"))
        .collect();
    match standing(&compact.join(",")) {
        Ok(("", standing)) => Ok(standing),
        _ => Err(format!("a result must be {RESULT_FORMS}")),
    }
}

/// `standing = "*" | colour "+" colour | colour { "," colour }`, with no colour twice.
fn standing(input: &str) -> IResult<&str, Option<Standing>, ()> {
    let distinct = |colours: &[Colour]| {
        Some(colours.iter().copied().collect())
            .filter(|list: &ColourList| list.len() == colours.len())
    };
    let team = map_opt(separated_pair(colour, tag("+"), colour), |(one, other)| {
        distinct(&[one, other]).map(ColourList::ranked).map(Standing::Team)
    });
    let places = map_opt(separated_list1(tag(","), colour), |colours| {
        distinct(&colours).map(ColourList::ranked).map(Standing::Places)
    });
    alt((value(None, tag("*")), alt((team, places)).map(Some))).parse(input)
}

fn colour(input: &str) -> IResult<&str, Colour, ()> {
    map_opt(alpha1, Colour::from_word).parse(input)
}

fn hash_prefix(input: &str) -> IResult<&str, HashPrefix, ()> {
    let lower_case = |digits: &str| {
        let mut prefix = HashPrefix::from(digits).ok().filter(|_| digits.len() >= 8)?;
        prefix.make_ascii_lowercase();
        Some(prefix)
    };
    map_opt(hex_digit0, lower_case).parse(input)
}
