//! Why a piece of JSON is no record, in words.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::error::Category;

use super::fields::Raw;
use super::values::{Entries, PAST_LIMIT, Text};
use crate::formats::VERSION;
use crate::game::Code;
use crate::text::{did_you_mean, listed, printable, quoted, shortened};

pub(super) struct Refusal<'a> {
    pub cause: Code,
    /// The part of the record's text that begins where it goes wrong.
    pub at: &'a str,
    pub message: String,
}

pub(super) type Read<'a, T = ()> = Result<T, Refusal<'a>>;

pub(super) fn malformed<'a>(value: Raw<'a>, message: impl Into<String>) -> Refusal<'a> {
    Refusal { cause: Code::Syntax, at: value.get(), message: message.into() }
}

pub(super) fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Read<'a, T> {
    serde_json::from_str(json).map_err(|error| of_error(json, &error))
}

pub(super) fn text(raw: Raw<'_>) -> Read<'_, String> {
    parse(raw.get()).map(|Text(text)| text.into_owned())
}

#[cold]
fn of_error<'a>(json: &'a str, error: &serde_json::Error) -> Refusal<'a> {
    let lines_before = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let at = (0..=offset).rev().find_map(|offset| json.get(offset..)).unwrap_or(json);
    let whole = error.to_string();
    let reason = whole.rsplit_once(" at line ").map_or(&*whole, |parts| parts.0);
    let (cause, message) = match error.classify() {
        Category::Eof => {
            (Code::CutOff, "the record ends before it is closed, so it seems cut off".to_owned())
        }
        Category::Data if reason.starts_with(PAST_LIMIT) => (Code::TooLarge, reason.to_owned()),
        Category::Data => (Code::Syntax, reworded(reason)),
        Category::Syntax | Category::Io => {
            (Code::Syntax, format!("this is not valid JSON: {reason}"))
        }
    };
    Refusal { cause, at, message }
}

/// serde quotes what it found at any length, and suggests nothing.
fn reworded(reason: &str) -> String {
    let Some((found, expected)) = reason.rsplit_once(", expected ") else {
        return printable(&shortened(reason, 200)).into_owned();
    };
    let unknown = ["unknown field `", "unknown variant `"].map(|start| found.strip_prefix(start));
    let Some(name) = unknown[0].or(unknown[1]).map(|name| name.trim_end_matches('`')) else {
        let found = found.split_once(": ").map_or(found, |parts| parts.1);
        let (expected, found) = (shortened(expected, 120), shortened(found, 50));
        return printable(&format!("expected {expected}, but found {found}")).into_owned();
    };
    let known = || expected.split('`').skip(1).step_by(2);
    let mut hint = did_you_mean(name, known());
    if hint.is_empty() {
        hint = format!(": expected {}", listed(known(), "or"));
    }
    format!("{} has no meaning here{hint}", quoted(name))
}

pub(super) fn read_version(version: Raw<'_>) -> Read<'_, u64> {
    let Text(text) = parse(version.get())?;
    match text.parse::<u64>() {
        Ok(known @ 1..=VERSION) => Ok(known),
        Ok(later) if later > VERSION => Err(Refusal {
            cause: Code::LaterVersion,
            at: version.get(),
            message: format!(
                "this record is in version {later} of the JSON format, and this program reads up to version {VERSION}: a newer ludo-replay is needed"
            ),
        }),
        _ => {
            Err(malformed(version, format!("{} is not a version: write \"ldn\": 1", quoted(&text))))
        }
    }
}

/// What explains a refusal better than its first symptom does: a later version, or JSON that was
/// never meant as a record.
#[cold]
pub(super) fn deeper_cause(json: &str) -> Option<Refusal<'_>> {
    let foreign = |what: &str| Refusal {
        cause: Code::NoGame,
        at: json,
        message: format!(
            "there is no game here: this is {what} (a server's move log needs `import`)"
        ),
    };
    if !json.starts_with('{') {
        return Some(foreign("not a JSON object with players, rules and events"));
    }
    let Entries::<Text<'_>, Raw<'_>>(fields) = parse(json).ok()?;
    let field = |name: &str| fields.iter().find(|field| field.0.0 == name).map(|field| field.1);
    if let Some(version) = field("ldn") {
        return read_version(version).err();
    }
    if field("verdict").is_some() && field("rules_from").is_some() {
        return Some(foreign("a verdict, which holds no events"));
    }
    let has_events = field("events").is_some_and(|events| {
        let first = events.get().strip_prefix('[').unwrap_or_default();
        let mut values = serde_json::Deserializer::from_str(first).into_iter();
        let first: Option<Entries<Text<'_>, IgnoredAny>> = values.next().and_then(Result::ok);
        first.is_none_or(|event| event.0.iter().any(|field| field.0.0 == "player"))
    });
    (!has_events).then(|| foreign("JSON, but not a record with players, rules and events"))
}
