//! From a fault that the replay found to a finding: its sentence, and the hints that go with it.

use super::Finding;
use super::hints::History;
use super::message::{self, notes};
use super::rule_hints::values_that_get_further;
use crate::formats::ldn::read_event;
use crate::formats::{Source, fits};
use crate::game::Fault;
use crate::replay::proof::Mismatch;
use crate::replay::{Found, Judgement, Problem, Refusal, Refused, Settings, mending, resolve};

pub(super) fn explain(
    found: &Found<Problem<'_>>,
    judgement: &Judgement<'_>,
    source: &Source,
    settings: &Settings,
) -> Finding {
    let (number, span, format) = (found.event, found.span.clone(), source.format());
    let mut finding = match &found.what {
        Problem::Refused(refused) => {
            let game = refused.referee.game();
            let mut finding =
                message::of_refusal(game, &refused.event, refused.refusal, number, span);
            if let Refusal::Illegal(fault) = refused.refusal {
                add_notes(&mut finding, refused, fault, source, settings);
            }
            finding
        }
        Problem::Ruling(ruling) => message::of_ruling(ruling, number, span),
        Problem::LateEnd(game) => message::of_late_end(game, format, number, span),
        Problem::UntrueClaim { game, claim, code } => {
            message::of_claim(game, claim, *code, format, number, span)
        }
        Problem::Dice(Mismatch::Commit) => message::of_wrong_commit(format, number, span),
        Problem::Dice(Mismatch::Dice { first, wrong, of }) => {
            let mut finding = message::of_wrong_dice(first, format, span);
            let has_seed = judgement.head.iter().any(|head| !head.tags.dice_seed.is_empty());
            finding.0.notes.extend(notes::of_many_wrong_dice(*wrong, *of, has_seed, format));
            finding
        }
    };
    if judgement.has_gap && !matches!(found.what, Problem::Dice(_) | Problem::Ruling(_)) {
        finding.0.notes.push(notes::EXPLAINED_FROM_ONE_GAME.to_owned());
    }
    finding
}

fn add_notes(
    finding: &mut Finding,
    refused: &Refused<'_>,
    fault: Fault,
    source: &Source,
    settings: &Settings,
) {
    let (number, notes) = (finding.event(), &mut finding.0.notes);
    let text = refused.ahead.text().map(|text| &text[refused.ahead.span()]);
    if fault == Fault::MustMove && text.is_some_and(|text| !text.contains(':')) {
        notes.push(notes::BARE_ROLL.to_owned());
    }
    if refused.written.has_blank() {
        notes.push(notes::of_blank(&refused.written, &refused.event));
    }
    if refused.cannot_stand {
        notes.push(notes::CANNOT_STAND.to_owned());
    }
    notes.extend(text.and_then(|text| with_another_digit(text, refused)).map(notes::of_cut_digits));
    let mut mend = refused.mend;
    match &refused.legal_since {
        _ if settings.skip_hints => {}
        Some((start, body)) => {
            History::up_to(number, start, body.clone()).add_hints(fault, finding);
            if !settings.keep_going {
                let ahead = refused.ahead.clone();
                let mended = mending::likeliest(&refused.referee, &refused.event, fault, ahead);
                mend = mended.map(|(mend, _)| mend);
            }
        }
        None => {
            let rules = refused.referee.game().rules();
            finding.0.legal_under = values_that_get_further(source, rules, fault, number);
        }
    }
    finding.0.notes.extend(mend.and_then(|mend| notes::of_mend(mend, settings.keep_going)));
}

/// The last event of a game with one more digit, if that is legal. A line break after a cut is no
/// proof that the line is whole: many editors add one.
fn with_another_digit(text: &str, refused: &Refused<'_>) -> Option<String> {
    let is_last = matches!(refused.ahead.clone().next_item(), Ok(None));
    let game = refused.referee.game();
    let is_legal = |longer: &String| {
        let Ok(mut event) = read_event(longer) else { return false };
        if refused.ahead.has_own_numbering() {
            event = event.in_board_numbers(game.table());
        }
        let is_on_board = fits(&event, game.table());
        is_on_board && resolve(game, &event).is_ok()
    };
    (0..10).filter(|_| is_last).map(|digit| format!("{text}{digit}")).find(is_legal)
}
