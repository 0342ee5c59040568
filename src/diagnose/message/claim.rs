//! The sentences for a claim or a proof that does not hold.

use std::ops::Range;

use super::describe_standing;
use crate::diagnose::{Finding, Scene};
use crate::game::{Code, Game, Roll, Setup};
use crate::record::Claim;
use crate::replay::claims::{self, Difference};
use crate::text::listed;

/// The finding for a claim that is untrue of `game`.
pub(in crate::diagnose) fn of_claim(
    game: &Game,
    claim: &Claim,
    code: Code,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let message = match claim {
        Claim::Position(claimed) => wrong_position(game, claimed),
        Claim::Hash(_) => format!("the state hash here is {}, not as claimed", game.hash()),
        _ => match game.result() {
            Some(result) => format!(
                "the result is not as claimed: {} (result:{result})",
                describe_standing(game)
            ),
            None => "the result is not as claimed: nobody has won yet (result:*)".to_owned(),
        },
    };
    let mut finding = Finding::new(code, number, span, message);
    finding.0.notes.push(format!("the moves so far are legal, and lead to {}", game.position()));
    finding.0.scene = Some(Scene { game: game.clone(), refused: None });
    finding
}

fn wrong_position(game: &Game, claimed: &Setup) -> String {
    let seats = game.table().seats();
    let (claimed_text, actual_text) = (claimed.to_text(seats), game.position());
    let field = |text: &str, name: &str| {
        let found = text.split(' ').find(|field| field.split(':').next() == Some(name));
        found.map_or_else(|| format!("no {name}:"), str::to_owned)
    };
    let parts = claims::differences(claimed, game).map(|difference| {
        let name = match difference {
            Difference::Pieces(colour) => colour.letter().to_string(),
            Difference::Field(name) => name.to_owned(),
        };
        format!("{} where {} is claimed", field(&actual_text, &name), field(&claimed_text, &name))
    });
    format!("the position has {}", listed(parts, "and"))
}

pub(in crate::diagnose) fn of_wrong_commit(number: usize, span: Range<usize>) -> Finding {
    let message = "the moves are legal, but this is not the secret that DiceCommit promised: its SHA-256 differs";
    Finding::new(Code::WrongCommit, number, span, message.to_owned())
}

pub(in crate::diagnose) fn of_wrong_dice(
    written: Roll,
    proven: Roll,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let roll = if number == 0 {
        "a die of the Opening".to_owned()
    } else {
        format!("the roll of event {number}")
    };
    let message = format!(
        "the moves are legal, but {roll} is written as {written} where the revealed secret gives {proven}"
    );
    Finding::new(Code::WrongDice, number, span, message)
}

pub(in crate::diagnose) fn of_wrong_digest(
    actual: &str,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let message = format!(
        "the moves are legal, but this is not the game that the digest names: its own is {actual}"
    );
    Finding::new(Code::WrongDigest, number, span, message)
}
