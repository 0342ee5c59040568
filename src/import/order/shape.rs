//! Which rows belong to the turn before them, by the rules and by the way that the log is written.

use super::game::{Act, LoggedGame, Turn};
use crate::game::{self, Options, Roll};
use crate::import::fields::{Entry, Step};
use crate::import::values::{Dice, Kind, PlaceCode, Who};

/// What one turn can hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct TurnShape {
    has_several_moves: bool,
    /// Whether two dice are rolled, and each may make a move.
    pub plays_both_dice: bool,
    /// Whether a move may have a row apart from its roll's.
    splits_rolls: bool,
}

impl TurnShape {
    pub fn new(options: &Options, splits_rolls: bool) -> Self {
        Self {
            has_several_moves: options.allows_several_moves(),
            plays_both_dice: options.dice == game::Dice::Both,
            splits_rolls,
        }
    }

    /// Whether a row that cannot be trusted may be the one that tells what came of `last`.
    pub fn may_continue(&self, last: &Turn, entry: &Entry) -> bool {
        match last.act {
            Act::Blank => self.splits_rolls,
            Act::Moved => !entry.dice.is_given() && (entry.is_event() || self.has_several_moves),
            _ => false,
        }
    }

    /// Whether an entry tells what came of its player's roll in `last`.
    pub fn completes(&self, game: &LoggedGame<'_>, last: &Turn, entry: &Entry) -> bool {
        // A row may tell which piece was picked, before another tells where it went.
        let is_remark = matches!(last.kind, Kind::Remark | Kind::Unknown);
        let is_pick = is_remark
            && matches!(game.steps_of(last), [Step { piece: picked @ Some(_), to: None, .. }]
                if entry.step.piece.is_none() || entry.step.piece == *picked);
        let is_waiting =
            matches!(last.act, Act::Blank | Act::Short | Act::Unsaid) && last.kind != Kind::Move;
        let has_timed_out = last.act == Act::Timeout && last.dice.is_given();
        let is_open = is_waiting || has_timed_out || (is_pick && entry.kind == Kind::Move);
        let has_own_row = last.kind == Kind::Roll || is_pick || has_timed_out;
        let repeats_roll = has_own_row
            && !matches!(entry.kind, Kind::Roll | Kind::Unstated)
            && (entry.dice == last.dice || self.spends_die(last, entry));
        let is_outcome = match entry.kind {
            Kind::Timeout => {
                !has_timed_out && (self.splits_rolls || entry.step.is_given() || last.is_spoken)
            }
            Kind::Pass | Kind::Move => true,
            _ => entry.step.is_given(),
        };
        is_open && is_outcome && (!entry.dice.is_given() || repeats_roll)
    }

    /// Whether an entry's one die is a part of what was rolled, and no roll of its own.
    fn spends_die(&self, last: &Turn, entry: &Entry) -> bool {
        let (Some(roll), Some(spent)) = (last.dice.roll(), entry.dice.roll()) else { return false };
        let is_in_hand = roll.faces().contains(&spent.faces()[0])
            || (self.has_several_moves && roll.is_single());
        spent.is_single() && is_in_hand && entry.kind == Kind::Move
    }

    /// Whether an entry is a further move on its player's roll in `last`.
    pub fn adds_move(&self, game: &LoggedGame<'_>, last: &Turn, entry: &Entry) -> bool {
        let is_single = |dice: Dice| dice.roll().is_some_and(Roll::is_single);
        if self.plays_both_dice && is_single(last.dice) && is_single(entry.dice) {
            return true;
        }
        let is_move = entry.step.is_given() && !matches!(entry.kind, Kind::Remark | Kind::Unknown);
        let has_roll_row =
            game.room.entries[last.entries.start].kind == Kind::Roll && entry.kind == Kind::Move;
        // Where each move's row repeats both dice, the second row is no new roll.
        let is_second_die = self.plays_both_dice
            && !self.splits_rolls
            && entry.dice == last.dice
            && matches!(game.steps_of(last), [first] if !takes_sum(first, last.dice));
        let is_same_roll = !entry.dice.is_given() || has_roll_row || is_second_die;
        self.has_several_moves && last.act == Act::Moved && is_move && is_same_roll
    }

    /// Whether an entry only says that the move before it sent a piece to its yard.
    pub fn reports_capture(&self, game: &LoggedGame<'_>, entry: &Entry, who: Who) -> bool {
        let Some(last) = game.turns.last().filter(|last| last.act == Act::Moved) else {
            return false;
        };
        let is_yard = matches!(
            entry.step.to,
            Some(PlaceCode::Yard | PlaceCode::Home | PlaceCode::Number(..=0))
        );
        let is_of_last = is_yard
            || entry.step.to.is_none_or(|to| game.steps.last().is_some_and(|it| it.to == Some(to)));
        let is_report = match entry.kind {
            Kind::Capture if entry.dice.is_given() => {
                entry.dice == last.dice && is_of_last && self.splits_rolls
            }
            Kind::Capture => is_of_last || !self.has_several_moves,
            _ => who != last.who && is_yard && !entry.dice.is_given(),
        };
        let is_pick = matches!(last.kind, Kind::Remark | Kind::Unknown) && self.splits_rolls;
        is_report && !(is_pick && entry.step.from.is_some())
    }
}

fn takes_sum(step: &Step, dice: Dice) -> bool {
    let (Some(PlaceCode::Number(from)), Some(PlaceCode::Number(to))) = (step.from, step.to) else {
        return false;
    };
    dice.roll().is_some_and(|roll| to.checked_sub(from) == Some(roll.sum().into()))
}
