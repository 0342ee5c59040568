//! An engine's three pipes. Each has a thread, so that none can block the run or fill the memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use crate::conformance::runner::reply::LONGEST_LINE;

/// Enough for the end of a stack trace.
const STDERR_KEPT: usize = 2_000;

pub(crate) enum ProtocolLine {
    Whole(Vec<u8>),
    /// Its start. The rest is still to be read.
    TooLong(Vec<u8>),
}

/// The next line of the protocol, or `None` at the end of the input.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<ProtocolLine>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if line.starts_with("\u{feff}".as_bytes()) && line.len() <= LONGEST_LINE {
        line.drain(..3);
        return Ok(Some(ProtocolLine::Whole(line)));
    }
    Ok(match line.last() {
        None => None,
        Some(&last) if last != b'\n' && line.len() > LONGEST_LINE => {
            Some(ProtocolLine::TooLong(line))
        }
        Some(_) => Some(ProtocolLine::Whole(line)),
    })
}

pub(super) struct Pipes {
    requests: Option<SyncSender<Vec<u8>>>,
    pub lines: Receiver<ProtocolLine>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    stderr_reader: JoinHandle<()>,
}

impl Pipes {
    /// All three of the child's streams must be piped.
    pub fn of(child: &mut Child) -> Self {
        let (Some(mut stdin), Some(stdout), Some(mut errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("the engine's streams are piped")
        };
        let (requests, to_write) = sync_channel::<Vec<u8>>(1);
        thread::spawn(move || to_write.into_iter().try_for_each(|line| stdin.write_all(&line)));

        let (read, lines) = sync_channel(1);
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            std::iter::from_fn(|| read_line(&mut stdout).ok()?).try_for_each(|line| read.send(line))
        });

        let stderr = Arc::new(Mutex::new(VecDeque::new()));
        let kept = Arc::clone(&stderr);
        let stderr_reader = thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = errors.read(&mut buffer) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&buffer[..count]);
                let surplus = kept.len().saturating_sub(STDERR_KEPT);
                kept.drain(..surplus);
            }
        });
        Self { requests: Some(requests), lines, stderr, stderr_reader }
    }

    /// A request that the engine will not take is dropped: the lack of an answer tells of it.
    pub fn send(&self, mut request: Vec<u8>) {
        request.push(b'\n');
        if let Some(requests) = &self.requests {
            let _ = requests.try_send(request);
        }
    }

    pub fn close_input(&mut self) {
        self.requests = None;
    }

    pub fn has_all_of_stderr(&self) -> bool {
        self.stderr_reader.is_finished()
    }

    pub fn end_of_stderr(&self) -> String {
        let mut kept = self.stderr.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(kept.make_contiguous()).trim_end().to_owned()
    }
}
