//! Rows that are lost or doubled where no sequence numbers tell. The other rows must bear it out:
//! a row that only excuses the fault, as a lost pass would excuse any roll out of turn, is no sign.
//!
//! What is tried here only decides whether a game is left out. None of it is ever written.

use super::board::code_of;
use super::context::Context;
use super::reading::Reading;
use crate::game::{Code, Colour, Game, Place, Play, Roll, Rolls};
use crate::import::message::{Cause, Message};
use crate::import::order::{Act, LoggedGame, unreached_origins};
use crate::import::values::Kind;
use crate::record::Event;

/// How many turns before a fault a row is missed or doubted, and how many rows are tried in all.
const LOOK_BACK: usize = 400;
const MOST_TRIES: usize = 4_000;
/// How many of the faults that follow the first are looked at.
const LATER_FAULTS: usize = 8;
/// So many turns after the last sign must add up too.
const TURNS_AFTER: usize = 12;
/// A row that is sent again may arrive after so many other turns.
const LATEST_RESEND: usize = 8;

/// A turn that is not legal, with every turn before it made as it is logged.
#[derive(Clone, Copy)]
struct Misfit {
    at: usize,
    code: Code,
    event: Event,
}

struct Search<'a> {
    context: Context<'a>,
    logged: &'a LoggedGame<'a>,
    first: Misfit,
    later: Vec<Misfit>,
    /// The game before each turn up to the first fault's, with that turn's index.
    before: Vec<(usize, Reading<'a>)>,
}

/// Why the first fault, in the turn at an index, may be that of a lost or a doubled row.
pub(super) fn lost_or_doubled(
    context: Context<'_>,
    logged: &LoggedGame<'_>,
    at: usize,
    code: Code,
) -> Option<Message> {
    if logged.is_counted_up_to(at + 1) {
        return None;
    }
    let search = Search::new(context, logged, at, code)?;
    search.doubled_row().or_else(|| search.lost_row()).or_else(|| search.lost_rows())
}

/// Whether a game that its log gives a winner would be won by one more row.
pub(super) fn is_one_roll_short(logged: &LoggedGame<'_>, game: &Game, winner: Colour) -> bool {
    let wins = |play| {
        let mut after = game.clone();
        after.play(winner, play);
        after.standing().is_some()
    };
    let ends_in_counted_row =
        logged.entries().last().is_some_and(|last| !last.is_event() && last.number.is_some());
    !(ends_in_counted_row && logged.is_counted_up_to(logged.turns.len()))
        && game.turn() == Some(winner)
        && plays(game).any(wins)
}

/// All that the player who is due can do with a roll.
fn plays(game: &Game) -> impl Iterator<Item = Play> {
    let rolls = Roll::distinct(game.table().options().dice);
    rolls.flat_map(|roll| game.legal_plays(roll))
}

impl<'a> Search<'a> {
    fn new(
        context: Context<'a>,
        logged: &'a LoggedGame<'a>,
        at: usize,
        code: Code,
    ) -> Option<Self> {
        let mut reading = Reading::new(context, logged, &logged.turns)?;
        let (mut before, mut first, mut later) = (Vec::new(), None, Vec::new());
        for turn in 0..logged.turns.len() {
            if (at.saturating_sub(LOOK_BACK)..=at).contains(&turn) {
                before.push((turn, reading.clone()));
            }
            let Ok(Some(event)) = reading.event(turn) else { continue };
            match reading.board.play(&event).map_err(code_of) {
                _ if turn == at => first = Some(Misfit { at, code, event }),
                Err(code) if turn > at => later.push(Misfit { at: turn, code, event }),
                _ => {}
            }
            if later.len() == LATER_FAULTS {
                break;
            }
        }
        Some(Self { context, logged, first: first?, later, before })
    }

    fn line(&self, turn: usize) -> u32 {
        self.logged.turns[turn].line
    }

    /// A turn that repeats another, and without which the game adds up.
    fn doubled_row(&self) -> Option<Message> {
        let survey = self.context.survey;
        let sign = if survey.has_destinations { &self.first } else { self.later.first()? };
        let said = |at: usize| {
            let turn = &self.logged.turns[at];
            (turn.who, turn.dice, turn.act, self.logged.steps_of(turn))
        };
        self.before.iter().rev().find_map(|(at, reading)| {
            // Only its squares tell a move from any other with that die.
            let has_squares = survey.has_origins && self.logged.moves_in(&self.logged.turns[*at], survey);
            let earliest = at.saturating_sub(if has_squares { LATEST_RESEND } else { 1 });
            let original = (earliest..*at).rfind(|&earlier| said(earlier) == said(*at))?;
            let why = format!(
                "this row repeats line {}, and the game adds up only without it, so it seems to have been sent twice",
                self.line(original)
            );
            self.adds_up(reading.clone(), at + 1, sign).then(|| Message::at(self.line(*at), Cause::Order, why))
        })
    }

