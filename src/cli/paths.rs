//! From the command line's paths to files that can be read.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

pub(super) const STANDARD_INPUT: &str = "-";

/// What a directory is walked for, each also with `.gz` after it.
const RECORD_ENDINGS: [&str; 3] = [".ldn", ".json", ".jsonl"];

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new(STANDARD_INPUT)
}

pub(super) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub(super) fn cannot_read(path: &Path, error: &io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}

/// The files that the arguments stand for: each directory's records in the order of their names.
pub(super) fn walk(
    files: &[PathBuf],
) -> impl Iterator<Item = std::result::Result<PathBuf, String>> + Send + use<> {
    let files = if files.is_empty() { vec![PathBuf::from(STANDARD_INPUT)] } else { files.to_vec() };
    files.into_iter().flat_map(|path| -> Box<dyn Iterator<Item = _> + Send> {
        if is_standard_input(&path) || !path.is_dir() {
            return Box::new(std::iter::once(Ok(path)));
        }
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let entries = WalkDir::new(&path).sort_by_file_name().into_iter().filter_entry(is_visible);
        let mut records = entries
            .map(|entry| entry.map(walkdir::DirEntry::into_path).map_err(|error| error.to_string()))
            .filter(|path| path.as_ref().map_or(true, |path| is_record(path)))
            .peekable();
        let none = records
            .peek()
            .is_none()
            .then(|| Err(format!("{} holds no .ldn, .json or .jsonl file", path.display())));
        Box::new(records.chain(none))
    })
}

fn is_record(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    RECORD_ENDINGS.iter().any(|ending| name.trim_end_matches(".gz").ends_with(ending))
        && path.is_file()
}

/// `None` for a pipe or a device.
pub(super) fn file_size(path: &Path) -> Option<u64> {
    path.metadata()
        .ok()
        .filter(|metadata| metadata.is_file() && !is_standard_input(path))
        .map(|metadata| metadata.len())
}
