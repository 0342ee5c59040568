//! Ctrl-C and other requests to stop. They leave no draft behind.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What shells expect of a program that Ctrl-C has ended.
const INTERRUPTED_STATUS: i32 = 130;

pub(super) static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The files to remove on an interruption. While this is held, an interruption waits.
pub(super) fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, an interruption removes the drafts before it ends the program.
pub(super) fn watch() -> io::Result<()> {
    if IS_WATCHING.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    system::on_interruption(|end_program| {
        IS_INTERRUPTED.store(true, Ordering::SeqCst);
        if !IS_DEFERRED.load(Ordering::SeqCst) {
            let _held = remove_drafts();
            end_program();
        }
    })
}

/// For work that must clean up after itself, and looks at `IS_INTERRUPTED` to stop early. The
/// program ends once that work has.
pub(super) fn deferred<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    IS_DEFERRED.store(true, Ordering::SeqCst);
    let result = watch().map(|()| work());
    IS_DEFERRED.store(false, Ordering::SeqCst);
    if IS_INTERRUPTED.load(Ordering::SeqCst) {
        let _held = remove_drafts();
        std::process::exit(INTERRUPTED_STATUS);
    }
    result
}

/// The caller holds the list to the end, so that no new draft is begun.
fn remove_drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    let drafts = drafts();
    for draft in drafts.iter() {
        let _ = std::fs::remove_file(draft);
    }
    drafts
}

#[cfg(unix)]
mod system {
    use std::io::{self, IsTerminal};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// `react` is given a way to end the program as the signal would have.
    pub fn on_interruption(react: fn(&dyn Fn())) -> io::Result<()> {
        let heeded = [SIGINT, SIGTERM].into_iter().chain((!is_ignored(SIGHUP)).then_some(SIGHUP));
        let mut signals = Signals::new(heeded)?;
        let wait = move || {
            for signal in signals.forever() {
                react(&|| drop(emulate_default_handler(signal)));
            }
        };
        std::thread::Builder::new().spawn(wait).map(drop)
    }

    /// `nohup` starts a program with the hang-up signal ignored, and it must stay so.
    fn is_ignored(signal: i32) -> bool {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
            Some(mask) => mask >> (signal - 1) & 1 == 1,
            // Only Linux tells. Elsewhere, `nohup` at least never leaves the output on a terminal.
            None => signal == SIGHUP && !io::stdout().is_terminal(),
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;

    /// `react` is given a way to end the program.
    pub fn on_interruption(react: fn(&dyn Fn())) -> io::Result<()> {
        let end_program = || std::process::exit(super::INTERRUPTED_STATUS);
        ctrlc::set_handler(move || react(&|| end_program())).map_err(io::Error::other)
    }
}
