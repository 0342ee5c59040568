//! One game's turns as events. It keeps a board, since what a row such as "from 5 to 5" means
//! depends on the position.

use super::board::{LoggedBoard, code_of};
use super::counting::Counting;
use super::habits::Habits;
use super::seating::Seating;
use super::victims::Victims;
use crate::game::{
    Code, Colour, ColourSet, Finish, Game, HomeEntry, MoveList, Pair, Place, Roll, Rules, Table,
};
use crate::import::fields::{Mark, Step};
use crate::import::layout::PieceIds;
use crate::import::order::{Act, LoggedGame, Survey, Turn};
use crate::import::values::{Dice, Kind, PieceId, PlaceCode, Who};
use crate::record::{Action, AfterRoll, Die, Event, Named, Owner, WrittenMove, WrittenRoll};
use crate::replay::resolve;

/// All that is known of a log as a whole.
#[derive(Clone, Copy)]
pub(in crate::import) struct Context<'a> {
    pub rules: Rules,
    pub counting: &'a Counting,
    pub survey: &'a Survey,
    pub habits: &'a Habits,
}

impl Context<'_> {
    /// Whether a turn's cells tell of a piece that went somewhere.
    pub(super) fn is_move(&self, logged: &LoggedGame<'_>, turn: &Turn) -> bool {
        let goes = |step: &Step| step.from != step.to || !self.survey.has_destinations;
        logged.steps_of(turn).iter().any(goes)
    }
}

#[derive(Clone)]
pub(in crate::import) struct Reading<'a> {
    pub context: Context<'a>,
    logged: &'a LoggedGame<'a>,
    turns: &'a [Turn],
    pub(super) seating: Seating,
    pub board: LoggedBoard,
}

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

impl<'a> Reading<'a> {
    /// Reads some of a game's turns as a game from its start. `None` if fewer than two play.
    pub fn new(
        context: Context<'a>,
        logged: &'a LoggedGame<'a>,
        turns: &'a [Turn],
    ) -> Option<Self> {
        let Context { rules, counting, survey, habits } = context;
        let seating = Seating::of(logged, turns, counting, rules);
        let players = if rules.options().has_teams() { ColourSet::ALL } else { seating.players() };
        let mut rolls = turns.iter().filter(|turn| !matches!(turn.act, Act::Resign | Act::Leave));
        let first = rolls.find_map(|turn| seating.colour(turn.who)).or(players.iter().next());
        let first = first.filter(|_| players.len() >= 2)?;
        let table = Table::new(rules, counting.seats.0, players);
        let board = LoggedBoard::new(Game::start(table, table.roller_for(first)));
        let mut reading = Self { context, logged, turns, seating, board };
        reading.board.omits_passes = habits.omits_passes(logged, survey, reading.zero_is_none());
        if !survey.has_origins && rules.options().pair == Pair::CaptureOne {
            reading.board.victims = Victims::likeliest(|victims| {
                let mut trial = reading.clone();
                trial.board.victims = victims;
                let fault = trial.first_fault();
                (trial.board.victims, fault)
            });
        }
        Some(reading)
    }

    pub const fn game(&self) -> &Game {
        self.board.game()
    }

    pub fn colour(&self, who: Who) -> Option<Colour> {
        self.seating.colour(who)
    }

    /// Plays the turns up to the first that is not legal, and gives its index.
    pub fn first_fault(&mut self) -> Option<usize> {
        (0..self.turns.len()).find(|&at| match self.event(at) {
            Ok(event) => event.is_some_and(|event| self.board.play(&event).is_err()),
            Err(_) => true,
        })
    }

