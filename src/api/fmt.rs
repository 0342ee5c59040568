//! A file of LDN in the canonical layout, and whether it had that layout already.

use std::io::{self, Read};

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::conversion::{Batch, Format, Joiner};
use super::error::Error;
use super::input::{Input, read_in};
use crate::diagnose::{DOUBTFUL_ENCODING, Verdict};
use crate::game::Code;
use crate::text::{Encoding, gunzipped};

/// How much text is gathered before it is handed over.
const PIECE_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Canonical,
    Differs,
    /// It differed, and the client has stored the new text.
    Rewritten,
    /// A game is unreadable, so the new text lacks it and must not be stored.
    Unreadable,
    /// It is not LDN, and has no new text.
    Json,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct FileLayout<'a> {
    pub file: &'a str,
    pub state: State,
    #[serde(skip)]
    pub is_gzip: bool,
}

/// Hands the canonical text to `take_text` in pieces, and each unreadable game to `take_unreadable`.
pub fn lay_out<'a, E: From<Error>>(
    bytes: impl Read + Send,
    file: &'a str,
    encoding: Option<Encoding>,
    mut take_text: impl FnMut(&[u8]) -> Result<(), E>,
    mut take_unreadable: impl FnMut(&Input, &Verdict),
) -> Result<FileLayout<'a>, E> {
    let (plain, is_gzip) =
        gunzipped(bytes).map_err(|source| Error::Read { file: file.into(), source })?;
    // Comparing hashes needs neither text in memory, nor a second reading of a stream.
    let mut old = Hashed { input: plain, hash: Sha256::new() };
    let mut new_hash = Sha256::new();
    let games = read_in(encoding, &mut old, file)?;
    if games.is_json() {
        return Ok(FileLayout { file, state: State::Json, is_gzip });
    }
    let mut joiner = Joiner::new(Format::Ldn);
    let mut text = Vec::new();
    let mut is_readable = true;
    for mut input in games {
        // Storing a wrong guess would lose the text for good.
        if let Some(span) = input.source.doubtful_character() {
            input.source.set_error(Code::Encoding.at(span, DOUBTFUL_ENCODING));
        }
        let mut batch = Batch::default();
        match batch.add(&input, Format::Ldn) {
            Ok(()) => joiner.write(batch, &mut text, |_, _| {}).expect("memory takes any write"),
            Err(Error::Fault(verdict)) => {
                take_unreadable(&input, &verdict);
                is_readable = false;
            }
            Err(error) => return Err(error.into()),
        }
        if text.len() >= PIECE_BYTES {
            new_hash.update(&text);
            take_text(&std::mem::take(&mut text))?;
        }
    }
    new_hash.update(&text);
    take_text(&text)?;
    let state = if !is_readable {
        State::Unreadable
    } else if old.hash.finalize() == new_hash.finalize() {
        State::Canonical
    } else {
        State::Differs
    };
    Ok(FileLayout { file, state, is_gzip })
}

/// A reader that hashes what passes through it.
struct Hashed<R> {
    input: R,
    hash: Sha256,
}

impl<R: Read> Read for Hashed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.input.read(buffer)?;
        self.hash.update(&buffer[..len]);
        Ok(len)
    }
}
