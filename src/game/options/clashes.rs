//! The combinations of options that are refused, each with its reason.

use super::catalogue::Options;
use super::catalogue::house_rules::*;
use super::house_rule::HouseRule;
use super::values::*;
use crate::game::Board;

/// Two options that cannot be played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) struct Clash {
    pub between: [&'static HouseRule; 2],
    pub because: &'static str,
}

impl Options {
    /// The first reason why these options cannot be played together, if there is one.
    pub(in crate::game) fn clash(&self) -> Option<Clash> {
        let track_len = self.board.track_len();
        let no_goal = !self.board.has_goal();
        let is_quick = self.win.is_some();
        let nobody_can_capture = self.home_entry == HomeEntry::AfterCapture
            && self.safe_squares().squares().count() == usize::from(track_len);
        let clashes = [
            (
                self.jumps && self.board != Board::Track52,
                [&JUMPS, &BOARD],
                "the jump squares belong to board=52",
            ),
            (
                self.jumps && self.dice != Dice::One,
                [&JUMPS, &DICE],
                "jumps need dice=one, or a record could not tell which route was taken",
            ),
            (
                self.jumps && self.home_entry != HomeEntry::Forced,
                [&JUMPS, &HOME_ENTRY],
                "the entrance jumps to the goal, which needs home-entry=forced",
            ),
            (
                no_goal && self.finish == Finish::Bounce,
                [&BOARD, &FINISH],
                "that board has no goal to bounce from",
            ),
            (
                no_goal && self.again.has(again::GOAL),
                [&BOARD, &AGAIN],
                "that board has no goal to earn a roll",
            ),
            (
                self.head_start > self.pieces,
                [&HEAD_START, &PIECES],
                "there are not that many pieces",
            ),
            (
                self.head_start > 1 && self.stack == Stack::Off,
                [&HEAD_START, &STACK],
                "only one piece may stand on the start",
            ),
            (
                self.win >= Some(self.pieces),
                [&WIN, &PIECES],
                "a number for win must be below the number of pieces; write win=all",
            ),
            (is_quick && self.play_on, [&WIN, &PLAY_ON], "a quick game ends with its winner"),
            (is_quick && self.teams, [&WIN, &TEAMS], "a team must bring all its pieces home"),
            (
                self.teams && self.play_on,
                [&TEAMS, &PLAY_ON],
                "two teams leave no other places to play for",
            ),
            (
                self.safe.squares().any(|square| square > track_len),
                [&SAFE, &BOARD],
                "a safe square is off the board",
            ),
            (
                nobody_can_capture,
                [&HOME_ENTRY, &SAFE],
                "with every square safe nobody could capture, so nobody could finish",
            ),
        ];
        let (_, between, because) = clashes.into_iter().find(|clash| clash.0)?;
        Some(Clash { between, because })
    }
}
