//! Verifying one game.

use super::judge::Judge;
use super::{Finding, Outcome, Verdict};
use crate::formats::{Head, ReadError, Source};
use crate::game::Overrides;
use crate::replay::DiceProof;
use crate::text::shortened;

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    /// Replace or change the record's own rules.
    pub rules: Option<Overrides>,
    /// Make an illegal event as it is written, and go on.
    pub keep_going: bool,
    /// The digest that the game must have, or its first digits, in lower case.
    pub digest: Option<String>,
    pub require_proof: bool,
    /// Spare the work of hints, which replay the game again.
    pub skip_hints: bool,
}

pub(crate) fn verify(source: &Source, settings: &Settings) -> Verdict {
    let mut verdict = Verdict {
        outcome: Outcome::Legal,
        tags: None,
        events: 0,
        game: None,
        dice: DiceProof::None,
        faults: Vec::new(),
        warnings: Vec::new(),
        stopped_at: None,
    };
    match Head::read(source, settings.rules.as_ref()) {
        Ok(head) => {
            match head.start() {
                Ok(start) => Judge::new(source, settings, &head, start, &mut verdict).run(&head),
                Err(damage) => verdict.add_error(*damage),
            }
            verdict.tags = Some((head.tags, head.rules_from));
        }
        Err(damage) => verdict.add_error(*damage),
    }
    locate(&mut verdict.faults, source);
    locate(&mut verdict.warnings, source);
    verdict
}

impl Verdict {
    pub(super) fn add_error(&mut self, damage: ReadError) {
        self.outcome = Outcome::Unreadable;
        self.faults.push(Finding::of_error(damage));
    }
}

fn locate(findings: &mut [Finding], source: &Source) {
    let mut locator = source.locator();
    for Finding(facts) in findings {
        let location = locator(facts.point);
        (facts.line, facts.column) = (location.line, location.column);
        facts.text = shortened(&source.text()[facts.span.clone()], 120).into_owned();
    }
}
