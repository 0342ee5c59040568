//! The one move that a fault lies in, with the board on which it was tried.

use crate::game::{Colour, Dice, Game, Place, Route, Walk};
use crate::record::{Event, Named, WrittenMove};
use crate::replay::{faulty_move, owned};
use crate::text::listed;

pub(super) struct Attempt {
    /// The board after the event's earlier moves.
    pub game: Game,
    /// `None` if nothing was rolled.
    pub walk: Option<Walk>,
    pub player: Colour,
    /// The colour of the piece.
    pub who: Colour,
    /// `None` if the fault is that no move, or no further move, is written.
    pub written: Option<WrittenMove>,
    /// How many moves of the event come before it.
    pub index: usize,
    /// Its number from 1, where the rules allow several moves on a roll and it is one of them.
    pub number: Option<usize>,
}

impl Attempt {
    /// The move at which `resolve` stops.
    pub fn of(game: &Game, event: &Event) -> Self {
        match faulty_move(game, event) {
            Some(faulty) => Self::at(event, faulty.index, faulty.before),
            None => match event.roll().and_then(|roll| Walk::begin(game, event.colour, roll)) {
                Some(walk) => Self { number: None, ..Self::at(event, 0, walk) },
                None => {
                    let (game, who) = (game.clone(), event.colour);
                    Self {
                        game,
                        walk: None,
                        player: who,
                        who,
                        written: None,
                        index: 0,
                        number: None,
                    }
                }
            },
        }
    }

    /// The move after the `index` that led to `walk`.
    pub fn at(event: &Event, index: usize, walk: Walk) -> Self {
        let (game, player) = (walk.game().clone(), event.colour);
        let named = event.moves().get(index).map(|&written| owned(&game, player, written));
        let is_numbered = named.is_some() && game.table().options().allows_several_moves();
        Self {
            game,
            walk: Some(walk),
            player,
            who: named.map_or(player, |(owner, _)| owner),
            written: named.map(|(_, written)| written),
            index,
            number: is_numbered.then_some(index + 1),
        }
    }

    pub fn from(&self) -> Option<Place> {
        match self.written?.piece {
            Named::On(place) => Some(place),
            Named::Letter(_) => None,
        }
    }

    pub fn to(&self) -> Option<Place> {
        self.written?.to
    }

    /// What there was to move by: `4`, `6+3`, or `6 or 3` for faces that are held.
    pub fn dice(&self) -> String {
        let Some(walk) = &self.walk else { return String::new() };
        let (options, left) = (self.game.table().options(), walk.faces_left());
        let is_whole_roll = options.dice == Dice::Both && left.len() == 2;
        if !options.spends_faces() || is_whole_roll || left.is_empty() {
            return walk.roll().to_string();
        }
        let mut faces: Vec<_> = left.faces().collect();
        faces.dedup();
        listed(faces, "or")
    }

    /// The routes that the piece could count, on the forks that the rules allow, and their ends.
    pub fn open_routes(&self, from: Place) -> Vec<(Route, Place)> {
        let routes = self.walk.iter().flat_map(|walk| walk.routes(self.who, from));
        routes
            .filter(|&route| self.game.may_take(self.who, route))
            .filter_map(|route| Some((route, route.end()?)))
            .collect()
    }

    pub fn owes_second_piece(&self) -> bool {
        self.walk.as_ref().is_some_and(Walk::owes_second_piece)
    }
}
