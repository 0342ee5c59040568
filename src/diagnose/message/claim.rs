//! The sentences for a claim or a proof that does not hold.

use std::ops::Range;

use super::describe_standing;
use crate::diagnose::{Finding, Scene};
use crate::formats::Format;
use crate::game::{Code, Game, Setup};
use crate::record::Claim;
use crate::replay::claims::{self, Difference};
use crate::replay::proof::ProvenRoll;
use crate::text::listed;

/// The finding for a claim that is untrue of `game`.
pub(in crate::diagnose) fn of_claim(
    game: &Game,
    claim: &Claim,
    code: Code,
    format: Format,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let message = match claim {
        Claim::Position(claimed) => wrong_position(game, claimed),
        Claim::Hash(_) => format!("the state hash here is {}, not as claimed", game.hash()),
        _ => wrong_result(game, claim, format),
    };
    let mut finding = Finding::new(code, number, span, message);
    finding.0.notes.push(format!("the moves so far are legal, and lead to {}", game.position()));
    if claim.is_result() && *claim != Claim::Result(None) && game.turn().is_some() {
        finding.0.notes.push(format!(
            "if the game ended off the board, say how before the result: {}, or forfeit, agreed, \
             abandoned or ruling",
            format.note_with("end", "time")
        ));
    }
    finding.0.scene = Some(Scene { game: game.clone(), refused: None });
    finding
}

fn wrong_result(game: &Game, claim: &Claim, format: Format) -> String {
    let real = format.note_with("result", game.result().as_deref().unwrap_or("*"));
    let why = match (claims::takes_declared_result(game), claim) {
        (true, Claim::Result(None)) => format!("the game is over, as {}", describe_standing(game)),
        (true, _) => {
            return format!(
                "this result cannot be declared: it must agree with the places taken on the board, \
                 name nobody who is out, and under teams name a team; only after {} will any order do",
                format.note_with("end", "ruling")
            );
        }
        _ if game.result().is_some() => format!("{} ({real})", describe_standing(game)),
        _ => format!("nobody has won yet ({real})"),
    };
    format!("the result is not as claimed: {why}")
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

pub(in crate::diagnose) fn of_wrong_commit(
    format: Format,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let commit = format.name("DiceCommit");
    let message = format!(
        "the moves are legal, but this is not the secret that {commit} promised: its SHA-256 differs"
    );
    Finding::new(Code::WrongCommit, number, span, message)
}

pub(in crate::diagnose) fn of_wrong_dice(
    roll: &ProvenRoll,
    format: Format,
    span: Range<usize>,
) -> Finding {
    let ProvenRoll { event: number, written, proven, .. } = *roll;
    let roll = if number == 0 {
        format!("a die of the {}", format.name("Opening"))
    } else {
        format!("the roll of event {number}")
    };
    let message = format!(
        "the moves are legal, but {roll} is written as {written} where the revealed secret gives {proven}"
    );
    Finding::new(Code::WrongDice, number, span, message)
}

/// `actual` is `None` for a game with a gap.
pub(in crate::diagnose) fn of_wrong_digest(
    actual: Option<&str>,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let why = match actual {
        Some(actual) => format!("this is not the game that the digest names: its own is {actual}"),
        None => {
            "a record with a gap has no digest, so it cannot be the game that one names".to_owned()
        }
    };
    Finding::new(Code::WrongDigest, number, span, format!("the moves are legal, but {why}"))
}
