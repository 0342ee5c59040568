//! From the command line's files to games.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::exit::{Failure, Result};
use super::output::remark;
use super::paths::{STANDARD_INPUT, cannot_read, file_size, open, walk};
use super::progress::Progress;
use crate::diagnose::{Settings, Verdict};
use crate::formats::{RawGame, Reader, Source};
use crate::game::Overrides;
use crate::render::verdict::Report;
use crate::text::counted;

/// Any number of games.
#[derive(clap::Args, Debug)]
pub(super) struct Files {
    /// Records (LDN or JSON, gzipped or not) or directories of them; - or none is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub pick: Pick,
}

#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub(super) struct Pick {
    /// Take only this game of a file, counting from 1
    #[arg(long, value_name = "N", value_parser = super::arguments::from_one)]
    pub game: Option<NonZeroUsize>,
}

#[derive(clap::Args, Debug)]
pub(super) struct RulesOverride {
    /// Use these rules instead of the record's; options with no preset change the record's own
    #[arg(long, value_name = "RULES")]
    pub rules: Option<Overrides>,
}

impl RulesOverride {
    pub fn settings(&self) -> Settings {
        Settings { rules: self.rules.clone(), ..Settings::default() }
    }

    /// For a command whose results have no room to say that the record's rules were set aside.
    pub fn announce(&self) {
        if self.rules.is_some() {
            remark("the rules are an override from --rules, not the record's own");
        }
    }
}

/// A game, and where it was found.
#[derive(Debug)]
pub(super) struct Found<S = Source> {
    pub file: Arc<str>,
    /// From 1, within its file.
    pub number: usize,
    pub is_alone_in_file: bool,
    /// Whether it is the one game that the whole command was given.
    pub is_only_game: bool,
    pub source: S,
}

impl Found<RawGame> {
    pub fn read(self) -> Found {
        let Self { file, number, is_alone_in_file, is_only_game, source } = self;
        Found { file, number, is_alone_in_file, is_only_game, source: source.read() }
    }
}

impl Found {
    /// `file`, or `file#3` where the file holds several games.
    pub fn name(&self) -> String {
        if self.is_alone_in_file {
            self.file.to_string()
        } else {
            format!("{}#{}", self.file, self.number)
        }
    }

    pub fn report<'a>(&'a self, verdict: &'a Verdict) -> Report<'a> {
        Report { verdict, source: &self.source, file: &self.file, name: self.name() }
    }

    pub fn outgrows(&self, limit: &str) -> Failure {
        let name = self.name();
        Failure::usage(format!("{name} is past the limit of {limit} once it is written out"))
    }

    /// The end of a command that needed more of this game than its verdict allows.
    pub fn failure(&self, verdict: &Verdict) -> Failure {
        let report = self.report(verdict);
        Failure::Fault {
            report: if self.is_only_game { report.full() } else { report.brief() + "\n" },
            status: verdict.outcome().into(),
        }
    }
}

/// The games of several files, in order. An error is about one file, and the next is still read.
pub(super) struct Games {
    paths: Box<dyn Iterator<Item = std::result::Result<PathBuf, String>> + Send>,
    current: Option<OpenFile>,
    only: Option<NonZeroUsize>,
    has_one_file: bool,
    progress: Progress,
}

struct OpenFile {
    name: Arc<str>,
    reader: Reader<'static>,
    games_read: usize,
}

impl Files {
    pub fn games(&self) -> Games {
        Games::new(&self.files, self.pick)
    }
}

impl Games {
    pub fn new(files: &[PathBuf], pick: Pick) -> Self {
        let progress = Progress::over(|| walk(files).map(|path| file_size(&path.ok()?)).sum());
        let has_one_file = files.len() <= 1 && walk(files).nth(1).is_none();
        Self {
            paths: Box::new(walk(files)),
            current: None,
            only: pick.game,
            has_one_file,
            progress,
        }
    }

    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }

    /// Whether the next game can be had without waiting for input that may be slow to come.
    pub fn has_game_at_hand(&mut self) -> bool {
        self.current
            .as_mut()
            .is_none_or(|file| &*file.name != STANDARD_INPUT || file.reader.has_game_at_hand())
    }

    fn open_next(&mut self) -> Option<std::result::Result<OpenFile, String>> {
        Some(self.paths.next()?.and_then(|path| {
            let reader = open(&path).and_then(|input| Reader::new(self.progress.counting(input)));
            Ok(OpenFile {
                reader: reader.map_err(|error| cannot_read(&path, &error))?,
                name: path.to_string_lossy().into(),
                games_read: 0,
            })
        }))
    }
}

impl Iterator for Games {
    type Item = std::result::Result<Found, String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_raw().map(|found| found.map(Found::read))
    }
}

impl Games {
    pub fn next_raw(&mut self) -> Option<std::result::Result<Found<RawGame>, String>> {
        loop {
            let file = match &mut self.current {
                Some(file) => file,
                None => match self.open_next()? {
                    Ok(file) => self.current.insert(file),
                    Err(message) => return Some(Err(message)),
                },
            };
            let Some(source) = file.reader.next_raw() else {
                let file = self.current.take()?;
                match self.only {
                    Some(only) => {
                        return Some(Err(format!(
                            "{} has {}, so there is no game {only}",
                            file.name,
                            counted(file.games_read, "game")
                        )));
                    }
                    None => continue,
                }
            };
            file.games_read += 1;
            if self.only.is_some_and(|only| only.get() != file.games_read) {
                continue;
            }
            let is_alone_in_file = file.games_read == 1 && file.reader.has_ended();
            let is_only_game = self.has_one_file && (is_alone_in_file || self.only.is_some());
            let found = Found {
                file: file.name.clone(),
                number: file.games_read,
                is_alone_in_file,
                is_only_game,
                source,
            };
            if self.only.is_some() {
                self.current = None;
            }
            return Some(Ok(found));
        }
    }
}

/// The one game that a command needs.
pub(super) fn one_game(file: Option<&Path>, pick: Pick) -> Result<Found> {
    let file = file.unwrap_or(Path::new(STANDARD_INPUT));
    let mut games = Games::new(&[file.to_owned()], pick);
    let first = games
        .next()
        .unwrap_or_else(|| Err(format!("{} holds no game", file.display())))
        .map_err(Failure::Usage)?;
    match std::iter::from_fn(|| games.next_raw()).count() {
        0 => Ok(first),
        _ if file.is_dir() => Err(Failure::usage(format!(
            "{} is a directory, and this needs one game: name a file",
            file.display()
        ))),
        more => Err(Failure::usage(format!(
            "{} holds {}, and this needs one: pick it with --game N",
            file.display(),
            counted(more + 1, "game")
        ))),
    }
}
