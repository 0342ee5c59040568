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
use super::definition::{Definition, Kind, Path, Section, Version};
use super::values::*;
use crate::game::{Code, Track};

/// One of the options below.
pub(crate) type HouseRule = Definition<Options>;

catalogue! {
    BOARD, board: Track, "board", "The board",
    section: SettingUp 1,
    excuses: [],
    values: one_of {
        "52" = Track::Of52, V1, Fast, "the track has 52 squares, and a column of five leads to the goal";
        "68" = Track::Of68, V1, Fast, "the track has 68 squares, and a column of seven leads to the goal";
        "40" = Track::Of40, V1, Fast, "the track has 40 squares, and pieces are home in a column of four, one to a square";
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
        "both" = Dice::Both, V2, Fast, "two dice are rolled, and each moves a piece, or their sum moves one; a player with only one piece to move must play both if that can be done";
    }

    OPEN, open: Members, "open", "Leaving the yard",
    section: LeavingTheYard 1,
    excuses: [MustMove 8, CannotOpen 1],
    has_effect: |options| options.uses_yard(),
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
    has_effect: |options| options.uses_yard(),
    values: one_of {
        "start" = Entry::Start, V1, Fast, "a piece from the yard is put on its start square";
        "count" = Entry::Count, V1, Fast, "a piece from the yard counts out the die, with its start square as 1";
        "count-or-two" = Entry::CountOrTwo, V2, General, "a piece from the yard counts out the die, with its start square as 1, or a six puts two pieces on the start";
    }

    TRIES, tries: u8, "tries", "Tries",
    section: LeavingTheYard 3,
    excuses: [WrongTurn 2],
    has_effect: |options| options.uses_yard(),
    values: one_of {
        "1" = 1, V1, Fast, "a player with no piece in play gets no extra tries";
        "3" = 3, V1, Fast, "a player with no piece in play gets three tries to bring one out";
    }

    MUST, must: Members, "must", "Obligations",
    section: Moving 1,
    excuses: [MustBoth 1, MustClear 1, MustEnter 1, MustCapture 1],
    values: set_of {
        nordic: Members::NONE,
        members: {
            "clear" = must::CLEAR, V1, Fast, "move off the own start while a piece waits in the yard";
            "enter" = must::ENTER, V1, Fast, "bring a piece out";
            "capture" = must::CAPTURE, V1, Fast, "capture";
            "both" = must::BOTH, V2, Fast, "play both dice";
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
    has_effect: |options| options.pairs_can_be_landed_on(),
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
            "double-six" = again::DOUBLE_SIX, V2, Fast, "a double six";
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
    has_effect: |options| options.a_six_earns_a_roll() && options.rolls == Rolls::Each,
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
        "undo" = ThreeSixes::Undo, V2, General, "a third six in a row is not played: it ends the turn, and every piece goes back to where it stood when the turn began";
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

    TEAMS, teams: Teams, "teams", "Teams",
    section: SettingUp 6,
    excuses: [GameOver 3, NoPiece 6, FalseCapture 3],
    values: one_of {
        "off" = Teams::Off, V1, Fast, "everyone plays alone";
        "on" = Teams::Opposite, V1, Fast, "opposite seats are partners: they never capture each other, and win when both have finished";
        "neighbours" = Teams::Neighbours, V2, Fast, "the first two seats play the last two: partners never capture each other, and win when both have finished";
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

    ROLLS, rolls: Rolls, "rolls", "Holding sixes",
    section: Rolling 2,
    excuses: [TooManyMoves 1, WrongTurn 6, MustMove 9],
    values: one_of {
        "each" = Rolls::Each, V2, Fast, "each roll is played before the next is thrown";
        "held" = Rolls::Held, V2, Fast, "a six is held and the player rolls on, then plays all the faces in any order; a third six loses the two before it";
        "pooled" = Rolls::Pooled, V2, General, "a six is held and the player rolls on, then plays the faces in any order; a third six loses the two before it, and a roll that a move earns is thrown at once and joins those left";
    }

    CAPTOR, captor: Captor, "captor", "The piece that captures",
    section: Capturing 4,
    excuses: [NoPiece 7, MustMove 10],
    values: one_of {
        "stays" = Captor::Stays, V2, Fast, "a piece that captures stays on that square";
        "goal" = Captor::Goal, V2, Fast, "a piece that captures goes straight to the goal";
    }

    VICTIM, victim: Victim, "victim", "The piece that is captured",
    section: Capturing 5,
    excuses: [NoPiece 8],
    values: one_of {
        "yard" = Victim::Yard, V2, Fast, "a captured piece goes back to its yard";
        "start" = Victim::Start, V2, Fast, "a captured piece goes back to its start square, and disturbs nothing there";
    }

    SCORE, score: Option<u16>, "score", "Points",
    section: Finishing 5,
    excuses: [],
    values: number {
        V2, Fast,
        off: "no points are counted",
        most: 999,
        usual: "56",
        sentence: "when time runs out the highest score wins: a piece scores its steps from its start, and {} more in the goal",
    }

    PARTNER, partner: Partner, "partner", "The partner's pieces",
    section: SettingUp 7,
    excuses: [NotYourPiece 1, WrongTurn 7],
    has_effect: |options| options.has_teams(),
    values: one_of {
        "idle" = Partner::Idle, V2, Fast, "players move only their own pieces, and stop when they have finished";
        "plays" = Partner::Plays, V2, General, "a player who has finished keeps their turn, and moves the partner's pieces";
        "shared" = Partner::Shared, V2, General, "two people play two colours each: only the earlier seat of a team rolls, and may move a piece of either colour";
    }

    REROLLS, rerolls: bool, "rerolls", "Rerolls",
    section: Rolling 6,
    excuses: [NoRerolls 1],
    values: one_of {
        "off" = false, V2, Fast, "every roll counts";
        "on" = true, V2, Fast, "a player may throw a roll away and roll again";
    }

    EVICT, evict: bool, "evict", "Opponents on the start",
    section: Capturing 6,
    excuses: [Blockade 4, SafeSquare 3, Pair 2, FalseCapture 4, WrongDistance 10, NoPiece 9],
    has_effect: |options| options.an_opponent_can_hold_the_start(),
    values: one_of {
        "off" = false, V2, Fast, "a piece that comes out lands on its start square as on any other";
        "on" = true, V2, Fast, "a piece that comes out onto its start square captures every opponent there, safe or not";
    }

    STACK_ON_SAFE, stack_on_safe: StackOnSafe, "stack-on-safe", "Own pieces on a safe square",
    section: Moving 3,
    excuses: [OwnPiece 2, Blockade 2],
    has_effect: |options| options.pieces > 1 && options.stack != Stack::Share && !options.safe.is_empty(),
    values: one_of {
        "same" = StackOnSafe::Same, V2, Fast, "pieces of one colour meet on a safe square as they do elsewhere";
        "share" = StackOnSafe::Share, V2, Fast, "pieces of one colour may share a square where they are safe, and block nobody there";
    }

    STACK_IN_COLUMN, stack_in_column: StackInColumn, "stack-in-column", "Own pieces in the column",
    section: Moving 4,
    excuses: [OwnPiece 3, Blockade 3, MustMove 11],
    has_effect: |options| options.pieces > 1 && !matches!(
        (options.stack_in_column, options.stack),
        (StackInColumn::Share, Stack::Share | Stack::Blockade) | (StackInColumn::Off, Stack::Off)
    ),
    values: one_of {
        "same" = StackInColumn::Same, V2, Fast, "pieces of one colour meet in the column as they do on the track";
        "share" = StackInColumn::Share, V2, Fast, "pieces may share a square of their column, and block nobody there";
        "off" = StackInColumn::Off, V2, Fast, "a move may not end on another piece in the column";
    }

    ENTRANCE, entrance: Entrance, "entrance", "The entrance",
    section: SettingUp 2,
    excuses: [WrongDistance 8, HomeEntry 2, Overshoot 4],
    values: one_of {
        "usual" = Entrance::Usual, V2, Fast, "the column branches off where the board has it";
        "late" = Entrance::Late, V2, Fast, "a piece walks the whole track, and turns in from the square before its start";
    }

    COLUMN, column: Column, "column", "The column",
    section: SettingUp 3,
    excuses: [WrongDistance 9, Overshoot 3, MustMove 12],
    values: one_of {
        "usual" = Column::Usual, V2, Fast, "the column is as long as the board has it";
        "long" = Column::Long, V2, Fast, "the column has one more square before the goal";
    }
}
