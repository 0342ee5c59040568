//! `fmt`: records in the one canonical layout.

use std::io::{self, Read, Write};
use std::path::Path;

use flate2::Compression;

use flate2::write::GzEncoder;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::convert::Target;
use crate::api::convert::{Export, LdnArchive, LdnGame};
use crate::cli::arguments::Json;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::input::{Files, Found};
use crate::cli::output::{Output, print, print_json, remark};
use crate::cli::paths::{cannot_read, is_standard_input, open, walk};
use crate::cli::pool::Jobs;
use crate::diagnose::Settings;
use crate::formats::Reader;
use crate::text::{gunzipped, printable};

/// How much is gathered before it is written.
const PIECE: usize = 64 << 10;

/// Lay records out as canonical LDN
#[derive(clap::Args, Debug)]
#[command(group = clap::ArgGroup::new("in_place").conflicts_with_all(["game", "jobs"]))]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Canonical,
    Differs,
    Rewritten,
    Unreadable,
    Json,
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    state: State,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    if !arguments.check && !arguments.write {
        return Target::Ldn.convert(&arguments.files, &arguments.jobs, None);
    }
    let mut status = Status::Passed;
    for path in walk(&arguments.files.files) {
        let done = path.map_err(Failure::Usage).and_then(|path| {
            let state = arguments.treat(&path)?;
            status.raise_to(match state {
                State::Differs => Status::Failed,
                State::Unreadable => Status::Unreadable,
                State::Canonical | State::Rewritten | State::Json => Status::Passed,
            });
            arguments.tell(&path.to_string_lossy(), state)
        });
        status.raise_to(done.map_or_else(Failure::report, |()| Status::Passed));
    }
    Ok(status)
}

impl Arguments {
    fn treat(&self, path: &Path) -> Result<State> {
        if self.write && (is_standard_input(path) || (path.exists() && !path.is_file())) {
            return Err(Failure::usage("--write needs files: leave it out to print the result"));
        }
        let (state, is_gzip) = lay_out(path, |_| Ok(()))?;
        if self.write && state == State::Differs { rewrite(path, is_gzip) } else { Ok(state) }
    }

    fn tell(&self, file: &str, state: State) -> Result<()> {
        match state {
            _ if self.json.json => return print_json(&Line { file, state }),
            State::Differs | State::Rewritten => return print(&format!("{}\n", printable(file))),
            State::Unreadable if self.write => remark(&format!("{file} is left as it was")),
            State::Json => remark(&format!("{file} is JSON, and is passed over")),
            State::Canonical | State::Unreadable => {}
        }
        Ok(())
    }
}

fn rewrite(path: &Path, is_gzip: bool) -> Result<State> {
    let mut out = Output::to(Some(path))?;
    let mut gzip = is_gzip.then(|| GzEncoder::new(Vec::new(), Compression::default()));
    let (state, _) = lay_out(path, |text| match &mut gzip {
        Some(gzip) => {
            gzip.write_all(text)?;
            out.write(&std::mem::take(gzip.get_mut()))
        }
        None => out.write(text),
    })?;
    // Someone may have changed the file since it was first read.
    if state != State::Differs {
        return Ok(state);
    }
    gzip.map(|gzip| out.write(&gzip.finish()?)).transpose()?;
    out.commit().map(|()| State::Rewritten)
}

/// Hands a file's canonical text to `take` in pieces, and reports its unreadable games. Says how
/// the file stands, and whether it is gzipped.
fn lay_out(path: &Path, mut take: impl FnMut(&[u8]) -> Result<()>) -> Result<(State, bool)> {
    let unreadable = |error: io::Error| Failure::Usage(cannot_read(path, &error));
    let (input, is_gzip) = open(path).and_then(gunzipped).map_err(unreadable)?;
    // Comparing hashes needs neither text in memory, nor a second reading of standard input.
    let (mut old, mut new) = (Hashed { input, hash: Sha256::new() }, Sha256::new());
    let mut reader = Reader::new(&mut old).map_err(unreadable)?;
    if reader.is_json() {
        return Ok((State::Json, is_gzip));
    }
    let settings = Settings { skip_hints: true, ..Settings::default() };
    let (mut archive, mut text, mut is_readable) = (LdnArchive::default(), Vec::new(), true);
    let file: std::sync::Arc<str> = path.to_string_lossy().into();
    for number in 1.. {
        let Some(source) = reader.next() else { break };
        let is_last = reader.has_ended();
        let is_alone_in_file = number == 1 && is_last;
        let found =
            Found { file: file.clone(), number, is_alone_in_file, is_only_game: false, source };
        let export = Export::of(&found.source, &settings);
        if export.record.is_none() {
            found.failure(&export.verdict).report();
            is_readable = false;
            continue;
        }
        if let Some(limit) = export.outgrown_limit(false) {
            return Err(found.outgrows(limit));
        }
        archive.push(&mut text, LdnGame::of(&export));
        if is_last || text.len() >= PIECE {
            new.update(&text);
            take(&std::mem::take(&mut text))?;
        }
    }
    drop(reader);
    let state = match (is_readable, old.hash.finalize() == new.finalize()) {
        (false, _) => State::Unreadable,
        (true, false) => State::Differs,
        (true, true) => State::Canonical,
    };
    Ok((state, is_gzip))
}

struct Hashed<R> {
    input: R,
    hash: Sha256,
}

impl<R: Read> Read for Hashed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.input.read(buffer)?;
        self.hash.update(&buffer[..len]);
        Ok(len)
    }
}
