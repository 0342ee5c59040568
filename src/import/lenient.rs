//! JSON as it is found, made strict. Each byte stands for one, so that columns stay true.

use std::io::{self, Read};

/// Reads Python's `NaN` as an empty string, and comments and Markdown fences as spaces.
pub(super) struct Lenient<R> {
    input: R,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    Between,
    InString,
    Escaped,
    InComment,
    AfterN,
    AfterNa,
}

impl<R> Lenient<R> {
    pub const fn new(input: R) -> Self {
        Self { input, state: State::Between }
    }
}

impl<R: Read> Read for Lenient<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use State::*;
        let len = self.input.read(buffer)?;
        for byte in &mut buffer[..len] {
            (self.state, *byte) = match (self.state, *byte) {
                (_, b'\n' | b'\r') => (Between, *byte),
                (Between, b'"') | (Escaped, _) => (InString, *byte),
                (InString, b'\\') => (Escaped, *byte),
                (InString, b'"') => (Between, *byte),
                (Between, b'/' | b'#' | b'`') | (InComment, _) => (InComment, b' '),
                (Between, b'N') => (AfterN, b'"'),
                (AfterN, b'a') => (AfterNa, b'"'),
                (AfterNa, b'N') => (Between, b' '),
                // No string may hold this, so any other word that begins so is refused.
                (AfterN | AfterNa, _) => (Between, 0),
                unchanged => unchanged,
            };
        }
        Ok(len)
    }
}

pub(super) fn strict(text: &str) -> String {
    let mut bytes = Vec::new();
    Lenient::new(text.as_bytes()).read_to_end(&mut bytes).expect("memory can always be read");
    String::from_utf8_lossy(&bytes).into_owned()
}
