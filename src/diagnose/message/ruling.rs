//! The sentences for what happens off the board: rulings and endings.

use std::ops::Range;

use super::describe_standing;
use super::event::of_faulty_move;
use crate::diagnose::{Finding, Scene};
use crate::formats::Format;
use crate::game::{Code, EndReason, Game};
use crate::replay::Ruling;
use crate::text::{printable, shortened};

pub(in crate::diagnose) fn of_ruling(
    ruling: &Ruling,
    number: usize,
    span: Range<usize>,
) -> Finding {
    match ruling {
        Ruling::Stood { game, event, broken, reason } => {
            let finding_of = |faulty| of_faulty_move(game, event, faulty, number, span.clone());
            let mut findings = broken.iter().map(finding_of);
            let mut finding = findings.next().expect("an event that stands breaks a rule");
            finding.0.message.push_str(", but it was let stand");
            finding.0.stands = true;
            if !reason.is_empty() {
                let reason = printable(&shortened(reason, 200)).into_owned();
                finding.0.notes.push(format!("the reason given is \"{reason}\""));
            }
            for other in findings {
                if other.kind() != finding.kind() && !finding.0.also_breaks.contains(&other.kind())
                {
                    finding.0.also_breaks.push(other.kind());
                }
                finding.0.notes.push(format!("also, {other} ({})", other.code()));
            }
            finding
        }
        Ruling::Set { before } => {
            let message = "the board is set by a ruling here, and not by play".to_owned();
            let mut finding = Finding::new(Code::Ruled, number, span, message);
            finding.0.notes.push(format!("play had led to {}", before.position()));
            finding.0.scene = Some(Scene { game: before.clone(), refused: None });
            finding
        }
    }
}

/// For an `end:` or a `set:` in a game that takes none.
pub(in crate::diagnose) fn of_late_end(
    game: &Game,
    format: Format,
    number: usize,
    span: Range<usize>,
) -> Finding {
    let message = format!("the game is already over: {}", describe_standing(game));
    let mut finding = Finding::new(Code::GameOver, number, span, message);
    let ruling = format.note_with("end", "ruling");
    finding.0.rule = Some(format!("only one {ruling} may follow the end of a game"));
    finding.0.scene = Some(Scene { game: game.clone(), refused: None });
    finding
}

/// What follows "the game": `ended on time`.
pub(crate) const fn describe_ending(reason: EndReason) -> &'static str {
    match reason {
        EndReason::Time => "ended on time",
        EndReason::Forfeit => "ended by forfeit",
        EndReason::Agreed => "ended by agreement",
        EndReason::Abandoned => "was abandoned",
        EndReason::Ruling => "ended by a ruling",
    }
}
