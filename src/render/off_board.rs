//! The words for what a board does not show: rulings, declared results, points, blanks and the hand.

use super::style::TextFormat;
use crate::diagnose::{KnownEvent, Ruled, describe_places};
use crate::game::Game;
use crate::replay::Declared;
use crate::text::{counted, listed};

/// Of more rulings than this, only the last are spelled out under a board.
const RULINGS_SHOWN: usize = 20;

/// `At the start` or `After event 12`.
pub(crate) fn moment(events: usize) -> String {
    if events == 0 { "At the start".to_owned() } else { format!("After event {events}") }
}

/// `R4:1-5`, or where a blank was filled in, `R?:1-5, which must have been R4:1-5`.
pub(crate) fn known_event(KnownEvent { written, event, .. }: &KnownEvent) -> String {
    if written.has_blank() && written != event {
        format!("{written}, which must have been {event}")
    } else {
        event.to_string()
    }
}

/// `Red won`, `Red and Yellow equal first` or `a draw`.
pub(crate) fn describe_declared(declared: Declared) -> String {
    match declared {
        Declared::Standing(standing) => describe_places(standing),
        Declared::Draw => "a draw".to_owned(),
    }
}

pub(crate) fn declared_result(declared: Declared) -> String {
    format!("The result is declared, not won on the board: {}", describe_declared(declared))
}

/// `Points: Red 116, Yellow 3`, if the rules count any.
pub(crate) fn points(game: &Game) -> Option<String> {
    let scores = game.scores()?.into_iter().map(|(colour, points)| format!("{colour} {points}"));
    Some(format!("Points: {}", scores.collect::<Vec<_>>().join(", ")))
}

/// `Red holds 6 and 6, still to be played`, if any face is held.
pub(crate) fn held_faces(game: &Game) -> Option<String> {
    let player = game.turn().filter(|_| !game.hand().is_empty())?;
    Some(format!("{player} holds {}, still to be played", listed(game.hand().faces(), "and")))
}

/// A sentence for each ruling.
pub(crate) fn rulings_in_words(rulings: &[Ruled]) -> impl Iterator<Item = String> {
    let (earlier, shown) = rulings.split_at(rulings.len().saturating_sub(RULINGS_SHOWN));
    let count = (!earlier.is_empty()).then(|| counted(earlier.len(), "earlier ruling"));
    let count = count.map(|count| format!("{count}, which --json lists"));
    count.into_iter().chain(shown.iter().map(|ruling| format!("Ruling: {ruling}")))
}

pub(crate) fn ruling_lines(format: TextFormat, rulings: &[Ruled]) -> String {
    rulings_in_words(rulings).map(|line| format.wrapped(&line, "", "  ") + "\n").collect()
}
