//! How a log counts its squares, seats and pieces, and the flags that state it.

use std::fmt;
use std::str::FromStr;

use super::cells::{PieceId, PlaceCode, Who};
use crate::game::{Board, Colour, ColourList, Place, Seats, Table};
use crate::text::listed;

/// An enum whose values are the words of a flag.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($value:ident = $word:literal),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($value),* }

        impl $name {
            pub(super) const ALL: &[Self] = &[$(Self::$value),*];
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let found = Self::ALL.iter().find(|value| value.to_string() == text);
                found.copied().ok_or_else(|| format!("write {}", listed(Self::ALL, "or")))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self { $(Self::$value => $word),* })
            }
        }
    };
}

keywords! {
    /// Whether squares are counted from each player's start, or are the same for all.
    Numbering { Own = "own", Board = "board" }
}
keywords! {
    /// Where the players of a game for two sit, when their seats have neighbouring numbers.
    TwoPlayers { AsNumbered = "as-numbered", Opposite = "opposite" }
}
keywords! {
    /// Whether each colour numbers its pieces afresh, or the count runs on through the colours.
    PieceIds {
        From0 = "from-0", From1 = "from-1", Running0 = "running-from-0", Running1 = "running-from-1"
    }
}

/// What the log calls the first square of the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HomeColumn {
    /// By seat.
    Numbers([i16; 4]),
    /// `h0` or `h1`.
    Label(u8),
}

impl FromStr for HomeColumn {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use PlaceCode::{Column, Number};
        let codes: Option<Vec<_>> =
            text.split(',').map(|code| PlaceCode::read(code.trim())).collect();
        match codes.as_deref() {
            Some(&[Column(first @ ..=1)]) => Ok(Self::Label(first)),
            Some(&[Number(all)]) => Ok(Self::Numbers([all; 4])),
            Some(&[Number(a), Number(b), Number(c), Number(d)]) => Ok(Self::Numbers([a, b, c, d])),
            _ => Err("write one number, four numbers with commas between them, h0 or h1"),
        }
    }
}

impl fmt::Display for HomeColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Label(first) => write!(f, "h{first}"),
            Self::Numbers(all) if all == [all[0]; 4] => write!(f, "{}", all[0]),
            Self::Numbers([a, b, c, d]) => write!(f, "{a},{b},{c},{d}"),
        }
    }
}

/// The colours in order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SeatOrder(pub(super) Seats);

impl FromStr for SeatOrder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let colours: Option<ColourList> = words.map(Colour::from_word).collect();
        let seats = colours.and_then(Seats::new);
        seats.map(Self).ok_or("list all four colours, such as red,blue,yellow,green")
    }
}

impl fmt::Display for SeatOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.order().map(Colour::lower_name).join(","))
    }
}

/// The parts of a layout that the user has stated.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stated {
    pub numbering: Option<Numbering>,
    pub first_square: Option<u8>,
    pub start_square: Option<u8>,
    pub home_column: Option<HomeColumn>,
    pub yard: Option<PlaceCode>,
    pub goal: Option<PlaceCode>,
    pub first_seat: Option<u8>,
    pub two_players: Option<TwoPlayers>,
    pub seats: Option<SeatOrder>,
    pub piece_ids: Option<PieceIds>,
}

