//! The one move of a refused event that is to be pointed out, with the board that it was tried on.

use crate::game::{Colour, Fault, Game, Place, Roll};
use crate::record::{Event, Named, WrittenMove};
use crate::replay::{faulty_move, owned};

/// A piece's way from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    pub colour: Colour,
    pub from: Place,
    pub to: Place,
}

impl Way {
    /// That of an event's first move, if both its places are written.
    pub fn first_of(event: &Event) -> Option<Self> {
        let colour = event.moves().first()?.named_owner().unwrap_or(event.colour());
        Some(Self { colour, from: event.from()?, to: event.to()? })
    }
}

pub(crate) struct RefusedMove {
    /// With the event's earlier moves made.
    pub game: Game,
    /// How many of those there are.
    pub moves_before: usize,
    pub roll: Option<Roll>,
    /// The colour of the piece.
    pub colour: Colour,
    pub from: Option<Place>,
    pub to: Option<Place>,
    pub obstacle: Option<Place>,
    /// The moves that could have been made in its place.
    pub legal: Vec<Way>,
}

impl RefusedMove {
    /// `game` is that before the event, and `legal` has the events that were legal in it.
    pub fn new(game: &Game, (event, fault): (Event, Fault), legal: &[Event]) -> Self {
        let later = faulty_move(game, &event).filter(|faulty| faulty.index > 0);
        let moves_before = later.as_ref().map_or(0, |faulty| faulty.index);
        let board = later.as_ref().map_or(game, |faulty| faulty.before.game());
        let ways: Vec<_> = match &later {
            None => legal.iter().filter_map(Way::first_of).collect(),
            Some(faulty) => (faulty.before.next_moves().iter())
                .map(|it| Way {
                    colour: it.piece.colour,
                    from: it.from,
                    to: board.destination_of(it),
                })
                .collect(),
        };
        let is_new = |&(index, way): &(usize, &Way)| !ways[..index].contains(way);
        let named = event.moves().get(moves_before).map(|&it| owned(board, event.colour(), it));
        let colour = named.map_or(event.colour(), |(owner, _)| owner);
        let origin = |written: WrittenMove| match written.piece {
            Named::On(place) => Some(place),
            Named::Letter(letter) => board.pieces(colour).get(usize::from(letter)).copied(),
        };
        Self {
            game: board.clone(),
            moves_before,
            roll: event.roll(),
            colour,
            from: named.and_then(|(_, written)| origin(written)),
            to: named.and_then(|(_, written)| written.to),
            obstacle: fault.obstacle(),
            legal: ways.iter().enumerate().filter(is_new).map(|(_, way)| *way).collect(),
        }
    }

    /// What a reader must know of the board, if it is not that before the event.
    pub fn caption(&self) -> Option<String> {
        match self.moves_before {
            0 => None,
            1 => Some("the board is shown after the roll's first move".to_owned()),
            moves => Some(format!("the board is shown after the roll's first {moves} moves")),
        }
    }
}
