//! Bytes that JavaScript has handed over, as an input for the library's readers.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ludo_replay::api::{self, Inputs};

use crate::exchange::Result;

/// A reader cannot wait for JavaScript, so it may begin a game only with this much at hand: more
/// than the largest game, in UTF-16.
const ENOUGH_BYTES: usize = 34 << 20;

/// Its clones are the same queue.
#[derive(Clone, Default)]
pub struct Queue(Arc<Mutex<Chunks>>);

#[derive(Clone, Default)]
struct Chunks {
    chunks: VecDeque<Cursor<Chunk>>,
    bytes: usize,
    is_closed: bool,
}

#[derive(Clone)]
struct Chunk(Arc<Vec<u8>>);

impl AsRef<[u8]> for Chunk {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Queue {
    /// All of an input at once.
    pub fn of(bytes: Vec<u8>) -> Self {
        let queue = Self::default();
        queue.push(bytes);
        queue.close();
        queue
    }

    pub fn push(&self, bytes: Vec<u8>) {
        let mut queue = self.chunks();
        queue.bytes += bytes.len();
        queue.chunks.push_back(Cursor::new(Chunk(bytes.into())));
    }

    /// No more bytes will come.
    pub fn close(&self) {
        self.chunks().is_closed = true;
    }

    pub fn has_enough(&self) -> bool {
        let queue = self.chunks();
        queue.is_closed || queue.bytes >= ENOUGH_BYTES
    }

    /// If the whole input is here, no game of a gzip file is called illegal before its checksum
    /// has been checked.
    pub fn games(&self, file: Option<&str>) -> Result<Inputs<'static>> {
        let whole = Some(self.chunks().clone()).filter(|chunks| chunks.is_closed);
        let mut games = api::read(self.clone(), file.unwrap_or("-"))?;
        if let Some(whole) = whole {
            games.check_by_reading_again(move || Ok(Self(Arc::new(whole.into()))));
        }
        Ok(games)
    }

    fn chunks(&self) -> MutexGuard<'_, Chunks> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Queue {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut queue = self.chunks();
        while let Some(chunk) = queue.chunks.front_mut() {
            let len = chunk.read(buffer)?;
            if len > 0 || buffer.is_empty() {
                queue.bytes -= len;
                return Ok(len);
            }
            queue.chunks.pop_front();
        }
        if queue.is_closed { Ok(0) } else { Err(io::Error::other("a game is too large to stream")) }
    }
}
