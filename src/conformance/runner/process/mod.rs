//! An engine that is another program, and may misbehave in any way.

mod pipes;
mod tree;

use std::ffi::OsString;
use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use self::pipes::Pipes;
pub(crate) use self::pipes::{ProtocolLine, read_line};
use self::tree::ProcessTree;
use super::engine::Engine;
use super::report::Breakdown;
use crate::conformance::kit::protocol::{Question, Request};
use crate::conformance::runner::reply::{LONGEST_LINE, Reply, WithId};
use crate::game::Rules;
use crate::text::{shortened, with_commas};

/// How often a wait checks whether the engine has died or the user has interrupted.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long an engine gets to end by itself, and its last output to arrive.
const GRACE: Duration = Duration::from_millis(500);

/// Dropping it ends the program and everything that the program started.
pub(crate) struct Process {
    tree: ProcessTree,
    pipes: Pipes,
    timeout: Duration,
    interrupted: &'static AtomicBool,
    asked: u64,
}

/// A breakdown's code and message, and the line at fault.
type ProtocolError = (&'static str, String, Option<Vec<u8>>);

impl Process {
    /// `timeout` is for each answer. Setting `interrupted` ends any wait.
    pub fn start(
        program: &OsString,
        arguments: &[OsString],
        timeout: Duration,
        interrupted: &'static AtomicBool,
    ) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut tree = ProcessTree::spawn(&mut command)?;
        let pipes = Pipes::of(&mut tree.root);
        Ok(Self { tree, pipes, timeout, interrupted, asked: 0 })
    }

    fn next_line(&mut self) -> Result<Vec<u8>, ProtocolError> {
        let began = Instant::now();
        let mut death: Option<(Instant, ExitStatus)> = None;
        loop {
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(("interrupted", "the run was interrupted".to_owned(), None));
            }
            match self.pipes.lines.recv_timeout(POLL_INTERVAL) {
                Ok(ProtocolLine::Whole(line)) if line.trim_ascii().is_empty() => {}
                Ok(ProtocolLine::Whole(line)) => return Ok(line),
                Ok(ProtocolLine::TooLong(start)) => {
                    let most = with_commas(LONGEST_LINE);
                    let message =
                        format!("the engine printed over {most} bytes with no line break");
                    return Err(("flood", message, Some(start)));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(died(self.wait_for_exit())),
                Err(RecvTimeoutError::Timeout) => {}
            }
            // What it started may keep the pipe open after its death, and may even answer.
            death = death.or_else(|| Some((Instant::now(), self.tree.root.try_wait().ok()??)));
            let is_late = began.elapsed() >= self.timeout;
            match death {
                Some((when, status)) if is_late || when.elapsed() >= GRACE => {
                    return Err(died(Some(status)));
                }
                None if is_late => {
                    let message = format!(
                        "the engine gave no answer within {} s; it must end each answer with a \
                         line break and flush its output",
                        self.timeout.as_secs_f64()
                    );
                    return Err(("timeout", message, None));
                }
                _ => {}
            }
        }
    }

    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        within_grace(|| self.tree.root.try_wait().ok().flatten())
    }
}

fn within_grace<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        match look() {
            None if began.elapsed() < GRACE => std::thread::sleep(POLL_INTERVAL / 10),
            seen => return seen,
        }
    }
}

fn died(status: Option<ExitStatus>) -> ProtocolError {
    let how = status.map_or("closed its output".to_owned(), |status| format!("ended ({status})"));
    ("died", format!("the engine {how} without answering"), None)
}

impl Engine for Process {
    fn ask(&mut self, rules: Rules, question: &Question) -> Result<Reply, Box<Breakdown>> {
        self.asked += 1;
        let request = WithId { id: self.asked.into(), body: Request::new(rules, question) };
        self.pipes.send(serde_json::to_vec(&request).expect("a request serialises"));
        let reply = self.next_line().and_then(|line| {
            Reply::read(&line, self.asked, rules, question).map_err(|fault| {
                ("rubbish", format!("the engine printed a line that {fault}"), Some(line))
            })
        });
        reply.map_err(|(code, message, line)| {
            self.tree.end();
            within_grace(|| self.pipes.has_all_of_stderr().then_some(()));
            let line = line
                .map(|line| shortened(String::from_utf8_lossy(&line).trim_end(), 200).into_owned());
            let (stderr, question) = (self.pipes.end_of_stderr(), question.clone());
            Box::new(Breakdown { code, message, line, stderr, question })
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.pipes.close_input();
        self.wait_for_exit();
        self.tree.end();
    }
}
