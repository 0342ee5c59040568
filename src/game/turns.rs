//! Turns: what a roll leads to, who rolls next, and how a game ends.

use arrayvec::ArrayVec;

use super::{
    Colour, ColourSet, Game, HomeEntry, IdleSix, Move, Piece, Place, Roll, ThreeSixes, Timeouts,
    again,
};

/// What a player does, checked against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Play {
    Move(Roll, Move),
    /// A roll with no move. A third six is one, and may carry a penalty.
    Pass(Roll),
    Timeout(Option<Roll>),
    Resign,
}

impl Game {
    /// Every way in which the player to roll may play a roll. Empty once the game is over.
    pub(crate) fn legal_plays(&self, roll: Roll) -> ArrayVec<Play, 24> {
        let mut plays = ArrayVec::new();
        let Some(colour) = self.turn() else { return plays };
        if !self.is_third_six(roll) {
            plays.extend(
                self.legal_moves(colour, roll).into_iter().map(|found| Play::Move(roll, found)),
            );
        }
        if plays.is_empty() {
            plays.push(Play::Pass(roll));
        }
        plays
    }

    /// Sixes are counted only where `three-sixes` is on.
    #[inline]
    pub(crate) const fn is_third_six(&self, roll: Roll) -> bool {
        self.state.sixes >= 2 && roll.is_six()
    }

    /// The piece that a third six would now send back to its yard.
    pub(crate) fn piece_at_risk(&self) -> Option<Piece> {
        self.last_moved().filter(|&piece| self.place_of(piece).is_square())
    }

    /// The piece that moved last with this turn's sixes, where a third six has a penalty.
    pub(crate) fn last_moved(&self) -> Option<Piece> {
        Some(Piece { colour: self.turn()?, index: self.state.last? })
    }

    /// The piece that this roll sends back to its yard.
    pub(crate) fn penalty(&self, roll: Roll) -> Option<Piece> {
        self.piece_at_risk().filter(|_| self.is_third_six(roll))
    }

    /// Carries out a play without asking whether it is legal.
    #[inline(always)]
    pub(crate) fn play(&mut self, colour: Colour, play: Play) {
        match play {
            Play::Move(roll, played) => self.make_move(roll, played),
            Play::Pass(roll) => self.pass(colour, roll),
            Play::Timeout(roll) => self.time_out(colour, roll),
            Play::Resign => self.put_out(colour),
        }
    }

    /// Gives a fresh turn to a player, whoever is due.
    pub(crate) fn hand_turn_to(&mut self, colour: Colour) {
        self.begin_turn(Some(colour));
    }

    #[inline(always)]
    fn make_move(&mut self, roll: Roll, played: Move) {
        let Move { piece, to, captures, .. } = played;
        let colour = piece.colour;
        let earned_by = self.table.options().again;
        let mut rolls_again = roll.is_six() & earned_by.has(again::SIX);
        self.put(piece, to);
        if captures.any() {
            self.capture(played);
            rolls_again |= earned_by.has(again::CAPTURE);
        }
        if !to.is_track() && self.table.is_home(to) {
            if self.has_enough_home(colour) {
                return self.finish(colour);
            }
            rolls_again |= earned_by.has(again::GOAL);
        }
        // Chosen without branching, because whether a roll is a six cannot be predicted.
        let three_sixes = self.table.options().three_sixes;
        let run_goes_on = rolls_again & roll.is_six() & (three_sixes != ThreeSixes::Off);
        // Only a third six that is forced on the board against the rules starts the count anew.
        self.state.sixes = (self.state.sixes + 1) % 3 * u8::from(run_goes_on);
        self.state.last = (run_goes_on & (three_sixes == ThreeSixes::Yard)).then_some(piece.index);
        self.state.tries = 0;
        self.state.turn =
            Some(std::hint::select_unpredictable(rolls_again, colour, self.next_playing(colour)));
    }

    fn capture(&mut self, played: Move) {
        played.captures.iter().for_each(|caught| self.put(caught, Place::YARD));
        if self.table.options().home_entry == HomeEntry::AfterCapture {
            self.state.captured.insert(played.piece.colour);
        }
    }

