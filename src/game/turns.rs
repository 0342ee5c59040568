//! Turns: what a roll leads to, who rolls next, and how a game ends.

use arrayvec::ArrayVec;

use super::{
    Colour, ColourSet, Game, HomeEntry, IdleSix, Move, MoveList, Piece, Pieces, Place, Roll,
    ThreeSixes, Timeouts, again,
};

/// What a player does, checked against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Play {
    Move(Roll, MoveList<Move>),
    /// A roll with no move. A third six is one, and may carry a penalty.
    Pass(Roll),
    Timeout(Option<Roll>),
    Resign,
}

impl Play {
    #[inline(always)]
    pub const fn one_move(roll: Roll, only: Move) -> Self {
        Self::Move(roll, MoveList::one(only))
    }

    /// The moves that it makes, in order. A third six's penalty is not one of them.
    pub fn moves(&self) -> &[Move] {
        if let Self::Move(_, moves) = self { moves } else { &[] }
    }
}

impl Game {
    /// Every way in which the player to roll may play a roll. Empty once the game is over.
    pub(crate) fn legal_plays(&self, roll: Roll) -> ArrayVec<Play, 24> {
        let mut plays = ArrayVec::new();
        let Some(colour) = self.turn() else { return plays };
        if !self.is_third_six(roll) {
            plays.extend(
                self.legal_moves(colour, roll).into_iter().map(|found| Play::one_move(roll, found)),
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
        self.state.sixes + roll.is_six() as u8 > 2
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
            Play::Move(roll, moves) => {
                let Move { piece, from, to, captures, .. } = moves.first();
                if captures.any() {
                    self.capture(colour, captures);
                }
                self.move_piece(roll, piece, from, to, captures.any());
            }
            Play::Pass(roll) => self.pass(colour, roll),
            Play::Timeout(roll) => self.time_out(colour, roll),
            Play::Resign => self.put_out(colour),
        }
    }

    /// Gives a fresh turn to a player, whoever is due.
    pub(crate) fn hand_turn_to(&mut self, colour: Colour) {
        self.begin_turn(Some(colour));
    }

    /// Puts a piece down, once those it captures are gone, and settles who rolls next.
    #[inline(always)]
    pub(crate) fn move_piece(
        &mut self,
        roll: Roll,
        piece: Piece,
        from: Place,
        to: Place,
        has_captured: bool,
    ) {
        let colour = piece.colour;
        let earned_by = self.table.options().again;
        let mut rolls_again = roll.is_six() & earned_by.has(again::SIX);
        let has_blockades = self.table.options().stack.makes_blockades();
        let joins_own_piece = has_blockades && self.piece_on(colour, to).is_some();
        *self.slot(piece) = to;
        if joins_own_piece {
            self.review_blockade(to);
        }
        if self.blockades != 0 && self.blockades & from.bit() != 0 {
            self.review_blockade(from);
        }
        rolls_again |= has_captured & earned_by.has(again::CAPTURE);
        if !to.is_track() && self.table.is_home(to) {
            if self.has_enough_home(colour) {
                return self.finish(colour);
            }
            rolls_again |= earned_by.has(again::GOAL);
        }
        // From here on nothing branches on the roll, as a six cannot be predicted.
        let three_sixes = self.table.options().three_sixes;
        if three_sixes != ThreeSixes::Off {
            // A third six gets here only when it is forced on the board, and starts the count anew.
            let run_goes_on = rolls_again & roll.is_six() & (self.state.sixes < 2);
            self.state.sixes = (self.state.sixes + 1) * u8::from(run_goes_on);
            self.state.last =
                (run_goes_on & (three_sixes == ThreeSixes::Yard)).then_some(piece.index);
        }
        self.state.tries = 0;
        self.state.turn =
            Some(std::hint::select_unpredictable(rolls_again, colour, self.next_playing(colour)));
    }

    #[inline]
    fn capture(&mut self, captor: Colour, captures: Pieces) {
        captures.iter().for_each(|caught| self.send_to_yard(caught));
        if self.table.options().home_entry == HomeEntry::AfterCapture {
            self.state.captured.insert(captor);
        }
    }

    #[inline(always)]
    fn pass(&mut self, colour: Colour, roll: Roll) {
        if self.is_third_six(roll) {
            self.pay_penalty(roll);
            return self.end_turn(colour);
        }
        let options = self.table.options();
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
            self.send_to_yard(piece);
        }
    }

    fn put_out(&mut self, colour: Colour) {
        for piece in self.pieces_of(colour) {
            if !self.table.is_home(self.place_of(piece)) {
                self.send_to_yard(piece);
            }
        }
        self.leave_play(colour);
    }

    #[cold]
    fn finish(&mut self, colour: Colour) {
        self.state.done.push(colour);
        self.leave_play(colour);
    }

    fn leave_play(&mut self, colour: Colour) {
        self.state.playing = self.state.playing.without(ColourSet::from_iter([colour]));
        self.find_successors();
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
    #[inline(always)]
    fn has_nothing_in_play(&self, colour: Colour) -> bool {
        !self.has_piece_out(colour) || (!self.table.board().has_goal() && self.is_packed(colour))
    }

    /// Whether every piece on the board is packed against the end of its column.
    #[inline(never)]
    fn is_packed(&self, colour: Colour) -> bool {
        let room_to_move =
            self.table.board().column_len().saturating_sub(self.count_home(colour) as u8);
        self.pieces(colour).iter().all(|place| {
            !place.is_square() || place.column_square().is_some_and(|square| square > room_to_move)
        })
    }

    fn end_turn(&mut self, colour: Colour) {
        self.begin_turn(Some(self.next_playing(colour)));
    }

    fn begin_turn(&mut self, turn: Option<Colour>) {
        let state = &mut self.state;
        (state.turn, state.sixes, state.last, state.tries) = (turn, 0, None, 0);
    }

    #[inline(always)]
    pub(crate) const fn next_playing(&self, colour: Colour) -> Colour {
        self.successors[colour.index()]
    }

    /// Brings `successors` up to date with who is playing.
    pub(super) fn find_successors(&mut self) {
        let order = self.table.seats().order();
        for (seat, colour) in order.into_iter().enumerate() {
            let mut round = (1..4).map(|further| order[(seat + further) % 4]);
            self.successors[colour.index()] =
                round.find(|&next| self.is_playing(next)).unwrap_or(colour);
        }
    }

    fn send_to_yard(&mut self, piece: Piece) {
        let left = std::mem::replace(self.slot(piece), Place::YARD);
        if self.blockades & left.bit() != 0 {
            self.review_blockade(left);
        }
    }

    #[inline(always)]
    fn slot(&mut self, piece: Piece) -> &mut Place {
        &mut self.state.pieces[piece.colour.index()][usize::from(piece.index % 4)]
    }
}
