//! `fmt`: records in the one canonical layout.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::path::Path;
use std::time::SystemTime;

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use super::convert::convert;
use crate::api::conversion::Format;
use crate::api::fmt::{FileLayout, State, lay_out};
use crate::cli::draft::Draft;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::{Json, encoding};
use crate::cli::input::{Files, fault};
use crate::cli::output::{cannot_write, print, print_json, remark};
use crate::cli::paths::{cannot_read, is_standard_input, open_walked, walk};
use crate::cli::pool::Jobs;
use crate::text::printable;

/// Lay records out as canonical LDN
#[derive(clap::Args, Debug)]
#[command(group = clap::ArgGroup::new("in_place").conflicts_with_all(["game", "filter", "jobs"]))]
#[command(mut_arg("json", |json| json.requires("in_place")))]
#[command(after_help = "\
An illegal game keeps each event as it was written. --check and --write pass
over JSON files, and a file with an unreadable game is never changed.

Example:
  ludo-replay fmt --write games/")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    /// List the files that would change, and exit 1 if there are any
    #[arg(long, group = "in_place")]
    check: bool,
    /// Rewrite the files that would change, and list them
    #[arg(long, group = "in_place")]
    write: bool,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    if !arguments.check && !arguments.write {
        return convert(&arguments.files, Format::Ldn, &arguments.jobs, None);
    }
    let mut status = Status::Passed;
    for path in walk(&arguments.files.files) {
        let done = path.map_err(Failure::Usage).and_then(|path| {
            let file = path.to_string_lossy();
            let layout = arguments.check_or_write(&path, &file)?;
            status.raise_to(match layout.state {
                State::Differs => Status::Failed,
                State::Unreadable => Status::Unreadable,
                State::Canonical | State::Rewritten | State::Json => Status::Passed,
            });
            arguments.tell(layout)
        });
        status.raise_to(done.map_or_else(Failure::report, |()| Status::Passed));
    }
    Ok(status)
}

impl Arguments {
    fn check_or_write<'a>(&self, path: &Path, file: &'a str) -> Result<FileLayout<'a>> {
        if self.write && (is_standard_input(path) || (path.exists() && !path.is_file())) {
            return Err(Failure::usage("--write needs files: leave it out to print the result"));
        }
        let layout = lay_out_file(path, file, |_| Ok(()))?;
        if self.write && layout.state == State::Differs {
            rewrite(path, layout)
        } else {
            Ok(layout)
        }
    }

    fn tell(&self, layout: FileLayout<'_>) -> Result<()> {
        let file = layout.file;
        match layout.state {
            _ if self.json.json => return print_json(&layout),
            State::Differs | State::Rewritten => return print(&format!("{}\n", printable(file))),
            State::Unreadable if self.write => remark(&format!("{file} is left as it was")),
            State::Json => remark(&format!("{file} is JSON, and is passed over")),
            State::Canonical | State::Unreadable => {}
        }
        Ok(())
    }
}

fn rewrite<'a>(path: &Path, old: FileLayout<'a>) -> Result<FileLayout<'a>> {
    let failed = |error| cannot_write(path, &error);
    let version = Version::of(path).map_err(failed)?;
    let draft = Draft::for_file(path).map_err(failed)?;
    let mut plain = draft.file();
    let mut gzip = old.is_gzip.then(|| GzEncoder::new(draft.file(), Compression::default()));
    let layout = lay_out_file(path, old.file, |text| {
        gzip.as_mut()
            .map_or_else(|| plain.write_all(text), |gzip| gzip.write_all(text))
            .map_err(failed)
    })?;
    gzip.map(GzEncoder::finish).transpose().map_err(failed)?;
    // Someone may have changed the file since it was first read.
    if layout.state != State::Differs {
        return Ok(layout);
    }
    let is_unchanged = || {
        if layout.is_gzip == old.is_gzip && Version::of(path)? == version {
            return Ok(());
        }
        Err(io::Error::other(
            "another program changed it meanwhile, so it is left as it is: run this again",
        ))
    };
    draft.commit(is_unchanged).map_err(failed)?;
    Ok(FileLayout { state: State::Rewritten, ..layout })
}

/// What a file holds at one moment.
#[derive(PartialEq, Eq)]
struct Version {
    /// The clock is too coarse to tell two quick writes apart.
    hash: [u8; 32],
    /// These are read last, and so show a write made during the hashing.
    len: u64,
    modified: Option<SystemTime>,
}

impl Version {
    fn of(path: &Path) -> io::Result<Self> {
        let mut file = io::BufReader::new(File::open(path)?);
        let mut hash = Sha256::new();
        while let block @ [_, ..] = file.fill_buf()? {
            let len = block.len();
            hash.update(block);
            file.consume(len);
        }
        let metadata = path.metadata()?;
        Ok(Self {
            hash: hash.finalize().into(),
            len: metadata.len(),
            modified: metadata.modified().ok(),
        })
    }
}

/// Hands a file's canonical text to `take` in pieces, and reports its unreadable games.
fn lay_out_file<'a>(
    path: &Path,
    file: &'a str,
    take: impl FnMut(&[u8]) -> Result<()>,
) -> Result<FileLayout<'a>> {
    let bytes = open_walked(path).map_err(|error| Failure::Usage(cannot_read(path, &error)))?;
    lay_out(bytes, file, encoding(), take, |input, verdict| {
        fault(input, verdict, false).report();
    })
}
