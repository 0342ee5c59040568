//! Where each player of one game finished.

use super::status::LeftOut;
use crate::diagnose::Verdict;
use crate::game::{ByColour, Colour, Game, Standing};
use crate::replay::Declared;

pub(super) const PLACE_NAMES: [&str; 4] = ["1st", "2nd", "3rd", "4th"];

/// A side is a player, or a team of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Finish {
    /// One more than the sides that finished ahead.
    pub place: usize,
    /// How many sides finished level, this one included.
    pub level: usize,
    /// How many sides played.
    pub sides: usize,
    /// `false` if it is level only because the game stopped without parting them.
    pub is_placed: bool,
}

impl Finish {
    #[cfg(feature = "render")]
    pub fn place_name(self) -> Option<&'static str> {
        self.is_placed.then_some(PLACE_NAMES[self.place - 1])
    }

    pub const fn is_win(self) -> bool {
        self.place == 1 && self.level == 1
    }

    pub const fn is_draw(self) -> bool {
        self.place == 1 && self.level > 1
    }
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    Placed(usize),
    Unplaced,
    /// By resigning, or by too many timeouts.
    Out,
}

/// The result that a legal game counts with. `game` is its last position.
pub(super) fn result_of(verdict: &Verdict, game: &Game) -> Result<Declared, LeftOut> {
    match (verdict.declared, verdict.standing_on_board()) {
        // A declared result may leave out later places that the board gives.
        (Some(Declared::Standing(Standing::Places(said))), Some(Standing::Places(taken)))
            if taken.begins_with(&said) =>
        {
            Ok(Declared::Standing(Standing::Places(taken)))
        }
        (Some(declared), _) => Ok(declared),
        (None, Some(standing)) => Ok(Declared::Standing(standing)),
        (None, None) if !verdict.certainty.result => Err(LeftOut::OpenResult),
        (None, None) => Err(game
            .ended()
            .map_or(LeftOut::Unfinished { events: verdict.events() }, LeftOut::NoResult)),
    }
}

/// Only the players' entries mean anything.
pub(super) fn finishes(game: &Game, result: Declared) -> ByColour<Finish> {
    let table = game.table();
    let own_tier = |colour: Colour| {
        let place = match result {
            Declared::Draw => Some(0),
            Declared::Standing(Standing::Team(team)) => team.contains(&colour).then_some(0),
            Declared::Standing(Standing::Places(ranking)) => {
                ranking.places().position(|place| place.contains(&colour))
            }
        };
        let unplaced = if game.out().contains(colour) { Tier::Out } else { Tier::Unplaced };
        place.map_or(unplaced, Tier::Placed)
    };
    let tier = |colour| own_tier(colour).min(own_tier(table.partner(colour).unwrap_or(colour)));
    let stands_for_side = |&colour: &Colour| table.partner(colour).is_none_or(|it| colour < it);
    let sides: Vec<_> = game.players().filter(stands_for_side).map(tier).collect();
    ByColour::from_fn(|colour| {
        let own = tier(colour);
        let level = sides.iter().filter(|&&other| other == own).count();
        Finish {
            place: 1 + sides.iter().filter(|&&other| other < own).count(),
            level,
            sides: sides.len(),
            is_placed: matches!(own, Tier::Placed(_)) || level == 1,
        }
    })
}