    /// The event of the turn at an index. `None` if the turn changes nothing.
    pub fn event(&self, at: usize) -> Result<Option<Event>, Unread> {
        let turn = &self.turns[at];
        let (game, options) = (self.game(), self.game().table().options());
        let Some(colour) = self.colour(turn.who).filter(|&it| game.table().players().contains(it))
        else {
            return if turn.act == Act::Leave { Ok(None) } else { Err(Unread::Seat) };
        };
        let unknown = |is_single: bool| WrittenRoll {
            first: Die::Unknown,
            second: (!is_single).then_some(Die::Unknown),
        };
        let roll = match turn.dice {
            _ if matches!(turn.act, Act::Resign | Act::Leave) => {
                return Ok(self.gives_up(at, colour).then(|| Event::resign(colour)));
            }
            Dice::Absent => {
                return Ok((!self.explains_last(at, colour)).then(|| Event::timeout(colour, None)));
            }
            Dice::Rolled(roll) if !roll.suits(options.dice) => return Err(Unread::Dice(roll)),
            Dice::Rolled(roll) => roll.into(),
            Dice::Unknown => unknown(Roll::one(1).suits(options.dice)),
        };
        let is_stuck = || {
            roll.known().is_some_and(|roll| {
                !self.board.is_lost && self.is_legal(colour, Action::Pass(roll))
            })
        };
        let after = match self.after_roll(at, colour, roll.known())? {
            AfterRoll::Unknown if is_stuck() => AfterRoll::Pass,
            after if self.stops_in_mid_roll(at, Event::new(colour, Action::of(roll, after))) => {
                AfterRoll::Unknown
            }
            after => after,
        };
        let mut event = Event::new(game.table().roller_for(colour), Action::of(roll, after));
        event.is_auto = turn.is_auto && event.action.can_be_auto();
        // A player with nothing to move has not missed the turn, whatever the clock says.
        if after == AfterRoll::Timeout && !self.is_legal(colour, event.action) && is_stuck() {
            event = Event { action: Action::of(roll, AfterRoll::Pass), is_auto: true, ..event };
        }
        Ok(Some(event))
    }

    /// Whether the log, or the player, stops between two moves of one roll that each have a row.
    fn stops_in_mid_roll(&self, at: usize, event: Event) -> bool {
        let is_last =
            self.turns.get(at + 1).is_none_or(|next| matches!(next.act, Act::Resign | Act::Leave));
        let is_listed = || self.logged.room.entries[self.turns[at].entries.end - 1].is(Mark::Part);
        let is_unfinished = |refusal| matches!(code_of(refusal), Code::MustMove | Code::MustBoth);
        is_last
            && !event.moves().is_empty()
            && !is_listed()
            && resolve(self.game(), &event).is_err_and(is_unfinished)
    }

    /// Whether a timeout's row comes after the move that the server made for that player.
    fn explains_last(&self, at: usize, colour: Colour) -> bool {
        let (turn, last) = (&self.turns[at], at.checked_sub(1).map(|last| &self.turns[last]));
        let follows_own = last.is_some_and(|last| last.who == turn.who && last.act != Act::Timeout);
        turn.act == Act::Timeout && follows_own && self.game().turn() != Some(colour)
    }

    /// Nobody resigns twice, and to leave is to resign only in a game that one has not come back to.
    fn gives_up(&self, at: usize, colour: Colour) -> bool {
        let (turn, game) = (&self.turns[at], self.game());
        let comes_back =
            || self.turns[at..].iter().any(|later| later.who == turn.who && later.dice.is_given());
        match turn.act {
            Act::Leave => game.turn().is_some() && game.is_playing(colour) && !comes_back(),
            _ => !game.out().contains(colour),
        }
    }

    fn after_roll(
        &self,
        at: usize,
        colour: Colour,
        roll: Option<Roll>,
    ) -> Result<AfterRoll, Unread> {
        let Context { survey, habits, .. } = self.context;
        let turn = &self.turns[at];
        let pass_if =
            |is_sure: bool| Ok(if is_sure { AfterRoll::Pass } else { AfterRoll::Unknown });
        match (turn.act, self.logged.steps_of(turn)) {
            (Act::Timeout, _) => Ok(AfterRoll::Timeout),
            (Act::Reroll, _) => Ok(AfterRoll::Reroll),
            (Act::Passed, _) => Ok(AfterRoll::Pass),
            (Act::Short, _) => pass_if(habits.writes_passes_short() && at + 1 < self.turns.len()),
            (Act::Blank, _) if !survey.has_pieces && !survey.has_origins && !survey.has_spoken => {
                pass_if(false)
            }
            (Act::Blank, _) if survey.splits_rolls || turn.kind == Kind::Roll => {
                // The log, or the player, may have stopped between the roll and its move.
                let goes_on = self
                    .turns
                    .get(at + 1)
                    .is_some_and(|next| !matches!(next.act, Act::Resign | Act::Leave));
                pass_if(turn.kind == Kind::Move || (goes_on && !habits.says_passes()))
            }
            // An empty origin with a delimiter after it has not been cut off.
            (Act::Blank, _) => pass_if(survey.has_origins || !self.logged.is_cut_at(turn)),
            (Act::Moved, [step]) if step.to.is_none() => {
                self.without_destination(turn, step, colour, roll)
            }
            (Act::Moved, [step])
                if step.from == step.to || step.from.is_none() && self.is_yard(step, colour) =>
            {
                self.staying(turn, step, colour, roll)
            }
            (Act::Moved, steps) => self.moves(turn, steps, colour, roll),
            _ => pass_if(false),
        }
    }

