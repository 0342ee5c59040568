//! The fast path for a record that leaves out passes.

use crate::game::Game;
use crate::record::PlainEvent;

/// The faces to try for a pass. A high one is likeliest to be too much for a piece near home, but a
/// six may earn another roll.
const FACES: [u8; 6] = [5, 4, 3, 2, 1, 6];
/// Three other players, with three tries each.
const MOST_PASSES: usize = 9;

/// Plays a usual move after the fewest passes that bring its player's turn, and says whether it did.
/// Otherwise the game stays as it was, and the search has to be asked.
///
/// While no six is counted, passes cannot change the board, and the move clears all that they can
/// change. So every other way to this move leads to the same game, and none need be tried.
#[inline]
pub(in crate::replay) fn play_after_passes(game: &mut Game, event: PlainEvent) -> bool {
    let Some(moved) = event.moved.filter(|_| game.sixes() == 0) else { return false };
    let play = |game: &mut Game| {
        game.move_if_usual(event.colour, event.die, moved.from, moved.to, moved.capture)
    };
    if game.turn() == Some(event.colour) {
        return play(game);
    }
    let mut later = game.clone();
    for _ in 0..MOST_PASSES {
        let Some(player) = later.turn().filter(|&player| player != event.colour) else { break };
        if !FACES.into_iter().any(|face| later.pass_if_usual(player, face)) {
            return false;
        }
    }
    let is_played = play(&mut later);
    if is_played {
        *game = later;
    }
    is_played
}