impl Stated {
    /// Whether the user gave this one of [`Layout::flags`].
    pub(super) fn has(&self, flag: &str) -> bool {
        let given = [
            ("--numbering", self.numbering.is_some()),
            ("--first-square", self.first_square.is_some()),
            ("--start-square", self.start_square.is_some()),
            ("--home-column", self.home_column.is_some()),
            ("--yard", self.yard.is_some()),
            ("--goal", self.goal.is_some()),
            ("--first-seat", self.first_seat.is_some()),
            ("--two-players", self.two_players.is_some()),
            ("--seats", self.seats.is_some()),
            ("--piece-ids", self.piece_ids.is_some()),
        ];
        given.iter().any(|&(name, is_given)| is_given && flag.starts_with(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub numbering: Numbering,
    /// The lowest number on the track. Anything below it is the yard.
    pub first_square: u8,
    /// The number of the first seat's start, where squares are counted on the board.
    pub start_square: u8,
    pub home_column: HomeColumn,
    pub yard: Option<PlaceCode>,
    /// Without one, the goal is the number after the column's last.
    pub goal: Option<PlaceCode>,
    pub first_seat: u8,
    pub two_players: TwoPlayers,
    pub seats: SeatOrder,
    pub piece_ids: PieceIds,
}

/// Which parts of a layout a log has any use for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Needs {
    pub squares: bool,
    pub seat_numbers: bool,
    pub piece_ids: bool,
}

impl Layout {
    /// The number that follows the track's last.
    pub fn after_track(&self, board: Board) -> i16 {
        i16::from(self.first_square) + i16::from(board.track_len())
    }

    /// The number of `h1` where nothing is skipped on the way to it.
    pub fn plain_column(&self, board: Board) -> i16 {
        self.after_track(board) - i16::from(self.numbering == Numbering::Own && board.has_goal())
    }

    /// The colour in a seat. `pair` is the lower seat of a game for two who are numbered in a row.
    pub fn colour(&self, who: Who, pair: Option<u8>) -> Option<Colour> {
        let seat = match who {
            Who::Colour(colour) => return Some(colour),
            Who::Seat(seat) => seat,
        };
        let index = usize::from(seat.checked_sub(self.first_seat).filter(|&index| index < 4)?);
        let moves_on =
            self.two_players == TwoPlayers::Opposite && pair.is_some_and(|low| seat > low);
        Some(self.seats.0.order()[(index + usize::from(moves_on)) % 4])
    }

    /// Which square up the column a code is, from 1 and running on past the column's end.
    pub fn column_step(&self, table: &Table, colour: Colour, code: PlaceCode) -> Option<i32> {
        let step = match (code, self.home_column) {
            (PlaceCode::Number(number), HomeColumn::Numbers(firsts)) => {
                i32::from(number) - i32::from(firsts[table.seats().seat_of(colour)]) + 1
            }
            (PlaceCode::Column(label), HomeColumn::Label(0)) => i32::from(label) + 1,
            (PlaceCode::Column(label), _) => label.into(),
            _ => return None,
        };
        (step > 0).then_some(step)
    }

    /// The place that a code stands for, if the board has one. `is_origin` tells from from to.
    pub fn place(
        &self,
        table: &Table,
        colour: Colour,
        code: PlaceCode,
        is_origin: bool,
    ) -> Option<Place> {
        let board = table.board();
        let goal = board.has_goal().then_some(Place::GOAL);
        if Some(code) == self.yard {
            return Some(Place::YARD);
        } else if Some(code) == self.goal {
            return goal;
        }
        let length = i32::from(board.column_len());
        match (code, self.column_step(table, colour, code)) {
            (_, Some(step)) if step <= length => Some(Place::column(step as u8)),
            (_, Some(step)) if step == length + 1 && self.goal.is_none() => goal,
            (PlaceCode::Number(number), _) => self.on_track(table, colour, number),
            (PlaceCode::Yard, _) => Some(Place::YARD),
            (PlaceCode::Home, _) if is_origin => Some(Place::YARD),
            (PlaceCode::Goal | PlaceCode::Home, _) => goal,
            (PlaceCode::Start, _) => Some(table.start(colour)),
            (PlaceCode::Column(_), _) => None,
        }
    }

    fn on_track(&self, table: &Table, colour: Colour, number: i16) -> Option<Place> {
        let (first, board) = (i16::from(self.first_square), table.board());
        match self.numbering {
            _ if number < first => Some(Place::YARD),
            _ if number >= self.after_track(board) => None,
            Numbering::Own => Some(table.square_at(colour, (number - first + 1) as u8)),
            Numbering::Board => {
                let past_start = number - i16::from(self.start_square);
                Some(Place::track(past_start.rem_euclid(board.track_len().into()) as u8 + 1))
            }
        }
    }

    /// A piece's letter, from 0, if the id is one of this colour's.
    pub fn letter(&self, table: &Table, colour: Colour, id: PieceId) -> Option<u8> {
        let pieces = table.options().pieces;
        let number = match (id, self.piece_ids) {
            (PieceId::Letter(letter), _) => return (letter < pieces).then_some(letter),
            (PieceId::Number(number), PieceIds::From0 | PieceIds::Running0) => number,
            (PieceId::Number(number), _) => number.checked_sub(1)?,
        };
        let owner = usize::from(number / pieces);
        let is_own = match self.piece_ids {
            PieceIds::From0 | PieceIds::From1 => owner == 0,
            // The count may or may not leave room for empty seats.
            PieceIds::Running0 | PieceIds::Running1 => {
                owner == table.seats().seat_of(colour)
                    || table.players_in_order().nth(owner) == Some(colour)
            }
        };
        is_own.then_some(number % pieces)
    }

    /// Each flag that the log has a use for, and whether its value goes without saying.
    pub fn flags(&self, needs: Needs) -> Vec<(String, bool)> {
        let flag = |name: &str, value: &dyn fmt::Display, is_usual: bool| {
            (format!("--{name} {value}"), is_usual)
        };
        let code = |name: &str, code: Option<PlaceCode>| match code {
            Some(code) => flag(name, &code, false),
            None => (format!("no --{name}"), true),
        };
        let mut flags = Vec::new();
        if needs.squares {
            flags.extend([
                flag("numbering", &self.numbering, false),
                flag("first-square", &self.first_square, false),
                flag("start-square", &self.start_square, self.start_square == self.first_square),
                flag("home-column", &self.home_column, false),
                code("yard", self.yard),
                code("goal", self.goal),
            ]);
        }
        if needs.seat_numbers {
            flags.extend([
                flag("first-seat", &self.first_seat, false),
                flag("two-players", &self.two_players, self.two_players == TwoPlayers::AsNumbered),
            ]);
        }
        flags.push(flag("seats", &self.seats, self.seats == SeatOrder::default()));
        flags.extend(needs.piece_ids.then(|| flag("piece-ids", &self.piece_ids, false)));
        flags
    }
}
