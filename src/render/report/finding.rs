//! The verdict as the page tells it. It speaks of moves, never of motives.

use super::words::{self, sentence};
use crate::diagnose::{Facts, Finding, Outcome, Verdict};
use crate::game::{Overrides, Rules};
use crate::render::markup::shown;
use crate::replay::DiceProof;
use crate::text::{counted, with_commas};

/// The most characters of a message, which may quote the record.
const MESSAGE: usize = 600;

pub(super) struct Summary {
    pub headline: String,
    pub lead: String,
    /// What to read before blaming anyone, such as that a roll may be missing from the record.
    pub notes: Vec<String>,
    pub reasons: Vec<Reason>,
}

/// A heading with its answers.
pub(super) struct Reason {
    pub topic: &'static str,
    pub lines: Vec<String>,
}

impl Summary {
    pub fn new(verdict: &Verdict) -> Self {
        let mut summary = match (verdict.outcome(), verdict.deciding_fault()) {
            (Outcome::Unreadable, Some(cause)) => Self::unreadable(verdict, cause),
            (_, Some(fault)) => Self::illegal(verdict, &fault.0),
            (_, None) => Self::legal(verdict),
        };
        summary.reasons.retain(|reason| !reason.lines.is_empty());
        summary
    }

    fn legal(verdict: &Verdict) -> Self {
        let moves = verdict.events();
        let headline = if moves == 0 {
            "The record has no moves to check"
        } else {
            "Every move follows the rules"
        };
        let is_set = verdict.tags().is_some_and(|tags| tags.position.is_some());
        let start = if is_set { "a set position, which is taken on trust" } else { "the start" };
        let checked =
            (moves > 0).then(|| format!("{}, replayed from {start}.", counted(moves, "move")));
        let limits = "Whether this is the game that was played. Anyone can write down a legal game, \
            so check the moves and the rules against what you remember.";
        Self {
            headline: headline.to_owned(),
            lead: verdict.game().map(words::standing).unwrap_or_default(),
            notes: Vec::new(),
            reasons: vec![
                Reason::new("What was checked", checked),
                Reason::new("What this does not show", [limits.to_owned()]),
            ],
        }
    }

    fn illegal(verdict: &Verdict, fault: &Facts) -> Self {
        let lead = sentence(&shown(&fault.message, MESSAGE));
        let Some((event, _)) = fault.scene.as_ref().and_then(|scene| scene.refused) else {
            let headline = if is_about_dice(verdict, fault) {
                "The dice do not match their proof"
            } else {
                "The record makes a claim that is not true"
            };
            let reasons = vec![
                Reason::new("What the record says", [quotation(fault)]),
                Reason::new("Worth knowing", notes(fault)),
            ];
            return Self { headline: headline.to_owned(), lead, notes: Vec::new(), reasons };
        };
        let rules = verdict.tags().map(|tags| &tags.rules);
        let other_rules = fault.legal_under.iter().filter_map(|it| under_setting(rules?, it));
        let reasons = vec![
            Reason::new("What was played", [words::written(&event) + "."]),
            Reason::new("Where in the record", [quotation(fault)]),
            Reason::new("The rule", fault.rule.as_deref().map(sentence)),
            Reason::new("What was legal", fault.legal.iter().map(|it| words::choice(it) + ".")),
            Reason::new("Under another rule it would be legal", other_rules),
        ];
        let headline = format!("Move {}, as recorded, breaks the rules", with_commas(fault.event));
        Self { headline, lead, notes: notes(fault).collect(), reasons }
    }

    fn unreadable(verdict: &Verdict, Finding(cause): &Finding) -> Self {
        let earlier = verdict.faults().split_last().into_iter().flat_map(|(_, earlier)| earlier);
        let earlier = earlier.map(|Finding(fault)| {
            format!("{} In a damaged record that may be part of the damage.", located(fault))
        });
        Self {
            headline: "The record cannot be read".to_owned(),
            lead: "The game is not judged. A damaged or unclear record is no player's fault."
                .to_owned(),
            notes: Vec::new(),
            reasons: vec![
                Reason::new("What is wrong with it", [sentence(&shown(&cause.message, MESSAGE))]),
                Reason::new("Where", [quotation(cause)]),
                Reason::new("Also found", earlier),
            ],
        }
    }
}

impl Reason {
    fn new(topic: &'static str, lines: impl IntoIterator<Item = String>) -> Self {
        Self { topic, lines: lines.into_iter().collect() }
    }
}

/// The proof is held against a game only once all its moves and claims have passed.
pub(super) fn is_about_dice(verdict: &Verdict, fault: &Facts) -> bool {
    verdict.dice == DiceProof::Failed && fault.scene.is_none()
}

/// The first warnings, and a count of the others.
pub(super) fn warnings(verdict: &Verdict, most: usize) -> Vec<String> {
    let all = verdict.warnings();
    let more =
        (all.len() > most).then(|| format!("And {}.", counted(all.len() - most, "more warning")));
    all.iter().take(most).map(|warning| located(&warning.0)).chain(more).collect()
}

fn located(facts: &Facts) -> String {
    let message = sentence(&shown(&facts.message, MESSAGE));
    match shown(&facts.text, 60).as_str() {
        "" => format!("Line {}: {message}", facts.line),
        text => format!("Line {}, at “{text}”: {message}", facts.line),
    }
}

fn quotation(facts: &Facts) -> String {
    let place = format!("Line {}, column {}", facts.line, facts.column);
    match shown(&facts.text, 120).as_str() {
        "" => place + ".",
        text => format!("{place}: “{text}”"),
    }
}

/// The page numbers events as the terminal does, but calls them moves, as players do.
fn notes(fault: &Facts) -> impl Iterator<Item = String> {
    fault.notes.iter().map(|note| sentence(&note.replace(" event ", " move ")))
}

/// What a setting such as `stack=share` means on top of these rules.
fn under_setting(rules: &Rules, setting: &str) -> Option<String> {
    let changed = setting.parse::<Overrides>().ok()?.apply_to(rules).ok()?;
    let rule = changed.options().differences(rules.options()).next()?;
    Some(sentence(&format!("{} ({setting})", rule.meaning(changed.options()))))
}
