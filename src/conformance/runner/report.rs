//! What a run of `conform` found.

use std::collections::{BTreeMap, BTreeSet};

use super::feature::Feature;
use super::reply::Reply;
use crate::conformance::kit::protocol::{Answer, Ask, Question};
use crate::conformance::kit::state::Step;
use crate::game::{ColourSet, Rules};

/// Where a question comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Fixture,
    /// A situation set up for these very rules.
    Scene,
    Random,
}

/// A question that was put, and what came of it.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub origin: Origin,
    pub name: String,
    pub question: Question,
    pub expected: Answer,
    pub got: Reply,
    pub mistakes: Vec<Mistake>,
}

/// What the failures that one bug explains have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cause {
    pub code: &'static str,
    pub title: String,
}

/// One thing that is wrong with an answer.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub cause: Cause,
    /// The step of the piece whose move is at fault.
    pub from: Option<Step>,
    /// Why that move is illegal.
    pub note: Option<String>,
}

/// The trials that failed for one cause.
#[derive(Debug)]
pub(crate) struct Failure {
    /// By their index among the report's trials.
    pub cases: BTreeSet<usize>,
    /// What they all have, and few other trials do.
    pub shared: Vec<Feature>,
    /// The smallest trial found to fail so, named after the one it was shrunk from.
    pub smallest: Trial,
    pub mistake: Mistake,
}

/// The engine stopped keeping to the protocol, so that nothing more could be asked.
#[derive(Debug)]
pub(crate) struct Breakdown {
    pub code: &'static str,
    pub message: String,
    /// The start of the line at fault.
    pub line: Option<String>,
    /// The end of what the engine wrote to standard error.
    pub stderr: String,
    pub question: Question,
}

/// Other rules that explain the engine's answers better.
#[derive(Debug)]
pub(crate) struct OtherRules {
    pub rules: Rules,
    /// Whether the engine passed a whole run under them.
    pub passes: bool,
    /// How many cases failed in that run. `None` if the engine would not run so.
    pub failed: Option<usize>,
    /// How many of the failed trials are right under them.
    pub explained: usize,
}

#[derive(Debug)]
pub(crate) struct Report {
    pub rules: Rules,
    /// `None` if any two to four may play.
    pub players: Option<ColourSet>,
    pub seed: u64,
    pub trials: Vec<Trial>,
    /// The commonest first.
    pub failures: Vec<Failure>,
    pub breakdown: Option<Breakdown>,
    pub other_rules: Option<OtherRules>,
    /// For each field that the engine left out, in how many answers.
    pub unchecked: BTreeMap<&'static str, usize>,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        !self.mistakes.is_empty()
    }

    pub fn skip_reason(&self) -> Option<&str> {
        if let Reply::Skip(reason) = &self.got { Some(reason) } else { None }
    }
}

/// Skipping is for the odd request: an engine that skips most rolls has shown nothing.
pub(super) fn skips_most_rolls(trials: &[Trial]) -> bool {
    let rolls = || trials.iter().filter(|trial| trial.question.ask == Ask::Roll);
    2 * rolls().filter(|trial| trial.skip_reason().is_some()).count() > rolls().count()
}

impl Report {
    pub fn has_passed(&self) -> bool {
        self.failures.is_empty() && self.breakdown.is_none() && !self.skips_most_rolls()
    }

    pub fn skips_most_rolls(&self) -> bool {
        skips_most_rolls(&self.trials)
    }

    /// If the engine answered rolls for one number of players only, and others were asked: the
    /// colours that it answered for first.
    pub fn only_players_answered(&self) -> Option<ColourSet> {
        let rolls = || self.trials.iter().filter(|trial| trial.question.ask == Ask::Roll);
        let answered = || rolls().filter(|trial| matches!(trial.got, Reply::Answer(_)));
        let players = answered().next()?.question.state.players();
        let has_others = |trial: &Trial| trial.question.state.pieces.len() != players.len();
        (rolls().any(has_others) && !answered().any(has_others)).then_some(players)
    }

    pub fn count(&self, is_counted: impl Fn(&Trial) -> bool) -> usize {
        self.trials.iter().filter(|trial| is_counted(trial)).count()
    }
}
