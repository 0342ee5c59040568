//! A rule set, and the combinations of options that are refused.

use super::house_rules::*;
use super::{
    Board, Dice, Finish, HOUSE_RULES, HomeEntry, HouseRule, Members, Options, Preset, Stack, again,
    safe,
};

/// A set of house rules: a preset followed by overrides.
///
/// ```
/// use ludo_replay::Rules;
///
/// let rules: Rules = "nordic three-sixes=void safe=+stars".parse()?;
/// assert_eq!(rules.to_string(), "nordic safe=own-start,stars three-sixes=void");
/// assert!("nordic jumps=on".parse::<Rules>().is_err());
/// # Ok::<(), ludo_replay::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    preset: Preset,
    options: Options,
}

/// Why a rule set cannot stand, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct RulesError {
    reason: String,
}

impl RulesError {
    pub(crate) fn new(reason: String) -> Self {
        Self { reason }
    }
}

/// The `nordic` preset.
impl Default for Rules {
    fn default() -> Self {
        Self { preset: Preset::NORDIC, options: Options::NORDIC }
    }
}

impl Rules {
    pub(crate) fn new(preset: Preset, options: Options) -> Result<Self, RulesError> {
        match options.clash() {
            None => Ok(Self { preset, options }),
            Some(Clash { between, because }) => {
                let [one, other] = between.map(|rule| rule.setting(&options));
                Err(RulesError::new(format!("{one} cannot go with {other}: {because}")))
            }
        }
    }

    pub(crate) fn of(preset: Preset) -> Self {
        Self { preset, options: *preset.options() }
    }

    /// The same preset with other options, unless they clash.
    pub(crate) fn with(&self, options: Options) -> Option<Self> {
        options.clash().is_none().then_some(Self { preset: self.preset, options })
    }

    pub(crate) const fn preset(&self) -> Preset {
        self.preset
    }

    #[inline]
    pub(crate) const fn options(&self) -> &Options {
        &self.options
    }

    /// The options that differ from the preset.
    pub(crate) fn overrides(&self) -> impl Iterator<Item = &'static HouseRule> {
        self.options.differences(self.preset.options())
    }

    /// Refuses a number of players that these rules cannot be played by.
    pub(crate) fn check_players(&self, players: usize) -> Result<(), RulesError> {
        if self.options.teams && players != 4 {
            return Err(RulesError::new(format!(
                "teams=on needs four players, and there are {players}"
            )));
        }
        Ok(())
    }
}

/// Two options that cannot be played together.
struct Clash {
    between: [&'static HouseRule; 2],
    because: &'static str,
}

impl Options {
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = &'static HouseRule> {
        let candidates = if self == other { &[] } else { HOUSE_RULES };
        candidates.iter().copied().filter(|rule| rule.differs(self, other))
    }

    /// The squares that protect every colour.
    pub fn safe_squares(&self) -> Members {
        let mut squares = self.safe.squares().fold(Members::NONE, Members::with);
        for seat in 0..4 {
            if self.safe.has(safe::STARTS) {
                squares = squares.with(self.board.start(seat));
            }
            if self.safe.has(safe::STARS) {
                squares = squares.with(self.board.star(seat));
            }
        }
        squares
    }

    fn clash(&self) -> Option<Clash> {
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
