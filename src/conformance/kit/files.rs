//! The files that `fixtures` writes.

use std::borrow::Cow;

use include_dir::Dir;

use super::cases::{self, CaseSource};
use super::embedded::{FIXTURES, name_of};
use super::records::records;
use crate::game::{Rules, Version};

macro_rules! from_spec {
    ($($name:literal),*) => {
        &[$((concat!("spec/", $name), include_str!(concat!("../../../spec/", $name)))),*]
    };
}

/// What explains the move cases to someone who has only the program.
const FOR_MOVES: &[(&str, &str)] =
    from_spec!("conformance.md", "rules.md", "fixture.schema.json", "protocol.schema.json");
/// What a reader of the records needs besides.
const FOR_RECORDS: &[(&str, &str)] =
    from_spec!("notation.md", "faults.md", "real-games.md", "hashes.md");

/// The page to read first. It is not README.md, which the folder may have already.
pub(crate) const GUIDE: &str = "spec/fixtures.md";
const README: &str = include_str!("../../../fixtures/README.md");
/// Where the guide turns from the move cases to the records.
const RECORDS_HEADING: &str = "\n## Records";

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
        let mut kit = Self::with_pages(
            &[FOR_MOVES, FOR_RECORDS, &[(GUIDE, README)]].concat(),
            CaseSource::ALL.map(count),
        );
        let files = FIXTURES.dirs().flat_map(Dir::files);
        kit.files.extend(files.map(|file| (name_of(file.path()), file.contents().into())));
        kit.records = records().iter().map(|file| file.expected.len()).sum();
        kit
    }

    /// The move cases alone: records name their own rules, and a reader must cope with any.
    pub fn for_rules(rules: Rules) -> Self {
        let chosen: Vec<_> = cases::for_rules(rules).collect();
        let from = |source| chosen.iter().filter(move |case| case.source == source);
        let guide = README.split(RECORDS_HEADING).next().unwrap_or(README);
        let pages = [FOR_MOVES, &[(GUIDE, guide)]].concat();
        let mut kit = Self::with_pages(&pages, CaseSource::ALL.map(|source| from(source).count()));
        // One pair of files under any rules, so that a runner need know no other.
        kit.files.extend(CaseSource::ALL.map(|source| {
            (source.path(Version::V1), cases::to_json(from(source)).into_bytes().into())
        }));
        kit
    }

    fn with_pages(pages: &[(&'static str, &'static str)], [worked, generated]: [usize; 2]) -> Self {
        let is_copied = |name: &str| pages.iter().any(|page| page.0 == format!("spec/{name}"));
        let copy = |&(path, text): &(&'static str, &'static str)| {
            let is_page = path.ends_with(".md");
            let text = if is_page { without_dead_links(text, is_copied) } else { text.to_owned() };
            (path, text.into_bytes().into())
        };
        Self { files: pages.iter().map(copy).collect(), worked, generated, records: 0 }
    }
}

/// A page of Markdown, with each link to a file that is not copied reduced to its words.
fn without_dead_links(page: &str, is_copied: impl Fn(&str) -> bool) -> String {
    let mut pieces = page.split("](");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (target, rest) = piece.split_once(')').unwrap_or_default();
        let file = target.trim_start_matches("../spec/").split('#').next().unwrap_or_default();
        let is_dead = !(file.is_empty() || file.contains("://") || is_copied(file));
        match text.rfind('[').filter(|_| is_dead) {
            Some(bracket) => {
                text.remove(bracket);
                text += rest;
            }
            None => text += &format!("]({piece}"),
        }
    }
    text
}
