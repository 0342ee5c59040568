//! Whether a claim is true of a game.

use super::declared::{Declared, draw_in};
use crate::game::{Code, Colour, EndReason, Game, Place, Setup, Standing};
use crate::record::Claim;
use crate::sorting::SortOn;

/// The code of the fault, if the claim is untrue. A `reveal:` is checked with the dice, at the end.
pub(crate) fn fault_of(claim: &Claim, game: &Game) -> Option<Code> {
    match claim {
        Claim::Result(claimed) if !is_result(*claimed, game) => Some(Code::WrongResult),
        Claim::Draw if !is_draw(game) => Some(Code::WrongResult),
        Claim::Hash(prefix) if !game.hash().starts_with(prefix.as_str()) => Some(Code::WrongHash),
        Claim::Position(claimed) if differences(claimed, game).next().is_some() => {
            Some(Code::WrongPosition)
        }
        _ => None,
    }
}

fn is_result(claimed: Option<Standing>, game: &Game) -> bool {
    let Some(claimed) = claimed else { return game.turn().is_some() };
    if takes_declared_result(game) {
        return may_be_declared(claimed, game);
    }
    match (claimed, game.standing()) {
        (Standing::Places(claimed), Some(Standing::Places(places))) => places.begins_with(&claimed),
        (Standing::Team(claimed), Some(Standing::Team(team))) => claimed.to_set() == team.to_set(),
        _ => false,
    }
}

/// What a claim declares in `game`. `None` if it is no result, or one that the board decides.
pub(crate) fn declared(claim: &Claim, game: &Game) -> Option<Declared> {
    Declared::by(claim, game).filter(|_| takes_declared_result(game))
}

fn is_draw(game: &Game) -> bool {
    takes_declared_result(game)
        || (game.ended().is_some() && draw_in(game).is_some_and(|draw| is_result(Some(draw), game)))
}

/// Whether the game has ended in a way that leaves its result to be declared.
pub(crate) fn takes_declared_result(game: &Game) -> bool {
    game.ended().is_some() && !game.is_decided_on_points()
}

fn may_be_declared(declared: Standing, game: &Game) -> bool {
    match declared {
        Standing::Team(team) => game.table().partner(team[0]) == team.get(1).copied(),
        Standing::Places(_) if game.ended() == Some(EndReason::Ruling) => true,
        Standing::Places(_) if game.table().options().has_teams() => false,
        Standing::Places(places) => {
            let taken = game.done().ranked();
            (places.begins_with(&taken) || taken.begins_with(&places))
                && places.iter().all(|&colour| !game.out().contains(colour))
        }
    }
}

/// A part of a position that is not as claimed.
#[derive(Clone, Copy)]
pub(crate) enum Difference {
    Pieces(Colour),
    Field(&'static str),
}

pub(crate) fn differences(claimed: &Setup, game: &Game) -> impl Iterator<Item = Difference> {
    let sorted = |places: &[Place]| {
        // Pieces that are not listed are in the yard.
        let mut codes = [Place::YARD.code(); 4];
        codes.iter_mut().zip(places).for_each(|(code, place)| *code = place.code());
        codes.sort_on(|&it| it);
        codes
    };
    let pieces = claimed.colours().iter().filter(move |colour| {
        sorted(&claimed.pieces[colour.index()]) != sorted(game.pieces(*colour))
    });
    pieces.map(Difference::Pieces).chain(claimed.untrue_fields(game).map(Difference::Field))
}
