//! The files that `fixtures` writes.

use std::borrow::Cow;

use include_dir::Dir;

use super::cases::{self, CaseSource};
use super::embedded::{FIXTURES, embedded, name_of};
use super::records::records;
use crate::game::{Rules, Version};

macro_rules! from_spec {
    ($($name:literal),*) => {
        &[$((concat!("spec/", $name), include_bytes!(concat!("../../../spec/", $name)))),*]
    };
}

/// What explains the fixtures to someone who has only the program.
const SPEC: &[(&str, &[u8])] = from_spec!(
    "conformance.md",
    "faults.md",
    "hashes.md",
    "notation.md",
    "perft.md",
    "real-games.md",
    "rules.md",
    "sources.md",
    "fixture.schema.json",
    "protocol.schema.json"
);

/// The page to read first. It is not README.md, which the folder may have already.
pub(crate) const GUIDE: &str = "spec/fixtures.md";
/// Where the guide turns from the move cases to the records.
const RECORDS_HEADING: &[u8] = b"\n## Records";

#[derive(Debug)]
pub(crate) struct Files {
    /// Each file's path within the folder, and its bytes.
    pub files: Vec<(&'static str, Cow<'static, [u8]>)>,
    pub worked: usize,
    pub generated: usize,
    /// How many games the LDN files hold.
    pub records: usize,
}

impl Files {
    pub fn whole() -> Self {
        let count = |source| cases::all().iter().filter(|case| case.source == source).count();
        let mut kit = Self::with_guide(embedded("README.md"), CaseSource::ALL.map(count));
        let files = FIXTURES.dirs().flat_map(Dir::files);
        kit.files.extend(files.map(|file| (name_of(file.path()), file.contents().into())));
        kit.records = records().iter().map(|file| file.expected.len()).sum();
        kit
    }

    /// The move cases alone: records name their own rules, and a reader must cope with any.
    pub fn for_rules(rules: Rules) -> Self {
        let chosen: Vec<_> = cases::for_rules(rules).collect();
        let from = |source| chosen.iter().filter(move |case| case.source == source);
        let guide = embedded("README.md");
        let end = memchr::memmem::find(guide, RECORDS_HEADING).unwrap_or(guide.len());
        let mut kit =
            Self::with_guide(&guide[..end], CaseSource::ALL.map(|source| from(source).count()));
        // One pair of files under any rules, so that a runner need know no other.
        kit.files.extend(CaseSource::ALL.map(|source| {
            (source.path(Version::V1), cases::to_json(from(source)).into_bytes().into())
        }));
        kit
    }

    fn with_guide(guide: &'static [u8], [worked, generated]: [usize; 2]) -> Self {
        let guide = SPEC.iter().copied().chain([(GUIDE, guide)]);
        let files = guide.map(|(path, bytes)| (path, bytes.into())).collect();
        Self { files, worked, generated, records: 0 }
    }
}
