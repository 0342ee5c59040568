//! Long work, during which other Python threads run and Ctrl-C is heeded.

use std::cell::RefCell;
use std::io;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// How long a Ctrl-C may wait.
const LONGEST_WAIT: Duration = Duration::from_millis(50);

thread_local! {
    /// What Python raised while the library was reading. The library takes that for damage to the
    /// input, so whatever it concludes must not be used.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Keeps an exception until the library has returned, and gives the error to stop it with.
pub fn raise_later(exception: PyErr) -> io::Error {
    RAISED.set(Some(exception));
    io::Error::other("the reading was broken off")
}

fn unless_raised<T>(result: PyResult<T>) -> PyResult<T> {
    RAISED.take().map_or(result, Err)
}

/// Does the work without the GIL.
pub fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> PyResult<T> + Send) -> PyResult<T> {
    unless_raised(py.detach(work))
}

/// For work that has no pauses in which to look for Ctrl-C. It is done on a thread of its own, which
/// after a Ctrl-C is left to come to its end unheard.
pub fn on_own_thread<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    let (sender, receiver) = channel();
    let thread =
        std::thread::Builder::new().spawn(move || drop(sender.send(unless_raised(work()))))?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(LONGEST_WAIT) {
                Ok(result) => return result,
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
                Err(RecvTimeoutError::Disconnected) => {
                    std::panic::resume_unwind(thread.join().expect_err("it sent no result"))
                }
            }
        }
    })
}

/// Looks for Ctrl-C now and then, as that takes the GIL.
pub struct Watch {
    last_look: Instant,
}

impl Watch {
    pub fn new() -> Self {
        Self { last_look: Instant::now() }
    }

    /// The error is Ctrl-C, or what reading has raised since the last call.
    pub fn check(&mut self) -> PyResult<()> {
        unless_raised(Ok(()))?;
        if self.last_look.elapsed() > LONGEST_WAIT {
            Python::attach(|py| py.check_signals())?;
            self.last_look = Instant::now();
        }
        Ok(())
    }
}
