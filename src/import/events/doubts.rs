//! Whether a game's first fault may be the log's own. If so, the game is left out with that cause.
//!
//! A miscount in one row is wrong on any board and in any order, so only a correction excuses it.

use std::ops::RangeInclusive;

use super::board::code_of;
use super::column_order;
use super::context::Context;
use super::lost_rows::lost_or_doubled;
use super::reading::Reading;
use crate::game::{Code, Roll, Rolls, Table};
use crate::import::fields::Mark;
use crate::import::layout::{Field, Games, Layout, NamedColumn, Order, Passes};
use crate::import::message::{Cause, Change, Message};
use crate::import::order::{Doubt, LoggedGame, Reach, Turn, Unsure, unreached_origins};
use crate::import::values::{PlaceCode, Who};
use crate::record::{Event, Named, WrittenMove};
use crate::text::quoted;

/// How far before a fault the first roll of another game is looked for.
const LOOK_BACK: usize = 60;
/// So many legal moves from the start show a new game, where the one before is unfinished.
const MOVES_OF_NEW_GAME: usize = 10;
/// In a log that begins in mid-game, a fault comes within each player's first few moves.
const FIRST_MOVES: usize = 3;
/// Fewer skipped turns than this may each be a fault of play.
const SKIPS_OF_A_HABIT: usize = 3;

/// A game's first fault.
pub(super) struct Suspect<'a> {
    pub context: Context<'a>,
    pub logged: &'a LoggedGame<'a>,
    /// The index of its turn.
    pub at: usize,
    pub event: Event,
    pub code: Code,
    pub table: Table,
    pub has_guessed_seats: bool,
    /// The lines that could not be read, and belong to no known game.
    pub lost: &'a [RangeInclusive<u32>],
}

