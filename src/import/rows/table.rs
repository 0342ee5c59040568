//! Tables with a row for each roll or move, as CSV with commas, semicolons, tabs or bars.

use csv::StringRecord;

use super::cells::Cells;
use super::columns::{Columns, Meaning, Role};
use super::header::{self, Header};
use super::nested::Walker;
use super::row::{Row, Sink};
use super::text::Text;
use super::tree::{self, Member};
use crate::import::layout::Field;
use crate::import::limits::CELL_BYTES;
use crate::import::message::{Cause, Change, Message, Stop};
use crate::import::values::{Faces, Who, game_heading, tidied};
use crate::text::quoted;

/// Two columns that are as likely to hold one of these are a doubt. For the rest the first will do.
const NEVER_GUESSED: [Field; 13] = {
    use Field::*;
    [Game, Colour, Player, Name, Roll, SecondDie, Piece, From, To, Capture, Type, Winner, Result]
};

struct Table<'a> {
    header: &'a Header,
    columns: &'a Columns,
    /// The columns that are read, each with its place.
    read: Vec<(usize, Meaning)>,
    /// How many cells a row needs to tell its move.
    needed: usize,
    /// By place, whether a column's JSON has told of a roll or a move.
    holds_play: Vec<bool>,
    row: Row,
}

pub(super) fn read(
    text: Text<'_>,
    header: &Header,
    columns: &Columns,
    sink: &mut dyn Sink,
) -> Result<(), Stop> {
    let read = surest_columns(header)?;
    for (at, name) in header.names.iter().enumerate() {
        let is_unknown = header.meanings[at].field.is_none() && header.meanings[at].die.is_none();
        if is_unknown || read.iter().any(|column| column.0 == at) {
            columns.meaning(name);
            columns.list(name);
        }
    }
    let place_of = |field| read.iter().find(|column| column.1.field == Some(field)).map(|it| it.0);
    let last = [Field::To, Field::From, Field::Piece, Field::Move].into_iter().find_map(place_of);
    let needed = last.map_or(0, |at| at + 1);
    let holds_play = vec![false; header.names.len()];
    let mut table = Table { header, columns, read, needed, holds_play, row: Row::default() };
    header.each_record(text, sink, |cells, sink| table.take(cells, sink))
}

/// The one column that each field is read from, and those that are kept.
fn surest_columns(header: &Header) -> Result<Vec<(usize, Meaning)>, Message> {
    let all: Vec<_> = header.meanings.iter().copied().enumerate().collect();
    let names_piece = all.iter().any(|it| matches!(it.1.field, Some(Field::Piece | Field::From)));
    let mut read = Vec::new();
    for &(at, mut meaning) in &all {
        let sureness = |it: &Meaning| (it.depth, it.rank);
        let own = meaning.field;
        let mut rivals = all.iter().filter(|it| it.0 != at && it.1.field == own);
        let is_beaten = rivals.clone().any(|it| sureness(&it.1) < sureness(&meaning));
        if is_beaten || (meaning.field == Some(Field::Move) && names_piece) {
            meaning.field = None;
        }
        if let Some(field) = meaning.field.filter(|field| NEVER_GUESSED.contains(field))
            && let Some(twin) = rivals.find(|it| sureness(&it.1) == sureness(&meaning))
        {
            let [one, other] = [at, twin.0].map(|at| quoted(&header.names[at]));
            let doubt = format!("both {one} and {other} may be the {field}");
            let message = Message::at(header.line, Cause::Columns, doubt);
            return Err(
                message.advise("rename one or, to choose", Change::NameColumns(vec![field]))
            );
        }
        read.extend((meaning.field.is_some() || meaning.kept.is_some()).then_some((at, meaning)));
    }
    Ok(read)
}

