//! Verdicts as the command prints them.

use ludo_replay::Outcome;
use ludo_replay::api::summary::Summary;
use ludo_replay::api::{Input, TextFormat};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::exchange::{Result, from_json, to_json};
use crate::reading::{Reading, Task};
use crate::verify::Verifier;

/// How the command prints verdicts.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Style {
    json: bool,
    strict: bool,
    colour: bool,
}

struct Printer {
    verifier: Verifier,
    style: Style,
    /// Of the games that are one among many.
    summary: Summary,
}

#[derive(Serialize)]
struct Printed {
    text: String,
    /// The command's exit status.
    status: u8,
}

impl Printer {
    fn format(&self) -> TextFormat {
        TextFormat { colour: self.style.colour, ..TextFormat::default() }
    }
}

impl Task for Printer {
    fn add(&mut self, input: &Input, out: &mut Vec<u8>) {
        let verified = self.verifier.verify(input);
        let text = if self.style.json {
            to_json(&verified) + "\n"
        } else if input.is_alone_in_file {
            verified.text(self.format())
        } else {
            self.summary.add(&verified);
            verified.text_among_many(self.format())
        };
        let is_unreadable = verified.verdict.outcome() == Outcome::Unreadable;
        let status = if is_unreadable { 2 } else { u8::from(!verified.passes()) };
        out.extend(to_json(&Printed { text, status }).bytes());
    }

    fn finish(&mut self) -> Option<String> {
        let text = (self.summary.games() > 0).then(|| self.summary.text(self.format()))?;
        Some(to_json(&Printed { text, status: 0 }))
    }
}

#[wasm_bindgen]
pub fn printed_verdicts(options: &str, style: &str) -> Result<Reading> {
    let (mut verifier, file) = Verifier::new(options)?;
    let style: Style = from_json(style)?;
    verifier.0.strict = style.strict;
    Ok(Reading::new(file, Printer { verifier, style, summary: Summary::default() }))
}

/// Text with its control characters spelled out, for a terminal.
#[wasm_bindgen]
pub fn printable(text: &str) -> String {
    ludo_replay::api::printable(text).into_owned()
}
