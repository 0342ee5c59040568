//! A roll part of the way through its moves: what is left to spend, and what may be done with it.

use arrayvec::ArrayVec;

use super::step::Effects;
use super::{
    Colour, Dice, Entry, Fault, Game, Hand, Move, Piece, Pieces, Place, Roll, RollEnd, Rolls,
    Route, must,
};
use crate::sorting::SortOn;

/// One roll of the player whose turn it is, after any number of its moves. The turn is not settled.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    game: Game,
    player: Colour,
    roll: Roll,
    left: Left,
    effects: Effects,
}

/// What is left to spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Left {
    /// The whole roll, on one move.
    Roll,
    /// The six has put one piece on the start, and owes a second.
    SecondPiece,
    Faces(Hand),
}

/// One way to spend what is left.
#[derive(Clone, Copy)]
struct Count {
    steps: u8,
    spends: u8,
}

impl Walk {
    /// The roll before its first move. `None` if it would put too many faces into the hand.
    #[inline]
    pub fn begin(game: &Game, player: Colour, roll: Roll) -> Option<Self> {
        let mut left = Left::Roll;
        if game.table().options().spends_faces() {
            let hand = game.hand_after(roll);
            if hand.len() > Hand::LIMIT {
                return None;
            }
            left = Left::Faces(hand);
        }
        Some(Self { game: game.clone(), player, roll, left, effects: Effects::default() })
    }

