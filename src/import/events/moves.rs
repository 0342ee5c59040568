//! A row's piece and places as a written move, on the board as it stands.

use super::board::LoggedBoard;
use super::context::Context;
use crate::game::{Colour, Game, HomeEntry, MoveList, Place, Roll};
use crate::import::fields::Step;
use crate::import::order::Turn;
use crate::import::values::{PieceId, PlaceCode};
use crate::record::{AfterRoll, Choice, Named, Owner, WrittenMove};

/// A value that the layout or the rules have no meaning for.
#[derive(Clone, Copy, Debug)]
pub(in crate::import) enum Unread {
    Seat,
    Dice(Roll),
    Piece(u8),
    NoPiece,
    Place(PlaceCode),
    /// The number of both `h1` and the track square past the entrance.
    Twofold(PlaceCode),
    TooManyMoves,
}

pub(in crate::import) struct MoveReader<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) board: &'a LoggedBoard,
}

impl MoveReader<'_> {
    const fn game(&self) -> &Game {
        self.board.game()
    }

    /// Whether a step ends in the yard.
    pub(super) fn is_yard(&self, step: &Step, colour: Colour) -> bool {
        let is_origin = step.from == step.to;
        let place =
            |code| self.context.counting.place(self.game().table(), colour, code, is_origin);
        step.to.and_then(place) == Some(Place::YARD)
    }

    /// The moves of a turn, with its roll if that is known.
    pub(super) fn read(
        &self,
        turn: &Turn,
        steps: &[Step],
        colour: Colour,
        roll: Option<Roll>,
    ) -> Result<AfterRoll, Unread> {
        // Of several moves, none has the whole roll.
        let roll = roll.filter(|_| steps.len() == 1);
        let mut moves = steps.iter().map(|step| self.written_move(turn, step, colour, roll));
        let Some(first) = moves.next() else { return Ok(AfterRoll::Unknown) };
        let mut list = MoveList::one(first?);
        for written in moves {
            list.push(written?).then_some(()).ok_or(Unread::TooManyMoves)?;
        }
        Ok(AfterRoll::Moves(list))
    }

    /// How a step names its piece: by where it stood if the log tells that, and else by its id.
    pub fn named(&self, turn: &Turn, step: &Step, colour: Colour) -> Result<Named, Unread> {
        let (counting, table) = (self.context.counting, self.game().table());
        let by_letter = |id| match (counting.letter(table, colour, id), id) {
            (Some(letter), _) => Ok(Named::Letter(self.board.victims.letter(colour, letter))),
            (None, PieceId::Number(number) | PieceId::Letter(number)) => Err(Unread::Piece(number)),
        };
        match (step.from, step.piece) {
            // "Piece 2 out" tells which of the pieces in the yard it is.
            (Some(PlaceCode::Yard), Some(id))
                if turn.is_spoken && !self.context.survey.has_origins =>
            {
                by_letter(id)
            }
            (Some(code), _) => {
                counting.place(table, colour, code, true).map(Named::On).ok_or(Unread::Place(code))
            }
            _ if self.context.survey.has_origins && step.to.is_some() && !turn.is_spoken => {
                Ok(Named::On(Place::YARD))
            }
            (None, Some(id)) => by_letter(id),
            (None, None) => Err(Unread::NoPiece),
        }
    }

    /// Whose piece a step moves: a partner's if its id says so, or if the player has none left.
    pub fn mover(&self, step: &Step, colour: Colour) -> Colour {
        let table = self.game().table();
        let partner = table.partner(colour).filter(|_| table.options().allows_partner_moves());
        let is_done = self.game().done().contains(&colour);
        partner
            .filter(|&partner| step.owner.map_or(is_done, |owner| owner == partner))
            .unwrap_or(colour)
    }

    fn written_move(
        &self,
        turn: &Turn,
        step: &Step,
        roller: Colour,
        roll: Option<Roll>,
    ) -> Result<WrittenMove, Unread> {
        let (colour, table) = (self.mover(step, roller), self.game().table());
        let piece = self.named(turn, step, colour)?;
        let to = match step.to {
            Some(PlaceCode::Home) if step.from == step.to => Some(Place::YARD),
            Some(code) => match self.context.counting.place(table, colour, code, false) {
                None if roll.is_some_and(|roll| self.overshoots(piece, colour, roll, code)) => None,
                place => Some(place.ok_or(Unread::Place(code))?),
            },
            None => None,
        };
        if let Some(code) = step
            .from
            .filter(|_| roll.is_some_and(|roll| self.goes_round_from_h1(piece, colour, roll, to)))
        {
            return Err(Unread::Twofold(code));
        }
        let owner =
            if colour == table.roller_for(roller) { Owner::Unnamed } else { Owner::Named(colour) };
        let choice = self.choice(piece, step, colour);
        Ok(WrittenMove {
            owner,
            choice,
            ..WrittenMove::new(piece, to, step.capture && to.is_some())
        })
    }

    /// Where a later row may name a piece by its id alone, the id has to say which of the pieces on
    /// a place is the one that moves.
    fn choice(&self, piece: Named, step: &Step, colour: Colour) -> Choice {
        let id = step.piece.filter(|_| self.context.survey.has_spoken && !piece.is_letter());
        Choice(id.and_then(|id| self.context.counting.letter(self.game().table(), colour, id)))
    }

    /// Where the column's numbers continue the count, a piece that goes round can stand on a track
    /// square that has the number of `h1`. Only its next move shows that it did.
    fn goes_round_from_h1(
        &self,
        piece: Named,
        colour: Colour,
        roll: Roll,
        to: Option<Place>,
    ) -> bool {
        let (counting, table) = (self.context.counting, self.game().table());
        let last_square = PlaceCode::Number(counting.after_track(table.board()) - 1);
        piece == Named::On(Place::column(1))
            && table.options().home_entry != HomeEntry::Forced
            && counting.column_step(table, colour, last_square) == Some(1)
            && roll.counts().into_iter().any(|count| Some(table.square_at(colour, count)) == to)
    }

    /// Whether a code is where a true count runs off the column. LDN has no such place, but the
    /// move's short form has the same fault.
    fn overshoots(&self, piece: Named, colour: Colour, roll: Roll, code: PlaceCode) -> bool {
        let table = self.game().table();
        let from = self.origin(piece, colour);
        let step = self.context.counting.column_step(table, colour, code);
        let counted = i32::from(table.steps(colour, from)) + i32::from(roll.sum())
            - i32::from(table.board().entrance_step());
        let mut routes = table.routes(colour, from, roll).into_iter();
        step == Some(counted)
            && routes.all(|route| route.end().is_none() || !self.game().may_take(colour, route))
    }

    pub fn origin(&self, piece: Named, colour: Colour) -> Place {
        match piece {
            Named::On(place) => place,
            Named::Letter(letter) => self.game().pieces(colour)[usize::from(letter)],
        }
    }
}
