//! Events and positions in plain words, for a reader who does not know the notation.

use crate::diagnose::{
    KnownEvent, PlayedEvent, describe_ending, describe_places, describe_standing,
};
use crate::formats::ldn::write_claim;
use crate::game::{Game, Move, Place, Play, Seats, Standing};
use crate::record::{Action, AfterRoll, Claim, Event, Named, Statement, Time, WrittenMove};
use crate::render::off_board::describe_declared;
use crate::replay::Declared;
use crate::text::{capitalised, listed, with_commas};

/// `Red rolls 5 and moves from 28 to 33`. It tells only what is written.
pub(super) fn written(event: &Event) -> String {
    told(event, event.moves().iter().map(way_as_written).collect(), "")
}

/// An event with all that it is known to have done.
pub(super) fn known(known: &KnownEvent) -> String {
    let text = known.step.as_ref().map_or_else(|| written(&known.event), played);
    if known.written.has_blank() && known.written != known.event {
        format!("{text} (the record has “{}”, and nothing else fits)", known.written)
    } else {
        text
    }
}

fn played(step: &PlayedEvent) -> String {
    let PlayedEvent { before, event, play, .. } = step;
    let mut ways: Vec<_> = event.moves().iter().map(way).collect();
    for (way, made) in ways.iter_mut().zip(play.moves()) {
        *way += &effects(before, made);
    }
    let why = match *play {
        Play::Pass(roll) if before.is_third_six(roll) => ": a third six in a row",
        Play::Pass(_) if !step.after.hand().is_empty() => ": the six is held",
        _ => "",
    };
    told(event, ways, why)
}

/// What a move did beyond going from one place to another.
fn effects(before: &Game, made: &Move) -> String {
    let mut text = String::new();
    let written_to = before.destination_of(made);
    if written_to != made.counted_to {
        let how = if made.to == Place::YARD { "rebound" } else { "jump" };
        text += &format!(", by a {how} from {}", made.counted_to);
    }
    let mut caught: Vec<_> = made.captures.iter().map(|piece| piece.colour).collect();
    caught.dedup();
    if !caught.is_empty() {
        text += &format!(", capturing {}", listed(caught, "and"));
    }
    if written_to != made.to {
        text += " and going to the goal";
    }
    text
}

/// One of the things that could have been done with a roll.
pub(super) fn choice(event: &Event) -> String {
    let ways: Vec<_> = event.moves().iter().map(way_as_written).collect();
    if ways.is_empty() {
        "Not moving".to_owned()
    } else {
        format!("Moving {}", ways.join(", then "))
    }
}

/// What the referee or the record's keeper says after move `number`.
pub(super) fn stated(statement: &Statement, number: usize) -> String {
    let stands = || format!("Move {} breaks a rule, but is let stand", with_commas(number));
    match statement {
        Statement::End(reason, time) => {
            format!("The game {}{}", describe_ending(*reason), at(*time))
        }
        Statement::Stands(reason) if reason.is_empty() => stands(),
        Statement::Stands(reason) => format!("{}: “{reason}”", stands()),
        Statement::Set(_) => "The board is set by a ruling".to_owned(),
        Statement::OmitsPasses => "The record leaves out rolls that give no move".to_owned(),
        Statement::Nonce(first) => format!("The dice proof begins at die number {first}"),
    }
}

pub(super) fn declared(declared: Declared) -> String {
    format!("The declared result: {}", describe_declared(declared))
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
        Claim::Result(Some(tie @ Standing::Places(places)))
            if places.places().any(|it| it.len() > 1) =>
        {
            format!("the places are: {}", describe_places(*tie))
        }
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

/// `ways` has the words for each move, and `why` what follows them.
fn told(event: &Event, ways: Vec<String>, why: &str) -> String {
    let deed = match event.action.halves() {
        None if event.action == Action::Resign => "resigns".to_owned(),
        None => "runs out of time".to_owned(),
        Some((roll, after)) => {
            let is_unknown = roll.is_single() && roll.known().is_none();
            let roll = if is_unknown { "an unknown number".to_owned() } else { roll.to_string() };
            match after {
                AfterRoll::Moves(_) => format!("rolls {roll} and moves {}", ways.join(", then ")),
                AfterRoll::Pass => format!("rolls {roll} and does not move"),
                AfterRoll::Reroll => format!("rolls {roll} and throws it away"),
                AfterRoll::Timeout => format!("rolls {roll} and runs out of time"),
                AfterRoll::Unknown => format!("rolls {roll}, and the move is unknown"),
            }
        }
    };
    let auto = if event.is_auto() { " (played by the server, as time ran out)" } else { "" };
    format!("{} {deed}{why}{auto}{}", event.colour(), at(event.time))
}

fn at(time: Option<Time>) -> String {
    time.map(|time| format!(", at {time}\u{a0}s")).unwrap_or_default()
}

fn way_as_written(written: &WrittenMove) -> String {
    way(written) + if written.capture { ", capturing" } else { "" }
}

/// `from the yard to 1`, or as much of that as is written.
fn way(written: &WrittenMove) -> String {
    let piece = match (written.named_owner(), written.piece) {
        (None, Named::On(place)) => format!("from {}", place.named()),
        (None, Named::Letter(index)) => format!("piece {}", char::from(b'a' + index)),
        (Some(owner), Named::On(place)) => format!("{owner}'s piece from {}", place.named()),
        (Some(owner), Named::Letter(index)) => {
            format!("{owner}'s piece {}", char::from(b'a' + index))
        }
    };
    written.to.map_or(piece.clone(), |to| format!("{piece} to {}", to.named()))
}
