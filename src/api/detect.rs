//! The simplest rules under which some games are all legal.

use serde::{Serialize, Serializer};

use super::convert::VerdictJson;
use super::error::{Error, Result};
use super::input::Input;
use crate::analysis::detect::{self as search, Answer, NoFit, Partial};
use crate::diagnose::Verdict;
use crate::game::Seats;
#[cfg(feature = "render")]
use crate::render::{detect as words, style::TextFormat};

/// It serialises to one object with `outcome` (`fits`, `no-fit` or `unreadable`), and with what the
/// command prints for each: the list `rule_sets`, `misfit` or null, and the list `unreadable` of
/// verdicts.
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
    seats: Option<Seats>,
}

/// The game at which the best try stopped.
pub struct Misfit<'a> {
    pub input: &'a Input,
    games: &'a [Input],
    pub(super) no_fit: Box<NoFit>,
}

/// The records' own `Rules` tags play no part.
pub fn detect(games: &[Input]) -> Result<Detection<'_>> {
    if games.is_empty() {
        return Err(Error::NothingToDetect);
    }
    let sources: Vec<_> = games.iter().map(|game| &game.source).collect();
    Ok(match search::detect(&sources) {
        search::Detection::Fits { answers, is_complete, seats } => {
            Detection::Fits(Fits { games: games.len(), answers, is_complete, seats })
        }
        search::Detection::NoFit(no_fit) => {
            Detection::NoFit(Misfit { input: &games[no_fit.game], games, no_fit })
        }
        search::Detection::Unreadable(verdicts) => Detection::Unreadable(
            verdicts.into_iter().map(|(index, verdict)| (&games[index], verdict)).collect(),
        ),
    })
}

#[cfg(feature = "render")]
impl Detection<'_> {
    pub fn text(&self, format: TextFormat) -> String {
        match self {
            Self::Fits(fits) => fits.text(format),
            Self::NoFit(misfit) => misfit.text(format),
            Self::Unreadable(games) => {
                let reports = games.iter().map(|(input, verdict)| input.explain(verdict, format));
                reports.collect::<Vec<_>>().join("\n")
            }
        }
    }
}

#[derive(Default, Serialize)]
struct DetectionJson<'a> {
    outcome: &'static str,
    rule_sets: Vec<FittingRules<'a>>,
    misfit: Option<&'a Misfit<'a>>,
    unreadable: Vec<VerdictJson<'a>>,
}

impl Serialize for Detection<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let empty = DetectionJson::default();
        let json = match self {
            Self::Fits(fits) => {
                DetectionJson { outcome: "fits", rule_sets: fits.rule_sets().collect(), ..empty }
            }
            Self::NoFit(misfit) => {
                DetectionJson { outcome: "no-fit", misfit: Some(misfit), ..empty }
            }
            Self::Unreadable(games) => {
                let verdicts =
                    games.iter().map(|(input, it)| VerdictJson::new(it, &input.file, input.number));
                DetectionJson { outcome: "unreadable", unreadable: verdicts.collect(), ..empty }
            }
        };
        json.serialize(serializer)
    }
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
    /// The `Seats` tag that the games without one need, if they need one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<String>,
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
                seats: self.seats.map(|seats| seats.to_string()),
            }
        })
    }

    #[cfg(feature = "render")]
    pub fn text(&self, format: TextFormat) -> String {
        words::fits(format, &self.answers, self.games, self.is_complete, self.seats)
    }
}

#[cfg(feature = "render")]
impl Misfit<'_> {
    pub fn text(&self, format: TextFormat) -> String {
        let report = self.input.verdict_text(&self.no_fit.verdict, format);
        words::no_fit(format, &self.no_fit, &report, |game| self.games[game].name())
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
    partial: Option<PartialJson<'a>>,
}

#[derive(Serialize)]
struct PartialJson<'a> {
    rules: String,
    games: usize,
    legal: usize,
    reseated: Vec<GameJson<'a>>,
    rest: Vec<GameJson<'a>>,
    code: Option<&'static str>,
}

#[derive(Serialize)]
struct GameJson<'a> {
    file: &'a str,
    game: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    seats: Option<String>,
}

impl<'a> PartialJson<'a> {
    fn new(partial: &Partial, games: &'a [Input]) -> Self {
        let game = |index: usize, seats: Option<Seats>| GameJson {
            file: &games[index].file,
            game: games[index].number,
            seats: seats.map(|seats| seats.to_string()),
        };
        Self {
            rules: partial.rules.to_string(),
            games: games.len(),
            legal: partial.legal,
            reseated: partial.reseated.iter().map(|&(at, seats)| game(at, Some(seats))).collect(),
            rest: partial.rest.iter().map(|&at| game(at, None)).collect(),
            code: partial.shared_fault.map(|code| code.name()),
        }
    }
}

impl Serialize for Misfit<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let Self { input, games, no_fit } = self;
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
            partial: no_fit.partial.as_ref().map(|partial| PartialJson::new(partial, games)),
        };
        json.serialize(serializer)
    }
}
