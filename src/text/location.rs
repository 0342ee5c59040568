//! Lines and columns.

use memchr::{memchr, memchr_iter, memrchr2};

/// A place in a text. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Location {
    pub line: usize,
    pub column: usize,
}

impl Location {
    pub const START: Self = Self { line: 1, column: 1 };

    /// Where `text` ends if it begins here. A line ends with LF, CRLF or CR.
    pub fn after(self, text: &str) -> Self {
        let bytes = text.as_bytes();
        let Some(last_break) = memrchr2(b'\n', b'\r', bytes) else {
            return Self { line: self.line, column: self.column + text.chars().count() };
        };
        let mut breaks = memchr_iter(b'\n', bytes).count();
        if memchr(b'\r', bytes).is_some() {
            breaks +=
                memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n')).count();
        }
        Self { line: self.line + breaks, column: 1 + text[last_break + 1..].chars().count() }
    }
}
