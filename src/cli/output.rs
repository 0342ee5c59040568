//! Where results go.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use tempfile::NamedTempFile;

use super::exit::{Failure, Result};
pub(super) use super::messages::{complain, remark, text_format};
use super::paths::is_standard_input;
use crate::text::{is_control, printable};

/// Prints text for people, with its colours if they are wanted. Users' text in it is already safe.
pub(super) fn print(text: &str) -> Result<()> {
    if text.is_empty() {
        return Ok(());
    }
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Prints one line of JSON.
pub(super) fn print_json(value: &impl Serialize) -> Result<()> {
    let mut line = Vec::new();
    push_json(&mut line, value);
    Output::standard().write(&line)
}

/// Appends one line of JSON.
pub(super) fn push_json(out: &mut Vec<u8>, value: &impl Serialize) {
    serde_json::to_writer(&mut *out, value)
        .expect("our types serialise, and memory takes any write");
    out.push(b'\n');
}

/// Data for programs: to standard output, or to a file that is replaced only when all went well.
pub(super) enum Output {
    Standard {
        is_terminal: bool,
    },
    Replacing {
        draft: NamedTempFile,
        path: PathBuf,
    },
    /// A device or a pipe, which cannot be replaced.
    Special(std::fs::File),
}

impl Output {
    pub fn standard() -> Self {
        Self::Standard { is_terminal: io::stdout().is_terminal() }
    }

    /// No path, or `-`, is standard output.
    pub fn to(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_standard_input(path)) else {
            return Ok(Self::standard());
        };
        Self::replacing(path).map_err(|error| cannot_write(path, &error))
    }

    fn replacing(path: &Path) -> io::Result<Self> {
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return std::fs::File::options().write(true).open(path).map(Self::Special);
        }
        // Through a link, it is the file linked to that is replaced.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made as any new file is, rather than as a private one.
        let draft =
            tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
        old.map(|old| draft.as_file().set_permissions(old.permissions())).transpose()?;
        Ok(Self::Replacing { draft, path })
    }

    /// `data` is whole characters of UTF-8. It is written at once, so hand over large pieces.
    pub fn write(&mut self, data: &[u8]) -> Result<()> {
        self.write_with(|out| out.write_all(data))
    }

    /// For code that writes to any `io::Write`. A failure is worded here.
    pub fn write_with(
        &mut self,
        write: impl FnOnce(&mut Sink<'_>) -> io::Result<()>,
    ) -> Result<()> {
        write(&mut Sink(self)).map_err(|error| match self {
            Self::Replacing { path, .. } => cannot_write(path, &error),
            _ => error.into(),
        })
    }

    fn write_all(&mut self, data: &[u8]) -> io::Result<()> {
        match self {
            Self::Standard { is_terminal } => {
                let mut out = io::stdout().lock();
                if *is_terminal {
                    out.write_all(harmless(&String::from_utf8_lossy(data)).as_bytes())?;
                } else {
                    out.write_all(data)?;
                }
                out.flush()
            }
            Self::Replacing { draft, .. } => draft.write_all(data),
            Self::Special(file) => file.write_all(data),
        }
    }

    /// For output that lacks some of its input: that is worth a new file, but not the loss of an old one.
    pub fn commit_if_new(self) -> Result<()> {
        match &self {
            Self::Replacing { path, .. } if path.exists() => remark(&format!(
                "{} is left as it was, since not all the input could be read.\nTo have the output all the same, name a new file.",
                path.display()
            )),
            _ => self.commit()?,
        }
        Ok(())
    }

    /// Puts the file in its place. Without this, the old file stays as it was.
    pub fn commit(self) -> Result<()> {
        let Self::Replacing { draft, path } = self else { return Ok(()) };
        draft.as_file().sync_all().map_err(|error| cannot_write(&path, &error))?;
        draft.persist(&path).map(drop).map_err(|error| cannot_write(&path, &error.error))
    }
}

/// An output as an `io::Write`.
pub(super) struct Sink<'a>(&'a mut Output);

impl Write for Sink<'_> {
    fn write(&mut self, data: &[u8]) -> io::Result<usize> {
        self.0.write_all(data).map(|()| data.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes a picture of a record, but never over that record.
pub(super) fn save_picture(
    picture: &str,
    record: Option<&Path>,
    output: Option<&Path>,
) -> Result<()> {
    let real = |path: Option<&Path>| path?.canonicalize().ok().filter(|path| path.is_file());
    if let Some(path) = output.filter(|_| real(output).is_some() && real(output) == real(record)) {
        return Err(Failure::usage(format!(
            "{} is the record itself, and would be lost: give -o another name",
            path.display()
        )));
    }
    let mut out = Output::to(output)?;
    out.write(picture.as_bytes())?;
    out.commit()
}

pub(super) fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Usage(format!("cannot write {}: {error}", path.display()))
}

/// Data keeps its control characters in a file or a pipe, but a terminal would obey them.
fn harmless(data: &str) -> String {
    let mut out = String::with_capacity(data.len());
    for c in data.replace("\r\n", "\n").chars() {
        if is_control(c) && c != '\n' && c != '\t' {
            out += &printable(c.encode_utf8(&mut [0; 4]));
        } else {
            out.push(c);
        }
    }
    out
}
