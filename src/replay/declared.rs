//! A result that is declared after an `end:`, where the board gives none.

use std::fmt;

use crate::game::{Colour, EndReason, Game, Ranking, Standing};
use crate::record::Claim;

/// In its one spelling, with equals and partners in seat order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Declared {
    Standing(Standing),
    /// Between teams. Any other draw is a standing with equals.
    Draw,
}

/// As in a `result:` claim.
impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standing(standing) => standing.fmt(f),
            Self::Draw => f.pad("draw"),
        }
    }
}

impl Declared {
    /// What a claim declares in a game whose result is left open. `None` if it is no result.
    pub(super) fn by(claim: &Claim, game: &Game) -> Option<Self> {
        match claim {
            Claim::Result(Some(standing)) => Some(Self::Standing(in_seat_order(*standing, game))),
            Claim::Draw => Some(draw_in(game).map_or(Self::Draw, Self::Standing)),
            _ => None,
        }
    }
}

/// What `result:draw` says: the places that are taken, then all who are still playing as equals.
/// A ruling that a decided game is drawn makes all its players equal.
/// `None` under teams, where it has no other spelling.
pub(crate) fn draw_in(game: &Game) -> Option<Standing> {
    if game.players().any(|colour| game.table().partner(colour).is_some()) {
        return None;
    }
    let is_overruled = game.ended() == Some(EndReason::Ruling) && game.is_decided();
    let mut ranking = if is_overruled { Ranking::EMPTY } else { game.done().ranked() };
    let equals = game.players().filter(|&colour| is_overruled || game.is_playing(colour));
    for (index, colour) in equals.enumerate() {
        ranking.push(colour, index > 0);
    }
    Some(Standing::Places(ranking))
}

fn in_seat_order(standing: Standing, game: &Game) -> Standing {
    let mut sorted = Ranking::EMPTY;
    let mut add = |group: &[Colour], are_equal: bool| {
        for (index, colour) in game.players().filter(|it| group.contains(it)).enumerate() {
            sorted.push(colour, are_equal && index > 0);
        }
    };
    match standing {
        Standing::Team(team) => {
            add(&team, false);
            Standing::Team(sorted)
        }
        Standing::Places(ranking) => {
            ranking.places().for_each(|place| add(place, true));
            Standing::Places(sorted)
        }
    }
}
