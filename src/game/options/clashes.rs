//! The combinations of options that are refused, each with its reason.

use super::catalogue::house_rules::*;
use super::catalogue::{HouseRule, Options};
use super::values::*;
use crate::game::Track;

/// Two options that cannot be played together, or one twice if two of its members cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) struct Clash {
    pub between: [&'static HouseRule; 2],
    pub because: &'static str,
}

/// An option, whether its value is one that clashes, and why.
type Other = (&'static HouseRule, bool, &'static str);

/// The first of `others` that clashes with `rule`, if `rule` has the value that they are about.
fn refuse(rule: &'static HouseRule, applies: bool, others: &[Other]) -> Result<(), Clash> {
    match others.iter().find(|other| applies && other.1) {
        Some(&(other, _, because)) => Err(Clash { between: [rule, other], because }),
        None => Ok(()),
    }
}

// One clash a line reads as the table that it is.
#[rustfmt::skip]
impl Options {
    /// The first reason why these options cannot be played together, if there is one.
    pub(in crate::game) fn clash(&self) -> Option<Clash> {
        let checks = [Self::check_board_and_pieces, Self::check_rolls, Self::check_captures, Self::check_the_rest];
        checks.iter().find_map(|check| check(self).err())
    }

    fn check_board_and_pieces(&self) -> Result<(), Clash> {
        let track_len = self.board.track_len();
        let shares_start = self.stack_on_safe == StackOnSafe::Share && self.protects_own_start();
        refuse(&JUMPS, self.jumps, &[
            (&BOARD, self.board != Track::Of52, "the jump squares belong to board=52"),
            (&DICE, self.dice != Dice::One, "jumps need dice=one, or a record could not tell which route was taken"),
            (&HOME_ENTRY, self.home_entry != HomeEntry::Forced, "the entrance jumps to the goal, which needs home-entry=forced"),
            (&ENTRANCE, self.entrance == Entrance::Late, "the jump squares include the usual entrances"),
            (&COLUMN, self.column == Column::Long, "the jump squares belong to the usual board"),
            (&CAPTOR, self.captor == Captor::Goal, "no source says whether a piece that captures jumps first"),
        ])?;
        refuse(&BOARD, !self.board.has_goal(), &[
            (&FINISH, self.finish == Finish::Bounce, "that board has no goal to bounce from"),
            (&AGAIN, self.again.has(again::GOAL), "that board has no goal to earn a roll"),
            (&CAPTOR, self.captor == Captor::Goal, "that board has no goal to go to"),
            (&SCORE, self.score.is_some(), "that board has no goal to earn a bonus"),
            (&ENTRANCE, self.entrance == Entrance::Late, "on that board a piece walks the whole track already"),
            (&COLUMN, self.column == Column::Long, "that board's column has one square for each piece"),
            (&STACK_IN_COLUMN, self.stack_in_column != StackInColumn::Same, "that board's column holds one piece to a square"),
        ])?;
        refuse(&HEAD_START, true, &[
            (&PIECES, self.head_start > self.pieces, "there are not that many pieces"),
            (&STACK, self.head_start > 1 && self.stack == Stack::Off && !shares_start, "only one piece may stand on the start"),
        ])?;
        refuse(&WIN, self.win.is_some(), &[
            (&PIECES, self.win >= Some(self.pieces), "a number for win must be below the number of pieces; write win=all"),
            (&PLAY_ON, self.play_on, "a quick game ends with its winner"),
            (&TEAMS, self.has_teams(), "a team must bring all its pieces home"),
        ])?;
        refuse(&TEAMS, self.has_teams(), &[(&PLAY_ON, self.play_on, "two teams leave no other places to play for")])?;
        refuse(&SAFE, true, &[(&BOARD, self.safe.squares().any(|square| square > track_len), "a safe square is off the board")])?;
        let needs_capture = self.home_entry == HomeEntry::AfterCapture;
        let is_all_safe = needs_capture && self.safe_squares().squares().count() == usize::from(track_len);
        refuse(&HOME_ENTRY, needs_capture, &[
            (&SAFE, is_all_safe, "with every square safe nobody could capture, so nobody could finish"),
            (&THREE_SIXES, self.three_sixes == ThreeSixes::Undo, "no source says whether a capture that is undone still opens the column"),
        ])
    }

