//! Work on many games at once, with the results in input order.
//!
//! Each thread takes its turn at reading a batch, works on it alone, and leaves the result for
//! whichever thread completes the batch before it. Only a few batches exist at a time, so memory is
//! flat however long the input.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::exit::{Failure, Result, Status};
use super::input::{Found, Games};
use super::progress::Progress;
use crate::api::UnparsedInput;

/// A batch ends when it holds this much text, or this many games.
const BATCH_BYTES: usize = 128 << 10;
const BATCH_GAMES: usize = 256;
/// More threads than this only wait for the input.
const MOST_THREADS: usize = 32;

#[derive(clap::Args, Debug)]
pub(super) struct Jobs {
    /// How many threads to use; the output is the same for any number [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = super::flags::from_one)]
    jobs: Option<NonZeroUsize>,
}

/// The games' results for one batch, and the error about a file that ended it, if any.
type Finished<T> = (T, Option<Failure>);

struct Outlet<T, E> {
    emit: E,
    next: usize,
    waiting: BTreeMap<usize, Finished<T>>,
    result: Result,
}

impl Jobs {
    /// Calls `work` on every game to fill a `T` for each batch, and `emit` on those in order.
    /// Files that cannot be read are reported here, and give the status that is returned.
    pub fn run<T: Default + Send>(
        &self,
        games: Games,
        work: impl Fn(&Found, &mut T) + Sync,
        emit: impl FnMut(T) -> Result<()> + Send,
    ) -> Result {
        let threads = self
            .jobs
            .or_else(|| thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
            .min(MOST_THREADS);
        let progress = games.progress();
        let inlet = Mutex::new((games, 0));
        let outlet = Mutex::new(Outlet {
            emit,
            next: 0,
            waiting: BTreeMap::new(),
            result: Ok(Status::Passed),
        });
        let has_room = Condvar::new();
        let work_on_batches = || {
            while let Some((number, batch, error)) = next_batch(&inlet) {
                let mut results = T::default();
                batch.into_iter().for_each(|found| work(&found.parse(), &mut results));
                let mut outlet = lock(&outlet);
                outlet.deliver(number, (results, error), &progress);
                has_room.notify_all();
                let is_crowded = |outlet: &mut Outlet<T, _>| {
                    outlet.waiting.len() > 2 * threads && outlet.result.is_ok()
                };
                if has_room
                    .wait_while(outlet, is_crowded)
                    .map_or(true, |outlet| outlet.result.is_err())
                {
                    return;
                }
            }
        };
        // After a panic the other threads would wait for its batch for ever.
        let worker = || {
            if let Err(panic) = catch_unwind(AssertUnwindSafe(work_on_batches)) {
                lock(&outlet).result = Err(Failure::usage("a thread has failed"));
                has_room.notify_all();
                resume_unwind(panic);
            }
        };
        thread::scope(|scope| {
            // If the system has no more threads to give, those there are do the work.
            (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, worker)));
            worker();
        });
        progress.finish();
        outlet.into_inner().unwrap_or_else(PoisonError::into_inner).result
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The lock is held only in here, so that the threads work on their batches at the same time.
fn next_batch(
    inlet: &Mutex<(Games, usize)>,
) -> Option<(usize, Vec<Found<UnparsedInput>>, Option<Failure>)> {
    let (games, count) = &mut *lock(inlet);
    let (mut batch, mut bytes, mut error) = (Vec::new(), 0, None);
    while error.is_none()
        && bytes < BATCH_BYTES
        && batch.len() < BATCH_GAMES
        && (batch.is_empty() || games.has_game_at_hand())
    {
        match games.next_unparsed() {
            Some(Ok(found)) => {
                bytes += found.input.bytes();
                batch.push(found);
            }
            Some(Err(failure)) => error = Some(failure),
            None if batch.is_empty() => return None,
            None => break,
        }
    }
    *count += 1;
    Some((*count - 1, batch, error))
}

impl<T, E: FnMut(T) -> std::result::Result<(), Failure>> Outlet<T, E> {
    fn deliver(&mut self, number: usize, finished: Finished<T>, progress: &Progress) {
        self.waiting.insert(number, finished);
        while let (Ok(status), Some((results, error))) =
            (self.result.as_ref().copied(), self.waiting.remove(&self.next))
        {
            self.next += 1;
            self.result = progress.around(|| {
                (self.emit)(results)?;
                Ok(error.map_or(status, Failure::report))
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::cli::flags::Pick;

    /// Each thread waits in its first game for the other to arrive, which it can only if they
    /// really work at the same time.
    #[test]
    fn two_threads_work_at_once() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "[LDN \"1\"] R1 Y1\n".repeat(2 * BATCH_GAMES)).unwrap();
        let (arrivals, arrived) = (Mutex::new(0), Condvar::new());
        let work = |found: &Found, have_met: &mut bool| {
            if found.input.number % BATCH_GAMES == 1 {
                *lock(&arrivals) += 1;
                arrived.notify_all();
                let waited =
                    arrived.wait_timeout_while(lock(&arrivals), Duration::from_secs(30), |count| {
                        *count < 2
                    });
                *have_met = !waited.unwrap().1.timed_out();
            }
        };
        let (games, mut batches) =
            (Games::new(&[file.path().to_owned()], &Pick::default()).unwrap(), Vec::new());
        let collect = |have_met| {
            batches.push(have_met);
            Ok(())
        };
        Jobs { jobs: NonZeroUsize::new(2) }.run(games, work, collect).unwrap();
        assert_eq!(batches, [true, true]);
    }

    #[test]
    fn a_panic_in_one_thread_ends_the_run() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "[LDN \"1\"] R1 Y1\n".repeat(20 * BATCH_GAMES)).unwrap();
        let games = Games::new(&[file.path().to_owned()], &Pick::default()).unwrap();
        let work = |found: &Found, (): &mut ()| assert_ne!(found.input.number, 1);
        let run = || Jobs { jobs: NonZeroUsize::new(2) }.run(games, work, Ok);
        assert!(catch_unwind(AssertUnwindSafe(run)).is_err());
    }
}
