//! Where results go.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::draft::Draft;
use super::exit::{Failure, Result};
use super::identity::{FileId, Stream};
pub(super) use super::messages::{complain, remark, text_format};
use super::overlap::declare_output;
use super::paths::is_standard_input;
use crate::text::{is_control, printable};

/// Prints text for people. Users' text in it is already safe.
pub(super) fn print(text: &str) -> Result<()> {
    if text.is_empty() {
        return Ok(());
    }
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

/// Prints one line of JSON.
pub(super) fn print_json(value: &impl serde::Serialize) -> Result<()> {
    let mut line = Vec::new();
    push_json(&mut line, value);
    Output::standard().write(&line)
}

/// Appends one line of JSON.
pub(super) fn push_json(out: &mut Vec<u8>, value: &impl serde::Serialize) {
    serde_json::to_writer(&mut *out, value)
        .expect("our types serialise, and memory takes any write");
    out.push(b'\n');
}

/// Data for programs: to standard output, or to a file that is replaced only when all went well.
pub(super) enum Output {
    Standard {
        is_terminal: bool,
    },
    /// The file that standard error is redirected to.
    StandardError,
    Replacing {
        draft: Draft,
        path: PathBuf,
    },
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Special(File),
}

impl Output {
    pub fn standard() -> Self {
        Self::Standard { is_terminal: io::stdout().is_terminal() }
    }

    /// No path, or `-`, is standard output. A file that this run reads is refused.
    pub fn to(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_standard_input(path)) else {
            declare_output(None)
                .map_err(|overlap| Failure::usage(format!("cannot write the output: {overlap}")))?;
            return Ok(Self::standard());
        };
        Self::open(path).map_err(|error| cannot_write(path, &error))
    }

    fn open(path: &Path) -> io::Result<Self> {
        declare_output(Some(path)).map_err(io::Error::other)?;
        // A file that the shell has opened for us may hold what others wrote before.
        let id = FileId::of_path(path);
        if id.is_some() && id == FileId::of_stream(Stream::Output) {
            return Ok(Self::standard());
        }
        if id.is_some() && id == FileId::of_stream(Stream::Error) {
            return Ok(Self::StandardError);
        }
        match path.metadata() {
            Ok(old) if !old.is_file() => File::options().write(true).open(path).map(Self::Special),
            Ok(_) if names_descriptor(path) => {
                File::options().append(true).open(path).map(Self::Special)
            }
            _ => Ok(Self::Replacing { draft: Draft::for_file(path)?, path: path.to_owned() }),
        }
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

    /// For output that lacks some of its input: that is worth a new file, but not the loss of an old one.
    pub fn commit_if_new(self) -> Result<()> {
        match &self {
            Self::Replacing { draft, path } if draft.target().exists() => remark(&format!(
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
        draft.commit(|| Ok(())).map_err(|error| cannot_write(&path, &error))
    }
}

/// An output as an `io::Write`.
pub(super) struct Sink<'a>(&'a Output);

impl Write for Sink<'_> {
    fn write(&mut self, data: &[u8]) -> io::Result<usize> {
        match self.0 {
            Output::Standard { is_terminal } => {
                let mut out = io::stdout().lock();
                if *is_terminal {
                    out.write_all(harmless(&String::from_utf8_lossy(data)).as_bytes())?;
                } else {
                    out.write_all(data)?;
                }
                out.flush()?;
            }
            Output::StandardError => io::stderr().write_all(data)?,
            Output::Replacing { draft, .. } => draft.file().write_all(data)?,
            Output::Special(file) => (&*file).write_all(data)?,
        }
        Ok(data.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Whether the path is such as `/dev/fd/3`, or a link to one.
fn names_descriptor(path: &Path) -> bool {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let names = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS);
    let mut folders = names.filter_map(|name| name.parent()?.canonicalize().ok());
    folders.any(|folder| {
        folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    })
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
