//! The games of an input that comes in chunks, each turned into one result.

use ludo_replay::api::{Input, Inputs};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::exchange::Result;
use crate::queue::Queue;

/// Results are handed over in batches of about this size.
const BATCH_BYTES: usize = 256 << 10;

/// What is made of each game.
pub trait Task {
    /// Appends one JSON value.
    fn add(&mut self, input: &Input, out: &mut Vec<u8>);

    /// One more value, after the last game.
    fn finish(&mut self) -> Option<String> {
        None
    }
}

#[wasm_bindgen]
pub struct Reading {
    file: Option<String>,
    queue: Queue,
    /// `None` until there are enough bytes to begin.
    games: Option<Inputs<'static>>,
    task: Box<dyn Task>,
    has_ended: bool,
}

impl Reading {
    pub fn new(file: Option<String>, task: impl Task + 'static) -> Self {
        Self { file, queue: Queue::default(), games: None, task: Box::new(task), has_ended: false }
    }
}

#[wasm_bindgen]
impl Reading {
    pub fn push(&mut self, bytes: Vec<u8>) {
        self.queue.push(bytes);
    }

    pub fn close(&mut self) {
        self.queue.close();
    }

    /// The next results as a JSON array. `None` if more bytes are needed, or all have been read.
    pub fn next_batch(&mut self) -> Result<Option<String>> {
        let mut out = Vec::new();
        while !self.has_ended && self.queue.has_enough() && out.len() < BATCH_BYTES {
            let games = match &mut self.games {
                Some(games) => games,
                none => none.insert(self.queue.games(self.file.as_deref())?),
            };
            let separator = if out.is_empty() { b'[' } else { b',' };
            if let Some(input) = games.next() {
                out.push(separator);
                self.task.add(&input, &mut out);
                continue;
            }
            self.has_ended = true;
            out.extend(
                self.task.finish().iter().flat_map(|it| [separator].into_iter().chain(it.bytes())),
            );
        }
        if out.is_empty() {
            let games = self.games.as_mut().filter(|_| self.has_ended);
            return games.and_then(Inputs::withdrawal).map_or(Ok(None), |error| Err(error.into()));
        }
        out.push(b']');
        Ok(Some(String::from_utf8(out).expect("JSON is UTF-8")))
    }
}
