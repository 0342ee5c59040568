//! The sentences for faults. They speak of moves, never of motives.

mod attempt;
mod claim;
mod event;
mod miscount;
pub(super) mod notes;
mod ruling;

pub(super) use claim::{of_claim, of_wrong_commit, of_wrong_dice, of_wrong_digest};
pub(super) use event::of_refusal;
pub(crate) use ruling::describe_ending;
pub(super) use ruling::{of_late_end, of_ruling};

use crate::game::{Game, Standing};
use crate::text::listed;

/// How the game stands, as a clause: `Red won`, `unfinished`, `it ended on time`.
pub(crate) fn describe_standing(game: &Game) -> String {
    let ending = game.ended().map(|reason| format!("it {}", describe_ending(reason)));
    match (game.standing(), ending) {
        (None, ending) => ending.unwrap_or_else(|| "unfinished".to_owned()),
        (Some(standing), Some(ending)) => format!("{}, and {ending}", describe_places(standing)),
        (Some(standing @ Standing::Places(_)), None) if game.turn().is_some() => {
            format!("{}, the rest unfinished", describe_places(standing))
        }
        (Some(standing), None) => describe_places(standing),
    }
}

/// `Red won, Yellow second`, or `Red and Yellow equal first`.
pub(crate) fn describe_places(standing: Standing) -> String {
    let ranking = match standing {
        Standing::Team(team) => return format!("{} won", listed(team.iter(), "and")),
        Standing::Places(ranking) => ranking,
    };
    let mut ahead = 0;
    let places = ranking.places().map(|equals| {
        let place = ["first", "second", "third", "fourth"][ahead];
        ahead += equals.len();
        match equals {
            [winner] if ahead == 1 => format!("{winner} won"),
            [one] => format!("{one} {place}"),
            _ => format!("{} equal {place}", listed(equals, "and")),
        }
    });
    places.collect::<Vec<_>>().join(", ")
}
