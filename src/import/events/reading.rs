//! One game's turns as events. It keeps a board, since what a row such as "from 5 to 5" means
//! depends on the position.

use std::ops::Range;

use super::board::{LoggedBoard, code_of};
use super::context::Context;
use super::moves::{MoveReader, Unread};
use super::seating::Seating;
use super::victims::Victims;
use crate::game::{Code, Colour, ColourSet, Finish, Game, Pair, Place, Roll, Table};
use crate::import::fields::{Mark, Step};
use crate::import::order::{Act, LoggedGame, Turn};
use crate::import::values::{Dice, Kind, PieceId, Who};
use crate::record::{
    Action, AfterRoll, Die, Event, PlainEvent, PlainMove, WrittenMove, WrittenRoll,
};
use crate::replay::resolve;

#[derive(Clone)]
pub(in crate::import) struct Reading<'a> {
    pub context: Context<'a>,
    logged: &'a LoggedGame<'a>,
    turns: &'a [Turn],
    /// Whether the rules have one die and no partner's moves, and the log has origins.
    has_plain_turns: bool,
    pub(super) seating: Seating,
    pub board: LoggedBoard,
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
        let mut rolls = turns.iter().filter(|turn| !turn.is_giving_up());
        let first = rolls.find_map(|turn| seating.colour(turn.who)).or(players.iter().next());
        let first = first.filter(|_| players.len() >= 2)?;
        let table = Table::new(rules, counting.seats.0, players);
        let board = LoggedBoard::new(Game::start(table, table.roller_for(first)));
        let options = rules.options();
        let has_plain_turns = survey.has_origins
            && !(survey.has_spoken && survey.has_pieces)
            && Roll::one(1).suits(options.dice)
            && !options.allows_partner_moves();
        let mut reading = Self { context, logged, turns, has_plain_turns, seating, board };
        reading.board.omits_passes = habits.omits_passes(logged, survey, context.zero_is_none());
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

    pub const fn moves(&self) -> MoveReader<'_> {
        MoveReader { context: &self.context, board: &self.board }
    }

    pub fn colour(&self, who: Who) -> Option<Colour> {
        self.seating.colour(who)
    }

    /// Plays the turns up to the first that is not legal, and gives its index.
    pub fn first_fault(&mut self) -> Option<usize> {
        self.first_fault_in(0..self.turns.len())
    }

    /// The same for some of the turns, from the board as it stands.
    pub(super) fn first_fault_in(&mut self, mut turns: Range<usize>) -> Option<usize> {
        turns.find(|&at| match self.event(at) {
            Ok(event) => event.is_some_and(|event| self.board.play(&event).is_err()),
            Err(_) => true,
        })
    }

    /// The event of the turn at an index. `None` if the turn changes nothing.
    pub fn event(&self, at: usize) -> Result<Option<Event>, Unread> {
        self.plain_event(at).map_or_else(|| self.any_event(at), |plain| Ok(Some(plain.into())))
    }

    /// The fast path, for one die with a move from square to square, or with empty cells. All but
    /// the last turn of most games are such.
    #[inline(always)]
    pub(super) fn plain_event(&self, at: usize) -> Option<PlainEvent> {
        let turn = self
            .turns
            .get(at + 1)
            .filter(|next| self.has_plain_turns && !next.is_giving_up())
            .and(self.turns.get(at))?;
        let (table, counting) = (self.game().table(), self.context.counting);
        let colour = self.colour(turn.who).filter(|&it| table.players().contains(it))?;
        let roll =
            turn.dice.roll().filter(|roll| roll.is_single() && !turn.is_auto && !turn.is_spoken)?;
        let moved = match (turn.act, self.logged.steps_of(turn)) {
            (Act::Passed, _) => None,
            (Act::Blank, _) if !self.context.has_move_apart(turn) => None,
            (Act::Moved, &[Step { from: Some(from), to: Some(to), capture, .. }]) if from != to => {
                let from = counting
                    .place(table, colour, from, true)
                    .filter(|&it| it != Place::column(1))?;
                Some(PlainMove { from, to: counting.place(table, colour, to, false)?, capture })
            }
            _ => return None,
        };
        let plain = PlainEvent { colour, die: roll.sum(), moved };
        debug_assert_eq!(self.any_event(at).ok().flatten(), Some(plain.into()));
        Some(plain)
    }

    #[inline(never)]
    fn any_event(&self, at: usize) -> Result<Option<Event>, Unread> {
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
            _ if turn.is_giving_up() => {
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
        let is_last = self.turns.get(at + 1).is_none_or(Turn::is_giving_up);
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
            (Act::Blank, _) if self.context.has_move_apart(turn) => {
                // The log, or the player, may have stopped between the roll and its move.
                let goes_on = self.turns.get(at + 1).is_some_and(|next| !next.is_giving_up());
                pass_if(turn.kind == Kind::Move || (goes_on && !habits.says_passes()))
            }
            // An empty origin with a delimiter after it has not been cut off.
            (Act::Blank, _) => pass_if(survey.has_origins || !self.logged.is_cut_at(turn)),
            (Act::Moved, [step]) if step.to.is_none() => {
                self.without_destination(turn, step, colour, roll)
            }
            (Act::Moved, [step])
                if step.from == step.to
                    || step.from.is_none() && self.moves().is_yard(step, colour) =>
            {
                self.staying(turn, step, colour, roll)
            }
            (Act::Moved, steps) => self.moves().read(turn, steps, colour, roll),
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
        if step.piece == Some(PieceId::Number(0)) && self.context.zero_is_none() {
            return Ok(AfterRoll::Pass);
        } else if !survey.has_destinations || turn.is_spoken {
            return self.moves().read(turn, &[*step], colour, roll);
        }
        // Some logs have no code for the goal.
        if let (Some(roll), Some(_), false) = (roll, step.from, self.logged.is_cut_at(turn))
            && let Ok(after) = self.moves().read(turn, &[*step], colour, Some(roll))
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
        let moved = match self.moves().read(turn, &[*step], colour, roll) {
            Err(_) if step.from == step.to => return Ok(AfterRoll::Pass),
            moved => moved?,
        };
        let Some(roll) = roll.filter(|_| !self.board.is_lost && self.game().turn() == Some(colour))
        else {
            let may_bounce = self.game().table().options().finish == Finish::Bounce
                && !self.moves().is_yard(step, colour);
            return Ok(if may_bounce { AfterRoll::Unknown } else { AfterRoll::Pass });
        };
        let is_move = self.is_legal(colour, Action::of(roll.into(), moved))
            || !(self.moves().is_yard(step, colour) || self.is_legal(colour, Action::Pass(roll)));
        Ok(if is_move { moved } else { AfterRoll::Pass })
    }

    fn is_legal(&self, colour: Colour, action: Action) -> bool {
        resolve(self.game(), &Event::new(colour, action)).is_ok()
    }

    /// A turn's move with its destination left out.
    pub fn short_form(&self, turn: &Turn, step: &Step) -> Option<Event> {
        let (colour, roll) = (self.colour(turn.who)?, turn.dice.roll()?);
        let written = WrittenMove::new(self.moves().named(turn, step, colour).ok()?, None, false);
        roll.suits(self.game().table().options().dice)
            .then(|| Event::new(colour, Action::one_move(roll, written)))
    }
}
