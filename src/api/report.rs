//! One web page that replays a game, with its verdict.

use super::error::{Error, Result};
use super::input::Input;
use super::options::RulesOverride;
use super::replay;
use crate::diagnose::{Outcome, Verdict, verify};
use crate::render::report::{Lines, Page, Story};
use crate::render::style::TextFormat;

#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    #[serde(deserialize_with = "replay::rules_from_text")]
    pub rules: Option<RulesOverride>,
    /// What the page tells its reader that the record is called.
    pub name: Option<String>,
    /// As for verifying. The page replays the whole game past its rulings either way.
    pub accept_rulings: bool,
    pub trust_nonce: bool,
    /// The move to open on, where 0 is the start, or the last one before it that has a board.
    /// `None` is the fault, or else the end.
    pub at: Option<usize>,
    /// The path, from this page, of one that lists it among other games. The page links back to it.
    pub index: Option<String>,
}

#[derive(Debug, serde::Serialize)]
pub struct Report<'a> {
    pub html: String,
    #[serde(skip)]
    pub verdict: Verdict,
    #[serde(skip)]
    input: &'a Input,
    /// How many events are written, checked or not.
    #[serde(skip)]
    events: usize,
}

/// There is a page whatever the verdict.
pub fn report<'a>(input: &'a Input, options: &Options) -> Report<'a> {
    let Options { rules, name, accept_rulings, trust_nonce, at, index } = options;
    let (source, settings) =
        (&input.source, replay::settings(rules.as_ref(), *accept_rulings, *trust_nonce));
    let verdict = verify(source, &settings);
    let story = Story::new(source, &verdict, &settings, *at, Lines::for_page(source));
    let page = Page::new(&story, source, &settings, name.as_deref(), index.as_deref());
    Report { html: format!("{page}\n"), verdict, input, events: story.moves }
}

impl Report<'_> {
    /// Refuses an `at` that lies past the end of a readable record.
    pub fn check_has_event(&self, wanted: usize) -> Result<()> {
        if wanted <= self.events || self.verdict.outcome() == Outcome::Unreadable {
            return Ok(());
        }
        Err(Error::NoSuchEvent { name: self.input.name(), events: self.events, wanted })
    }

    /// The verdict in a line or two.
    pub fn conclusion(&self, format: TextFormat) -> String {
        self.input.verdict_text(&self.verdict, format).conclusion()
    }
}