    /// The game with the pieces where the moves so far have left them.
    #[inline]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn player(&self) -> Colour {
        self.player
    }

    pub const fn roll(&self) -> Roll {
        self.roll
    }

    /// The faces that are not spent.
    pub fn faces_left(&self) -> Hand {
        match self.left {
            Left::Roll | Left::SecondPiece => Hand::of(self.roll),
            Left::Faces(hand) => hand,
        }
    }

    /// Whether a six has put one of two pieces on the start.
    pub fn owes_second_piece(&self) -> bool {
        self.left == Left::SecondPiece
    }

    /// Why no move can follow whatever the board shows, if that is so.
    #[inline]
    pub fn end(&self) -> Option<RollEnd> {
        let game = &self.game;
        let holds_rolls = game.table().options().rolls != Rolls::Each;
        let is_spent = self.left == Left::Faces(Hand::EMPTY);
        if self.effects.finished && (game.is_decided() || !game.takes_turns(self.player)) {
            Some(RollEnd::Finished)
        } else if game.is_third_six(self.roll) && (is_spent || !holds_rolls) {
            Some(RollEnd::ThirdSix)
        } else if is_spent {
            Some(RollEnd::NothingLeft)
        } else if game.must_hold(self.roll) {
            Some(RollEnd::SixIsHeld)
        } else if game.table().options().rolls == Rolls::Pooled && game.earns_roll(self.effects) {
            Some(RollEnd::RollEarned)
        } else {
            None
        }
    }

    /// Offers each route from a place in turn, until one gives an answer: the lowest count first,
    /// and turning in before going round.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn find_route<T>(
        &self,
        colour: Colour,
        from: Place,
        mut answer: impl FnMut(Route) -> Option<T>,
    ) -> Option<T> {
        for Count { steps, spends } in self.counts(colour, from) {
            let route = self.game.table().route_of(colour, from, steps, spends);
            if let Some(found) = route.find_fork(&mut answer) {
                return Some(found);
            }
        }
        None
    }

    /// Every route from a place, in the order of `find_route`.
    pub fn routes(&self, colour: Colour, from: Place) -> Vec<Route> {
        let mut routes = Vec::new();
        self.find_route(colour, from, |route| {
            routes.push(route);
            None::<()>
        });
        routes
    }

    /// As `Game::follow`, but the second of two pieces joins the first whatever stands there.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn follow(&self, piece: Piece, route: Route) -> Result<Move, Fault> {
        if self.left != Left::SecondPiece {
            return self.game.follow(piece, route);
        }
        let start = self.game.table().start(piece.colour);
        let (from, spends) = (Place::YARD, route.spends());
        Ok(Move { piece, from, counted_to: start, to: start, captures: Pieces::NONE, spends })
    }

    /// The roll after one more move, which need not be legal.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn after(&self, made: &Move) -> Self {
        let mut next = self.clone();
        next.left = match self.left {
            Left::Roll if self.is_first_of_two(made) => Left::SecondPiece,
            Left::Roll | Left::SecondPiece => Left::Faces(Hand::EMPTY),
            Left::Faces(hand) => Left::Faces(hand.after_spending(made.spends)),
        };
        next.effects = self.effects.and(next.game.step(made));
        next
    }

    /// The moves that are legal next, taken one at a time: the player's own colour first, and in
    /// each colour the least advanced piece first. Of pieces that share a place, one is listed.
    pub fn next_moves(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        let is_same = |one: &Move, other: &Move| {
            let spends_alike = one.spends == other.spends || self.left == Left::Roll;
            one.piece == other.piece && one.has_outcome_of(other) && spends_alike
        };
        self.find_move(|found| {
            if !moves.iter().any(|known| is_same(known, &found)) {
                moves.push(found);
            }
            None::<()>
        });
        let table = self.game.table();
        moves.sort_on(|it| {
            (it.piece.colour != self.player, table.progress(it.piece.colour, it.from))
        });
        moves
    }

    /// Refuses to end the roll here while there is more that has to be played. `start` is the same
    /// roll before its first move.
    #[inline]
    pub fn check_end(&self, start: &Self) -> Result<(), Fault> {
        if self.left == Left::Faces(Hand::EMPTY) {
            return Ok(());
        }
        if self.can_move() {
            return Err(Fault::MustMove);
        }
        let wastes_a_die =
            self.game.table().options().dice == Dice::Both && self.faces_left().len() == 1;
        if wastes_a_die && start.must_play_both_dice() { Err(Fault::MustBoth) } else { Ok(()) }
    }

    pub fn can_move(&self) -> bool {
        self.find_move(Some).is_some()
    }

    /// A value that is the same for two walks of one roll if they can go on alike.
    pub(super) fn key(&self) -> impl Eq + std::hash::Hash + use<> {
        (self.game.without_letters(), self.left, self.effects)
    }

    fn must_play_both_dice(&self) -> bool {
        let leads_to_both = |made: Move| {
            let next = self.after(&made);
            (next.faces_left().is_empty() || next.can_move()).then_some(())
        };
        (self.game.table().options().must.has(must::BOTH) || self.has_lone_piece())
            && self.find_move(leads_to_both).is_some()
    }

    /// Whether no more than one piece can move, and that is not in the yard.
    fn has_lone_piece(&self) -> bool {
        let mut first = None;
        let shows_another = |Move { piece, from, .. }| {
            let is_lone = piece == *first.get_or_insert(piece)
                && from != Place::YARD
                && self.game.count_on(piece.colour, from) == 1;
            (!is_lone).then_some(())
        };
        self.find_move(shows_another).is_none()
    }

    fn find_move<T>(&self, mut answer: impl FnMut(Move) -> Option<T>) -> Option<T> {
        if self.end().is_some() {
            return None;
        }
        let game = &self.game;
        game.colours_moved_by(self.player).iter().find_map(|colour| {
            let on_their_way = |piece: &Piece| game.place_of(*piece) != Place::GOAL;
            game.distinct_pieces(colour).filter(on_their_way).find_map(|piece| {
                self.find_route(colour, game.place_of(piece), |route| {
                    let found = self.follow(piece, route).ok()?;
                    game.check_obligations(&found, self.roll).ok()?;
                    answer(found)
                })
            })
        })
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn counts(&self, colour: Colour, from: Place) -> ArrayVec<Count, 8> {
        let table = self.game.table();
        let mut counts = ArrayVec::new();
        let mut add =
            |steps: Option<u8>, spends| counts.extend(steps.map(|steps| Count { steps, spends }));
        let onto_start = (from == Place::YARD).then_some(1);
        match self.left {
            Left::Roll => {
                for count in self.roll.counts() {
                    add(table.steps_of(from, self.roll, count), count);
                }
                add(onto_start.filter(|_| self.may_put_two_out(colour)), self.roll.sum());
            }
            Left::SecondPiece => add(onto_start, self.roll.sum()),
            Left::Faces(hand) => {
                for face in hand.distinct_faces() {
                    add(table.steps_of(from, Roll::one(face), face), face);
                }
                if table.options().dice == Dice::Both && hand.len() == 2 {
                    for steps in table.steps_of_sum(from, self.roll) {
                        add(steps, self.roll.sum());
                    }
                }
            }
        }
        counts
    }

    fn may_put_two_out(&self, colour: Colour) -> bool {
        self.game.table().options().entry == Entry::CountOrTwo
            && self.roll.is_six()
            && self.game.count_on(colour, Place::YARD) >= 2
    }

    fn is_first_of_two(&self, made: &Move) -> bool {
        let colour = made.piece.colour;
        self.may_put_two_out(colour)
            && made.from == Place::YARD
            && made.counted_to == self.game.table().start(colour)
    }
}
