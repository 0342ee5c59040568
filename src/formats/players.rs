//! What the first events tell about a game whose tags leave it open: who plays.

use super::{Body, ReadError};
use crate::game::{ColourSet, Rules};
use crate::record::{Item, Statement};

/// The colours that act before the turn first comes back to anyone. Damage in that round is left
/// for the replay to find, in its order, if those before it are enough for a game.
///
/// Where passes are left out, a player may first show in any round, so all who act are players.
pub(super) fn first_round(mut ahead: Body<'_>, rules: &Rules) -> Result<ColourSet, Box<ReadError>> {
    let (mut players, mut have_rolled, mut roller) = (ColourSet::EMPTY, ColourSet::EMPTY, None);
    if rules.players_given(players) == ColourSet::ALL {
        return Ok(ColourSet::ALL);
    }
    let mut omits_passes = false;
    let can_play =
        |players: ColourSet| players.len() >= 2 && rules.check_players(players.len()).is_ok();
    while let Some(item) = ahead
        .next_item()
        .or_else(|damage| if can_play(players) { Ok(None) } else { Err(damage) })?
    {
        omits_passes |= item == Item::Statement(Statement::OmitsPasses);
        let Item::Event(event) = item else { continue };
        if !omits_passes && event.takes_turn() && roller.replace(event.colour) != Some(event.colour)
        {
            if have_rolled.contains(event.colour) {
                break;
            }
            have_rolled.insert(event.colour);
        }
        players.insert(event.colour);
    }
    Ok(players)
}