    /// One more row with which the game adds up: a move of the faulty turn, or a roll before it.
    fn lost_row(&self) -> Option<Message> {
        let sign = if self.shows_lost_row() { &self.first } else { self.later.first()? };
        let (at, reading) = self.before.last()?;
        let has_more = |play: &Play| play.moves().len() > self.first.event.moves().len();
        let roll = self.first.event.roll().filter(|_| self.may_lack_move(reading));
        let fuller = roll.into_iter().flat_map(|roll| reading.game().legal_plays(roll));
        let fuller = fuller.filter(has_more).map(|play| (reading.clone(), play, at + 1));
        let added = self.before.iter().rev().flat_map(|(at, reading)| {
            let mut reading = reading.clone();
            reading.board.skip_passes_to(sign.event.colour);
            let plays: Vec<_> = plays(reading.game()).collect();
            plays.into_iter().map(move |play| (reading.clone(), play, *at))
        });
        let colour =
            fuller.chain(added).take(MOST_TRIES).find_map(|(mut reading, play, next)| {
                let colour = reading.game().turn()?;
                reading.board.play(&Event::of_play(reading.game(), colour, play)).ok()?;
                self.adds_up(reading, next, sign).then_some(colour)
            })?;
        let why = format!(
            "a row of {colour}'s seems to be lost, as the game does not add up here, and does with one more"
        );
        Some(Message::at(self.line(*at), Cause::Order, why))
    }

    /// Whether the first fault is itself the trace of a row: its piece stands where none has
    /// brought it, or it spends a six that none has held.
    fn shows_lost_row(&self) -> bool {
        let Misfit { code, event, .. } = self.first;
        let holds_sixes = self.context.rules.options().rolls != Rolls::Each;
        // Where any roll may be missing, so may one of any length, which would excuse a miscount.
        let has_passes = self.before.iter().all(|before| !before.1.board.omits_passes);
        match code {
            Code::NoPiece => true,
            Code::WrongDistance | Code::CannotOpen | Code::TooManyMoves => {
                (holds_sixes && event.moves().len() > 1)
                    || (has_passes && event.from().is_none() && event.to().is_some())
            }
            _ => false,
        }
    }

    /// Whether a move of the faulty turn would have had a row of its own.
    fn may_lack_move(&self, reading: &Reading<'_>) -> bool {
        let turn = &self.logged.turns[self.first.at];
        let is_open = turn.act == Act::Moved || (turn.act == Act::Blank && turn.kind != Kind::Move);
        is_open
            && self.context.has_move_apart(turn)
            && reading.game().turn() == Some(self.first.event.colour)
    }

    /// Whether the turns from an index on are legal until well past a sign. Pieces alone fit many
    /// boards, so unless a turn was skipped they must play the game out.
    fn adds_up(&self, mut reading: Reading<'_>, next: usize, sign: &Misfit) -> bool {
        let all = self.logged.turns.len();
        if self.context.survey.has_destinations || self.first.code == Code::WrongTurn {
            reading.first_fault_in(next..all.min(sign.at + 1 + TURNS_AFTER)).is_none()
        } else {
            reading.first_fault_in(next..all).is_none() && reading.game().standing().is_some()
        }
    }

    /// Several rows leave several signs: turns that are skipped, or pieces that turn up elsewhere.
    fn lost_rows(&self) -> Option<Message> {
        let first = &self.first;
        let skips_turn = first.code == Code::WrongTurn;
        let is_second_sign = |later: &&Misfit| {
            (skips_turn || later.event.colour != first.event.colour) && self.is_stranger(later)
        };
        let second = self
            .later
            .iter()
            .find(is_second_sign)
            .filter(|_| skips_turn || self.is_stranger(first))?;
        let why = format!(
            "rows seem to be lost before this one: it does not follow on from those above, nor does the move on line {}",
            self.line(second.at)
        );
        Some(Message::at(self.line(first.at), Cause::Order, why))
    }

    /// Whether a move sets out from a square that no row has brought a piece to.
    fn is_stranger(&self, misfit: &Misfit) -> bool {
        let unreached = |turns| unreached_origins(self.logged.steps_in(0..turns));
        misfit.code == Code::NoPiece
            && misfit.event.from() != Some(Place::YARD)
            && unreached(misfit.at + 1) > unreached(misfit.at)
    }
}