impl Suspect<'_> {
    pub fn doubt(&self) -> Option<Message> {
        let is_miscount = matches!(self.code, Code::WrongDistance | Code::Overshoot)
            && self.event.from().is_some()
            && self.logged.steps_of(self.turn()).iter().all(|step| step.to.is_some())
            && !self.may_spend_held_six();
        let is_one_row = self.first_line() == self.turn().line;
        let is_in_row = |doubt: &&Doubt| match doubt.unsure {
            Unsure::Unordered => true,
            Unsure::Hand => false,
            _ => doubt.turn == self.at,
        };
        let mut doubts = self.logged.doubts.iter().filter(|doubt| self.is_reached_by(doubt));
        if is_miscount {
            let doubt = doubts.find(is_in_row).filter(|_| !is_one_row).map(explain);
            let lost = || self.lost_line(self.first_line()).filter(|_| !is_one_row);
            return self.cut_cell().or(doubt).or_else(lost).or_else(|| self.correction());
        }
        let began = self.logged.entries().iter().map(|entry| entry.line).min().unwrap_or(0);
        (self.cut_cell())
            .or_else(|| self.lost_line(began.saturating_sub(1)))
            .or_else(|| doubts.next_back().map(explain))
            .or_else(|| self.correction())
            .or_else(|| self.newest_first())
            .or_else(|| self.late_start())
            .or_else(|| self.second_game())
            .or_else(|| self.unnumbered_pieces())
            .or_else(|| self.auto_moves())
            .or_else(|| self.guessed_seats())
            .or_else(|| self.lost_rows())
            .or_else(|| column_order::doubt(self.context, self.logged, self.at, self.code))
            .or_else(|| self.passes_stop())
    }

    /// Where sixes are held, a move of six is no miscount by itself, whatever its row's die.
    fn may_spend_held_six(&self) -> bool {
        let fits = |written: &WrittenMove| {
            let Named::On(from) = written.piece else { return true };
            let rolls = self.event.roll().into_iter().chain([Roll::one(6)]);
            let mut routes =
                rolls.flat_map(|roll| self.table.routes(self.event.colour, from, roll));
            routes.any(|route| route.end() == written.to)
        };
        self.table.options().rolls != Rolls::Each && self.event.moves().iter().all(fits)
    }

    fn turn(&self) -> &Turn {
        &self.logged.turns[self.at]
    }

    fn first_line(&self) -> u32 {
        self.logged.room.entries[self.turn().entries.start].line
    }

    fn here(&self, cause: Cause, why: &str) -> Message {
        Message::at(self.turn().line, cause, why)
    }

    fn is_reached_by(&self, doubt: &Doubt) -> bool {
        doubt.turn <= self.at && (doubt.reach == Reach::Rest || self.at <= doubt.turn + 1)
    }

    /// A lost row would make an honest game look illegal from there on.
    fn lost_line(&self, first: u32) -> Option<Message> {
        let lines = self.logged.entries().iter().map(|entry| entry.line);
        let last = if self.logged.part.is_reordered {
            lines.max()?.saturating_add(1)
        } else {
            self.turn().line
        };
        let lost = self.lost[..self.lost.partition_point(|lost| *lost.start() <= last)].last()?;
        let why = format!(
            "this row cannot be judged, as the row lost on line {} may be this game's",
            lost.start()
        );
        (*lost.end() >= first).then(|| self.here(Cause::Order, &why))
    }

    /// With no line end after it, a last number may be the first digits of the right one.
    fn cut_cell(&self) -> Option<Message> {
        let is_unended = self.logged.room.entries[self.turn().entries.end - 1].is(Mark::Unended);
        let step = self.logged.steps_of(self.turn()).last().filter(|_| is_unended)?;
        let Some(PlaceCode::Number(digits @ 1..100)) = step.to else { return None };
        let mut reading = Reading::new(self.context, self.logged, &self.logged.turns[..self.at])
            .or_else(|| Reading::new(self.context, self.logged, &self.logged.turns))?;
        reading.first_fault();
        let (table, colour) = (self.table, self.event.colour);
        let routes = table.routes(
            colour,
            self.event.from().or(reading.game().origin_of(&self.event))?,
            self.event.roll()?,
        );
        let longer = (10 * digits..10 * digits + 10).chain(100 * digits..100 * digits + 100);
        let mut places = longer.filter_map(|it| {
            self.context.counting.place(&table, colour, PlaceCode::Number(it), false)
        });
        let why = "the log ends in the middle of this row, so it seems to be cut off";
        places
            .any(|to| routes.iter().any(|route| route.end() == Some(to)))
            .then(|| self.here(Cause::BadRow, why))
    }

    /// In a chat, a slip is put right by the next line, as in "sorry, 5 to 7".
    fn correction(&self) -> Option<Message> {
        let later = self.logged.room.entries[self.turn().entries.end..].iter();
        let line = later.take_while(|it| !it.is_event()).find(|it| it.is(Mark::MayCorrect))?.line;
        let why = "this line is not understood, and may correct the move before it, which does not add up";
        Some(Message::at(line, Cause::UnreadLine, why))
    }

    /// Whether the scorer has written no pass from here on, and turn after turn is skipped.
    fn passes_stop(&self) -> Option<Message> {
        let (turns, survey) = (&self.logged.turns, self.context.survey);
        let is_pass = |turn: &Turn| turn.dice.is_given() && !self.logged.moves_in(turn, survey);
        if self.code != Code::WrongTurn || turns[self.at..].iter().any(is_pass) {
            return None;
        }
        let mut reading = Reading::new(self.context, self.logged, turns)?;
        let mut with_gaps = reading.clone();
        with_gaps.board.omits_passes = true;
        let is_skip = |&at: &usize| {
            let Ok(Some(event)) = reading.event(at) else { return false };
            reading.board.play(&event).map_err(code_of) == Err(Code::WrongTurn)
        };
        let is_habit = (0..turns.len()).filter(is_skip).count() >= SKIPS_OF_A_HABIT;
        let why = "from here on no pass is written, and turns are skipped where one could stand";
        let omitted = Layout { passes: Some(Passes::Omitted), ..Layout::default() };
        (is_habit
            && !self.logged.is_counted_up_to(self.at + 1)
            && with_gaps.first_fault().is_none())
        .then(|| self.here(Cause::Order, why).advise_layout("if they are left out", omitted))
    }

    fn newest_first(&self) -> Option<Message> {
        let steps = self.logged.steps_in(0..self.logged.turns.len());
        let (forwards, backwards) =
            (unreached_origins(steps.clone()), unreached_origins(steps.rev()));
        let why = "its moves follow on from each other only if they are read from the last row up";
        let order = Layout { order: Some(Order::NewestFirst), ..Layout::default() };
        let is_backwards = 2 * backwards < forwards && !self.logged.part.is_reordered;
        is_backwards.then(|| self.here(Cause::Order, why).advise_layout("to read them so", order))
    }

    /// Whether pieces stand on the board that no row has brought there.
    fn late_start(&self) -> Option<Message> {
        let first = self.logged.entries().first()?;
        if first.number.is_some_and(|number| number.get() <= 2) && first.is(Mark::Sequenced) {
            return None;
        }
        let own_moves = self.logged.turns[..self.at].iter().filter(|it| {
            it.who == self.turn().who && self.logged.moves_in(it, self.context.survey)
        });
        let earlier_moves = own_moves.count();
        let mut reading = Reading::new(self.context, self.logged, &self.logged.turns)
            .filter(|_| earlier_moves < FIRST_MOVES)?;
        // The different pieces that come from nowhere, or the different faces that bring one out.
        let mut strangers = Vec::new();
        for at in 0..self.logged.turns.len().min(self.at + LOOK_BACK) {
            let Ok(Some(event)) = reading.event(at) else { continue };
            let sign = match reading.board.play(&event).map_err(code_of) {
                Err(Code::NoPiece) => (Some(event.colour), None),
                Err(Code::CannotOpen) if event.from().is_none() => (None, event.roll()),
                _ => continue,
            };
            strangers.extend(Some(sign).filter(|sign| !strangers.contains(sign)));
        }
        let is_late = strangers.len() >= 2 || (self.code == Code::NoPiece && earlier_moves == 0);
        let why =
            "it moves pieces that no row has brought out, so the log seems to begin in mid-game";
        let lost_later = || self.lost_rows().filter(|_| earlier_moves > 0);
        let other_cause = || self.second_game().or_else(lost_later);
        is_late.then(|| other_cause().unwrap_or(Message::at(first.line, Cause::Order, why)))
    }

    fn lost_rows(&self) -> Option<Message> {
        lost_or_doubled(self.context, self.logged, self.at, self.code)
    }

    fn second_game(&self) -> Option<Message> {
        let first = self
            .logged
            .turns
            .iter()
            .position(|turn| self.logged.moves_in(turn, self.context.survey))
            .map_or(self.at, |at| at + 1);
        let (starts, moves) = match self.code {
            Code::GameOver => (self.at..=self.at, 0),
            _ => (first.max(self.at.saturating_sub(LOOK_BACK))..=self.at, MOVES_OF_NEW_GAME),
        };
        let is_new_game = |&at: &usize| {
            legal_moves_from(self.context, self.logged, at).is_some_and(|(legal, is_whole)| {
                (is_whole && legal >= moves) || legal >= 3 * MOVES_OF_NEW_GAME
            })
        };
        let start = starts.rev().find(is_new_game)?;
        let why = "the rows from about here on are a new game, but nothing says so";
        let message = Message::at(self.logged.turns[start].line, Cause::Order, why);
        Some(match self.logged.id() {
            Some(_) => message,
            None => message.advise(
                "if a column tells the games apart",
                Change::NameColumns(vec![Field::Game]),
            ),
        })
    }

    /// "Out" brings out the first piece in the yard, which the sheet may then call by another number.
    fn unnumbered_pieces(&self) -> Option<Message> {
        let own = self.logged.turns[..=self.at]
            .iter()
            .filter(|turn| turn.who == self.turn().who && turn.is_spoken);
        let mut steps = own.flat_map(|turn| self.logged.steps_of(turn));
        let is_mixed = steps.any(|step| step.piece.is_none() && step.to.is_none())
            && self.event.from().is_none();
        let why = "this piece is in the yard, unless it is one that came \"out\" with no number";
        (is_mixed && self.code == Code::CannotOpen).then(|| self.here(Cause::BadRow, why))
    }

    /// A server may also mark the moves that it makes because there is no other.
    fn auto_moves(&self) -> Option<Message> {
        let own_autos = self.logged.turns[..self.at].iter().filter(|it| it.is_auto).count();
        let why = "a player goes on after more auto-moves than the rules allow timeouts";
        let mut reading = Reading::new(self.context, self.logged, &self.logged.turns)
            .filter(|_| own_autos > 0)?;
        reading.first_fault();
        let resigns = self.logged.turns[..self.at].iter().filter(|it| it.is_giving_up());
        let columns = vec![NamedColumn { field: Field::Auto, name: String::new() }];
        let is_put_out = reading.game().out().len() > resigns.count()
            && matches!(self.code, Code::WrongTurn | Code::GameOver);
        let has_column = self.logged.entries().iter().any(|entry| entry.is(Mark::Auto));
        (is_put_out && has_column).then(|| {
            self.here(Cause::Rules, why)
                .advise_layout("if they are no timeouts", Layout { columns, ..Layout::default() })
        })
    }

    fn guessed_seats(&self) -> Option<Message> {
        let label = self.logged.labels.iter().find(|label| matches!(label.0, Who::Unseated(_)))?;
        let why = "nothing gives its players' colours, and it does not add up with them seated in order of play";
        let advice = Change::SeatPlayer(label.1.to_owned());
        self.has_guessed_seats
            .then(|| self.here(Cause::Players, why).advise("to seat each", advice))
    }
}

