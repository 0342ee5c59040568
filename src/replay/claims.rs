//! Whether a claim is true of a game.

use crate::game::{Code, Colour, Game, Place, Setup, Standing};
use crate::record::Claim;

/// The code of the fault, if the claim is untrue. A `reveal:` is checked with the dice, at the end.
pub(crate) fn fault_of(claim: &Claim, game: &Game) -> Option<Code> {
    match claim {
        Claim::Result(claimed) if !is_result(*claimed, game) => Some(Code::WrongResult),
        Claim::Hash(prefix) if !game.hash().starts_with(prefix.as_str()) => Some(Code::WrongHash),
        Claim::Position(claimed) if differences(claimed, game).next().is_some() => {
            Some(Code::WrongPosition)
        }
        _ => None,
    }
}

fn is_result(claimed: Option<Standing>, game: &Game) -> bool {
    match (claimed, game.standing()) {
        (None, _) => game.turn().is_some(),
        (Some(Standing::Places(claimed)), Some(Standing::Places(places))) => {
            places.starts_with(&claimed)
        }
        (Some(Standing::Team(claimed)), Some(Standing::Team(team))) => {
            claimed.to_set() == team.to_set()
        }
        _ => false,
    }
}

/// A part of a position that is not as claimed.
#[derive(Clone, Copy)]
pub(crate) enum Difference {
    Pieces(Colour),
    Field(&'static str),
}

pub(crate) fn differences(claimed: &Setup, game: &Game) -> impl Iterator<Item = Difference> {
    let actual = game.lettered_setup();
    let sorted = |places: &[Place]| {
        // Pieces that are not listed are in the yard.
        let mut codes = [Place::YARD.code(); 4];
        codes.iter_mut().zip(places).for_each(|(code, place)| *code = place.code());
        codes.sort_unstable();
        codes
    };
    let pieces = claimed.colours().iter().filter(move |colour| {
        sorted(&claimed.pieces[colour.index()]) != sorted(game.pieces(*colour))
    });
    fn differs<T: PartialEq>(claimed: Option<T>, actual: Option<T>) -> bool {
        claimed.is_some() && claimed != actual
    }
    let fields = [
        ("turn", differs(claimed.turn, actual.turn)),
        ("sixes", differs(claimed.sixes, Some(game.sixes()))),
        ("last", differs(claimed.last, game.last_moved().map(|piece| game.place_of(piece)))),
        ("tries", differs(claimed.tries, Some(game.tries()))),
        ("captured", differs(claimed.captured, actual.captured)),
        ("timeouts", differs(claimed.timeouts, actual.timeouts)),
        ("done", differs(claimed.done, actual.done)),
        ("out", differs(claimed.out, actual.out)),
    ];
    pieces
        .map(Difference::Pieces)
        .chain(fields.into_iter().filter(|field| field.1).map(|field| Difference::Field(field.0)))
}
