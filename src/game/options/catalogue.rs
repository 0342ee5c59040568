//! Every option: its name, its values and their meaning in plain words.
//!
//! The order here is the order in which a rule set is written. A new option goes last, and its
//! first value keeps the game as it was, so that stored records and digests stay valid.

use super::values::*;
use super::{HouseRule, Kind};
use crate::game::Board;

/// Makes `Options`, a `HouseRule` for each of its fields, and the list of them all.
macro_rules! catalogue {
    ($($constant:ident, $field:ident: $type:ty, $name:literal, $topic:literal, $kind:ident $body:tt)*) => {
        /// The value of every option.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) struct Options {
            $(pub $field: $type,)*
        }

        impl Options {
            pub const NORDIC: Self = Self { $($field: catalogue!(@first $kind $body),)* };
        }

        /// Each option's definition, by name.
        pub(crate) mod house_rules {
            use super::*;

            $(pub static $constant: HouseRule = HouseRule {
                name: $name,
                topic: $topic,
                kind: catalogue!(@kind $field $kind $body),
            };)*
        }

        pub(crate) static HOUSE_RULES: &[&HouseRule] = &[$(&house_rules::$constant),*];
    };
    (@first one_of { $name:literal = $first:expr, $($rest:tt)* }) => { $first };
    (@first set_of { nordic: $first:expr, $($rest:tt)* }) => { $first };
    (@kind $field:ident one_of { $($name:literal = $value:expr, $meaning:literal;)* }) => {
        Kind::OneOf {
            values: &[$(($name, $meaning)),*],
            get: |options| [$($value),*].iter().take_while(|&&value| value != options.$field).count(),
            set: |options, index| options.$field = [$($value),*][index],
        }
    };
    (@kind $field:ident set_of { nordic: $first:expr, $($key:ident: $value:expr,)* }) => {
        Kind::SetOf {
            $($key: $value,)*
            get: |options| options.$field,
            set: |options, members| options.$field = members,
        }
    };
}

