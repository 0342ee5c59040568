//! The verdict on one game, and whether the game passes.

use serde::{Serialize, Serializer};

use super::convert::VerdictJson;
use super::input::Input;
use super::options::VerifyOptions;
use crate::diagnose::{self, Settings, Verdict};
#[cfg(feature = "render")]
use crate::render::style::TextFormat;
use crate::replay::DiceProof;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub replay: VerifyOptions,
    /// A game with a warning does not pass.
    pub strict: bool,
    /// Leave out what might explain a fault, which takes further replays to find.
    pub skip_hints: bool,
}

/// Why a legal game does not pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmet {
    /// It has a warning, and the options are strict.
    Strict,
    /// It has no dice proof that holds, and one is required.
    Proof,
}

#[derive(Debug)]
pub struct Verified<'a> {
    pub input: &'a Input,
    pub verdict: Verdict,
    /// Only a legal game has one.
    pub unmet: Option<Unmet>,
}

pub fn verify<'a>(input: &'a Input, options: &Options) -> Verified<'a> {
    let settings = Settings { skip_hints: options.skip_hints, ..options.replay.settings() };
    let verdict = diagnose::verify(&input.source, &settings);
    let unmet = if !verdict.is_legal() {
        None
    } else if options.strict && !verdict.warnings().is_empty() {
        Some(Unmet::Strict)
    } else if options.replay.require_proof && verdict.dice != DiceProof::Matches {
        Some(Unmet::Proof)
    } else {
        None
    };
    Verified { input, verdict, unmet }
}

impl Verified<'_> {
    /// Whether the game is legal, and meets all that the options ask.
    pub fn passes(&self) -> bool {
        self.verdict.is_legal() && self.unmet.is_none()
    }

    #[cfg(feature = "render")]
    pub fn text(&self, format: TextFormat) -> String {
        self.input.explain(&self.verdict, format) + self.why_it_fails()
    }

    /// With no board. It is empty for a game that passes.
    #[cfg(feature = "render")]
    pub fn text_among_many(&self, format: TextFormat) -> String {
        if self.passes() {
            return String::new();
        }
        self.input.explain_briefly(&self.verdict, format) + self.why_it_fails() + "\n"
    }

    /// Only a command asks for these conditions, so the words name its flags.
    #[cfg(feature = "render")]
    const fn why_it_fails(&self) -> &'static str {
        match self.unmet {
            Some(Unmet::Strict) => "It fails all the same, as --strict allows no warning.\n",
            Some(Unmet::Proof) => "It fails all the same, because of --require-proof.\n",
            None => "",
        }
    }
}

impl Serialize for Verified<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        VerdictJson::new(&self.verdict, &self.input.file, self.input.number).serialize(serializer)
    }
}
