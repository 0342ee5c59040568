//! Random legal games.

use crate::game::{Game, Random};
use crate::record::{Claim, Event, Item, Record};

/// Some rules allow a game that never ends, such as one where nobody can capture but all must.
const MOST_EVENTS: usize = 20_000;

/// Fair dice, and each legal move as likely as any other, to the end of the game.
pub(crate) fn random_game(mut game: Game, random: &mut Random) -> Record {
    let mut record = Record::leaving_first_roll_open(&game);
    while let Some(colour) = game.turn().filter(|_| record.items.len() < MOST_EVENTS) {
        let roll = random.roll(game.table().options().dice);
        let plays = game.legal_plays(roll);
        if plays.is_empty() {
            // The hand is full, and no record can hold this roll.
            break;
        }
        let play = random.pick(&plays);
        record.push(Event::of_play(&game, colour, play));
        game.play(colour, play);
    }
    record.items.push(Item::Claim(Claim::Result(game.standing())));
    record
}