catalogue! {
    BOARD, board: Board, "board", "The board", one_of {
        "52" = Board::Track52, "the track has 52 squares, and a column of five leads to the goal";
        "68" = Board::Track68, "the track has 68 squares, and a column of seven leads to the goal";
        "40" = Board::Track40, "the track has 40 squares, and pieces are home in a column of four, one to a square";
    }
    PIECES, pieces: u8, "pieces", "Pieces", one_of {
        "4" = 4, "each player has four pieces";
        "3" = 3, "each player has three pieces";
        "2" = 2, "each player has two pieces";
        "1" = 1, "each player has one piece";
    }
    HEAD_START, head_start: u8, "head-start", "Head start", one_of {
        "0" = 0, "every piece begins in its yard";
        "1" = 1, "one piece of each player begins on its start square";
        "2" = 2, "two pieces of each player begin on their start square";
        "3" = 3, "three pieces of each player begin on their start square";
        "4" = 4, "four pieces of each player begin on their start square";
    }
    DICE, dice: Dice, "dice", "Dice", one_of {
        "one" = Dice::One, "one die is rolled, and one piece moves exactly that far";
        "choose" = Dice::Choose, "two dice are rolled, and one piece moves by either die or by their sum";
    }
    OPEN, open: Members, "open", "Leaving the yard", set_of {
        nordic: Members::of(6),
        members: &[(1, "1", "1"), (2, "2", "2"), (3, "3", "3"), (4, "4", "4"), (5, "5", "5"), (6, "6", "6")],
        squares: false,
        sentence: "a piece leaves the yard on a die that shows {}",
        joiner: "or",
        empty: None,
    }
    ENTRY, entry: Entry, "entry", "Coming into play", one_of {
        "start" = Entry::Start, "a piece from the yard is put on its start square";
        "count" = Entry::Count, "a piece from the yard counts out the die, with its start square as 1";
    }
    TRIES, tries: u8, "tries", "Tries", one_of {
        "1" = 1, "a player with no piece in play gets no extra tries";
        "3" = 3, "a player with no piece in play gets three tries to bring one out";
    }
    MUST, must: Members, "must", "Obligations", set_of {
        nordic: Members::NONE,
        members: &[
            (must::CLEAR, "clear", "move off the own start while a piece waits in the yard"),
            (must::ENTER, "enter", "bring a piece out"),
            (must::CAPTURE, "capture", "capture"),
        ],
        squares: false,
        sentence: "a player who can must {}",
        joiner: "or else",
        empty: Some("a player may choose any legal move"),
    }
    STACK, stack: Stack, "stack", "Own pieces together", one_of {
        "off" = Stack::Off, "a move may not end on a piece of the same colour";
        "share" = Stack::Share, "pieces of one colour may share a square, and block nobody";
        "blockade" = Stack::Blockade, "two pieces of one colour form a blockade that no opponent can pass or land on";
        "blockade-all" = Stack::BlockadeAll, "two pieces of one colour form a blockade that nobody can pass, not even its owner, and no opponent can land on";
    }
    PAIR, pair: Pair, "pair", "Landing on a pair", one_of {
        "safe" = Pair::Safe, "an opponent's pair that is no blockade may be joined, but is not captured";
        "blocked" = Pair::Blocked, "a move may not end on an opponent's pair";
        "rebound" = Pair::Rebound, "a piece that lands on an opponent's pair goes back to its own yard";
        "capture-one" = Pair::CaptureOne, "landing on an opponent's pair captures one of the pieces";
        "capture-all" = Pair::CaptureAll, "landing on an opponent's pair captures all of the pieces";
    }
    SAFE, safe: Members, "safe", "Safe squares", set_of {
        nordic: Members::of(safe::OWN_START),
        members: &[
            (safe::OWN_START, "own-start", "on its own start square"),
            (safe::STARTS, "starts", "on any start square"),
            (safe::STARS, "stars", "on a star (8 past a start; a globe on some boards)"),
        ],
        squares: true,
        sentence: "a piece cannot be captured {}",
        joiner: "or",
        empty: Some("no square of the track is safe"),
    }
    ON_SAFE, on_safe: OnSafe, "on-safe", "Landing on a safe piece", one_of {
        "share" = OnSafe::Share, "a piece that lands on a safe opponent shares the square";
        "blocked" = OnSafe::Blocked, "a move may not end on a safe opponent";
        "rebound" = OnSafe::Rebound, "a piece that lands on a safe opponent goes back to its own yard";
    }
    OVERTAKE, overtake: Overtake, "overtake", "Passing own pieces", one_of {
        "on" = Overtake::On, "a piece may pass another of its colour";
        "track" = Overtake::Track, "a piece may pass another of its colour on the track, but not in the column";
        "off" = Overtake::Off, "a piece may never pass another of its colour";
    }
    JUMPS, jumps: bool, "jumps", "Jumps", one_of {
        "off" = false, "no square carries a piece further";
        "on" = true, "a piece that lands on 5, 12, 18, 25, 31, 38, 44 or 51 jumps to the next of them, or from its own entrance to the goal";
    }
    HOME_ENTRY, home_entry: HomeEntry, "home-entry", "Turning in", one_of {
        "optional" = HomeEntry::Optional, "at its entrance a piece may turn into its column or go round again";
        "forced" = HomeEntry::Forced, "at its entrance a piece must turn into its column";
        "after-capture" = HomeEntry::AfterCapture, "pieces must go on round until their player has captured, and after that must turn in";
    }
    FINISH, finish: Finish, "finish", "The last step", one_of {
        "exact" = Finish::Exact, "a piece needs the exact count at the end of its column, and cannot use a higher one";
        "bounce" = Finish::Bounce, "a count past the goal runs back down the column, but never out of it";
    }
    AGAIN, again: Members, "again", "Another roll", set_of {
        nordic: Members::of(again::SIX),
        members: &[
            (again::SIX, "six", "a six"),
            (again::CAPTURE, "capture", "a capture"),
            (again::GOAL, "goal", "reaching the goal"),
        ],
        squares: false,
        sentence: "{} earns one more roll",
        joiner: "or",
        empty: Some("nothing earns another roll"),
    }
    IDLE_SIX, idle_six: IdleSix, "idle-six", "A six with no move", one_of {
        "pass" = IdleSix::Pass, "a six that gives no move earns no other roll";
        "again" = IdleSix::Again, "a six that gives no move earns another roll as any six does";
    }
    THREE_SIXES, three_sixes: ThreeSixes, "three-sixes", "Three sixes", one_of {
        "off" = ThreeSixes::Off, "any number of sixes in a row may be played";
        "void" = ThreeSixes::Void, "a third six in a row is not played, and ends the turn";
        "yard" = ThreeSixes::Yard, "a third six in a row is not played: it ends the turn and sends the piece last moved back to its yard, unless that is in the goal";
    }
    WIN, win: Option<u8>, "win", "Finishing", one_of {
        "all" = None, "a player finishes with every piece home";
        "1" = Some(1), "a player finishes with one piece home";
        "2" = Some(2), "a player finishes with two pieces home";
        "3" = Some(3), "a player finishes with three pieces home";
    }
    PLAY_ON, play_on: bool, "play-on", "After the winner", one_of {
        "off" = false, "the game ends as soon as it has a winner";
        "on" = true, "the others play on for their places, until one is left";
    }
    TEAMS, teams: bool, "teams", "Teams", one_of {
        "off" = false, "everyone plays alone";
        "on" = true, "opposite seats are partners: they never capture each other, and win when both have finished";
    }
    TIMEOUTS, timeouts: Timeouts, "timeouts", "Timeouts", one_of {
        "off" = Timeouts::Off, "there is no clock, so nobody can time out";
        "unlimited" = Timeouts::Unlimited, "a player who times out loses the turn, however often";
        "1" = Timeouts::OutAt(1), "a player who times out is out of the game";
        "2" = Timeouts::OutAt(2), "a timeout loses the turn, and the second puts the player out";
        "3" = Timeouts::OutAt(3), "a timeout loses the turn, and the third puts the player out";
        "4" = Timeouts::OutAt(4), "a timeout loses the turn, and the fourth puts the player out";
        "5" = Timeouts::OutAt(5), "a timeout loses the turn, and the fifth puts the player out";
        "6" = Timeouts::OutAt(6), "a timeout loses the turn, and the sixth puts the player out";
        "7" = Timeouts::OutAt(7), "a timeout loses the turn, and the seventh puts the player out";
        "8" = Timeouts::OutAt(8), "a timeout loses the turn, and the eighth puts the player out";
        "9" = Timeouts::OutAt(9), "a timeout loses the turn, and the ninth puts the player out";
    }
}
