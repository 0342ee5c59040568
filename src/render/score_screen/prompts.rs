//! The questions and the help: what the scorer is asked, and may type.

use super::news::{dice_in_words, rulings, standing, what_happened};
use super::view::{View, paragraph};
use crate::game::{Colour, Dice, Timeouts};
use crate::record::Event;
use crate::render::style::{BAD, TextFormat, player};
use crate::scoring::{Sheet, Written};
use crate::text::{capitalised, counted, listed, printable};

pub(crate) fn prompt(view: &View<'_>) -> String {
    let sheet = view.sheet;
    let colour = match (view.due, sheet.rollers()) {
        _ if view.unsound.is_some() => {
            return "Where do the pieces stand now? As in R:5,9 Y:30, or undo:".to_owned();
        }
        (Some(colour), _) => colour,
        (None, []) if sheet.takes_declared_result() && sheet.declared().is_none() => {
            return "The result? Colours from the first, as in red yellow; or draw, or quit:"
                .to_owned();
        }
        (None, []) => return format!("{}. Type quit, or undo:", capitalised(&standing(sheet))),
        (None, rollers) => return format!("Who rolls, {}?", listed(rollers, "or")),
    };
    let mut who = player(colour, sheet.tags().names[colour.index()].as_deref().unwrap_or(""));
    let hand = sheet.game().hand();
    if !hand.is_empty() && !sheet.is_open() {
        who += &format!(", holding {},", listed(hand.faces(), "and"));
    }
    let goes_on = sheet.last_event().is_some_and(|last| last.event.colour() == colour);
    let Some(roll) = view.roll else {
        return format!("{who} rolls{}:", if goes_on { " again" } else { "" });
    };
    let question = match (roll.choices.len(), roll.moves_made()) {
        (0, _) => "The move, as in 5-8, - or unknown?".to_owned(),
        (count, []) => format!("Which move, 1 to {count}?"),
        (count, _) => format!("Which move next, 1 to {count}?"),
    };
    format!("{who} rolled {}. {question}", dice_in_words(roll.dice))
}

pub(crate) fn welcome(sheet: &Sheet) -> String {
    let rules = sheet.tags().rules;
    let mut text = match sheet.last_written() {
        None => format!("A new game under {rules}."),
        Some(last) if matches!(last, Written::Event(_)) => {
            format!("Going on under {rules}. Last, {}", what_happened(&last))
        }
        Some(last) => format!("Going on under {rules}. {}", what_happened(&last)),
    };
    text.extend(rulings(sheet).map(|rulings| format!("\n{rulings}")));
    text +=
        &format!("\nType each roll, as in {}, or undo, resign, help or quit.", example_roll(sheet));
    if let Some(other) = other_beginner(sheet) {
        text += &format!("\nIf another colour begins, say so, as in: first {}", other.lower_name());
    }
    if sheet.has_own_numbering() {
        text += "\nSquares have the board's numbers here, and each colour's own in the file.";
    }
    text
}

fn other_beginner(sheet: &Sheet) -> Option<Colour> {
    let game = sheet.game();
    game.turn().filter(|_| sheet.may_anyone_begin()).map(|colour| game.next_playing(colour))
}

fn example_roll(sheet: &Sheet) -> &'static str {
    match sheet.game().table().options().dice {
        Dice::One => "4",
        Dice::Choose | Dice::Both => "3 5",
    }
}

pub(crate) fn help(sheet: &Sheet) -> String {
    let options = sheet.game().table().options();
    let has_clock = options.timeouts != Timeouts::Off;
    let roll = example_roll(sheet);
    let end = if options.dice == Dice::One { 5 } else { 9 };
    let event = format!("R{}:1-{end}", roll.replace(' ', "+"));
    let with_move = format!("{roll} 1-{end}");
    let reroll = format!("{roll} reroll");
    let rows = [
        Some((roll, "the roll; if it gives a choice, then type the move's number")),
        Some((&with_move, "a roll with its move as it was made; - is no move")),
        options.rerolls.then_some((&reroll, "a roll that is thrown away")),
        Some(("unknown", "a die that nobody saw, or the move after a roll")),
        Some(("undo", "take back the last entry, and again for the one before")),
        Some(("resign", "the player to roll gives up; or name one: resign yellow")),
        has_clock.then_some(("timeout", "the player to roll has run out of time")),
        sheet.may_anyone_begin().then_some(("first yellow", "that colour begins")),
        Some(("comment TEXT", "a comment in the record")),
        Some(("stands WHY", "a ruling: the move that was just refused is let stand")),
        Some(("set R:5,9", "a ruling: the pieces are put there; add turn:Y to pass the turn")),
        Some(("board R:5,9", "no ruling: where the pieces stand after an unknown move")),
        Some(("end time", "end the game: time, forfeit, agreed, abandoned or ruling")),
        Some(("result red", "after end: the colours from the first, red=blue, or draw")),
        Some((&event, "a whole event, for those who know the notation")),
        Some(("Enter", "show the board again")),
        Some(("quit", "stop; all is saved, and the same command goes on from here")),
    ];
    rows.iter().flatten().map(|(typed, meaning)| format!("  {typed:<13} {meaning}\n")).collect()
}

/// The reason is plain text.
pub(crate) fn problem(format: TextFormat, reason: &str) -> String {
    paragraph(format, &format!("{} {}", format.styled(BAD, "Nothing changed:"), printable(reason)))
}

pub(crate) fn offer_to_let_stand(format: TextFormat, event: &Event) -> String {
    paragraph(format, &format!("If the referee lets {event} stand, type stands, and the reason."))
}

pub(crate) fn farewell(format: TextFormat, view: &View<'_>, file: &str) -> String {
    let sheet = view.sheet;
    let events = counted(sheet.events(), "event");
    let mut text = format!("Saved in {}: {events}; {}.", printable(file), standing(sheet));
    if let Some(roll) = view.roll {
        let state = if roll.moves_made().is_empty() { "has no move yet" } else { "is unfinished" };
        text += &format!(" The roll of {} {state}: type it again next time.", roll.dice);
    }
    if let Some(stood) = view.unsound {
        text += &format!(" {} is not saved, as the board was not set.", stood.event);
    }
    if let Some(rulings) = rulings(sheet) {
        text += &format!(" {rulings} `verify` passes the game only with --accept-rulings.");
    }
    paragraph(format, &text)
}