/// How many moves are legal if a new game begins at a turn, and whether that is all of them.
pub(super) fn legal_moves_from(
    context: Context<'_>,
    logged: &LoggedGame<'_>,
    at: usize,
) -> Option<(usize, bool)> {
    // Far enough to tell, and near enough that a later game's players do not count.
    let turns = &logged.turns[at..logged.turns.len().min(at + 2 * LOOK_BACK)];
    let fault = Reading::new(context, logged, turns)?.first_fault();
    let legal = &turns[..fault.unwrap_or(turns.len())];
    Some((
        legal.iter().filter(|turn| logged.moves_in(turn, context.survey)).count(),
        fault.is_none(),
    ))
}

pub(super) fn explain(doubt: &Doubt) -> Message {
    let at = |cause, why: &str| Message::at(doubt.line, cause, why);
    match &doubt.unsure {
        Unsure::Hole(number) => at(
            Cause::Order,
            &format!("the numbers skip to {number}, so rows are lost before this one"),
        ),
        Unsure::Clash(number) => {
            at(Cause::Order, &format!("two different rows have the number {number}"))
        }
        Unsure::LateStart(number) => at(
            Cause::Order,
            &format!("its numbers begin at {number}, so the log seems to begin in mid-game"),
        ),
        Unsure::Repeat => {
            at(Cause::Order, "this row repeats the one before it, and may have been sent twice")
        }
        Unsure::Unordered => {
            at(Cause::Order, "its numbers and times leave the order of its rows in doubt")
                .advise("to say what gives the order", Change::Choose(vec!["order"]))
        }
        Unsure::Returned => {
            let games = Layout { games: Some(Games::Mixed), ..Layout::default() };
            at(
                Cause::Order,
                "its earlier rows stand far above, and were written as a game of their own",
            )
            .advise_layout("to hold the whole log in memory", games)
        }
        Unsure::UnknownType(name) => {
            let why = format!(
                "the type {} is unknown, and the rows after it do not add up",
                quoted(name)
            );
            at(Cause::UnknownType, &why).advise("to say what it is", Change::MapType(name.clone()))
        }
        Unsure::UnreadLine => at(
            Cause::UnreadLine,
            "this line is not understood, and the lines after it do not add up",
        ),
        Unsure::Hand => at(
            Cause::Order,
            "each die has a row, and these rows leave open how the sixes were held and spent",
        ),
        Unsure::EmptyRow => at(Cause::BadRow, "this row names a player, and has no roll"),
        Unsure::ShortRow => at(Cause::BadRow, "this row lacks its last cells"),
    }
}
