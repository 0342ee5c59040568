//! The verdict as the page tells it. It speaks of moves, never of motives.

use serde::Serialize;

use super::lines::Lines;
use super::prose::{about_text, plain};
use super::words::{self, sentence};
use crate::diagnose::{Facts, Finding, Outcome, Verdict, describe_standing};
use crate::game::{Code, Overrides, Rules};
use crate::render::captions;
use crate::render::markup::{isolated, shown};
use crate::render::off_board::{declared_result, points};
use crate::render::slips::SlipWords;
use crate::replay::DiceProof;
use crate::text::{Location, counted, with_commas};

const MOST_RULINGS: usize = 10;
/// A roll of several moves can be played in dozens of ways.
const MOST_CHOICES: usize = 12;

const OPEN_END: &str =
    "A gap leaves the last position open, so the board shows the last one that is known.";

#[derive(Serialize)]
pub(super) struct Summary {
    pub headline: String,
    pub explanation: String,
    /// What to read before blaming anyone, such as that a roll may be missing from the record.
    pub notes: Vec<String>,
    pub reasons: Vec<Reason>,
}

/// A heading with its answers.
#[derive(Serialize)]
pub(super) struct Reason {
    /// A name for programs, which does not change with the wording.
    pub kind: &'static str,
    pub topic: &'static str,
    pub lines: Vec<String>,
}

/// Where a finding is in the record, and what is written there.
#[derive(Serialize)]
pub(super) struct Citation {
    code: &'static str,
    /// The number of the move, or of the one before a claim.
    number: usize,
    pub line: usize,
    pub column: usize,
    pub text: String,
    /// Single settings, such as `stack=share`, each of which would have allowed the move.
    legal_under: Vec<String>,
}

impl Citation {
    pub fn new(facts: &Facts, lines: Lines<'_>) -> Self {
        let Location { line, column } = lines.of(facts);
        Self {
            code: facts.code.name(),
            number: facts.event,
            line,
            column,
            text: shown(&facts.text, 120),
            legal_under: facts.legal_under.clone(),
        }
    }
}

/// The fault that the page is about: the first that is no ruling, or else the first ruling.
pub(super) fn main_fault(verdict: &Verdict) -> Option<&Facts> {
    let faults = Some(verdict.faults()).filter(|_| verdict.outcome() == Outcome::Illegal)?;
    faults.iter().find(|fault| !fault.is_ruling()).or(faults.first()).map(|fault| &*fault.0)
}

impl Summary {
    /// `whole` is the verdict once rulings are accepted, and `at_fault` the words for the item at
    /// fault.
    pub fn new(
        verdict: &Verdict,
        whole: &Verdict,
        at_fault: Option<&str>,
        lines: Lines<'_>,
    ) -> Self {
        let mut summary = match (main_fault(verdict), verdict.deciding_fault()) {
            (Some(fault), _) => Self::illegal(verdict, fault, at_fault, lines),
            (None, Some(cause)) => Self::unreadable(verdict, cause, lines),
            (None, None) => Self::legal(verdict),
        };
        if verdict.outcome() != Outcome::Unreadable {
            summary.add_rulings(verdict, whole, lines);
        }
        summary.reasons.retain(|reason| !reason.lines.is_empty());
        summary
    }

