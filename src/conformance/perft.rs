//! Counting every way a game can go on, as chess programs do to compare their rules.

use crate::game::{Game, Roll};
use crate::record::Event;

/// The number of sequences of `depth` rolls, each with one of its legal events. A game that ends
/// sooner counts for nothing.
pub(crate) fn perft(game: &Game, depth: u8) -> u64 {
    let rolls = Roll::all(game.table().options().dice);
    match depth {
        0 => 1,
        1 => rolls.map(|roll| game.legal_plays(roll).len() as u64).sum(),
        _ => successors(game).map(|(_, next)| perft(&next, depth - 1)).sum(),
    }
}

/// Each legal event for each roll, with the game after it.
pub(crate) fn successors(game: &Game) -> impl Iterator<Item = (Event, Game)> {
    let plays = Roll::all(game.table().options().dice).flat_map(|roll| game.legal_plays(roll));
    plays.filter_map(|play| {
        let (colour, mut next) = (game.turn()?, game.clone());
        next.play(colour, play);
        Some((Event::of_play(game, colour, play), next))
    })
}
