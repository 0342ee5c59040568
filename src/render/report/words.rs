//! Events and positions in plain words, for a reader who does not know the notation.

use crate::diagnose::{PlayedEvent, describe_standing};
use crate::formats::ldn::write_claim;
use crate::game::{Game, Place, Play, Seats, Standing};
use crate::record::{Action, Claim, Event, Named};
use crate::text::{capitalised, listed};

/// `Red rolls 5 and moves from 28 to 33`. It tells only what is written.
pub(super) fn written(event: &Event) -> String {
    let capture = if event.is_capture() { ", capturing" } else { "" };
    format!("{}{capture}", without_capture(event))
}

/// A legal event with all that it did.
pub(super) fn played(step: &PlayedEvent) -> String {
    let mut text = without_capture(&step.event);
    match step.play {
        Play::Move(_, moves) => {
            let played = moves.first();
            if played.to != played.counted_to {
                let how = if played.to == Place::YARD { "rebound" } else { "jump" };
                text += &format!(", by a {how} from {}", played.counted_to);
            }
            let mut caught: Vec<_> = played.captures.iter().map(|piece| piece.colour).collect();
            caught.dedup();
            if !caught.is_empty() {
                text += &format!(", capturing {}", listed(caught, "and"));
            }
        }
        Play::Pass(roll) if step.before.is_third_six(roll) => text += ": a third six in a row",
        _ => {}
    }
    text
}

/// One of the things that could have been done with a roll.
pub(super) fn choice(event: &Event) -> String {
    match way(event) {
        Some(way) if event.is_capture() => format!("Moving {way}, capturing"),
        Some(way) => format!("Moving {way}"),
        None => "Not moving".to_owned(),
    }
}

/// `Red won.` or `Red is next to roll.`
pub(super) fn standing(game: &Game) -> String {
    match (game.standing(), game.turn()) {
        (None, Some(colour)) => format!("The game is unfinished, and {colour} is next to roll."),
        _ => sentence(&describe_standing(game)),
    }
}

/// `Partners: Red and Yellow against Green and Blue`, or `None` if each plays alone.
pub(super) fn teams(game: &Game) -> Option<String> {
    let pair = |colour| Some(format!("{colour} and {}", game.table().partner(colour)?));
    let first = game.players().next()?;
    let opponent = game.players().find(|&other| game.table().are_opponents(first, other))?;
    Some(format!("Partners: {} against {}", pair(first)?, pair(opponent)?))
}

/// `The record says that Red won`. It tells what is claimed, true or not.
pub(super) fn claimed(claim: &Claim, seats: Seats) -> String {
    let mut written = String::new();
    write_claim(&mut written, claim, seats);
    let value = written.split_once(':').map_or(written.as_str(), |(_, value)| value);
    let statement = match claim {
        Claim::Result(None) => "the game is not over".to_owned(),
        Claim::Result(Some(Standing::Team(team))) => format!("{} won", listed(team.iter(), "and")),
        Claim::Result(Some(Standing::Places(places))) => {
            let feats = ["won", "came second", "came third", "came fourth"];
            listed(places.iter().zip(feats).map(|(colour, feat)| format!("{colour} {feat}")), "and")
        }
        Claim::Draw => "the game was drawn".to_owned(),
        Claim::Hash(_) => format!("the position's hash begins with {value}"),
        Claim::Position(_) => format!("the position is {value}"),
        Claim::Reveal(_) => format!("the secret behind the dice is {value}"),
    };
    format!("The record says that {statement}")
}

pub(super) fn sentence(clause: &str) -> String {
    let stop = if clause.ends_with(['.', '?']) { "" } else { "." };
    capitalised(clause) + stop
}

fn without_capture(event: &Event) -> String {
    let who = event.colour();
    match (event.action, way(event)) {
        (Action::Move(roll, _), Some(way)) => format!("{who} rolls {roll} and moves {way}"),
        (Action::Move(roll, _) | Action::Pass(roll), _) => {
            format!("{who} rolls {roll} and does not move")
        }
        (Action::Reroll(roll), _) => format!("{who} rolls {roll} and throws it away"),
        (Action::Timeout(Some(roll)), _) => format!("{who} rolls {roll} and runs out of time"),
        (Action::Timeout(None), _) => format!("{who} runs out of time"),
        (Action::Resign, _) => format!("{who} resigns"),
        (Action::Gap(..), _) => format!("{who} plays {event}, where ? is unknown"),
    }
}

/// `from the yard to 1`, or as much of that as is written.
fn way(event: &Event) -> Option<String> {
    let Action::Move(_, moves) = event.action else { return None };
    let written = moves.first();
    let piece = match written.piece {
        Named::On(place) => format!("from {}", place.named()),
        Named::Letter(index) => format!("piece {}", char::from(b'a' + index)),
    };
    Some(written.to.map_or(piece.clone(), |to| format!("{piece} to {}", to.named())))
}