    fn add_rulings(&mut self, verdict: &Verdict, whole: &Verdict, lines: Lines<'_>) {
        let findings = verdict.faults().iter().chain(verdict.warnings());
        let rulings: Vec<_> = findings.filter(|finding| finding.is_ruling()).collect();
        if rulings.is_empty() {
            return;
        }
        if verdict.is_legal() {
            self.headline = "Apart from its rulings, the game follows the rules".to_owned();
            self.notes.push("This verdict accepts the rulings. Anyone can write one.".to_owned());
        } else if whole.is_legal() {
            self.notes.push(
                "A ruling does not undo a broken rule, and anyone can write one. The rest of the \
                 game follows the rules."
                    .to_owned(),
            );
            self.reasons.push(Reason::new(
                "outcome",
                "If the rulings are accepted",
                [outcome(whole)],
            ));
        }
        let more = rulings.len().checked_sub(MOST_RULINGS).filter(|&more| more > 0);
        let told = rulings.iter().take(MOST_RULINGS).map(|ruling| located(&ruling.0, lines));
        let more = more.map(|more| format!("And {}.", counted(more, "more ruling")));
        self.reasons.push(Reason::new("rulings", "The rulings", told.chain(more)));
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
            explanation: outcome(verdict),
            notes: verdict.game().is_none().then(|| OPEN_END.to_owned()).into_iter().collect(),
            reasons: vec![
                Reason::new("checked", "What was checked", checked),
                Reason::new("limits", "What this does not show", [limits.to_owned()]),
            ],
        }
    }

    fn illegal(verdict: &Verdict, fault: &Facts, at_fault: Option<&str>, lines: Lines<'_>) -> Self {
        let explanation = plain(&fault.message);
        let slips = SlipWords::of(fault, "move");
        let either = slips.iter().map(|slips| slips.either.clone());
        let changes = slips.iter().map(|slips| {
            Reason::new("slips", slips.heading, slips.changes.iter().map(|change| plain(change)))
        });
        let place = Reason::new("place", "Where in the record", [place(fault, lines) + "."]);
        let refused = fault.scene.as_ref().and_then(|it| Some((&it.game, it.refused?.0)));
        let Some((game, event)) = refused else {
            let headline = if is_about_dice(verdict, fault) {
                "The dice do not match their proof"
            } else if fault.code == Code::Ruled {
                "The board was set by a ruling"
            } else {
                "The record makes a claim that is not true"
            };
            let mut reasons = vec![
                Reason::new("written", "What is written", at_fault.map(sentence)),
                place,
                Reason::new("notes", "Worth knowing", notes(fault)),
            ];
            reasons.extend(changes);
            return Self {
                headline: headline.to_owned(),
                explanation,
                notes: either.collect(),
                reasons,
            };
        };
        let rules = verdict.tags().map(|tags| &tags.rules);
        let other_rules = fault.legal_under.iter().filter_map(|it| under_setting(rules?, it));
        let choices =
            fault.legal.iter().take(MOST_CHOICES).map(|it| captions::choice(it, game) + ".");
        let more = fault.legal.len().checked_sub(MOST_CHOICES).filter(|&more| more > 0);
        let more = more.map(|more| format!("And {}.", counted(more, "more way")));
        let mut reasons = vec![
            Reason::new("played", "What was played", [captions::written(&event, Some(game)) + "."]),
            Reason::new(
                "rule",
                "The rule",
                fault.rule.iter().map(|rule| plain(&words::rule(rule, game.rules()))),
            ),
            Reason::new("legal", "What was legal", choices.chain(more)),
            Reason::new("other_rules", "Under another rule it would be legal", other_rules),
        ];
        reasons.extend(changes.chain([place]));
        let sequel = if fault.stands { ", and was let stand" } else { "" };
        let headline =
            format!("Move {}, as recorded, breaks the rules{sequel}", with_commas(fault.event));
        Self { headline, explanation, notes: either.chain(notes(fault)).collect(), reasons }
    }

    fn unreadable(verdict: &Verdict, Finding(cause): &Finding, lines: Lines<'_>) -> Self {
        let earlier = verdict.faults().split_last().into_iter().flat_map(|(_, earlier)| earlier);
        let earlier = earlier.map(|Finding(fault)| {
            format!("{} In a damaged record that may be part of the damage.", located(fault, lines))
        });
        Self {
            headline: "The record cannot be read".to_owned(),
            explanation:
                "The game is not judged. A damaged or unclear record is no player's fault."
                    .to_owned(),
            notes: Vec::new(),
            reasons: vec![
                Reason::new("damage", "What is wrong with it", [about_text(&cause.message)]),
                Reason::new("place", "Where", [quotation(cause, lines)]),
                Reason::new("earlier", "Also found", earlier),
            ],
        }
    }
}

impl Reason {
    fn new(
        kind: &'static str,
        topic: &'static str,
        lines: impl IntoIterator<Item = String>,
    ) -> Self {
        Self { kind, topic, lines: lines.into_iter().collect() }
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
pub(super) fn warnings(verdict: &Verdict, most: usize, lines: Lines<'_>) -> Vec<String> {
    // Rulings have a place of their own.
    let all: Vec<_> = verdict.warnings().iter().filter(|warning| !warning.is_ruling()).collect();
    let more =
        (all.len() > most).then(|| format!("And {}.", counted(all.len() - most, "more warning")));
    all.iter().take(most).map(|warning| located(&warning.0, lines)).chain(more).collect()
}

fn located(facts: &Facts, lines: Lines<'_>) -> String {
    let is_about_text =
        matches!(facts.code, Code::CommentedRound | Code::NearMiss | Code::Unrevealed);
    let message = if is_about_text { about_text(&facts.message) } else { plain(&facts.message) };
    let line = lines.of(facts).line;
    match facts.event {
        0 => format!("Line {line}: {message}"),
        number => format!("Move {}, line {line}: {message}", with_commas(number)),
    }
}

fn place(facts: &Facts, lines: Lines<'_>) -> String {
    let Location { line, column } = lines.of(facts);
    format!("Line {line}, column {column}{}", lines.of_what())
}

fn quotation(facts: &Facts, lines: Lines<'_>) -> String {
    match shown(&facts.text, 120).as_str() {
        "" => place(facts, lines) + ".",
        text => format!("{}: “{}”", place(facts, lines), isolated(text)),
    }
}

/// The board shows the position that a note spells out.
fn notes(fault: &Facts) -> impl Iterator<Item = String> {
    let position = fault.scene.as_ref().map(|scene| scene.game.position());
    fault.notes.iter().map(move |note| {
        let before_position = position.as_deref().and_then(|it| note.strip_suffix(it));
        let shown =
            if fault.code == Code::Ruled { "another position" } else { "the position shown" };
        plain(&before_position.map_or_else(|| note.clone(), |start| format!("{start}{shown}")))
    })
}

/// What a setting such as `stack=share` means on top of these rules.
fn under_setting(rules: &Rules, setting: &str) -> Option<String> {
    let changed = setting.parse::<Overrides>().ok()?.apply_to(rules).ok()?;
    let rule = changed.options().differences(rules.options()).next()?;
    Some(words::rule(&rule.meaning(changed.options()), rules))
}
