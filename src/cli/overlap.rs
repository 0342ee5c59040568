//! Keeps a run's inputs and outputs apart.
//!
//! Every file is declared here as it is opened. Commands open theirs in either order, so whichever
//! of an input and an output comes second is refused.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::identity::{FileId, Stream};

struct Declared {
    inputs: BTreeSet<FileId>,
    outputs: BTreeSet<FileId>,
}

static DECLARED: Mutex<Declared> =
    Mutex::new(Declared { inputs: BTreeSet::new(), outputs: BTreeSet::new() });

fn declared() -> MutexGuard<'static, Declared> {
    DECLARED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The file is both read and written.
#[derive(Debug, thiserror::Error)]
#[error("the output is the record itself, which would be lost: give the output another name")]
pub(super) struct Overlap;

/// `None` is standard input.
pub(super) fn declare_input(path: Option<&Path>) -> Result<(), Overlap> {
    let Some(id) = path.map_or_else(|| FileId::of_stream(Stream::Input), FileId::of_path) else {
        return Ok(());
    };
    let mut declared = declared();
    declared.inputs.insert(id);
    if declared.outputs.contains(&id) { Err(Overlap) } else { Ok(()) }
}

/// `None` is standard output.
pub(super) fn declare_output(path: Option<&Path>) -> Result<(), Overlap> {
    let Some(id) = path.map_or_else(|| FileId::of_stream(Stream::Output), FileId::of_path) else {
        return Ok(());
    };
    let mut declared = declared();
    declared.outputs.insert(id);
    if declared.inputs.contains(&id) { Err(Overlap) } else { Ok(()) }
}

/// The files that this run writes to, which a walk through a folder passes over.
pub(super) fn outputs() -> BTreeSet<FileId> {
    let mut outputs = declared().outputs.clone();
    outputs.extend([Stream::Output, Stream::Error].into_iter().filter_map(FileId::of_stream));
    outputs
}