    /// In a log that has destinations, a row with none holds no move.
    fn without_destination(
        &self,
        turn: &Turn,
        step: &Step,
        colour: Colour,
        roll: Option<Roll>,
    ) -> Result<AfterRoll, Unread> {
        let Context { survey, habits, .. } = self.context;
        if step.piece == Some(PieceId::Number(0)) && self.zero_is_none() {
            return Ok(AfterRoll::Pass);
        } else if !survey.has_destinations || turn.is_spoken {
            return self.moves(turn, &[*step], colour, roll);
        }
        // Some logs have no code for the goal.
        if let (Some(roll), Some(_), false) = (roll, step.from, self.logged.is_cut_at(turn))
            && let Ok(after) = self.moves(turn, &[*step], colour, Some(roll))
            && let Ok(legal) =
                resolve(self.game(), &Event::new(colour, Action::of(roll.into(), after)))
            && legal.play.moves().iter().any(|made| made.to == Place::GOAL)
        {
            return Ok(after);
        }
        let is_pass = habits.names_idle_pieces() && !self.logged.is_cut_at(turn);
        Ok(if is_pass { AfterRoll::Pass } else { AfterRoll::Unknown })
    }

    /// Some logs fill a pass's cells with the piece that could not move, or with zeros. But a piece
    /// may also bounce back to where it stood.
    fn staying(
        &self,
        turn: &Turn,
        step: &Step,
        colour: Colour,
        roll: Option<Roll>,
    ) -> Result<AfterRoll, Unread> {
        let moved = match self.moves(turn, &[*step], colour, roll) {
            Err(_) if step.from == step.to => return Ok(AfterRoll::Pass),
            moved => moved?,
        };
        let Some(roll) = roll.filter(|_| !self.board.is_lost && self.game().turn() == Some(colour))
        else {
            let may_bounce = self.game().table().options().finish == Finish::Bounce
                && !self.is_yard(step, colour);
            return Ok(if may_bounce { AfterRoll::Unknown } else { AfterRoll::Pass });
        };
        let is_move = self.is_legal(colour, Action::of(roll.into(), moved))
            || !(self.is_yard(step, colour) || self.is_legal(colour, Action::Pass(roll)));
        Ok(if is_move { moved } else { AfterRoll::Pass })
    }

    fn is_yard(&self, step: &Step, colour: Colour) -> bool {
        let is_origin = step.from == step.to;
        let place =
            |code| self.context.counting.place(self.game().table(), colour, code, is_origin);
        step.to.and_then(place) == Some(Place::YARD)
    }

    fn is_legal(&self, colour: Colour, action: Action) -> bool {
        resolve(self.game(), &Event::new(colour, action)).is_ok()
    }

    /// Where pieces count from 1, a 0 is none.
    fn zero_is_none(&self) -> bool {
        let Context { survey, counting, habits, .. } = self.context;
        match survey.has_destinations {
            true => !survey.moves_piece_0,
            false => {
                matches!(counting.piece_ids, PieceIds::From1 | PieceIds::Running1)
                    && habits.may_write_zero()
            }
        }
    }

    fn moves(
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

    /// A turn's move with its destination left out.
    pub fn short_form(&self, turn: &Turn, step: &Step) -> Option<Event> {
        let (colour, roll) = (self.colour(turn.who)?, turn.dice.roll()?);
        let written = WrittenMove::new(self.named(turn, step, colour).ok()?, None, false);
        roll.suits(self.game().table().options().dice)
            .then(|| Event::new(colour, Action::one_move(roll, written)))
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
        Ok(WrittenMove { owner, ..WrittenMove::new(piece, to, step.capture && to.is_some()) })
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
