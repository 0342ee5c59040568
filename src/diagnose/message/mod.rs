//! The sentences for faults. They speak of moves, never of motives.

mod claim;
mod event;
mod miscount;
pub(super) mod notes;

pub(super) use claim::{of_claim, of_wrong_commit, of_wrong_dice, of_wrong_digest};
pub(super) use event::of_refusal;

use crate::game::{Game, Standing};
use crate::text::listed;

/// How the game stands, as a clause: `Red won`, `unfinished`.
pub(crate) fn describe_standing(game: &Game) -> String {
    match game.standing() {
        None => "unfinished".to_owned(),
        Some(Standing::Team(team)) => format!("{} won", listed(team.iter(), "and")),
        Some(Standing::Places(places)) => {
            let mut text = format!("{} won", places[0]);
            for (colour, place) in places[1..].iter().zip(["second", "third", "fourth"]) {
                text += &format!(", {colour} {place}");
            }
            text + if game.turn().is_some() { ", the rest unfinished" } else { "" }
        }
    }
}
