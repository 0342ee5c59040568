//! One row of a log, and what takes it.

use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};

use super::columns::Meaning;
use crate::import::layout::{Field, FieldSet};
use crate::import::message::{Message, Stop};
use crate::import::values::{is_tidy, tidied, whole_number};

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
    fn unread(&mut self, line: u32, text: &str, holds: Holds) -> Result<(), Stop>;

    /// Lines that cannot be split into cells. `id` is their game's, if that much could be read.
    fn lose(&mut self, lines: RangeInclusive<u32>, id: &str, why: String) -> Result<(), Stop>;

    fn note(&mut self, message: Message) -> Result<(), Stop>;
}

/// What can be seen in a line that is not understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::import) enum Holds {
    Talk,
    /// It may correct the line before it.
    Number,
    /// It may also be an event.
    PlayerAndNumber,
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
    /// On a sheet with columns for each player, it is its player's first in a round.
    pub opens_column: bool,
    text: String,
    /// The fields that have a cell, and those whose cell is not empty. Other cells are stale.
    given: FieldSet,
    filled: FieldSet,
    cells: [Cell; Field::COUNT],
    /// Each with its column's place in the layout's `keep`.
    kept: Vec<(u8, Range<u32>)>,
}

#[derive(Clone, Debug, Default)]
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
        self.given = FieldSet::default();
        self.filled = FieldSet::default();
        self.kept.clear();
    }

    /// An empty text is an empty or missing cell.
    #[inline(always)]
    pub fn get(&self, field: Field) -> &str {
        if self.has(field) { self.text_at(&self.cells[field as usize].text) } else { "" }
    }

    #[inline(always)]
    pub fn bytes(&self, field: Field) -> &[u8] {
        let span = &self.cells[field as usize].text;
        if self.has(field) {
            &self.text.as_bytes()[span.start as usize..span.end as usize]
        } else {
            &[]
        }
    }

    #[inline]
    pub const fn has(&self, field: Field) -> bool {
        self.filled.contains(field)
    }

    #[inline(always)]
    pub const fn has_any(&self, fields: &[Field]) -> bool {
        self.filled.meets(FieldSet::of(fields))
    }

    pub fn kept(&self) -> impl Iterator<Item = (u8, &str)> {
        self.kept.iter().map(|(column, text)| (*column, self.text_at(text)))
    }

    pub(super) fn set(&mut self, field: Field, text: &str) {
        let span = self.store(text);
        self.put(field, Cell { text: self.tidy(span), rank: 0, depth: 0 });
    }

    /// Takes a column's cell, unless a surer column has given that field. One from deeper in the
    /// row fills only what is empty.
    pub(super) fn offer(&mut self, meaning: &Meaning, text: &str) {
        if meaning.field.is_some() || meaning.kept.is_some() {
            let span = self.store(text);
            self.offer_stored(meaning, span);
        }
    }

    /// Offers an empty row several cells that lie in one text.
    #[inline]
    pub(super) fn offer_all<'a>(
        &mut self,
        text: &str,
        cells: impl Iterator<Item = (&'a Meaning, Range<usize>)>,
    ) {
        self.store(text);
        cells.for_each(|(meaning, span)| self.offer_stored(meaning, span));
    }

    #[inline(always)]
    fn offer_stored(&mut self, meaning: &Meaning, span: Range<usize>) {
        let text = self.tidy(span);
        if let Some(column) = meaning.kept.filter(|_| !text.is_empty()) {
            self.kept.push((column, text.clone()));
        }
        let Some(field) = meaning.field else { return };
        let known = &self.cells[field as usize];
        let is_taken = !self.given.contains(field)
            || match meaning.depth.cmp(&known.depth) {
                Ordering::Equal => meaning.rank < known.rank,
                Ordering::Greater => known.text.is_empty(),
                Ordering::Less => !text.is_empty(),
            };
        if is_taken {
            self.put(field, Cell { text, rank: meaning.rank, depth: meaning.depth });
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
    #[inline]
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
        self.has_any(&cells) || has_words
    }

    /// Whether any of the cells that tell what happened is filled.
    pub fn has_play(&self) -> bool {
        self.has(Field::Roll) || self.has_move()
    }

    fn store(&mut self, text: &str) -> Range<usize> {
        self.text.push_str(text);
        self.text.len() - text.len()..self.text.len()
    }

    /// The part of a stored cell that says anything.
    #[inline(always)]
    fn tidy(&self, mut span: Range<usize>) -> Range<u32> {
        if !is_tidy(&self.text.as_bytes()[span.clone()]) {
            span = match tidied(&self.text[span]) {
                "" => 0..0,
                part => {
                    let start = part.as_ptr().addr() - self.text.as_ptr().addr();
                    start..start + part.len()
                }
            };
        }
        span.start as u32..span.end as u32
    }

    #[inline(always)]
    fn put(&mut self, field: Field, mut cell: Cell) {
        // A data frame writes the id 12 as 12.0.
        if field == Field::Game
            && let Some(id) = self.text_at(&cell.text).strip_suffix(".0")
            && id.parse::<u64>().is_ok()
        {
            cell.text.end = cell.text.start + id.len() as u32;
        }
        self.given.set(field, true);
        self.filled.set(field, !cell.text.is_empty());
        self.cells[field as usize] = cell;
    }

    #[inline(always)]
    fn text_at(&self, range: &Range<u32>) -> &str {
        &self.text[range.start as usize..range.end as usize]
    }
}
