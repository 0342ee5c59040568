//! Taking rows as they are read: each goes to its game's room, and rooms that are complete go to
//! the writer.

use std::ops::RangeInclusive;

use super::fields::{Entry, FieldReader, Mark, Slot, too_long};
use super::layout::Field;
use super::limits::CELL_BYTES;
use super::message::{Cause, Message, Stop};
use super::order::Rooms;
use super::rows::{Holds, Row, Sink};
use super::values::{Kind, whole_number};
use super::writer::Writer;
use crate::game::{Dice, Rolls};
use crate::text::{printable, shortened};

/// A shorter text in a column of sequence numbers is no id of one row.
const SHORTEST_ROW_ID: usize = 8;
const QUOTED_CHARACTERS: usize = 100;

pub(super) struct Intake<'a> {
    fields: FieldReader<'a>,
    rooms: Rooms,
    writer: Writer<'a>,
}

impl<'a> Intake<'a> {
    pub fn new(writer: Writer<'a>) -> Self {
        let options = *writer.rules.options();
        let fields = FieldReader::new(
            writer.layout,
            options.dice == Dice::One,
            options.rolls != Rolls::Each,
        );
        Self { fields, rooms: Rooms::default(), writer }
    }

    pub fn finish(&mut self) -> Result<(), Stop> {
        self.writer.write(self.rooms.take_all(), &self.rooms.survey, true)?;
        self.writer.finish()
    }

    fn read(&mut self, row: &Row) {
        self.fields.read(row);
        let survey = &mut self.rooms.survey;
        survey.has_initials =
            survey.has_initials || matches!(row.label().as_bytes(), [b'A'..=b'z']);
        survey.has_winner_above_one |= whole_number::<u64>(row.get(Field::Winner)) > Some(1);
    }

    #[inline]
    fn count(&mut self, line: u32) -> Result<(), Stop> {
        self.rooms.count_row(line)?;
        if self.rooms.has_batch() { self.write_silent() } else { Ok(()) }
    }

    #[cold]
    fn write_silent(&mut self) -> Result<(), Stop> {
        let silent = self.rooms.take_silent(self.writer.layout.games);
        if silent.is_empty() {
            Ok(())
        } else {
            self.writer.write(silent, &self.rooms.survey, false)
        }
    }
}

impl Sink for Intake<'_> {
    fn row(&mut self, row: &Row) -> Result<(), Stop> {
        let id = row.get(Field::Game);
        if id.len() > CELL_BYTES {
            return Err(Message::at(row.line, Cause::TooLarge, too_long(id)).into());
        }
        self.read(row);
        let Some(&first) = self.fields.entries.first() else { return self.skip(row.line) };
        // A row that is cut off may have lost a part of its id, too.
        if first.kind == Kind::Bad
            && (row.is_unended && row.is_short
                || row.is_short && !id.is_empty() && !self.rooms.holds(id))
        {
            let why = if row.is_unended {
                "the log ends in the middle of this row, so it seems to be cut off"
            } else {
                "this row lacks some of its cells"
            };
            return self.lose(row.line..=row.line, "", why.to_owned());
        }
        let own_id =
            Some(row.get(Field::Sequence)).filter(|id| id.len() >= SHORTEST_ROW_ID && !row.is_part);
        let own_id = own_id.filter(|id| whole_number::<u64>(id).is_none()).unwrap_or_default();
        let notes = &mut self.writer.notes;
        if !self.rooms.add(id, own_id, &self.fields.entries, &self.fields.details) {
            notes.repeats += 1;
        } else if !row.is_part && !self.fields.is_used(row) {
            notes.skip(row.line);
        }
        if first.kind == Kind::Unknown {
            notes.add_unknown_type(row.get(Field::Type), row.line, first.has_play());
        }
        self.writer.last_line = row.line;
        self.count(row.line)
    }

    fn begin_game(&mut self, id: &str) {
        self.rooms.begin_game(&shortened(id, CELL_BYTES));
    }

    fn about_game(&mut self, row: &Row) -> Result<(), Stop> {
        self.read(row);
        let Some(&first) = self.fields.entries.first() else { return Ok(()) };
        // What a game's object says of the present roll or turn is no event.
        let mut entry =
            if first.kind == Kind::Join { first } else { Entry::new(row.line, Kind::Aside) };
        entry.nonce = first.nonce;
        let is_kept = self.rooms.add_about(entry, &self.fields.details);
        self.writer.notes.has_stray_winner |= !is_kept && row.has(Field::Winner);
        Ok(())
    }

    fn blank(&mut self, line: u32) -> Result<(), Stop> {
        self.count(line)
    }

    fn skip(&mut self, line: u32) -> Result<(), Stop> {
        self.writer.notes.skip(line);
        self.count(line)
    }

    fn unread(&mut self, line: u32, text: &str, holds: Holds) -> Result<(), Stop> {
        let why = format!("not understood: {}", printable(&shortened(text, QUOTED_CHARACTERS)));
        let mut entry = Entry::new(line, Kind::Unknown);
        entry.mark(Mark::MayCorrect, holds != Holds::Talk);
        self.rooms.add("", "", &[entry], "");
        if holds == Holds::PlayerAndNumber {
            return self.lose(line..=line, "", why);
        }
        self.note(Message::at(line, Cause::UnreadLine, why))?;
        self.count(line)
    }

    fn lose(&mut self, lines: RangeInclusive<u32>, id: &str, why: String) -> Result<(), Stop> {
        let line = *lines.start();
        if self.rooms.holds(id) {
            let mut details = String::new();
            Slot::Flaw.pack(&why, &mut details);
            self.rooms.add(id, "", &[Entry::new(line, Kind::Bad)], &details);
        } else {
            self.writer.lose(lines, why)?;
        }
        self.count(line)
    }

    fn note(&mut self, message: Message) -> Result<(), Stop> {
        self.writer.note(message)
    }
}
