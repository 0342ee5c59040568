//! Who a log says has won. A misread winner would make an honest game illegal, so whatever may
//! mean something else is left unchecked.

use super::cells::{self, Alias, Who};
use super::columns::Field;
use super::events::Reading;
use super::rows::{Log, LoggedGame};
use crate::game::{Colour, ColourList, Standing};

/// What a game's cells hold in the winner's column, or in the result's.
#[derive(Debug, Default)]
pub(super) enum Told {
    #[default]
    Nothing,
    One(Box<str>),
    Several,
}

impl Told {
    /// Gives the number of bytes that it has kept.
    pub fn add(&mut self, text: &str) -> usize {
        match self {
            _ if text.is_empty() => {}
            Self::Nothing if text.len() <= super::limits::CELL_BYTES => {
                *self = Self::One(text.into());
                return text.len();
            }
            Self::One(known) if **known == *text => {}
            _ => *self = Self::Several,
        }
        0
    }
}

/// A game has a winner or a result that does not name one of its players beyond doubt.
pub(super) struct Unclear;

/// The result that the log claims for a game that has been read to its end.
pub(super) fn claimed(
    log: &Log,
    game: &LoggedGame,
    reading: &Reading<'_>,
    aliases: &[Alias],
) -> Result<Option<Standing>, Unclear> {
    let is_winner = log.has(Field::Winner);
    let text = match if is_winner { &game.winner } else { &game.result } {
        Told::Nothing => return Ok(None),
        Told::One(text) => &**text,
        Told::Several => return Err(Unclear),
    };
    // A 1 may only flag the winning row, unless the log also has winners with higher numbers.
    let may_be_flag = |who| {
        !log.has_winner_above_one && reading.colour(who) != reading.game().done().first().copied()
    };
    // A number may be a score, a user's id or "nobody yet", and a letter may be "yes".
    let is_label = |&who: &Who| match who {
        Who::Seat(seat) => {
            is_winner
                && !(log.has(Field::Colour) && log.has(Field::Player))
                && log.rows_of(game).any(|row| row.who == who)
                && (seat > 0 || reading.game().standing().is_some())
                && !(seat == 1 && may_be_flag(who))
        }
        Who::Colour(_) if cells::whole_number(text).is_some() => is_winner,
        Who::Colour(_) => text.len() > 1 || (is_winner && log.has_initials),
    };
    let named = game.names.iter().filter(|name| *name.1 == *text).map(|name| name.0);
    let meant = named.chain(cells::who(text, aliases).filter(is_label));
    let mut colours = meant.map(|who| reading.colour(who));
    let (table, winner) = (reading.game().table(), colours.next().flatten().ok_or(Unclear)?);
    if colours.any(|other| other != Some(winner)) || !table.players().contains(winner) {
        return Err(Unclear);
    }
    let is_on_side = |&other: &Colour| other == winner || !table.are_opponents(winner, other);
    let side: ColourList = table.players_in_order().filter(is_on_side).collect();
    Ok(Some(if table.options().has_teams() {
        Standing::Team(side.ranked())
    } else {
        Standing::Places(side.ranked())
    }))
}
