//! The simplest rules under which some games are all legal.

use serde::{Serialize, Serializer};

use super::error::{Error, Result};
use super::input::Input;
use crate::analysis::detect::{self as search, Answer, NoFit};
use crate::diagnose::Verdict;
#[cfg(feature = "render")]
use crate::render::{detect as words, style::TextFormat};

pub enum Detection<'a> {
    Fits(Fits),
    NoFit(Misfit<'a>),
    /// The games that no rules make readable.
    Unreadable(Vec<(&'a Input, Verdict)>),
}

/// The rule sets that fit, the simplest first.
pub struct Fits {
    /// How many games they fit.
    pub games: usize,
    answers: Vec<Answer>,
    is_complete: bool,
}

/// The game at which the best try stopped.
pub struct Misfit<'a> {
    pub input: &'a Input,
    no_fit: Box<NoFit>,
}

/// The records' own `Rules` tags play no part.
pub fn detect(games: &[Input]) -> Result<Detection<'_>> {
    if games.is_empty() {
        return Err(Error::NothingToDetect);
    }
    let sources: Vec<_> = games.iter().map(|game| &game.source).collect();
    Ok(match search::detect(&sources) {
        search::Detection::Fits { answers, is_complete } => {
            Detection::Fits(Fits { games: games.len(), answers, is_complete })
        }
        search::Detection::NoFit(no_fit) => {
            Detection::NoFit(Misfit { input: &games[no_fit.game], no_fit })
        }
        search::Detection::Unreadable(verdicts) => Detection::Unreadable(
            verdicts.into_iter().map(|(index, verdict)| (&games[index], verdict)).collect(),
        ),
    })
}

#[derive(Debug, Serialize)]
pub struct FittingRules<'a> {
    pub rules: String,
    pub preset: &'static str,
    pub overrides: Vec<String>,
    /// How many events did more than is written, if these are the rules.
    pub unmarked: usize,
    /// The options that the moves cannot confirm.
    pub untested: Vec<&'static str>,
    pub also_fits: &'a [String],
    pub gave_up: bool,
}

impl Fits {
    /// There is at least one.
    pub fn rule_sets(&self) -> impl Iterator<Item = FittingRules<'_>> {
        self.answers.iter().map(|answer| {
            let rules = &answer.rules;
            FittingRules {
                rules: rules.to_string(),
                preset: rules.preset().name(),
                overrides: rules.overrides().map(|rule| rule.setting(rules.options())).collect(),
                unmarked: answer.unmarked,
                untested: answer.untested.iter().map(|rule| rule.name).collect(),
                also_fits: &answer.also_fits,
                gave_up: !self.is_complete,
            }
        })
    }

    #[cfg(feature = "render")]
    pub fn text(&self, format: TextFormat) -> String {
        words::fits(format, &self.answers, self.games, self.is_complete)
    }
}

#[cfg(feature = "render")]
impl Misfit<'_> {
    pub fn text(&self, format: TextFormat) -> String {
        words::no_fit(format, &self.no_fit, &self.input.verdict_text(&self.no_fit.verdict, format))
    }
}

#[derive(Serialize)]
struct MisfitJson<'a> {
    /// Always null, so that every result can be asked for its rules.
    rules: (),
    file: &'a str,
    game: usize,
    event: Option<usize>,
    code: Option<&'a str>,
    message: Option<&'a str>,
    best_try: String,
    alone: Option<String>,
    unclear: Option<String>,
    gave_up: bool,
}

impl Serialize for Misfit<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let Self { input, no_fit } = self;
        let fault = no_fit.verdict.faults().first();
        let json = MisfitJson {
            rules: (),
            file: &input.file,
            game: input.number,
            event: fault.map(|fault| fault.event()),
            code: fault.map(|fault| fault.code()),
            message: fault.map(|fault| fault.message()),
            best_try: no_fit.best_try.to_string(),
            alone: no_fit.alone.map(|rules| rules.to_string()),
            unclear: no_fit.unclear.map(|rules| rules.to_string()),
            gave_up: !no_fit.is_proved,
        };
        json.serialize(serializer)
    }
}
