//! The verdict as the page tells it. It speaks of moves, never of motives.

use super::words::{self, sentence};
use crate::diagnose::{Facts, Finding, Outcome, Verdict, describe_standing};
use crate::game::{Code, Overrides, Rules};
use crate::render::markup::shown;
use crate::render::off_board::{declared_result, points};
use crate::render::slips::SlipWords;
use crate::replay::DiceProof;
use crate::text::{counted, with_commas};

/// The most characters of a message, which may quote the record.
const MESSAGE: usize = 600;
const MOST_RULINGS: usize = 10;
/// A roll of several moves can be played in dozens of ways.
const MOST_CHOICES: usize = 12;

const OPEN_END: &str =
    "A gap leaves the last position open, so the board shows the last one that is known.";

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

/// The fault that the page is about: the first that is no ruling, or else the first ruling.
pub(super) fn main_fault(verdict: &Verdict) -> Option<&Facts> {
    let faults = Some(verdict.faults()).filter(|_| verdict.outcome() == Outcome::Illegal)?;
    faults.iter().find(|fault| !fault.is_ruling()).or(faults.first()).map(|fault| &*fault.0)
}

impl Summary {
    /// `whole` is the verdict once rulings are accepted.
    pub fn new(verdict: &Verdict, whole: &Verdict) -> Self {
        let mut summary = match (main_fault(verdict), verdict.deciding_fault()) {
            (Some(fault), _) => Self::illegal(verdict, fault),
            (None, Some(cause)) => Self::unreadable(verdict, cause),
            (None, None) => Self::legal(verdict),
        };
        if verdict.outcome() != Outcome::Unreadable {
            summary.add_rulings(verdict, whole);
        }
        summary.reasons.retain(|reason| !reason.lines.is_empty());
        summary
    }

    fn add_rulings(&mut self, verdict: &Verdict, whole: &Verdict) {
        let findings = verdict.faults().iter().chain(verdict.warnings());
        let rulings: Vec<_> = findings.filter(|finding| finding.is_ruling()).collect();
        if rulings.is_empty() {
            return;
        }
        if verdict.is_legal() {
            self.headline = "Apart from its rulings, the game follows the rules".to_owned();
            self.notes.push(
                "Whoever made this page accepted the rulings. Anyone can write one.".to_owned(),
            );
        } else if whole.is_legal() {
            self.notes.push(
                "A ruling does not undo a broken rule, and anyone can write one. The rest of the \
                 game follows the rules."
                    .to_owned(),
            );
            self.reasons.push(Reason::new("If the rulings are accepted", [outcome(whole)]));
        }
        let more = rulings.len().checked_sub(MOST_RULINGS).filter(|&more| more > 0);
        let lines = rulings.iter().take(MOST_RULINGS).map(|ruling| located(&ruling.0));
        let more = more.map(|more| format!("And {}.", counted(more, "more ruling")));
        self.reasons.push(Reason::new("The rulings", lines.chain(more)));
    }

    fn legal(verdict: &Verdict) -> Self {
        let moves = verdict.events();
        let headline = if moves == 0 {
            "The record has no moves to check"
        } else if verdict.has_gap {
            "The record has gaps, and fits a game that follows the rules"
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
            lead: outcome(verdict),
            notes: verdict.game().is_none().then(|| OPEN_END.to_owned()).into_iter().collect(),
            reasons: vec![
                Reason::new("What was checked", checked),
                Reason::new("What this does not show", [limits.to_owned()]),
            ],
        }
    }

    fn illegal(verdict: &Verdict, fault: &Facts) -> Self {
        let lead = sentence(&shown(&fault.message, MESSAGE));
        let slips = SlipWords::of(fault, "move");
        let either = slips.iter().map(|slips| slips.either.clone());
        let changes = slips.iter().map(|slips| {
            Reason::new(slips.heading, slips.changes.iter().map(|change| sentence(change)))
        });
        let Some((event, _)) = fault.scene.as_ref().and_then(|scene| scene.refused) else {
            let headline = if is_about_dice(verdict, fault) {
                "The dice do not match their proof"
            } else if fault.code == Code::Ruled {
                "The board was set by a ruling"
            } else {
                "The record makes a claim that is not true"
            };
            let mut reasons = vec![
                Reason::new("What the record says", [quotation(fault)]),
                Reason::new("Worth knowing", notes(fault)),
            ];
            reasons.extend(changes);
            return Self { headline: headline.to_owned(), lead, notes: either.collect(), reasons };
        };
        let rules = verdict.tags().map(|tags| &tags.rules);
        let other_rules = fault.legal_under.iter().filter_map(|it| under_setting(rules?, it));
        let choices = fault.legal.iter().take(MOST_CHOICES).map(|it| words::choice(it) + ".");
        let more = fault.legal.len().checked_sub(MOST_CHOICES).filter(|&more| more > 0);
        let more = more.map(|more| format!("And {}.", counted(more, "more way")));
        let mut reasons = vec![
            Reason::new("What was played", [words::written(&event) + "."]),
            Reason::new("Where in the record", [quotation(fault)]),
            Reason::new("The rule", fault.rule.as_deref().map(sentence)),
            Reason::new("What was legal", choices.chain(more)),
            Reason::new("Under another rule it would be legal", other_rules),
        ];
        reasons.extend(changes);
        let sequel = if fault.stands { ", and was let stand" } else { "" };
        let headline =
            format!("Move {}, as recorded, breaks the rules{sequel}", with_commas(fault.event));
        Self { headline, lead, notes: either.chain(notes(fault)).collect(), reasons }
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

/// How a legal game stands at its end.
fn outcome(verdict: &Verdict) -> String {
    let standing = match &verdict.game {
        Some(game) if verdict.certainty.position => words::standing(game),
        Some(game) if verdict.certainty.result => sentence(&describe_standing(game)),
        _ => "A gap leaves the result open.".to_owned(),
    };
    let more = [verdict.game().and_then(points), verdict.declared.map(declared_result)];
    more.iter().flatten().fold(standing, |text, clause| format!("{text} {}", sentence(clause)))
}

/// The proof is held against a game only once all its moves and claims have passed.
fn is_about_dice(verdict: &Verdict, fault: &Facts) -> bool {
    verdict.dice == DiceProof::Failed && fault.scene.is_none()
}

/// The first warnings, and a count of the others.
pub(super) fn warnings(verdict: &Verdict, most: usize) -> Vec<String> {
    // Rulings have a place of their own.
    let all: Vec<_> = verdict.warnings().iter().filter(|warning| !warning.is_ruling()).collect();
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
