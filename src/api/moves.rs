//! The legal events for a roll.

use serde::Serialize;

use super::error::{Error, Result};
use crate::game::{Game, Roll, house_rules};

#[derive(Clone, Debug, Serialize)]
pub struct LegalMove {
    pub capture: bool,
    /// In canonical LDN.
    pub event: String,
    pub from: Option<String>,
    /// The position after it.
    pub position: String,
    pub to: Option<String>,
}

/// A roll that gives no move has one entry, the pass. A game that is over has none.
pub fn moves(game: &Game, roll: Roll) -> Result<Vec<LegalMove>> {
    let options = game.table().options();
    if !roll.suits(options.dice) {
        return Err(Error::WrongDice { roll, rule: house_rules::DICE.explanation(options) });
    }
    let events = game.legal_events(roll).into_iter().map(|event| {
        let mut after = game.clone();
        after.try_play(&event).expect("the game has listed this event as legal");
        LegalMove {
            capture: event.is_capture(),
            event: event.to_string(),
            from: event.from().map(|place| place.to_string()),
            position: after.position(),
            to: event.to().map(|place| place.to_string()),
        }
    });
    Ok(events.collect())
}
