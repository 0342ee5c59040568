//! The legal events for a roll.

use serde::Serialize;

use super::error::{Error, Result};
use crate::game::{Dice, Game, Roll, Rules, house_rules};
use crate::record::{Action, Event, WrittenMove};

#[derive(Clone, Debug, Serialize)]
pub struct LegalMove {
    /// Whether any of its moves captures.
    pub capture: bool,
    /// In canonical LDN.
    pub event: String,
    /// Like `to`, it is about the first move.
    pub from: Option<String>,
    /// The position after it.
    pub position: String,
    pub to: Option<String>,
    /// Each move in order. It is empty unless the rules allow several, or a partner's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<MoveFacts>,
}

#[derive(Clone, Debug, Serialize)]
pub struct MoveFacts {
    /// The letter of the piece's colour.
    pub player: char,
    pub from: String,
    pub to: String,
    pub capture: bool,
}

/// The event that throws the roll away, if the rules allow that. It is no move, so `moves` leaves
/// it out.
pub fn reroll(game: &Game, roll: Roll) -> Option<Event> {
    let event = Event::new(game.turn()?, Action::Reroll(roll));
    game.clone().try_play(&event).ok()
}

pub(super) fn moves_of(event: &Event) -> Vec<MoveFacts> {
    let facts = |written: &WrittenMove| {
        Some(MoveFacts {
            player: written.named_owner().unwrap_or(event.colour()).letter(),
            from: written.places().next()?.to_string(),
            to: written.to?.to_string(),
            capture: written.capture,
        })
    };
    event.moves().iter().filter_map(facts).collect()
}

/// How many dice make a roll.
pub(super) fn dice_of(rules: &Rules) -> usize {
    if rules.options().dice == Dice::One { 1 } else { 2 }
}

/// Refuses another number of dice than the rules roll.
pub(super) fn check_dice(game: &Game, roll: Roll) -> Result<()> {
    let options = game.table().options();
    if roll.suits(options.dice) {
        return Ok(());
    }
    Err(Error::WrongDice { roll, rule: house_rules::DICE.explanation(options) })
}

/// A roll that gives no move has one entry, the pass. A game that is over has none.
pub fn moves(game: &Game, roll: Roll) -> Result<Vec<LegalMove>> {
    check_dice(game, roll)?;
    let options = game.table().options();
    let lists_moves = options.allows_several_moves() || options.allows_partner_moves();
    let events = game.legal_events(roll).into_iter().map(|event| {
        let mut after = game.clone();
        after.try_play(&event).expect("the game has listed this event as legal");
        LegalMove {
            capture: event.moves().iter().any(|written| written.capture),
            event: event.to_string(),
            from: event.from().map(|place| place.to_string()),
            position: after.position(),
            to: event.to().map(|place| place.to_string()),
            moves: if lists_moves { moves_of(&event) } else { Vec::new() },
        }
    });
    Ok(events.collect())
}
