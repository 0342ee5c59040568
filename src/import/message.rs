//! What import tells its user. Advice is data, so that each front end can offer it in its own way.

use serde::Serialize;

use super::layout::{Field, Layout};

/// An error or a note.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Message {
    pub code: Cause,
    pub line: Option<u32>,
    /// It names no flag.
    pub text: String,
    pub advice: Vec<Advice>,
}

/// What a message is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The input cannot be read, or is no log.
    NoLog,
    TooLarge,
    BadLayout,
    /// A column is missing, or there are two for one field.
    Columns,
    /// No numbering fits, or several do.
    Numbering,
    /// The log fits other rules than those given.
    Rules,
    BadRow,
    /// Rows are lost, doubled or out of order.
    Order,
    Players,
    UnknownType,
    UnreadLine,
    Skipped,
    /// Something is written as unknown.
    Gap,
    Result,
    DiceProof,
}

/// A change that would help.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Advice {
    /// The start of a sentence that the change completes, such as "to ignore it".
    pub purpose: String,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// Add these parts to the layout.
    State(Box<Layout>),
    /// Give values to the layout's parts of these names. Only the user knows which.
    Choose(Vec<&'static str>),
    /// Say which columns hold these fields.
    NameColumns(Vec<Field>),
    /// Say which colour a label stands for.
    SeatPlayer(String),
    /// Say what a type of row is.
    MapType(String),
    /// Give a pattern for the lines.
    AddPattern,
    /// Import under these rules.
    UseRules(String),
}

impl Message {
    pub(super) fn new(code: Cause, text: impl ToString) -> Self {
        Self { code, line: None, text: text.to_string(), advice: Vec::new() }
    }

    pub(super) fn at(line: u32, code: Cause, text: impl ToString) -> Self {
        Self { line: Some(line), ..Self::new(code, text) }
    }

    pub(super) fn advise(mut self, purpose: &str, change: Change) -> Self {
        self.advice.push(Advice { purpose: purpose.to_owned(), change });
        self
    }

    pub(super) fn advise_layout(self, purpose: &str, parts: Layout) -> Self {
        self.advise(purpose, Change::State(Box::new(parts)))
    }

    /// Drops the advice that has been taken already.
    pub(super) fn without_advice_in(mut self, given: &Layout) -> Self {
        let stated = given.single_parts();
        self.advice.retain_mut(|advice| match &mut advice.change {
            Change::State(parts) => {
                **parts = Layout { columns: parts.columns.clone(), ..parts.unlike(given) };
                parts.columns.retain(|column| !given.columns.contains(column));
                **parts != Layout::default()
            }
            Change::Choose(parts) => {
                parts.retain(|name| stated.iter().all(|part| part.0 != *name));
                !parts.is_empty()
            }
            Change::NameColumns(fields) => {
                fields.retain(|&field| !given.names(field));
                !fields.is_empty()
            }
            _ => true,
        });
        self
    }
}

/// Why an import ends before its log does.
#[derive(Debug)]
pub(super) enum Stop {
    Refused(Box<Message>),
    /// Whoever takes the output has had enough.
    Enough,
}

impl From<Message> for Stop {
    fn from(message: Message) -> Self {
        Self::Refused(Box::new(message))
    }
}
