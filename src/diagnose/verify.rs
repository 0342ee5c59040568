//! Verifying one game: a replay, and then the words for what it found.

use super::doubt::{self, Doubt};
use super::{Finding, Verdict, fault, message, slips, warning};
use crate::formats::Source;
use crate::replay::{self, Judgement, Observer, Outcome, Settings, digest};
use crate::text::shortened;

pub(crate) fn verify(source: &Source, settings: &Settings) -> Verdict {
    put_into_words(replay::run(source, settings, None), source, settings)
}

/// As `verify`, and shows each item to an observer on the way.
pub(crate) fn verify_observed(
    source: &Source,
    settings: &Settings,
    observer: &mut dyn Observer,
) -> Verdict {
    put_into_words(replay::run(source, settings, Some(observer)), source, settings)
}

fn put_into_words(found: Judgement<'_>, source: &Source, settings: &Settings) -> Verdict {
    if !found.faults.is_empty() && source.proves_corrupt() {
        return verify(source, settings);
    }
    let faults = found.faults.iter().map(|it| fault::explain(it, &found, source, settings));
    let mut faults: Vec<_> = faults.collect();
    faults.extend(found.error.iter().map(|error| Finding::of_error((**error).clone())));
    let mut outcome = found.outcome;
    let doubt = doubt::find(&found, source, settings);
    let shows_damage = doubt.is_some();
    let first = faults.iter_mut().find(|fault| !fault.is_ruling());
    match (doubt, first) {
        (Some(Doubt::Counts(doubt)), _) => {
            outcome = Outcome::Unreadable;
            faults.push(doubt);
        }
        (doubt, Some(Finding(first))) if outcome == Outcome::Illegal => {
            if let Some(Doubt::Remains(note)) = doubt {
                first.notes.push(note);
            }
            if settings.find_slips {
                first.slips = slips::find(&found);
            }
        }
        _ => {}
    }
    if let Some(wrong_digest) = check_digest(&found, source, settings) {
        outcome = Outcome::Illegal;
        faults.push(wrong_digest);
    }
    let warnings = found.warnings.iter().map(|it| warning::explain(it, source.format()));
    let mut verdict = Verdict {
        outcome,
        warnings: warnings.collect(),
        faults,
        tags: found.head.map(|head| (head.tags, head.rules_from)),
        events: found.events,
        game: found.game,
        certainty: found.certainty,
        has_gap: found.has_gap,
        filled: found.filled,
        declared: found.declared,
        dice: found.dice,
        stopped_at: found.stopped_at,
        shows_damage,
    };
    locate(&mut verdict.faults, source);
    locate(&mut verdict.warnings, source);
    verdict
}

fn check_digest(found: &Judgement<'_>, source: &Source, settings: &Settings) -> Option<Finding> {
    let expected = settings.digest.as_ref().filter(|_| found.is_legal())?;
    let actual = digest(source, settings.rules.as_ref());
    if actual.as_ref().is_some_and(|actual| actual.starts_with(expected)) {
        return None;
    }
    let end = found.head.as_ref()?.body.end();
    let mut finding = message::of_wrong_digest(actual.as_deref(), found.events, end);
    if found.game.as_ref()?.hash().starts_with(expected) {
        finding.0.notes.push(message::notes::HASH_FOR_DIGEST.to_owned());
    }
    Some(finding)
}

fn locate(findings: &mut [Finding], source: &Source) {
    let mut locator = source.locator();
    for Finding(facts) in findings {
        let located = locator(facts.span.clone(), facts.point);
        facts.line = located.location.line;
        facts.column = located.location.column;
        facts.text = shortened(&source.text()[located.span.clone()], 120).into_owned();
        facts.mark = std::mem::replace(&mut facts.span, located.span);
        facts.point = located.point;
    }
}
