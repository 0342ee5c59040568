//! One row of a log, and what takes it.

use std::ops::{Range, RangeInclusive};

use super::columns::Meaning;
use crate::import::layout::Field;
use crate::import::message::{Message, Stop};
use crate::import::values::{tidied, whole_number};

/// What the readers hand their rows to.
pub(in crate::import) trait Sink {
    fn row(&mut self, row: &Row) -> Result<(), Stop>;

    /// The rows that follow belong to a new game with this id, unless they name their own.
    fn begin_game(&mut self, id: &str);

    /// What stands beside the rows since `begin_game`, such as their winner or one of their players.
    fn about_game(&mut self, row: &Row) -> Result<(), Stop>;

    /// A line that needs no note: one with no text, a header that is repeated, or a game's heading.
    fn blank(&mut self, line: u32) -> Result<(), Stop>;

    /// A title, a remark or a sum.
    fn skip(&mut self, line: u32) -> Result<(), Stop>;

    /// A line of plain text that is not understood.
    fn unread(&mut self, line: u32, text: &str, may_be_event: bool) -> Result<(), Stop>;

    /// Lines that cannot be split into cells. `id` is their game's, if that much could be read.
    fn lose(&mut self, lines: RangeInclusive<u32>, id: &str, why: String) -> Result<(), Stop>;

    fn note(&mut self, message: Message) -> Result<(), Stop>;
}

/// A row's text by field. One is filled again and again, so that a row costs no allocation.
#[derive(Clone, Debug, Default)]
pub(in crate::import) struct Row {
    pub line: u32,
    /// It tells more of the row before it, as an item in that row's list of moves does.
    pub is_part: bool,
    /// It stops before the cells that would tell its move.
    pub is_short: bool,
    /// The input ends in its last cell, which may so be cut off.
    pub is_unended: bool,
    /// A person wrote it, and what it does not say is unknown, not empty.
    pub is_spoken: bool,
    text: String,
    cells: [Option<Cell>; Field::COUNT],
    /// Each with its column's place in the layout's `keep`.
    kept: Vec<(u8, Range<u32>)>,
}

#[derive(Clone, Debug)]
struct Cell {
    text: Range<u32>,
    rank: u16,
    depth: u8,
}

impl Row {
    pub fn on_line(line: u32) -> Self {
        Self { line, ..Self::default() }
    }

    pub(super) fn clear(&mut self, line: u32) {
        self.line = line;
        self.text.clear();
        self.cells = Default::default();
        self.kept.clear();
    }

    /// An empty text is an empty or missing cell.
    #[inline]
    pub fn get(&self, field: Field) -> &str {
        self.cells[field as usize].as_ref().map_or("", |cell| self.text_at(&cell.text))
    }

    #[inline]
    pub fn has(&self, field: Field) -> bool {
        self.cells[field as usize].as_ref().is_some_and(|cell| !cell.text.is_empty())
    }

    pub fn kept(&self) -> impl Iterator<Item = (u8, &str)> {
        self.kept.iter().map(|(column, text)| (*column, self.text_at(text)))
    }

    pub(super) fn set(&mut self, field: Field, text: &str) {
        let text = self.store(field, text);
        self.cells[field as usize] = Some(Cell { text, rank: 0, depth: 0 });
    }

    /// Takes a column's cell, unless a surer column has given that field. One from deeper in the
    /// row fills only what is empty.
    pub(super) fn offer(&mut self, meaning: &Meaning, text: &str) {
        if let Some(column) = meaning.kept.filter(|_| !tidied(text).is_empty()) {
            let text = self.store(Field::Name, text);
            self.kept.push((column, text));
        }
        let Some(field) = meaning.field else { return };
        let is_taken = match &self.cells[field as usize] {
            None => true,
            Some(known) if meaning.depth == known.depth => meaning.rank < known.rank,
            Some(known) if meaning.depth > known.depth => known.text.is_empty(),
            Some(_) => !tidied(text).is_empty(),
        };
        if is_taken {
            let text = self.store(field, text);
            self.cells[field as usize] =
                Some(Cell { text, rank: meaning.rank, depth: meaning.depth });
        }
    }

    /// Fills those of these fields that are empty from the row that holds this one.
    pub(super) fn inherit(&mut self, outer: &Self, fields: &[Field]) {
        for &field in fields {
            if !self.has(field) && outer.has(field) {
                self.set(field, outer.get(field));
            }
        }
    }

    /// What the row calls its player: a colour, a seat, an id or a name.
    pub fn label(&self) -> &str {
        let labels = [Field::Colour, Field::Player, Field::Name];
        labels.into_iter().find(|&field| self.has(field)).map_or("", |field| self.get(field))
    }

    /// Whether it names a piece or a place.
    pub fn has_move(&self) -> bool {
        let cells = [Field::Piece, Field::From, Field::To, Field::FromZone, Field::ToZone];
        // A lone number under "move" or "moves" counts them.
        let has_words =
            self.has(Field::Move) && whole_number::<i64>(self.get(Field::Move)).is_none();
        cells.into_iter().any(|field| self.has(field)) || has_words
    }

    /// Whether any of the cells that tell what happened is filled.
    pub fn has_play(&self) -> bool {
        self.has(Field::Roll) || self.has_move()
    }

    fn store(&mut self, field: Field, text: &str) -> Range<u32> {
        let text = tidied(text);
        // A data frame writes the id 12 as 12.0.
        let is_id = |id: &&str| id.parse::<u64>().is_ok();
        let start = self.text.len() as u32;
        let whole = if field == Field::Game { text.strip_suffix(".0").filter(is_id) } else { None };
        self.text.push_str(whole.unwrap_or(text));
        start..self.text.len() as u32
    }

    #[inline]
    fn text_at(&self, range: &Range<u32>) -> &str {
        &self.text[range.start as usize..range.end as usize]
    }
}