impl Table<'_> {
    fn take(&mut self, cells: &Cells<'_>, sink: &mut dyn Sink) -> Result<(), Stop> {
        let line = *cells.lines.start();
        self.row.clear(line);
        if cells.has_bracket || cells.text.len() > CELL_BYTES {
            let flat = self.read.iter().filter(|(at, _)| !tree::is_nested(cells.get(*at)));
            flat.for_each(|(at, meaning)| self.row.offer(meaning, cells.get(*at)));
        } else {
            let span = |at: usize| cells.spans.get(at).cloned().unwrap_or_default();
            self.row
                .offer_all(cells.text, self.read.iter().map(|(at, meaning)| (meaning, span(*at))));
        }
        self.row.is_short = cells.len() < self.needed || self.lacks_json(cells);
        self.row.is_unended = cells.is_unended;
        if !self.row.has_play()
            && !self.row.has(Field::Type)
            && let Some(id) = cells.game_heading().or_else(|| game_heading(self.row.label()))
        {
            sink.begin_game(&id);
            return sink.blank(line);
        } else if cells.is_remark()
            && Who::read(self.row.label()).is_none()
            && !self.is_whole_roll(cells)
        {
            return sink.skip(line);
        } else if self.swallows_rows(cells) {
            let why = "a quote opens here and runs on over the rows below";
            return sink.lose(cells.lines.clone(), "", why.to_owned());
        }
        if !cells.has_bracket && cells.len() == self.header.names.len() {
            return sink.row(&self.row);
        }
        match self.check_shape(cells).and_then(|()| self.json_cells(cells)) {
            Err(why) => sink.lose(line..=line, self.row.get(Field::Game), why),
            Ok(members) if members.is_empty() => sink.row(&self.row),
            Ok(members) => Walker::new(self.columns, sink).row_with(self.row.clone(), &members),
        }
    }

    /// Such a row is no comment, even if it begins with a name or an id such as `#12`.
    fn is_whole_roll(&self, cells: &Cells<'_>) -> bool {
        cells.get(0).trim_start().starts_with('#')
            && cells.len() == self.header.names.len()
            && has_roll(&self.row)
    }

    /// Whether a cell of several lines holds one that is itself a row.
    fn swallows_rows(&self, cells: &Cells<'_>) -> bool {
        let is_row = |record: StringRecord| {
            let mut row = Row::default();
            self.read
                .iter()
                .for_each(|(at, it)| row.offer(it, record.get(*at).unwrap_or_default()));
            has_roll(&row) && !row.label().is_empty() && record.len() == self.header.names.len()
        };
        let lines = cells.iter().flat_map(|cell| cell.split('\n').skip(1));
        cells.lines.start() != cells.lines.end()
            && lines.flat_map(|line| header::split(line, self.header.delimiter)).any(is_row)
    }

    /// Whether a row's cells can be trusted to stand under their headings.
    fn check_shape(&self, cells: &Cells<'_>) -> Result<(), String> {
        let width = self.header.names.len();
        if cells.len() == width {
            return Ok(());
        }
        let lacks =
            |field| self.read.iter().any(|it| it.1.field == Some(field) && it.0 >= cells.len());

        if let Some(extra) = cells.iter().skip(width).find(|cell| !tidied(cell).is_empty()) {
            Err(format!("{} stands beyond the header's {width} columns", quoted(extra)))
        } else if self.row.is_unended
            && (lacks(Field::Roll) || lacks(Field::Game) || self.lacks_json(cells))
        {
            Err("the log ends in the middle of this row, so it seems to be cut off".to_owned())
        } else {
            Ok(())
        }
    }

    fn lacks_json(&self, cells: &Cells<'_>) -> bool {
        self.holds_play.iter().skip(cells.len()).any(|&holds| holds)
    }

    /// The cells that hold JSON, as the members of an object.
    fn json_cells(&mut self, cells: &Cells<'_>) -> Result<Vec<Member>, String> {
        let mut members = Vec::new();
        for (at, (name, cell)) in self.header.names.iter().zip(cells.iter()).enumerate() {
            let meaning = &self.header.meanings[at];
            match tree::of_cell(cell, *cells.lines.start()) {
                None => {}
                Some(Ok(value)) => {
                    if !self.holds_play[at] {
                        value.each_path(&mut name.to_owned(), &mut |path| {
                            let field = self.columns.meaning(path).field;
                            self.holds_play[at] |= matches!(field, Some(Field::Roll | Field::To));
                        });
                    }
                    members.push((name.to_owned(), value));
                }
                Some(Err(why)) if self.holds_play[at] || meaning.role == Role::Holder => {
                    return Err(format!("in the column {}, {why}", quoted(name)));
                }
                // It only looked like JSON.
                Some(Err(_)) => self.row.offer(meaning, cell),
            }
        }
        Ok(members)
    }
}

fn has_roll(row: &Row) -> bool {
    row.has(Field::Roll) && Faces::default().add(row.get(Field::Roll)).is_some()
}
