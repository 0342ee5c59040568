//! Test cases for other Ludo programs: moves for a rules engine, and records for a reader of LDN.
//!
//! ```
//! use ludo_replay::api::fixtures;
//!
//! let cases: serde_json::Value = serde_json::from_str(&fixtures::moves(Some("british".parse()?)))?;
//! assert_eq!(cases[0]["rules"], "british");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::path::Path;

use serde::Serialize;

use crate::conformance::kit::cases;
use crate::conformance::kit::files::{Files, GUIDE};
pub use crate::conformance::kit::records::{RecordFile, records};
use crate::game::Rules;
use crate::text::{counted, printable};

/// The move cases that apply to these rules, or every case under its own, as a JSON list that
/// `spec/fixture.schema.json` describes.
pub fn moves(rules: Option<Rules>) -> String {
    let chosen: Vec<_> = match rules {
        Some(rules) => cases::for_rules(rules).collect(),
        None => cases::spelled_out().collect(),
    };
    cases::to_json(chosen.iter())
}

/// The files that the command `fixtures` writes.
#[derive(Debug)]
pub struct Kit {
    rules: Option<Rules>,
    content: Files,
}

impl Kit {
    /// The move cases that apply to these rules, or without rules every case and record.
    pub fn new(rules: Option<Rules>) -> Self {
        Self { rules, content: rules.map_or_else(Files::whole, Files::for_rules) }
    }

    /// Each file's path within the folder, with `/` between its parts, and its bytes.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.content.files.iter().map(|(path, bytes)| (*path, bytes.as_ref()))
    }

    /// What to say once the files are in this folder.
    pub fn written_to(&self, folder: &str) -> Written {
        Written {
            files: self.content.files.len(),
            folder: folder.to_owned(),
            generated: self.content.generated,
            records: self.content.records,
            rules: self.rules.map(|rules| rules.to_string()),
            worked: self.content.worked,
        }
    }
}

/// What a folder of fixtures holds. It serialises to what `fixtures --json` prints.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Written {
    pub files: usize,
    pub folder: String,
    /// Move cases whose answers our engine gave.
    pub generated: usize,
    /// Games in the LDN files.
    pub records: usize,
    pub rules: Option<String>,
    /// Move cases whose answers were worked out from the rules.
    pub worked: usize,
}

impl Written {
    /// A line such as `kit: 412 move cases for british`.
    pub fn summary(&self) -> String {
        let cases = counted(self.worked + self.generated, "move case");
        let rest = match &self.rules {
            Some(rules) => format!("for {rules}"),
            None => format!("and {}", counted(self.records, "LDN game")),
        };
        format!("{}: {cases} {rest}", printable(&self.folder))
    }

    /// The line that follows it, which names the page to read first.
    pub fn next_step(&self) -> String {
        let guide = Path::new(&self.folder).join(GUIDE);
        format!("read {} first", printable(&guide.to_string_lossy()))
    }
}
