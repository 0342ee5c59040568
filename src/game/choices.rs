//! What a player may do with a roll: as a list of whole plays, or one move at a time.

use std::collections::HashSet;

use super::{Colour, Game, Hand, Move, MoveList, Play, Roll, Walk};

impl Game {
    /// Every way in which the player to roll may play a roll. Where a roll can bring several
    /// moves, there is one play for each position that can result: the one with the fewest moves.
    ///
    /// It is empty once the game is over, and for a roll that the hand has no room for.
    pub(crate) fn legal_plays(&self, roll: Roll) -> Vec<Play> {
        let Some(player) = self.turn() else { return Vec::new() };
        let options = self.table.options();
        if options.allows_several_moves() {
            return self.plays_of_several_moves(player, roll);
        }
        let one_move = |found| Play::one_move(roll, found);
        let plays: Vec<Play> = if self.is_third_six(roll) {
            Vec::new()
        } else if options.allows_partner_moves() {
            Walk::begin(self, player, roll)
                .iter()
                .flat_map(Walk::next_moves)
                .map(one_move)
                .collect()
        } else {
            self.legal_moves(player, roll).into_iter().map(one_move).collect()
        };
        if plays.is_empty() { vec![Play::Pass(roll)] } else { plays }
    }

    /// Tries all plays of one move, then all of two, and so on.
    fn plays_of_several_moves(&self, player: Colour, roll: Roll) -> Vec<Play> {
        let Some(start) = Walk::begin(self, player, roll) else { return Vec::new() };
        let mut plays = Vec::new();
        let mut seen_walks = HashSet::new();
        let mut seen_results = HashSet::new();
        let mut walks = vec![(start.clone(), Vec::new())];
        while !walks.is_empty() {
            for (walk, made) in std::mem::take(&mut walks) {
                let next_moves = walk.next_moves();
                if next_moves.is_empty() && walk.check_end(&start).is_ok() {
                    let play = Play::of_moves(roll, &made);
                    if seen_results.insert(self.after(player, play).without_letters()) {
                        plays.push(play);
                    }
                }
                for found in next_moves {
                    let next = walk.after(&found);
                    if seen_walks.insert(next.key()) {
                        walks.push((next, [&made[..], &[found]].concat()));
                    }
                }
            }
        }
        plays
    }
}

impl Play {
    /// A pass if there are no moves. The caller has no more than a roll can bring.
    pub fn of_moves(roll: Roll, moves: &[Move]) -> Self {
        MoveList::of(moves).map_or(Self::Pass(roll), |moves| Self::Move(roll, moves))
    }
}

/// One roll, played a move at a time, as a user interface needs it. The game is not changed: when
/// `play` gives a play, carry that out.
#[derive(Clone, Debug)]
pub(crate) struct MoveByMove {
    start: Walk,
    /// Each move that has been made, with the roll after it.
    made: Vec<(Move, Walk)>,
}

impl MoveByMove {
    /// `None` if the game is over, the rules roll another number of dice, or the hand is full.
    pub fn begin(game: &Game, roll: Roll) -> Option<Self> {
        let player = game.turn().filter(|_| roll.suits(game.table().options().dice))?;
        Some(Self { start: Walk::begin(game, player, roll)?, made: Vec::new() })
    }

    /// The game with the pieces where the moves so far have left them. Its turn is not settled.
    pub fn board(&self) -> &Game {
        self.now().game()
    }

    pub fn faces_left(&self) -> Hand {
        self.now().faces_left()
    }

    /// The moves that may come next. Each leads on to a legal play. Two may differ only in the
    /// face that they spend.
    pub fn choices(&self) -> Vec<Move> {
        let mut moves = self.now().next_moves();
        moves.retain(|found| {
            let next = self.now().after(found);
            next.can_move() || next.check_end(&self.start).is_ok()
        });
        moves
    }

    /// Makes a move if it is one of the choices, by that piece or another in the same place, and
    /// says whether it was.
    pub fn make(&mut self, chosen: Move) -> bool {
        let earliest = self.board().piece_on(chosen.piece.colour, chosen.from);
        let is_choice = self.board().place_of(chosen.piece) == chosen.from
            && earliest.is_some_and(|piece| self.choices().contains(&Move { piece, ..chosen }));
        if is_choice {
            self.made.push((chosen, self.now().after(&chosen)));
        }
        is_choice
    }

    pub fn take_back(&mut self) -> Option<Move> {
        self.made.pop().map(|(made, _)| made)
    }

    /// The whole play, once there is nothing more to choose.
    pub fn play(&self) -> Option<Play> {
        self.now().check_end(&self.start).ok()?;
        let moves: Vec<Move> = self.made.iter().map(|(made, _)| *made).collect();
        Some(Play::of_moves(self.start.roll(), &moves))
    }

    fn now(&self) -> &Walk {
        self.made.last().map_or(&self.start, |(_, walk)| walk)
    }
}
