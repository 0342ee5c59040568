//! The fields of a note as they are read, and the comment, claim or statement that they make.

use serde::Deserialize;

use super::values::{FromWord, Seconds, Text, Word};
use crate::formats::ldn::read_result;
use crate::game::{EndReason, Setup};
use crate::record::{Claim, Item, Statement};
use crate::text::with_plain_line_breaks;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a note, as an object such as {\"comment\": \"no six\"}")]
pub(super) struct NoteFields<'a> {
    #[serde(borrow)]
    comment: Option<Text<'a>>,
    result: Option<Text<'a>>,
    hash: Option<Text<'a>>,
    position: Option<Text<'a>>,
    reveal: Option<Text<'a>>,
    end: Option<Word<EndReason>>,
    /// Of the ending.
    time: Option<Seconds>,
    stands: Option<Reason<'a>>,
    set: Option<Text<'a>>,
    omits: Option<Word<Passes>>,
    nonce: Option<Word<Nonce>>,
}

impl<'a> NoteFields<'a> {
    pub fn item(self) -> Result<Item<'a>, String> {
        let time = self.time.map(|time| time.0);
        if time.is_some() && self.end.is_none() {
            return Err(
                r#"of the notes only an ending has a time: {"end": "time", "time": 600}"#.into()
            );
        }
        let claims = [
            self.result.map(|Text(result)| read_result(&result)),
            self.hash.map(|Text(it)| Claim::hash(&it).ok_or("a hash is 8 to 64 hex digits".into())),
            self.position.map(|Text(it)| position(&it).map(Claim::Position)),
            self.reveal.map(|Text(secret)| exact(secret.into_owned()).map(Claim::Reveal)),
        ];
        let statements = [
            self.end.map(|Word(reason)| Ok(Statement::End(reason, time))),
            self.stands
                .map(|Reason(Text(it))| Ok(Statement::Stands(with_plain_line_breaks(&it).into()))),
            self.set.map(|Text(it)| position(&it).map(|setup| Statement::Set(Box::new(setup)))),
            self.omits.map(|Word(Passes)| Ok(Statement::OmitsPasses)),
            self.nonce.map(|Word(Nonce(nonce))| Ok(nonce)),
        ];
        let comment = self.comment.map(|Text(it)| with_plain_line_breaks(it.trim()).into_owned());
        let mut items = (comment.into_iter().map(|comment| Ok(Item::Comment(comment.into()))))
            .chain(claims.into_iter().flatten().map(|claim| claim.map(Item::Claim)))
            .chain(statements.into_iter().flatten().map(|it| it.map(Item::Statement)));
        match (items.next(), items.next()) {
            (Some(item), None) => item,
            _ => Err(r#"a note says one thing, as in [{"end": "time"}, {"result": "R"}]"#.into()),
        }
    }
}

fn position(text: &str) -> Result<Setup, String> {
    text.parse().map_err(|error| format!("{error}"))
}

/// LDN writes a CR as a line break, which would make an honest dice proof fail.
pub(super) fn exact(text: String) -> Result<String, String> {
    if text.contains('\r') {
        return Err("a seed or secret cannot hold a carriage return".into());
    }
    Ok(text)
}

impl FromWord for EndReason {
    const EXPECTED: &str = r#"time, forfeit, agreed, abandoned or ruling, as in {"end": "time"}"#;

    fn from_word(word: &str) -> Option<Self> {
        Self::from_name(word)
    }
}

struct Passes;

impl FromWord for Passes {
    const EXPECTED: &str = r#"the word passes, as in {"omits": "passes"}"#;

    fn from_word(word: &str) -> Option<Self> {
        word.eq_ignore_ascii_case("passes").then_some(Self)
    }
}

/// The reason for which an illegal event was let stand.
struct Reason<'a>(Text<'a>);

impl<'de: 'a, 'a> Deserialize<'de> for Reason<'a> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Text::read(deserializer, r#"a reason, as in {"stands": "noticed too late"}"#).map(Self)
    }
}

struct Nonce(Statement);

impl FromWord for Nonce {
    const EXPECTED: &str = r#"the number of the first die, as in {"nonce": 1}"#;

    fn from_word(word: &str) -> Option<Self> {
        Statement::nonce(word).map(Self)
    }
}
