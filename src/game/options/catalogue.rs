//! Every option, with all that is known of it.
//!
//! The order here is the order in which a rule set is written. A new option goes last, and its
//! first value keeps the game as it was, so that stored records and digests stay valid.
//!
//! | part of an entry | says |
//! |---|---|
//! | first line | its constant, its field in `Options`, its name, and its topic |
//! | `section` | where the page of rules in plain words has it, and as which line |
//! | `excuses` | the faults that another value can make go away, at the event or through an earlier one. Among the options for one fault, number 1 is the likeliest |
//! | `has_effect` | when the situation that it is about can come up. Left out, always |
//! | each value | its name, the format version that brought it, its [`Path`], and its meaning |

use super::define::catalogue;
use super::house_rule::{HouseRule, Kind, Path, Section, Version};
use super::values::*;
use crate::game::{Board, Code};

catalogue! {
    BOARD, board: Board, "board", "The board",
    section: SettingUp 1,
    excuses: [],
    values: one_of {
        "52" = Board::Track52, V1, Fast, "the track has 52 squares, and a column of five leads to the goal";
        "68" = Board::Track68, V1, Fast, "the track has 68 squares, and a column of seven leads to the goal";
        "40" = Board::Track40, V1, Fast, "the track has 40 squares, and pieces are home in a column of four, one to a square";
    }

    PIECES, pieces: u8, "pieces", "Pieces",
    section: SettingUp 4,
    excuses: [],
    values: one_of {
        "4" = 4, V1, Fast, "each player has four pieces";
        "3" = 3, V1, Fast, "each player has three pieces";
        "2" = 2, V1, Fast, "each player has two pieces";
        "1" = 1, V1, Fast, "each player has one piece";
    }

    HEAD_START, head_start: u8, "head-start", "Head start",
    section: SettingUp 5,
    excuses: [],
    values: one_of {
        "0" = 0, V1, Fast, "every piece begins in its yard";
        "1" = 1, V1, Fast, "one piece of each player begins on its start square";
        "2" = 2, V1, Fast, "two pieces of each player begin on their start square";
        "3" = 3, V1, Fast, "three pieces of each player begin on their start square";
        "4" = 4, V1, Fast, "four pieces of each player begin on their start square";
    }

    DICE, dice: Dice, "dice", "Dice",
    section: Rolling 1,
    excuses: [],
    values: one_of {
        "one" = Dice::One, V1, Fast, "one die is rolled, and one piece moves exactly that far";
        "choose" = Dice::Choose, V1, General, "two dice are rolled, and one piece moves by either die or by their sum";
    }

    OPEN, open: Members, "open", "Leaving the yard",
    section: LeavingTheYard 1,
    excuses: [MustMove 8, CannotOpen 1],
    values: set_of {
        nordic: Members::of(6),
        members: {
            "1" = 1, V1, Fast, "1";
            "2" = 2, V1, Fast, "2";
            "3" = 3, V1, Fast, "3";
            "4" = 4, V1, Fast, "4";
            "5" = 5, V1, Fast, "5";
            "6" = 6, V1, Fast, "6";
        },
        squares: false,
        sentence: "a piece leaves the yard on a die that shows {}",
        joiner: "or",
        empty: None,
    }

    ENTRY, entry: Entry, "entry", "Coming into play",
    section: LeavingTheYard 2,
    excuses: [WrongDistance 1],
    values: one_of {
        "start" = Entry::Start, V1, Fast, "a piece from the yard is put on its start square";
        "count" = Entry::Count, V1, Fast, "a piece from the yard counts out the die, with its start square as 1";
    }

    TRIES, tries: u8, "tries", "Tries",
    section: LeavingTheYard 3,
    excuses: [WrongTurn 2],
    values: one_of {
        "1" = 1, V1, Fast, "a player with no piece in play gets no extra tries";
        "3" = 3, V1, Fast, "a player with no piece in play gets three tries to bring one out";
    }

    MUST, must: Members, "must", "Obligations",
    section: Moving 1,
    excuses: [MustClear 1, MustEnter 1, MustCapture 1],
    values: set_of {
        nordic: Members::NONE,
        members: {
            "clear" = must::CLEAR, V1, Fast, "move off the own start while a piece waits in the yard";
            "enter" = must::ENTER, V1, Fast, "bring a piece out";
            "capture" = must::CAPTURE, V1, Fast, "capture";
        },
        squares: false,
        sentence: "a player who can must {}",
        joiner: "or else",
        empty: Some("a player may choose any legal move"),
    }

    STACK, stack: Stack, "stack", "Own pieces together",
    section: Moving 2,
    excuses: [MustMove 2, Blockade 1, OwnPiece 1],
    has_effect: |options| options.pieces > 1,
    values: one_of {
        "off" = Stack::Off, V1, Fast, "a move may not end on a piece of the same colour";
        "share" = Stack::Share, V1, Fast, "pieces of one colour may share a square, and block nobody";
        "blockade" = Stack::Blockade, V1, Fast, "two pieces of one colour form a blockade that no opponent can pass or land on";
        "blockade-all" = Stack::BlockadeAll, V1, Fast, "two pieces of one colour form a blockade that nobody can pass, not even its owner, and no opponent can land on";
    }

    PAIR, pair: Pair, "pair", "Landing on a pair",
    section: Capturing 3,
    excuses: [MustMove 6, NoPiece 2, WrongDistance 5, Pair 1, FalseCapture 2],
    has_effect: |options| options.pieces > 1 && options.stack == Stack::Share,
    values: one_of {
        "safe" = Pair::Safe, V1, Fast, "an opponent's pair that is no blockade may be joined, but is not captured";
        "blocked" = Pair::Blocked, V1, Fast, "a move may not end on an opponent's pair";
        "rebound" = Pair::Rebound, V1, Fast, "a piece that lands on an opponent's pair goes back to its own yard";
        "capture-one" = Pair::CaptureOne, V1, Fast, "landing on an opponent's pair captures one of the pieces";
        "capture-all" = Pair::CaptureAll, V1, Fast, "landing on an opponent's pair captures all of the pieces";
    }

    SAFE, safe: Members, "safe", "Safe squares",
    section: Capturing 1,
    excuses: [NoPiece 1, WrongDistance 6, SafeSquare 2, FalseCapture 1],
    values: set_of {
        nordic: Members::of(safe::OWN_START),
        members: {
            "own-start" = safe::OWN_START, V1, Fast, "on its own start square";
            "starts" = safe::STARTS, V1, Fast, "on any start square";
            "stars" = safe::STARS, V1, Fast, "on a star (8 past a start; a globe on some boards)";
        },
        squares: true,
        sentence: "a piece cannot be captured {}",
        joiner: "or",
        empty: Some("no square of the track is safe"),
    }

    ON_SAFE, on_safe: OnSafe, "on-safe", "Landing on a safe piece",
    section: Capturing 2,
    excuses: [MustMove 7, NoPiece 3, WrongDistance 4, SafeSquare 1],
    has_effect: |options| !options.safe.is_empty(),
    values: one_of {
        "share" = OnSafe::Share, V1, Fast, "a piece that lands on a safe opponent shares the square";
        "blocked" = OnSafe::Blocked, V1, Fast, "a move may not end on a safe opponent";
        "rebound" = OnSafe::Rebound, V1, Fast, "a piece that lands on a safe opponent goes back to its own yard";
    }

    OVERTAKE, overtake: Overtake, "overtake", "Passing own pieces",
    section: Moving 5,
    excuses: [MustMove 3, Overtake 1],
    has_effect: |options| options.pieces > 1,
    values: one_of {
        "on" = Overtake::On, V1, Fast, "a piece may pass another of its colour";
        "track" = Overtake::Track, V1, Fast, "a piece may pass another of its colour on the track, but not in the column";
        "off" = Overtake::Off, V1, Fast, "a piece may never pass another of its colour";
    }

    JUMPS, jumps: bool, "jumps", "Jumps",
    section: Moving 6,
    excuses: [NoPiece 4, Overshoot 2, WrongDistance 2],
    values: one_of {
        "off" = false, V1, Fast, "no square carries a piece further";
        "on" = true, V1, Fast, "a piece that lands on 5, 12, 18, 25, 31, 38, 44 or 51 jumps to the next of them, or from its own entrance to the goal";
    }

    HOME_ENTRY, home_entry: HomeEntry, "home-entry", "Turning in",
    section: Finishing 1,
    excuses: [MustMove 5, HomeEntry 1],
    values: one_of {
        "optional" = HomeEntry::Optional, V1, Fast, "at its entrance a piece may turn into its column or go round again";
        "forced" = HomeEntry::Forced, V1, Fast, "at its entrance a piece must turn into its column";
        "after-capture" = HomeEntry::AfterCapture, V1, Fast, "pieces must go on round until their player has captured, and after that must turn in";
    }

    FINISH, finish: Finish, "finish", "The last step",
    section: Finishing 2,
    excuses: [MustMove 4, Overshoot 1, WrongDistance 3],
    values: one_of {
        "exact" = Finish::Exact, V1, Fast, "a piece needs the exact count at the end of its column, and cannot use a higher one";
        "bounce" = Finish::Bounce, V1, Fast, "a count past the goal runs back down the column, but never out of it";
    }

    AGAIN, again: Members, "again", "Another roll",
    section: Rolling 3,
    excuses: [WrongTurn 3],
    values: set_of {
        nordic: Members::of(again::SIX),
        members: {
            "six" = again::SIX, V1, Fast, "a six";
            "capture" = again::CAPTURE, V1, Fast, "a capture";
            "goal" = again::GOAL, V1, Fast, "reaching the goal";
        },
        squares: false,
        sentence: "{} earns one more roll",
        joiner: "or",
        empty: Some("nothing earns another roll"),
    }

    IDLE_SIX, idle_six: IdleSix, "idle-six", "A six with no move",
    section: Rolling 4,
    excuses: [WrongTurn 1],
    has_effect: |options| options.again.has(again::SIX),
    values: one_of {
        "pass" = IdleSix::Pass, V1, Fast, "a six that gives no move earns no other roll";
        "again" = IdleSix::Again, V1, Fast, "a six that gives no move earns another roll as any six does";
    }

    THREE_SIXES, three_sixes: ThreeSixes, "three-sixes", "Three sixes",
    section: Rolling 5,
    excuses: [WrongTurn 4, ThirdSix 1, MustMove 1, NoPiece 5, WrongDistance 7],
    has_effect: |options| options.may_roll_twice(),
    values: one_of {
        "off" = ThreeSixes::Off, V1, Fast, "any number of sixes in a row may be played";
        "void" = ThreeSixes::Void, V1, Fast, "a third six in a row is not played, and ends the turn";
        "yard" = ThreeSixes::Yard, V1, Fast, "a third six in a row is not played: it ends the turn and sends the piece last moved back to its yard, unless that is in the goal";
    }

    WIN, win: Option<u8>, "win", "Finishing",
    section: Finishing 3,
    excuses: [GameOver 2],
    values: one_of {
        "all" = None, V1, Fast, "a player finishes with every piece home";
        "1" = Some(1), V1, Fast, "a player finishes with one piece home";
        "2" = Some(2), V1, Fast, "a player finishes with two pieces home";
        "3" = Some(3), V1, Fast, "a player finishes with three pieces home";
    }

    PLAY_ON, play_on: bool, "play-on", "After the winner",
    section: Finishing 4,
    excuses: [GameOver 1],
    values: one_of {
        "off" = false, V1, Fast, "the game ends as soon as it has a winner";
        "on" = true, V1, Fast, "the others play on for their places, until one is left";
    }

    TEAMS, teams: bool, "teams", "Teams",
    section: SettingUp 6,
    excuses: [GameOver 3, NoPiece 6, FalseCapture 3],
    values: one_of {
        "off" = false, V1, Fast, "everyone plays alone";
        "on" = true, V1, Fast, "opposite seats are partners: they never capture each other, and win when both have finished";
    }

    TIMEOUTS, timeouts: Timeouts, "timeouts", "Timeouts",
    section: Rolling 7,
    excuses: [GameOver 4, WrongTurn 5, NoTimeouts 1],
    values: one_of {
        "off" = Timeouts::Off, V1, Fast, "there is no clock, so nobody can time out";
        "unlimited" = Timeouts::Unlimited, V1, Fast, "a player who times out loses the turn, however often";
        "1" = Timeouts::OutAt(1), V1, Fast, "a player who times out is out of the game";
        "2" = Timeouts::OutAt(2), V1, Fast, "a timeout loses the turn, and the second puts the player out";
        "3" = Timeouts::OutAt(3), V1, Fast, "a timeout loses the turn, and the third puts the player out";
        "4" = Timeouts::OutAt(4), V1, Fast, "a timeout loses the turn, and the fourth puts the player out";
        "5" = Timeouts::OutAt(5), V1, Fast, "a timeout loses the turn, and the fifth puts the player out";
        "6" = Timeouts::OutAt(6), V1, Fast, "a timeout loses the turn, and the sixth puts the player out";
        "7" = Timeouts::OutAt(7), V1, Fast, "a timeout loses the turn, and the seventh puts the player out";
        "8" = Timeouts::OutAt(8), V1, Fast, "a timeout loses the turn, and the eighth puts the player out";
        "9" = Timeouts::OutAt(9), V1, Fast, "a timeout loses the turn, and the ninth puts the player out";
    }
}

impl Options {
    /// Whether a player can ever have two rolls in one turn.
    pub const fn may_roll_twice(&self) -> bool {
        !self.again.is_empty() || self.tries > 1
    }

    /// The options whose values are not the same in both.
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
}

/// The options that can make a fault with this code go away, the likeliest first.
pub(crate) fn rules_that_excuse(code: Code) -> Vec<&'static HouseRule> {
    let rank = |rule: &HouseRule| rule.excuses.iter().find(|it| it.0 == code).map(|it| it.1);
    let mut rules: Vec<_> = HOUSE_RULES.iter().copied().filter(|it| rank(it).is_some()).collect();
    rules.sort_by_key(|rule| rank(rule));
    rules
}
