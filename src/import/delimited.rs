//! Logs in CSV, with commas, semicolons, tabs or bars.

use csv::{ReaderBuilder, StringRecord};

use super::Problem;
use super::cells::tidied;
use super::collect::Collector;
use super::columns::{Cells, Field, NamedColumn, recognise, simplified};
use super::feed::Feed;
use crate::text::quoted;

/// How many lines with text in them are tried as the header.
const HEADER_TRIES: usize = 100;

struct Header {
    line: u32,
    delimiter: u8,
    names: StringRecord,
    /// Each column that is recognised: its place, field and rank.
    known: Vec<(usize, Field, usize)>,
}

pub(super) fn read(
    mut feed: Feed<'_>,
    opening: &str,
    collector: &mut Collector<'_>,
) -> Result<(), Problem> {
    let header = find_header(opening, collector)?;
    let columns = header.columns(collector)?;
    let meter = feed.meter.clone();
    let failure = |error: &dyn ToString| Problem::at(meter.line(), error.to_string());
    for _ in 0..header.line {
        feed.next_line().map_err(|error| failure(&error))?;
    }
    let mut reader = builder(header.delimiter).from_reader(feed);
    let (mut record, mut cells, mut scope) = (StringRecord::new(), Cells::default(), None);
    while reader.read_record(&mut record).map_err(|error| failure(&error))? {
        meter.end_row();
        let breaks = record.as_slice().trim_end_matches('\n').matches('\n').count();
        let line = meter.line().saturating_sub(breaks as u32);
        for &(at, field) in &columns {
            cells.set(field, record.get(at).unwrap_or_default());
        }
        if record.iter().all(|cell| tidied(cell).is_empty()) || header.is_repeated_in(&record) {
            collector.count_row(line)?;
        } else if is_remark(&record, &cells, collector) {
            collector.skip(line)?;
        } else if let Some(why) = header.misshapen(&record, meter.is_drained(), &cells) {
            collector.spoil(line, Some(cells.get(Field::Game)), why)?;
        } else {
            collector.add(line, &cells, &mut scope)?;
        }
    }
    Ok(())
}

