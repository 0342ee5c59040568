//! Records that follow the grammar, but were written with another meaning in mind.

use super::{Case, Sign, Tried};
use crate::formats::{self, Draft, Format, meaningful_tag};
use crate::game::{Code, Place};
use crate::record::{Action, AfterRoll, Event, Item, Named};
use crate::replay::Outcome;
use crate::text::quoted;

/// Fewer dice with no move among them may well be a game that has hardly begun.
const FEWEST_BARE_DICE: usize = 4;
/// Without any moves the possible games multiply, so only this many events are tried.
const MOST_BARE_EVENTS: usize = 24;

pub(super) fn near_miss(case: &Case<'_, '_>) -> Tried {
    let unknown = case.draft.tags.iter().filter(|tag| meaningful_tag(&tag.name).is_none());
    let misses: Vec<_> = unknown
        .filter_map(|tag| Some((tag, formats::near_miss(&tag.name)?)))
        .filter(|(_, meant)| case.draft.tag(meant).is_none())
        .take(8)
        .collect();
    // One of them alone, or else all together.
    let mut choices = misses.chunks(1).chain((misses.len() > 1).then_some(&misses[..]));
    let fitting = choices.find(|chosen| {
        let mut reading = case.draft.with_items(case.draft.items.iter());
        chosen.iter().for_each(|(tag, meant)| reading.set_tag(meant, &tag.value));
        case.is_legal(reading)
    });
    // The warning `near-miss` says all that there is to say of one that does not fit.
    let (tag, meant) = fitting?[0];
    let shows = format!(
        "the tag {} was not used, and the game is legal if it means {meant}",
        quoted(&tag.name)
    );
    let mend = format!("write {}", case.source.format().tag(meant, "…"));
    Some((Sign::doubtful(tag.span.clone(), shows, mend), true))
}

pub(super) fn numbered_pieces(case: &Case<'_, '_>) -> Tried {
    let number = |piece| match piece {
        Named::On(place) => Place::track_square(place).filter(|&square| square <= 4),
        Named::Letter(_) => None,
    };
    let mut pieces = events(&case.draft).flat_map(|event| event.moves().to_vec()).peekable();
    pieces.peek()?;
    if !pieces.all(|written| number(written.piece).is_some()) {
        return None;
    }
    let reading = with_events(&case.draft, |mut event| {
        for written in event.moves_mut() {
            written.piece = number(written.piece).map_or(written.piece, |it| Named::Letter(it - 1));
        }
        event
    });
    let mend = match case.source.format() {
        Format::Ldn => "a number is a square, so name the pieces a to d, as in R6:a",
        Format::Json => "a number in from is a square, so give piece instead, from a to d",
    };
    let sign =
        Sign::doubtful(case.fault.span.clone(), "the pieces seem to be numbered 1 to 4", mend);
    // A short form with two meanings is unreadable, and no fault of a player's.
    let is_legal =
        case.judge(reading, |found| found.outcome != Outcome::Illegal && found.error.is_none());
    // A short record may well name only those squares, and then there is no sign.
    let has_no_destination = events(&case.draft).all(|event| event.to().is_none());
    (is_legal || (has_no_destination && events(&case.draft).count() > 8))
        .then_some((sign, is_legal))
}

pub(super) fn pass_as_move(case: &Case<'_, '_>) -> Tried {
    let stays = |event: &Event| {
        event.moves().len() == 1 && event.to().is_some() && event.from() == event.to()
    };
    let is_in_column = |event: &Event| event.to().is_some_and(Place::is_column);
    // Alone, a square written twice is a miscount. In the column it may even be a bounce.
    let is_habit = events(&case.draft).filter(|it| stays(it) && !is_in_column(it)).nth(1).is_some();
    let is_pass = |event: &Event| {
        stays(event) && !is_in_column(event) && (is_habit || event.to() == Some(Place::YARD))
    };
    let example = events(&case.draft).find(is_pass)?;
    let is_legal = case.is_legal(with_events(&case.draft, |event| match event.written_roll() {
        Some(roll) if is_pass(&event) => {
            Event { action: Action::of(roll, AfterRoll::Pass), ..event }
        }
        _ => event,
    }));
    let mend = match case.source.format() {
        Format::Ldn => "a roll with no move is written with a dash, as in Y5:-",
        Format::Json => "a roll with no move has \"moves\": []",
    };
    let sign =
        Sign::doubtful(case.fault.span.clone(), format!("{example} seems to mean no move"), mend);
    // A piece that rebounds at its start is written so too, so the spelling alone is no sign.
    is_legal.then_some((sign, true))
}

pub(super) fn dice_only(case: &Case<'_, '_>) -> Tried {
    let dice =
        events(&case.draft).filter_map(|event| event.written_roll()).flat_map(|it| it.dice());
    if dice.count() < FEWEST_BARE_DICE || events(&case.draft).any(|it| !it.moves().is_empty()) {
        return None;
    }
    let with_unknown_move = |event: Event| match event.action {
        Action::Pass(roll) => {
            Event { action: Action::of(roll.into(), AfterRoll::Unknown), ..event }
        }
        _ => event,
    };
    let first = events(&case.draft).take(MOST_BARE_EVENTS).map(with_unknown_move);
    let mut reading = case.draft.with_items(first.map(Item::Event));
    reading.tags.retain(|tag| !tag.name.eq_ignore_ascii_case("Result"));
    let may_be_legal = case.judge(reading, |found| {
        let is_too_uncertain = found.error.as_ref().is_some_and(|it| it.code == Code::TooUncertain);
        found.outcome == Outcome::Legal || is_too_uncertain
    });
    let mend = match case.source.format() {
        Format::Ldn => "write each move, as in R6:yard-1, or R6:? where it is unknown",
        Format::Json => "give each event its moves, or \"moves\": \"?\" where they are unknown",
    };
    let shows = "only the dice seem to be written down, and a roll alone is read as no move";
    may_be_legal.then(|| (Sign::doubtful(case.fault.span.clone(), shows, mend), true))
}

fn events(draft: &Draft) -> impl Iterator<Item = Event> {
    draft.items.iter().filter_map(|item| item.event())
}

fn with_events(draft: &Draft, change: impl Fn(Event) -> Event) -> Draft {
    draft.with_items(
        draft.items.iter().map(|item| item.event().map_or(item, |it| Item::Event(change(it)))),
    )
}
