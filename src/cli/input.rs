//! From the command line's files to games.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::exit::{Failure, Result};
use super::flags::{Pick, encoding};
use super::messages::{error_format, remark};
use super::paths::{
    STANDARD_INPUT, Walked, cannot_read, declare, file_size, is_standard_input, open_walked,
    or_standard_input, walk,
};
use super::progress::Progress;
use crate::api::{self, Input, Inputs, UnparsedInput};
use crate::diagnose::{DOUBTFUL_ENCODING, Verdict};

/// Any number of games.
#[derive(clap::Args, Debug)]
pub(super) struct Files {
    /// Records (LDN or JSON, gzipped or not) or directories of them; - or none is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub pick: Pick,
}

impl Files {
    /// Open the output first, so that it is not taken for an input.
    pub fn games(&self) -> Result<Games> {
        Games::new(&self.files, self.pick)
    }
}

/// One of the games that a command was given.
#[derive(Debug)]
pub(super) struct Found<I = Input> {
    pub input: I,
    /// Whether it is the one game that the whole command was given.
    pub is_only_game: bool,
}

impl Found<UnparsedInput> {
    pub fn parse(self) -> Found {
        Found { input: self.input.parse(), is_only_game: self.is_only_game }
    }
}

impl Found {
    /// For a command that writes the game's text, and shows no warnings.
    pub fn warn_of_encoding(&self) {
        if self.input.source.doubtful_character().is_some() {
            remark(&format!("{}: {DOUBTFUL_ENCODING}", self.input.name()));
        }
    }

    /// The failure for an operation on this game.
    pub fn failure(&self, error: api::Error) -> Failure {
        failure(&self.input, error, self.is_only_game)
    }
}

pub(super) fn failure(input: &Input, error: api::Error, is_only_game: bool) -> Failure {
    match error {
        api::Error::Fault(verdict) => fault(input, &verdict, is_only_game),
        other => other.into(),
    }
}

/// The failure of a command that needed more of a game than its verdict allows.
pub(super) fn fault(input: &Input, verdict: &Verdict, is_only_game: bool) -> Failure {
    let report = if is_only_game {
        input.explain(verdict, error_format())
    } else {
        input.explain_briefly(verdict, error_format()) + "\n"
    };
    Failure::Fault { report, status: verdict.outcome().into() }
}

/// The games of several files, in order. An error is about one file, and the next is still read.
pub(super) struct Games {
    paths: Box<dyn Iterator<Item = Walked> + Send>,
    current: Option<OpenFile>,
    only: Option<NonZeroUsize>,
    has_one_file: bool,
    looks_ahead: bool,
    progress: Progress,
}

struct OpenFile {
    inputs: Inputs<'static>,
    /// Whether its bytes may be slow to come.
    is_stream: bool,
}

impl Games {
    pub fn new(files: &[PathBuf], pick: Pick) -> Result<Self> {
        for path in or_standard_input(files) {
            declare(&path).map_err(|error| Failure::Usage(cannot_read(&path, &error)))?;
        }
        let progress = Progress::over(|| walk(files).map(|path| file_size(&path.ok()?)).sum());
        let has_one_file = files.len() <= 1 && walk(files).nth(1).is_none();
        Ok(Self {
            paths: Box::new(walk(files)),
            current: None,
            only: pick.game,
            has_one_file,
            looks_ahead: true,
            progress,
        })
    }

    /// For results that are the same whether or not a game is alone in its file, and so need not
    /// wait for a second game on a pipe.
    pub fn without_looking_ahead(self) -> Self {
        Self { looks_ahead: false, ..self }
    }

    pub fn progress(&self) -> Progress {
        self.progress.clone()
    }

    /// Whether the next game can be had without waiting for input that may be slow to come.
    pub fn has_game_at_hand(&mut self) -> bool {
        self.current.as_mut().is_none_or(|file| !file.is_stream || file.inputs.has_game_at_hand())
    }

    pub fn next_unparsed(&mut self) -> Option<Result<Found<UnparsedInput>>> {
        loop {
            if let Some(input) = self.current.as_mut().and_then(|file| file.inputs.next_unparsed())
            {
                let is_only_game = self.has_one_file && input.is_alone_in_file();
                return Some(Ok(Found { input, is_only_game }));
            }
            if let Some(error) = self.current.take().and_then(|mut file| file.inputs.withdrawal()) {
                return Some(Err(error.into()));
            }
            let file = match self.open_next()? {
                Ok(file) => file,
                Err(failure) => return Some(Err(failure)),
            };
            if let Some(number) = self.only {
                let picked = file.inputs.pick(number).map_err(Failure::from);
                return Some(picked.map(|input| Found { input, is_only_game: self.has_one_file }));
            }
            self.current = Some(file);
        }
    }

    fn open_next(&mut self) -> Option<Result<OpenFile>> {
        Some(self.paths.next()?.map_err(Failure::Usage).and_then(|path| self.open(&path)))
    }

    fn open(&self, path: &Path) -> Result<OpenFile> {
        let bytes = open_walked(path).map_err(|error| Failure::Usage(cannot_read(path, &error)))?;
        let mut inputs =
            api::read_in(encoding(), self.progress.counting(bytes), &path.to_string_lossy())?;
        if !self.looks_ahead {
            inputs.skip_looking_ahead();
        }
        let is_stream = file_size(path).is_none();
        if !is_stream {
            let path = path.to_owned();
            inputs.check_by_reading_again(move || File::open(path));
        }
        Ok(OpenFile { inputs, is_stream })
    }
}

impl Iterator for Games {
    type Item = Result<Found>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_unparsed().map(|found| found.map(Found::parse))
    }
}

/// The one game that a command needs.
pub(super) fn one_game(file: Option<&Path>, pick: Pick) -> Result<Found> {
    let file = file.unwrap_or(Path::new(STANDARD_INPUT));
    let mut games = Games::new(&[file.to_owned()], pick)?;
    if is_standard_input(file) || !file.is_dir() {
        let input = games.open(file)?.inputs.one(pick.game)?;
        return Ok(Found { input, is_only_game: true });
    }
    match (games.next().transpose()?, games.next_unparsed()) {
        (Some(only), None) => Ok(only),
        _ => Err(Failure::usage(format!(
            "{} is a directory, and this needs one game: name a file",
            file.display()
        ))),
    }
}