fn builder(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

/// A comment, a sum or a heading among the rows.
fn is_remark(record: &StringRecord, cells: &Cells, collector: &Collector<'_>) -> bool {
    let mut filled = record.iter().map(tidied).filter(|cell| !cell.is_empty());
    let first = filled.next().unwrap_or_default();
    let is_alone = filled.next().is_none();
    let is_prose = first.contains(' ') && first.starts_with(char::is_alphabetic);
    let is_sum = ["total", "totals", "sum"].iter().any(|word| word.eq_ignore_ascii_case(first));
    let names_player = [Field::Colour, Field::Player]
        .iter()
        .any(|&field| super::cells::who(cells.get(field), &collector.settings.players).is_some());
    !names_player && (is_sum || first.starts_with('#') || (is_alone && is_prose))
}

fn find_header(opening: &str, collector: &mut Collector<'_>) -> Result<Header, Problem> {
    let text = opening.replace("\r\n", "\n");
    let has_text = |line: &(&str, u32)| line.0.contains(char::is_alphanumeric);
    let lines: Vec<_> =
        text.split(['\n', '\r']).zip(1..).filter(has_text).take(HEADER_TRIES).collect();
    let mut nearest: Option<Header> = None;
    for &(text, line) in &lines {
        let readings =
            b"|\t;,".map(|mark| Header::read(text, line, mark, &collector.settings.columns));
        let Some(header) = readings.into_iter().max_by_key(|header| header.known.len()) else {
            continue;
        };
        let has_player =
            [Field::Colour, Field::Player, Field::Name].iter().any(|&field| header.has(field));
        if has_player && header.has(Field::Roll) {
            let is_title = |above: &&(&str, u32)| above.1 < line && !above.0.starts_with("sep=");
            lines.iter().filter(is_title).try_for_each(|above| collector.skip(above.1))?;
            return Ok(header);
        }
        if header.known.len() > nearest.as_ref().map_or(0, |nearest| nearest.known.len()) {
            nearest = Some(header);
        }
    }
    let Some(&(first, first_line)) = lines.first() else {
        return Err(Problem::new("there is no text at its start, where a header should be"));
    };
    let (line, lacks, flag) = match &nearest {
        Some(header) if header.has(Field::Roll) => (header.line, "the player", "colour=NAME"),
        Some(header) if header.has(Field::Colour) || header.has(Field::Player) => {
            (header.line, "the roll", "roll=NAME")
        }
        _ => (first_line, "the player and the roll", "colour=NAME,roll=NAME"),
    };
    let text = lines.iter().find(|known| known.1 == line).map_or(first, |known| known.0);
    Err(Problem::at(
        line,
        format!(
            "found no header that names {lacks}; if {} is the header, use --column {flag}",
            quoted(text)
        ),
    ))
}

impl Header {
    fn read(text: &str, line: u32, delimiter: u8, named: &[NamedColumn]) -> Self {
        let mut records = builder(delimiter).from_reader(text.as_bytes()).into_records();
        let names = records.next().and_then(Result::ok).unwrap_or_default();
        let known = names.iter().enumerate().filter_map(|(at, name)| {
            // A unit or a remark may follow the name: "Roll (1-6)".
            let bare = || recognise(name.split_once(['(', '['])?.0, named);
            recognise(name, named).or_else(bare).map(|(field, rank)| (at, field, rank))
        });
        Self { line, delimiter, known: known.collect(), names }
    }

    fn has(&self, field: Field) -> bool {
        self.known.iter().any(|column| column.1 == field)
    }

    /// The one column that each field is read from.
    fn columns(&self, collector: &mut Collector<'_>) -> Result<Vec<(usize, Field)>, Problem> {
        let mut ranked = self.known.clone();
        ranked.sort_by_key(|&(_, field, rank)| (field as usize, rank));
        let chosen = ranked.chunk_by(|one, other| one.1 == other.1).map(|rivals| {
            let (at, field, rank) = rivals[0];
            if let Some(twin) = rivals.get(1).filter(|twin| twin.2 == rank) {
                let [one, other] = [at, twin.0].map(|at| quoted(&self.names[at]));
                let field = field.name();
                let doubt = format!(
                    "both {one} and {other} may be the {field}; rename one, or choose with \
                     --column {field}=NAME"
                );
                return Err(Problem::at(self.line, doubt));
            }
            collector.use_column(field, rank, &self.names[at]);
            Ok((at, field))
        });
        chosen.collect()
    }

    fn is_repeated_in(&self, record: &StringRecord) -> bool {
        self.known.iter().all(|&(at, ..)| {
            let is_word = |cell: &&str| cell.len() >= self.names[at].trim().len().min(2);
            let cell = record.get(at).filter(is_word);
            cell.is_some_and(|cell| simplified(cell) == simplified(&self.names[at]))
        })
    }

    /// Why a row's cells cannot be trusted to stand under their headings.
    fn misshapen(&self, record: &StringRecord, is_unended: bool, cells: &Cells) -> Option<String> {
        let width = self.names.len();
        let looks_like_row =
            |line: &str| line.matches(char::from(self.delimiter)).count() + 1 >= width;
        let needed = self.known.iter().map(|column| column.0 + 1).max().unwrap_or(0);
        if record.iter().any(|cell| cell.split('\n').skip(1).any(looks_like_row)) {
            Some("a quote opens here and runs on over the rows below".to_owned())
        } else if let Some(extra) = record.iter().skip(width).find(|cell| !tidied(cell).is_empty())
        {
            Some(format!("{} stands beyond the header's {width} columns", quoted(extra)))
        } else if is_unended && record.len() < needed && cells.has_play() && !self.is_pass(record) {
            Some("the log ends in the middle of this row, so it seems to be cut off".to_owned())
        } else {
            None
        }
    }

    /// Whether a short row stops just after its roll, as a pass does when people type it.
    fn is_pass(&self, record: &StringRecord) -> bool {
        self.known.iter().any(|column| column.1 == Field::Roll && column.0 + 1 == record.len())
    }
}
