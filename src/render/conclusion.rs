//! The last lines of a verdict: the outcome, and all that qualifies it.

use super::off_board::{declared_result, points};
use super::slips::SlipWords;
use super::style::{BAD, GOOD, TextFormat, player};
use crate::diagnose::{Facts, Finding, Outcome, Verdict, describe_standing};
use crate::formats::RulesFrom;
use crate::game::Colour;
use crate::replay::DiceProof;
use crate::text::{counted, listed, printable, quoted};

/// The most blanks whose values are spelled out.
const BLANKS_SHOWN: usize = 20;

pub(super) const UNSEEDED: &str = "There is no DiceSeed, so the server could have tried secrets \
    until it liked the dice.";

/// `name` is that of the file, with the game's number if there are several.
pub(super) fn conclusion(format: TextFormat, verdict: &Verdict, name: &str) -> String {
    let mut text = headline(format, verdict, name) + "\n";
    let remarks = match verdict.outcome() {
        Outcome::Legal => on_legal_game(verdict),
        Outcome::Illegal => on_rulings(verdict),
        Outcome::Unreadable => on_doubt(verdict).into_iter().collect(),
    };
    text.extend(remarks.iter().map(|remark| format.wrapped(remark, "", "") + "\n"));
    for slips in verdict.faults().iter().filter_map(|fault| SlipWords::of(&fault.0, "event")) {
        text += &format.wrapped(&format!("{} {}:", slips.either, slips.heading), "", "");
        text.extend(slips.changes.iter().map(|change| format!("\n  {change}")));
        text.push('\n');
    }
    if let Some(event) = verdict.stopped_at {
        text += &format!(
            "The replay stopped at event {event}: it cannot go on from there, so later events are not checked.\n"
        );
    }
    text
}

fn headline(format: TextFormat, verdict: &Verdict, name: &str) -> String {
    let name = printable(name);
    let id = verdict.tags().and_then(|tags| tags.id.as_deref());
    let name = id.map_or(name.to_string(), |id| format!("{name} (id {})", quoted(id)));
    let outcome = format.styled(if verdict.is_legal() { GOOD } else { BAD }, verdict.outcome());
    match (verdict.outcome(), verdict.deciding_fault()) {
        (Outcome::Unreadable, Some(cause)) => {
            let (line, column) = (cause.line(), cause.column());
            format!("{name}: {outcome} at line {line}, column {column}, so the game is not judged")
        }
        (_, Some(fault)) => {
            let more = match verdict.faults().len() {
                1 => String::new(),
                count => format!("; {} in all", counted(count, "fault")),
            };
            format!("{name}: {outcome} {} {}{more}", when(&fault.0), rules(verdict))
        }
        (_, None) => format!("{name}: {outcome} {}; {}", rules(verdict), story(verdict)),
    }
}

fn rules(verdict: &Verdict) -> String {
    let Some((tags, from)) = &verdict.tags else { return String::new() };
    let origin = match from {
        RulesFrom::Record => "",
        RulesFrom::Default => " (the default: the record names no rules)",
        RulesFrom::Override => " (an override from --rules)",
    };
    let start = if tags.position.is_some() { ", from a set position" } else { "" };
    format!("under {}{origin}{start}", tags.rules)
}

fn story(verdict: &Verdict) -> String {
    let (Some(tags), Some(game)) = (verdict.tags(), &verdict.game) else { return String::new() };
    let players = listed(tags.named_players().map(|(colour, name)| player(colour, name)), "and");
    let standing = if verdict.certainty.result {
        describe_standing(game)
    } else {
        "a gap leaves the result open".to_owned()
    };
    format!("{players}; {}; {standing}", counted(verdict.events(), "event"))
}

fn on_legal_game(verdict: &Verdict) -> Vec<String> {
    let mut remarks = vec![match verdict.game() {
        Some(game) => format!("hash {}", game.hash()),
        None => "A gap leaves the last position open: several fit, so there is no hash.".to_owned(),
    }];
    remarks.extend(verdict.game().and_then(points));
    remarks.extend(verdict.declared.map(|declared| declared_result(declared) + "."));
    if verdict.warnings().iter().any(Finding::is_ruling) {
        remarks.push(
            "It is legal only because --accept-rulings takes its rulings on trust.".to_owned(),
        );
    }
    let blanks = verdict.filled.iter().take(BLANKS_SHOWN);
    remarks.extend(blanks.map(|(number, event)| format!("Event {number} must have been {event}.")));
    if let Some(more @ 1..) = verdict.filled.len().checked_sub(BLANKS_SHOWN) {
        remarks.push(format!("--json gives {}.", counted(more, "more filled blank")));
    }
    if matches!(verdict.dice, DiceProof::Matches | DiceProof::Weak) {
        let is_seeded = verdict.tags().is_some_and(|tags| !tags.dice_seed.is_empty());
        let worth = if is_seeded {
            "That proves something only to someone who\nsaw the DiceCommit before the DiceSeed was chosen."
        } else {
            UNSEEDED
        };
        remarks.push(format!("The dice match the revealed secret. {worth}"));
    }
    remarks
}

/// What an illegal game's rulings mean for it. It is empty if there are none among its faults.
fn on_rulings(verdict: &Verdict) -> Vec<String> {
    let rulings: Vec<_> = verdict.faults().iter().filter(|fault| fault.is_ruling()).collect();
    if rulings.is_empty() {
        return Vec::new();
    }
    let what = if rulings.iter().any(|ruling| ruling.0.stands) {
        "A ruling let a move stand, but a rule was still broken."
    } else {
        "A ruling set the board, which no rule allows."
    };
    let (rest, effect) = match verdict.faults().iter().find(|fault| !fault.is_ruling()) {
        Some(other) => {
            let rest =
                format!("The rest of the game is not legal: it has a fault {}.", when(&other.0));
            (rest, ", but that fault stays")
        }
        None if verdict.stopped_at.is_some() => (String::from("Not all the rest was checked."), ""),
        None => (String::from("The rest of the game is legal."), ", and the game legal"),
    };
    vec![format!(
        "{what} {rest} Anyone can write a ruling: if you trust the record, --accept-rulings makes \
         each a warning{effect}."
    )]
}

fn on_doubt(verdict: &Verdict) -> Option<String> {
    let remark = "The text itself may be to blame, so this says nothing against any player.";
    verdict.doubt().map(|_| remark.to_owned())
}

/// `at event 31`, or for a claim `after event 30`.
fn when(facts: &Facts) -> String {
    match facts.event {
        0 => "before the first event".to_owned(),
        number if is_event(facts) => format!("at event {number}"),
        number => format!("after event {number}"),
    }
}

/// Whether a finding is about an event, and not about what follows one.
pub(super) fn is_event(facts: &Facts) -> bool {
    matches!(facts.text.as_bytes(), [letter, next, ..] if Colour::from_letter(*letter).is_some() && !next.is_ascii_alphabetic())
}
