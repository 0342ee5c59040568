//! One web page that replays a game, with its verdict.

use super::input::Input;
use super::options::{RulesOverride, settings_under};
use crate::diagnose::{Settings, Verdict, verify};
use crate::render::report::Page;
use crate::render::style::TextFormat;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub rules: Option<RulesOverride>,
    /// What the page tells its reader that the record is called.
    pub name: Option<String>,
    /// As for verifying. The page replays the whole game past its rulings either way.
    pub accept_rulings: bool,
    pub trust_nonce: bool,
}

#[derive(Debug, serde::Serialize)]
pub struct Report<'a> {
    pub html: String,
    #[serde(skip)]
    pub verdict: Verdict,
    #[serde(skip)]
    input: &'a Input,
}

/// There is a page whatever the verdict.
pub fn report<'a>(input: &'a Input, options: &Options) -> Report<'a> {
    let settings = Settings {
        accept_rulings: options.accept_rulings,
        trust_nonce: options.trust_nonce,
        find_slips: true,
        ..settings_under(options.rules.as_ref())
    };
    let verdict = verify(&input.source, &settings);
    let page = Page::new(&input.source, options.name.as_deref(), &verdict, &settings);
    Report { html: format!("{page}\n"), verdict, input }
}

impl Report<'_> {
    /// The verdict in a line or two.
    pub fn conclusion(&self, format: TextFormat) -> String {
        self.input.verdict_text(&self.verdict, format).conclusion()
    }
}
