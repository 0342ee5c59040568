//! What the first events tell about a game whose tags leave it open: who plays, and who begins.

use super::Body;
use crate::formats::ReadError;
use crate::game::{Colour, ColourSet, Rules};
use crate::record::Item;

/// The colours that act before the turn first comes back to anyone. Damage in that round is left
/// for the replay to find, in its order, if those before it are enough for a game.
pub(super) fn first_round(mut ahead: Body<'_>, rules: &Rules) -> Result<ColourSet, Box<ReadError>> {
    let (mut players, mut have_rolled, mut roller) = (ColourSet::EMPTY, ColourSet::EMPTY, None);
    let can_play =
        |players: ColourSet| players.len() >= 2 && rules.check_players(players.len()).is_ok();
    while let Some(item) = ahead
        .next_item()
        .or_else(|damage| if can_play(players) { Ok(None) } else { Err(damage) })?
    {
        let Item::Event(event) = item else { continue };
        if event.takes_turn() && roller.replace(event.colour) != Some(event.colour) {
            if have_rolled.contains(event.colour) {
                break;
            }
            have_rolled.insert(event.colour);
        }
        players.insert(event.colour);
    }
    Ok(players)
}

/// Whoever first rolls or times out.
pub(super) fn first_to_act(ahead: Body<'_>) -> Option<Colour> {
    ahead.events().find(|(event, _)| event.takes_turn()).map(|(event, _)| event.colour)
}
