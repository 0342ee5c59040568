//! Whether a game from a gzip input has passed its checksum.
//!
//! One flipped bit can change a move, and the checksum that shows it comes only at the end of the
//! member. Waiting for it would hold up every game, so it is asked for only when one has a fault.

use std::fmt;
use std::io::{self, Read};
use std::sync::{Arc, LazyLock};

use crate::text::{Encoding, Progress, TextStream};

/// How much of an input is sound, found out when it is first asked.
#[derive(Clone)]
pub(crate) struct Checksums(Arc<LazyLock<Progress, Box<dyn FnOnce() -> Progress + Send>>>);

impl Checksums {
    /// `open` gives the same input again, from its start.
    pub fn by_reading_again<R: Read + Send>(
        open: impl FnOnce() -> io::Result<R> + Send + 'static,
        encoding: Option<Encoding>,
    ) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(move || {
            match open().and_then(|input| TextStream::with_encoding(input, encoding)) {
                Ok(stream) => stream.read_to_end(),
                Err(error) => {
                    Progress { taken: 0, checked: Some(0), error: Some(error.to_string()) }
                }
            }
        }))))
    }

    pub fn known(progress: Progress) -> Self {
        Self(Arc::new(LazyLock::new(Box::new(move || progress))))
    }

    /// Why the first `len` bytes of the text cannot be trusted, if they cannot.
    pub(super) fn failure_within(&self, len: u64) -> Option<&str> {
        let Progress { checked, error, .. } = &**self.0;
        error.as_deref().filter(|_| checked.is_some_and(|checked| checked < len))
    }
}

impl fmt::Debug for Checksums {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checksums").finish_non_exhaustive()
    }
}

// A `Source` holds one, and may be used across a caught panic. If reading again panics, the lock
// is poisoned, so nothing half made is ever seen.
impl std::panic::UnwindSafe for Checksums {}
impl std::panic::RefUnwindSafe for Checksums {}