    fn pass(&mut self, colour: Colour, roll: Roll) {
        if self.is_third_six(roll) {
            self.pay_penalty(roll);
            return self.end_turn(colour);
        }
        let options = *self.table.options();
        if roll.is_six() && options.three_sixes != ThreeSixes::Off {
            self.state.sixes += 1;
        } else {
            (self.state.sixes, self.state.last) = (0, None);
        }
        if roll.is_six() && options.again.has(again::SIX) && options.idle_six == IdleSix::Again {
            return;
        }
        if self.state.tries + 1 < options.tries && self.has_nothing_in_play(colour) {
            self.state.tries += 1;
        } else {
            self.end_turn(colour);
        }
    }

    fn time_out(&mut self, colour: Colour, roll: Option<Roll>) {
        if let Some(roll) = roll {
            self.pay_penalty(roll);
        }
        if let Timeouts::OutAt(limit) = self.table.options().timeouts {
            self.state.timeouts[colour.index()] += 1;
            if self.state.timeouts[colour.index()] == limit {
                return self.put_out(colour);
            }
        }
        self.end_turn(colour);
    }

    fn pay_penalty(&mut self, roll: Roll) {
        if let Some(piece) = self.penalty(roll) {
            self.put(piece, Place::YARD);
        }
    }

    fn put_out(&mut self, colour: Colour) {
        for piece in self.pieces_of(colour) {
            if !self.table.is_home(self.place_of(piece)) {
                self.put(piece, Place::YARD);
            }
        }
        self.leave_play(colour);
    }

    fn finish(&mut self, colour: Colour) {
        self.state.done.push(colour);
        self.leave_play(colour);
    }

    fn leave_play(&mut self, colour: Colour) {
        self.state.playing = self.state.playing.without(ColourSet::from_iter([colour]));
        if let Some(lone) = self.lone_player() {
            self.finish(lone);
        } else if self.has_ended() {
            self.begin_turn(None);
        } else if self.turn() == Some(colour) {
            self.end_turn(colour);
        }
    }

    /// The last player left in a game that is still open, who thereby takes the next place.
    pub(super) fn lone_player(&self) -> Option<Colour> {
        let playing = self.state.playing;
        playing.iter().next().filter(|_| playing.len() == 1 && !self.has_ended())
    }

    /// Whether those who are done and out have settled the game.
    pub(super) fn has_ended(&self) -> bool {
        let options = self.table.options();
        if options.teams {
            self.winning_team().is_some()
        } else if options.play_on {
            self.state.playing.is_empty()
        } else {
            !self.state.done.is_empty()
        }
    }

    pub(super) fn has_enough_home(&self, colour: Colour) -> bool {
        let options = self.table.options();
        self.count_home(colour) >= usize::from(options.win.unwrap_or(options.pieces))
    }

    /// Whether every piece is in the yard, or home where it can never move again.
    fn has_nothing_in_play(&self, colour: Colour) -> bool {
        let room_to_move =
            self.table.board().column_len().saturating_sub(self.count_home(colour) as u8);
        let is_packed = |square: u8| !self.table.board().has_goal() && square > room_to_move;
        self.pieces(colour)
            .iter()
            .all(|place| !place.is_square() || place.column_square().is_some_and(is_packed))
    }

    fn end_turn(&mut self, colour: Colour) {
        self.begin_turn(Some(self.next_playing(colour)));
    }

    fn begin_turn(&mut self, turn: Option<Colour>) {
        let state = &mut self.state;
        (state.turn, state.sixes, state.last, state.tries) = (turn, 0, None, 0);
    }

    /// There always is one: a game with fewer than two playing has ended.
    #[inline]
    pub(crate) fn next_playing(&self, colour: Colour) -> Colour {
        let mut next = self.table.next_player(colour);
        while !self.is_playing(next) && next != colour {
            next = self.table.next_player(next);
        }
        next
    }

    #[inline]
    fn put(&mut self, piece: Piece, place: Place) {
        self.state.pieces[piece.colour.index()][usize::from(piece.index & 3)] = place;
    }
}