    fn check_rolls(&self) -> Result<(), Clash> {
        let has_both = self.dice == Dice::Both;
        let holds = self.rolls != Rolls::Each;
        refuse(&ROLLS, holds, &[
            (&DICE, self.dice != Dice::One, "sixes are held only in games with one die"),
            (&THREE_SIXES, self.three_sixes != ThreeSixes::Void, "a third six is thrown away with those held, which needs three-sixes=void"),
            (&AGAIN, !self.again.has(again::SIX), "a six that is held earns the next roll, which needs six in again"),
            (&OPEN, self.rolls == Rolls::Pooled && self.open.len() > 1, "a record could not tell which face brought a piece out, and which stayed in the hand"),
        ])?;
        refuse(&DICE, has_both, &[
            (&THREE_SIXES, self.three_sixes != ThreeSixes::Off, "no source says how sixes in a row are counted when both dice are played"),
            (&HOME_ENTRY, self.home_entry == HomeEntry::Optional, "no source lets a piece go round again when both dice are played"),
        ])?;
        let several = if has_both { &DICE } else { &ROLLS };
        refuse(several, has_both || holds, &[
            (&JUMPS, self.jumps, "a record could not tell which face a move spent"),
            (&FINISH, self.finish == Finish::Bounce, "a record could not tell which face a bounce spent"),
            (&TRIES, self.tries > 1, "no source gives extra tries where a roll has several moves"),
            (&ENTRY, self.entry != Entry::Start, "where a roll has several moves, a piece comes out on its start"),
        ])?;
        refuse(several, has_both || holds, &self.rebounds("a record could not tell which face a rebound spent"))?;
        refuse(several, has_both || holds, &self.duties_and_penalties())?;
        refuse(&AGAIN, self.again.has(again::DOUBLE_SIX), &[
            (&DICE, !has_both, "double-six needs dice=both"),
            (&AGAIN, self.again.has(again::SIX), "either any six earns a roll or only a double six does; write one of the two"),
        ])?;
        refuse(&MUST, self.must.has(must::BOTH), &[(&DICE, !has_both, "only dice=both has two dice to play")])
    }

    fn check_captures(&self) -> Result<(), Clash> {
        let to_start = self.victim == Victim::Start;
        refuse(&VICTIM, to_start, &[
            (&STACK, self.stack != Stack::Share, "a captured piece must be able to join its own, which needs stack=share"),
            (&SAFE, !self.safe.has(safe::STARTS), "a captured piece disturbs nothing on its start, which needs starts in safe"),
            (&ON_SAFE, self.on_safe != OnSafe::Share, "a captured piece shares its start with any opponent, which needs on-safe=share"),
            (&EVICT, self.evict, "no source says whether a captured piece clears its start"),
        ])?;
        refuse(&VICTIM, to_start, &self.rebounds("no source says whether a piece rebounds to its yard or its start"))?;
        refuse(&VICTIM, to_start, &[(&THREE_SIXES, self.has_penalty(), "no source has that penalty where pieces go back to their start")])
    }

    fn check_the_rest(&self) -> Result<(), Clash> {
        refuse(&SCORE, self.score.is_some(), &[
            (&TEAMS, self.has_teams(), "no source says how a team's points are counted"),
            (&HOME_ENTRY, self.home_entry != HomeEntry::Forced, "a piece that went round again would lose its points, so scores need home-entry=forced"),
        ])?;
        refuse(&PARTNER, self.allows_partner_moves(), &[
            (&TEAMS, !self.has_teams(), "without teams nobody has a partner"),
            (&TRIES, self.tries > 1, "no source says whose pieces decide the extra tries"),
            (&TIMEOUTS, matches!(self.timeouts, Timeouts::OutAt(_)), "no source says which colour a timeout counts against"),
        ])?;
        refuse(&PARTNER, self.allows_partner_moves(), &self.duties_and_penalties())?;
        let two_out = self.entry == Entry::CountOrTwo;
        refuse(&ENTRY, two_out, &[
            (&DICE, self.dice != Dice::One, "two pieces come out on a six only in games with one die"),
            (&OPEN, !self.open.has(6), "two pieces come out on a six, so a six must open"),
            (&CAPTOR, self.captor == Captor::Goal, "the first piece could leave the start before the second joins it"),
            (&EVICT, self.evict, "no source says what two pieces that come out together capture"),
            (&PARTNER, self.allows_partner_moves(), "no source says whether the two pieces may be of two colours"),
        ])?;
        refuse(&ENTRY, two_out, &self.rebounds("the first piece could leave the start before the second joins it"))?;
        refuse(&ENTRY, two_out, &self.duties_and_penalties())
    }

    fn rebounds(&self, because: &'static str) -> [Other; 2] {
        [(&PAIR, self.pair == Pair::Rebound, because), (&ON_SAFE, self.on_safe == OnSafe::Rebound, because)]
    }

    fn duties_and_penalties(&self) -> [Other; 2] {
        let has_duty = [must::CLEAR, must::ENTER, must::CAPTURE].into_iter().any(|duty| self.must.has(duty));
        [
            (&MUST, has_duty, "that obligation is defined only for one move of the player's own colour"),
            (&THREE_SIXES, self.has_penalty(), "that penalty is defined only for one move of the player's own colour on each roll"),
        ]
    }

    const fn has_penalty(&self) -> bool {
        matches!(self.three_sixes, ThreeSixes::Yard | ThreeSixes::Undo)
    }
}
