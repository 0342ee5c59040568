//! Finding a table's header, and the rows under it.

use csv::{ReaderBuilder, StringRecord};

use super::cells::{Cells, Splitter};
use super::columns::{Columns, Meaning};
use super::row::Sink;
use super::text::Text;
use super::tree;
use crate::import::layout::Field;
use crate::import::message::{Cause, Change, Message, Stop};
use crate::import::values::simplified;
use crate::text::quoted;

/// How many lines with text in them are tried as the header.
const HEADER_TRIES: usize = 100;
/// How many of the rows under a header are searched for fields in their JSON cells.
const JSON_TRIES: usize = 50;
/// How many line breaks a header's cells may hold in all.
const WRAPPED_LINES: usize = 20;
/// On a tie the later one wins.
const DELIMITERS: [u8; 4] = *b"|\t;,";

/// A line of a table's opening, read as if it were the header.
pub(super) struct Header {
    /// Its last, if it is wrapped.
    pub line: u32,
    text: String,
    pub delimiter: u8,
    pub names: StringRecord,
    pub meanings: Vec<Meaning>,
    /// The fields that JSON cells below it give.
    nested: Vec<Field>,
    /// The lines with text above it.
    titles: Vec<u32>,
}

pub(super) fn split(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// The lines that may be the header, up to the first that is a whole one.
pub(super) fn candidates(opening: &str, columns: &Columns) -> Vec<Header> {
    let mut headers: Vec<Header> = Vec::new();
    let (mut rest, mut line) = (opening, 0);
    while !rest.is_empty() {
        let text;
        (text, rest) = rest.split_at(first_row(rest));
        line += text.split_inclusive('\n').count() as u32;
        if !text.contains(char::is_alphanumeric) || text.starts_with("sep=") {
            continue;
        }
        let text = text.trim_end_matches('\n').replace('\n', " ");
        let readings = DELIMITERS.map(|mark| Header::read(&text, line, mark, columns));
        let best = readings.into_iter().max_by_key(|it| (it.fields().count(), it.names.len()));
        let Some(mut header) = best else { continue };
        header.titles = headers.iter().map(|above| above.line).collect();
        if !header.is_whole() && header.names.len() > 1 && header.fields().next().is_some() {
            header.look_into_json(rest, columns);
        }
        let is_last = header.is_whole() || headers.len() + 1 == HEADER_TRIES;
        headers.push(header);
        if is_last {
            break;
        }
    }
    headers
}

/// The length of a text's first line, with those that a heading in quotes is wrapped over.
fn first_row(text: &str) -> usize {
    let is_open = |row: &str| row.matches('"').count() % 2 == 1;
    let begins_cell =
        |before: &str| before.bytes().last().is_none_or(|it| DELIMITERS.contains(&it));
    let mut ends = text.match_indices('\n').map(|(at, _)| at + 1).chain([text.len()]);
    let first = ends.next().unwrap_or(text.len());
    let last_quote = text[..first].rfind('"').filter(|&at| begins_cell(&text[..at]));
    if last_quote.is_none() || !is_open(&text[..first]) {
        return first;
    }
    ends.take(WRAPPED_LINES).find(|&end| !is_open(&text[..end])).unwrap_or(first)
}

/// Why none of the lines is a header.
pub(super) fn missing(headers: &[Header]) -> Message {
    let Some(nearest) = headers.iter().rev().max_by_key(|header| header.fields().count()) else {
        return Message::new(
            Cause::NoLog,
            "there is no text at its start, where a header should be",
        );
    };
    let (lacks, fields) = match (nearest.has_player(), nearest.has(Field::Roll)) {
        (false, true) => ("the player", vec![Field::Colour]),
        (true, _) => ("the roll", vec![Field::Roll]),
        _ => ("the player and the roll", vec![Field::Colour, Field::Roll]),
    };
    let why = format!("found no header that names {lacks}, and no line such as \"Red 6 out\"");
    let if_header = format!("if {} is the header", quoted(&nearest.text));
    let message = Message::at(nearest.line, Cause::NoLog, why);
    let message = message.advise(&if_header, Change::NameColumns(fields));
    let unknown = nearest.names.iter().zip(&nearest.meanings).filter(|it| it.1.field.is_none());
    let names: Vec<_> = unknown.map(|it| it.0.trim()).filter(|name| !name.is_empty()).collect();
    let message = match names[..] {
        [first, _, ..]
            if names.len() <= 4 && !nearest.has_player() && !nearest.has(Field::Roll) =>
        {
            message.advise(
                "if each player has a column, seat each",
                Change::SeatPlayer(first.to_owned()),
            )
        }
        _ => message,
    };
    match nearest.names.len() {
        ..=2 => message.advise("for a console log", Change::AddPattern),
        _ => message,
    }
}

impl Header {
    fn read(text: &str, line: u32, delimiter: u8, columns: &Columns) -> Self {
        let names = split(text, delimiter).next().unwrap_or_default();
        let mut meanings: Vec<_> = names.iter().map(|name| columns.meaning(name)).collect();
        if meanings.iter().any(|meaning| meaning.die == Some(3)) {
            meanings.iter_mut().filter(|it| it.die.is_some()).for_each(|it| it.field = None);
        }
        let (nested, titles) = Default::default();
        Self { line, text: text.to_owned(), delimiter, names, meanings, nested, titles }
    }

    fn look_into_json(&mut self, below: &str, columns: &Columns) {
        for record in split(below, self.delimiter).take(JSON_TRIES) {
            for (name, cell) in self.names.iter().zip(&record) {
                if let Some(Ok(value)) = tree::of_cell(cell, self.line) {
                    value.each_path(&mut name.to_owned(), &mut |path| {
                        let field = columns.meaning(path).field;
                        self.nested.extend(field.filter(|field| !self.nested.contains(field)));
                    });
                }
            }
        }
    }

    fn fields(&self) -> impl Iterator<Item = Field> {
        let own = self.meanings.iter().filter_map(|meaning| meaning.field);
        own.chain(self.nested.iter().copied())
    }

    fn has(&self, field: Field) -> bool {
        self.fields().any(|known| known == field)
    }

    fn has_player(&self) -> bool {
        self.has(Field::Colour) || self.has(Field::Player) || self.has(Field::Name)
    }

    /// Whether it names all that a row needs.
    pub fn is_whole(&self) -> bool {
        self.has_player() && self.has(Field::Roll)
    }

    /// Hands over each record below the header, but for blank ones and the header again.
    pub fn each_record(
        &self,
        mut text: Text<'_>,
        sink: &mut dyn Sink,
        mut take: impl FnMut(&Cells<'_>, &mut dyn Sink) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.titles.iter().try_for_each(|&line| sink.skip(line))?;
        while text.next_line(&mut String::new())?.is_some_and(|line| line < self.line) {}
        let mut splitter = Splitter::new(text, self.delimiter, self.line);
        let is_worded = |name: &str| name.starts_with(|c: char| !c.is_ascii_digit());
        let worded: Vec<_> =
            (0..self.names.len()).filter(|&at| is_worded(&self.names[at])).collect();
        while let Some(cells) = splitter.next_row()? {
            // Nearly every row has a number under a word, and so is neither.
            let has_number = worded.iter().any(|&at| cells.begins_with_digit(at));
            if has_number || !(cells.filled().next().is_none() || self.is_repeated_in(&cells)) {
                take(&cells, sink)?;
            } else {
                sink.blank(*cells.lines.end())?;
            }
        }
        Ok(())
    }

    fn is_repeated_in(&self, cells: &Cells<'_>) -> bool {
        let mut named = self.names.iter().zip(cells.iter()).filter(|(name, _)| !name.is_empty());
        cells.len() >= self.names.len().min(2)
            && named.all(|(name, cell)| simplified(name) == simplified(cell))
    }
}
