//! One row's cells as values.

use super::cells::{self, Alias, PlaceCode};
use super::columns::{Cells, Field};
use super::kind::Kind;
use super::limits::CELL_BYTES;
use super::rows::Row;
use crate::text::{counted, quoted};

/// A word such as `resign` may also stand where the roll or the move would.
pub(super) fn kind_of(cells: &Cells) -> Kind {
    let mut spoken = [Field::Roll, Field::Piece, Field::From, Field::To].into_iter();
    let word = spoken.find_map(|field| word_for_no_move(cells.get(field)));
    word.unwrap_or_else(|| Kind::of(cells.get(Field::Kind), cells.has_play()))
}

/// `last` is the row before it in its game.
pub(super) fn read_row(
    line: u32,
    cells: &Cells,
    kind: Kind,
    last: Option<Row>,
    aliases: &[Alias],
) -> Result<Row, String> {
    let text = |field| match cells.get(field) {
        long if long.len() > CELL_BYTES => Err(too_long(long)),
        text => Ok(if word_for_no_move(text).is_some() { "" } else { text }),
    };
    let place = |field| match text(field)? {
        "" => Ok(None),
        text => PlaceCode::read(text).map(Some).ok_or_else(|| {
            format!("{} is not a square's number, nor a word such as yard or h1", quoted(text))
        }),
    };
    let (dice, piece) = ([text(Field::Roll)?, text(Field::SecondDie)?], text(Field::Piece)?);
    let roll = cells::roll(dice[0], dice[1]).ok_or_else(|| {
        format!("{} is not a roll: a die shows 1 to 6", quoted(dice.join(" ").trim_end()))
    })?;
    let who = match label_in(cells) {
        Some(label) => cells::who(label, aliases).ok_or_else(|| {
            format!(
                "{} is not a colour or a seat from 0 to 4; say who it is with \
                     --players LABEL=COLOUR",
                quoted(label)
            )
        })?,
        None => {
            let goes_on = roll.is_none() && !matches!(kind, Kind::Resign | Kind::Timeout);
            last.filter(|_| goes_on).ok_or("this row names no player")?.who
        }
    };
    Ok(Row {
        line,
        next: 0,
        who,
        kind,
        roll,
        piece: cells::piece(piece)
            .ok_or_else(|| format!("{} is not a piece's number or letter", quoted(piece)))?,
        from: place(Field::From)?,
        to: place(Field::To)?,
        capture: kind == Kind::Capture || cells::is_capture(cells.get(Field::Capture)),
    })
}

pub(super) fn label_in(cells: &Cells) -> Option<&str> {
    let labels = [Field::Colour, Field::Player, Field::Name].map(|field| cells.get(field));
    labels.into_iter().find(|label| !label.is_empty())
}

fn word_for_no_move(text: &str) -> Option<Kind> {
    Some(Kind::of(text, false))
        .filter(|kind| matches!(kind, Kind::Pass | Kind::Resign | Kind::Timeout))
}

pub(super) fn too_long(cell: &str) -> String {
    format!("{} is longer than {}, the limit for a cell", quoted(cell), counted(CELL_BYTES, "byte"))
}
