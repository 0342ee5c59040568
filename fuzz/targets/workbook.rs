//! Any bytes, as the cells of a sheet in `.ods` and in `.xlsx`. They are zipped here, since a
//! changed archive would only ever fail its checksum.

#![no_main]

use std::io::{Cursor, Write};

const XLSX: [(&str, &str); 3] = [
    (
        "_rels/.rels",
        r#"<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#,
    ),
    ("xl/workbook.xml", r#"<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/a.xml"/></Relationships>"#,
    ),
];
const ODS: [(&str, &str); 2] = [
    ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
    ("META-INF/manifest.xml", "<manifest:manifest/>"),
];

libfuzzer_sys::fuzz_target!(|cells: &[u8]| {
    let sheets = [
        (
            &XLSX[..],
            "xl/worksheets/a.xml",
            r#"<worksheet><sheetData><row><c r="A1"><v>"#,
            "</sheetData></worksheet>",
        ),
        (
            &ODS[..],
            "content.xml",
            r#"<table:table table:name="A"><table:table-row><table:table-cell "#,
            "</table:table>",
        ),
    ];
    for (fixed, name, opening, closing) in sheets {
        let sheet = [opening.as_bytes(), cells, closing.as_bytes()].concat();
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let options = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        for (name, bytes) in
            fixed.iter().map(|file| (file.0, file.1.as_bytes())).chain([(name, &sheet[..])])
        {
            archive.start_file(name, options).unwrap();
            archive.write_all(bytes).unwrap();
        }
        ludo_replay_fuzz::check_log(archive.finish().unwrap().get_ref(), Default::default());
    }
});
