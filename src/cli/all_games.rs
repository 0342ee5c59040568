//! Opening the command line's files one after another, and cutting them into games.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::exit::{Failure, Result};
use super::flags::encoding;
use super::paths::{Walked, cannot_read, declare, file_size, open_walked, or_standard_input, walk};
use super::progress::Progress;
use crate::api::{self, Inputs, UnparsedInput};

/// The games of several files, in order. An error is about one file, and the next is still read.
pub(super) struct AllGames {
    paths: Box<dyn Iterator<Item = Walked> + Send>,
    current: Option<OpenFile>,
    /// The number of the game to take from each file.
    only: Option<NonZeroUsize>,
    has_one_file: bool,
    pub looks_ahead: bool,
    pub progress: Progress,
}

pub(super) struct OpenFile {
    pub inputs: Inputs<'static>,
    /// Whether its bytes may be slow to come.
    is_stream: bool,
}

impl AllGames {
    pub fn new(files: &[PathBuf], only: Option<NonZeroUsize>) -> Result<Self> {
        for path in or_standard_input(files) {
            declare(&path).map_err(|error| Failure::Usage(cannot_read(&path, &error)))?;
        }
        let progress = Progress::over(|| walk(files).map(|path| file_size(&path.ok()?)).sum());
        let has_one_file = files.len() <= 1 && walk(files).nth(1).is_none();
        let paths = Box::new(walk(files));
        Ok(Self { paths, current: None, only, has_one_file, looks_ahead: true, progress })
    }

    /// Whether no other game comes before or after this one.
    pub const fn is_only_game(&self, input: &UnparsedInput) -> bool {
        self.has_one_file && (self.only.is_some() || input.is_alone_in_file())
    }

    pub fn is_in_stream(&self) -> bool {
        self.current.as_ref().is_some_and(|file| file.is_stream)
    }

    /// Whether the next game can be had without waiting for input that may be slow to come.
    pub fn has_game_at_hand(&mut self) -> bool {
        self.current.as_mut().is_none_or(|file| !file.is_stream || file.inputs.has_game_at_hand())
    }

    fn open_next(&mut self) -> Option<Result<OpenFile>> {
        Some(self.paths.next()?.map_err(Failure::Usage).and_then(|path| self.open(&path)))
    }

    pub fn open(&self, path: &Path) -> Result<OpenFile> {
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

impl Iterator for AllGames {
    type Item = Result<UnparsedInput>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(input) = self.current.as_mut().and_then(|file| file.inputs.next_unparsed())
            {
                return Some(Ok(input));
            }
            if let Some(error) = self.current.take().and_then(|mut file| file.inputs.withdrawal()) {
                return Some(Err(error.into()));
            }
            let file = match self.open_next()? {
                Ok(file) => file,
                Err(failure) => return Some(Err(failure)),
            };
            if let Some(number) = self.only {
                return Some(file.inputs.pick(number).map_err(Failure::from));
            }
            self.current = Some(file);
        }
    }
}
