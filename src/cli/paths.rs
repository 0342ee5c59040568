//! From the command line's paths to files that can be read.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::identity::FileId;
use super::overlap::{declare_input, outputs};

pub(super) const STANDARD_INPUT: &str = "-";

/// What a directory is walked for, each also with `.gz` after it.
const RECORD_ENDINGS: [&str; 3] = [".ldn", ".json", ".jsonl"];

/// A file to read, or a message that says why some path gives none.
pub(super) type Walked = Result<PathBuf, String>;

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new(STANDARD_INPUT)
}

/// Opens a file that the command line names, unless this run writes to it.
pub(super) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    declare(path)?;
    open_walked(path)
}

/// Marks a file that the command line names as an input, unless this run writes to it.
pub(super) fn declare(path: &Path) -> io::Result<()> {
    declare_input(Some(path).filter(|path| !is_standard_input(path))).map_err(io::Error::other)
}

/// Opens a file that `walk` gave. There may be millions, so no note is kept of them.
pub(super) fn open_walked(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub(super) fn cannot_read(path: &Path, error: &io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}

/// The arguments, or standard input if there are none.
pub(super) fn or_standard_input(files: &[PathBuf]) -> Vec<PathBuf> {
    if files.is_empty() { vec![PathBuf::from(STANDARD_INPUT)] } else { files.to_vec() }
}

/// The files that the arguments stand for: each directory's records in the order of their names.
pub(super) fn walk(files: &[PathBuf]) -> impl Iterator<Item = Walked> + Send + use<> {
    or_standard_input(files).into_iter().flat_map(|path| -> Box<dyn Iterator<Item = _> + Send> {
        if is_standard_input(&path) || !path.is_dir() {
            return Box::new(std::iter::once(Ok(path)));
        }
        let mut records = records_under(&path).peekable();
        let none = records
            .peek()
            .is_none()
            .then(|| Err(format!("{} holds no .ldn, .json or .jsonl file", path.display())));
        Box::new(records.chain(none))
    })
}

fn records_under(folder: &Path) -> impl Iterator<Item = Walked> + Send + use<> {
    let outputs = outputs();
    let is_output = move |path: &Path| {
        !outputs.is_empty() && FileId::of_path(path).is_some_and(|id| outputs.contains(&id))
    };
    visible_entries(folder).filter_map(move |entry| match entry {
        Ok(entry) => (is_record(&entry) && !is_output(entry.path())).then(|| Ok(entry.into_path())),
        Err(error) => describe(&error).map(Err),
    })
}

/// The visible files in these folders that `walk` passes over for their names, apart from web pages.
pub(super) fn passed_over(files: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    let folders = files.iter().filter(|path| path.is_dir());
    let entries = folders.flat_map(|folder| visible_entries(folder)).flatten();
    let others = entries.filter(|entry| entry.file_type().is_file() && !is_record(entry));
    others.map(DirEntry::into_path).filter(|path| path.extension().is_none_or(|it| it != "html"))
}

/// Links are followed, and a folder that several lead to is walked once.
fn visible_entries(
    folder: &Path,
) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> + Send + use<> {
    let mut folders_seen = BTreeSet::new();
    let is_wanted = move |entry: &DirEntry| {
        let is_visible = entry.depth() == 0 || !is_hidden(entry.path());
        is_visible
            && (!entry.file_type().is_dir()
                || FileId::of_path(entry.path()).is_none_or(|id| folders_seen.insert(id)))
    };
    WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted)
}

/// `None` for an error that hides no game.
fn describe(error: &walkdir::Error) -> Option<String> {
    // A link back to a folder above leads only to what is being walked already.
    let cause = error.io_error()?;
    let Some(path) = error.path() else { return Some(error.to_string()) };
    if error.depth() > 0 && is_hidden(path) {
        return None;
    }
    Some(match path.read_link() {
        Ok(target) if cause.kind() == io::ErrorKind::NotFound => format!(
            "cannot read {}: it is a link to {}, which does not exist",
            path.display(),
            target.display()
        ),
        _ => cannot_read(path, cause),
    })
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_record(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    RECORD_ENDINGS.iter().any(|ending| name.trim_end_matches(".gz").ends_with(ending))
        && entry.file_type().is_file()
}

/// `None` for a pipe or a device.
pub(super) fn file_size(path: &Path) -> Option<u64> {
    path.metadata()
        .ok()
        .filter(|metadata| metadata.is_file() && !is_standard_input(path))
        .map(|metadata| metadata.len())
}

/// A file's name as one word of a command that the user may paste into a shell.
pub(super) fn shell_word(file: &str) -> Cow<'_, str> {
    let separators = if cfg!(windows) { "\\/" } else { "/" };
    let is_plain = |c: char| c.is_alphanumeric() || "._-+:".contains(c) || separators.contains(c);
    if file.starts_with('-') && file != STANDARD_INPUT {
        // It would be taken for a flag.
        shell_word(&format!("./{file}")).into_owned().into()
    } else if file.chars().all(is_plain) {
        file.into()
    } else if cfg!(windows) {
        format!("\"{file}\"").into()
    } else {
        format!("'{}'", file.replace('\'', r"'\''")).into()
    }
}
