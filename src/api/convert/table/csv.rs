//! A table as CSV, in which users' text is inert.

use std::io::{self, Write};

use super::cell::Cell;
use super::columns::Columns;
use super::inert::inert;
use crate::api::convert::export::Export;
use crate::api::input::Input;

impl Columns<'_> {
    pub(crate) fn write_csv_header(&self, out: impl Write) -> io::Result<()> {
        let names = self.names();
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(names.iter().map(|name| inert(name).into_owned())).map_err(to_io)?;
        writer.flush()
    }

    /// Appends the rows of one game.
    pub(crate) fn write_csv(
        &self,
        input: &Input,
        export: &Export<'_>,
        out: impl Write,
    ) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(out);
        let mut record = csv::ByteRecord::new();
        self.each_guarded_row(input, export, inert, |row| {
            record.clear();
            row.for_each(|cell| push(&mut record, cell));
            writer.write_byte_record(&record).map_err(to_io)
        })?;
        writer.flush()
    }
}

fn push(record: &mut csv::ByteRecord, cell: Cell<'_>) {
    let mut push = |text: &str| record.push_field(text.as_bytes());
    match cell {
        Cell::Empty => push(""),
        Cell::Flag(flag) => push(if flag { "true" } else { "false" }),
        Cell::Count(count) => push(itoa::Buffer::new().format(count)),
        Cell::Seconds(seconds) => push(&seconds.to_string()),
        Cell::Letter(letter) => push(letter.encode_utf8(&mut [0; 4])),
        Cell::Text(text) => push(&text),
        Cell::Events(events) => push(&events.join(" ")),
    }
}

/// It keeps the kind of the error, by which a closed pipe is known.
fn to_io(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => unreachable!("rows are of one length: {other:?}"),
    }
}
