//! Spreadsheets in `.xlsx` and `.ods`, as one text of tab-separated lines for each sheet.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};

use super::text::cannot_read;
use crate::import::limits::WORKBOOK_BYTES;
use crate::import::message::{Cause, Message};

pub(super) const MAGIC_BYTES: u64 = 4;
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
const OLD_OFFICE_MAGIC: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether an input that begins so is a workbook.
pub(super) fn begins(start: &[u8]) -> Result<bool, Message> {
    if start == OLD_OFFICE_MAGIC {
        let why = "this is an old .xls file, or has a password: save it as .xlsx, .ods or CSV";
        return Err(Message::new(Cause::NoLog, why));
    }
    Ok(start == ZIP_MAGIC)
}

/// The name and text of each sheet that is visible and not empty.
pub(super) fn sheets(input: impl Read) -> Result<Vec<(String, String)>, Message> {
    let mut bytes = Vec::new();
    input.take(WORKBOOK_BYTES + 1).read_to_end(&mut bytes).map_err(cannot_read)?;
    let mut sheets = if check_archive(&bytes)? { of_ods(&bytes) } else { of_xlsx(&bytes) }?;
    sheets.retain(|sheet| !sheet.1.is_empty());
    Ok(sheets)
}

fn broken(error: impl std::fmt::Display) -> Message {
    Message::new(
        Cause::NoLog,
        format!("this zip file is no .xlsx or .ods workbook that can be read: {error}"),
    )
}

fn too_large() -> Message {
    let limit = WORKBOOK_BYTES >> 20;
    let why =
        format!("it unpacks to more than {limit} MiB, the limit for a workbook; save it as CSV");
    Message::new(Cause::TooLarge, why)
}

/// Refuses an archive that is too large, and says whether it is an `.ods` file.
fn check_archive(bytes: &[u8]) -> Result<bool, Message> {
    let mut left = WORKBOOK_BYTES;
    if bytes.len() as u64 > left {
        return Err(too_large());
    }
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    for index in 0..archive.len() {
        // The sizes that an archive states need not be true.
        let mut file = archive.by_index(index).map_err(broken)?.take(left + 1);
        let size = io::copy(&mut file, &mut io::sink()).map_err(broken)?;
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(archive.index_for_name("content.xml").is_some())
}

fn visible_names(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_read = |sheet: &&calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    };
    sheets.iter().filter(is_read).map(|sheet| sheet.name.clone()).collect()
}

fn of_xlsx(bytes: &[u8]) -> Result<Vec<(String, String)>, Message> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let (mut sheets, mut left) = (Vec::new(), WORKBOOK_BYTES as usize);
    for name in visible_names(workbook.sheets_metadata()) {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(broken)?;
        let mut lines = Lines::within(left);
        while let Some(cell) = cells.next_cell().map_err(broken)? {
            let (row, column) = cell.get_position();
            lines.add(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        left = left.saturating_sub(lines.text.len());
        sheets.push((name, lines.finish()));
    }
    Ok(sheets)
}

fn of_ods(bytes: &[u8]) -> Result<Vec<(String, String)>, Message> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(broken)?;
    let (mut sheets, mut left) = (Vec::new(), WORKBOOK_BYTES as usize);
    for name in visible_names(workbook.sheets_metadata()) {
        let range = workbook.worksheet_range(&name).map_err(broken)?;
        let (top, first) = range.start().unwrap_or_default();
        let mut lines = Lines::within(left);
        for (row, column, cell) in range.used_cells() {
            lines.add(top as usize + row, first as usize + column, cell)?;
        }
        left = left.saturating_sub(lines.text.len());
        sheets.push((name, lines.finish()));
    }
    Ok(sheets)
}

/// A sheet's text, with a line for each of its rows, so that messages give the row's number.
struct Lines {
    text: String,
    most_bytes: usize,
    row: usize,
    column: usize,
    width: usize,
}

impl Lines {
    const fn within(most_bytes: usize) -> Self {
        Self { text: String::new(), most_bytes, row: 0, column: 0, width: 0 }
    }

    fn add(&mut self, row: usize, column: usize, cell: &Data) -> Result<(), Message> {
        let cell = spelled(cell).replace(['\n', '\r', '\t'], " ");
        if cell.is_empty() {
            return Ok(());
        } else if self.text.len() + row.saturating_sub(self.row) + column > self.most_bytes {
            return Err(too_large());
        } else if row > self.row {
            self.end_line();
            self.text.extend(std::iter::repeat_n('\n', row - self.row - 1));
            self.row = row;
        }
        self.move_to(column);
        match cell.contains('"') {
            true => self.text.extend(["\"", &cell.replace('"', "\"\""), "\""]),
            false => self.text.push_str(&cell),
        }
        Ok(())
    }

    fn move_to(&mut self, column: usize) {
        self.text.extend(std::iter::repeat_n('\t', column.saturating_sub(self.column)));
        self.column = column;
        self.width = self.width.max(column);
    }

    /// A sheet does not store its empty cells, but they are empty and not missing.
    fn end_line(&mut self) {
        self.move_to(self.width);
        self.text.push('\n');
        self.column = 0;
    }

    fn finish(mut self) -> String {
        if !self.text.is_empty() {
            self.end_line();
        }
        self.text
    }
}

fn spelled(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
            let clock = format!("{hour:02}:{minute:02}:{second:02}.{milli:03}");
            let is_dateless = moment.as_f64() < 1.0;
            if is_dateless { clock } else { format!("{year}-{month:02}-{day:02}T{clock}") }
        }
        // `PT20H05M07S` is a time of day.
        Data::DurationIso(text) => text.replace(['H', 'M'], ":").replace(['P', 'T', 'S'], ""),
        _ => cell.to_string(),
    }
}
