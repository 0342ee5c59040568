//! Claims, rulings and standings in plain words.

use crate::diagnose::{describe_ending, describe_places, describe_standing};
use crate::formats::ldn::write_claim;
use crate::game::{Game, Rules, Seats, Setup, Standing};
use crate::record::{Claim, Statement};
use crate::render::captions::at;
use crate::render::markup::{isolated, shown};
use crate::render::off_board::describe_declared;
use crate::render::svg::has_globes;
use crate::replay::Declared;
use crate::text::{capitalised, listed, with_commas};

/// The most letters of a comment, a reason or a claim's value.
pub(super) const REMARK: usize = 500;

/// What the referee or the record's keeper says after move `number`.
pub(super) fn stated(statement: &Statement, number: usize) -> String {
    let stands = || format!("Move {} breaks a rule, but is let stand", with_commas(number));
    match statement {
        Statement::End(reason, time) => {
            format!("The game {}{}", describe_ending(*reason), at(*time))
        }
        Statement::Stands(reason) if reason.is_empty() => stands(),
        Statement::Stands(reason) => {
            format!("{}: “{}”", stands(), isolated(&shown(reason, REMARK)))
        }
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
    let value = shown(written.split_once(':').map_or("", |(_, value)| value), REMARK);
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
        Claim::Position(setup) => position(setup, seats),
        Claim::Reveal(_) => format!("the secret behind the dice is {value}"),
    };
    format!("The record says that {statement}")
}

/// A rule as a sentence, with its safe squares called what the board shows on them.
pub(super) fn rule(meaning: &str, rules: &Rules) -> String {
    let sign = if has_globes(rules) { "a globe" } else { "a star" };
    sentence(&meaning.replace("a star (8 past a start; a globe on some boards)", sign))
}

pub(super) fn sentence(clause: &str) -> String {
    let stop = if clause.ends_with(['.', '?']) { "" } else { "." };
    capitalised(clause) + stop
}

/// `the position has Red at 5, 9 and Yellow at yard`
fn position(setup: &Setup, seats: Seats) -> String {
    let colours = seats.arrange(setup.colours()).map(|colour| {
        let places: Vec<_> = setup.pieces[colour.index()].iter().map(ToString::to_string).collect();
        format!("{colour} at {}", places.join(", "))
    });
    let turn = setup.turn.flatten().map(|colour| format!("{colour} to roll"));
    format!("the position has {}", colours.chain(turn).collect::<Vec<_>>().join("; "))
}
