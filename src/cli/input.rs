//! From the command line's files to games.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use super::all_games::AllGames;
use super::exit::{Failure, Result};
use super::flags::Pick;
use super::messages::{error_format, remark};
use super::paths::{is_standard_input, or_standard_input, passed_over};
use super::progress::Progress;
use crate::api::filter::{Search, SearchError};
use crate::api::{self, Input, UnparsedInput};
use crate::diagnose::{DOUBTFUL_ENCODING, Verdict};
use crate::text::listed;

/// A note names this many files, and counts the rest.
const FILES_NAMED: usize = 5;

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
        Games::new(&self.files, &self.pick)
    }

    /// For a result that a missing game would make wrong, such as the standings.
    pub fn name_files_passed_over(&self) {
        let mut files = passed_over(&self.files).map(|path| path.display().to_string());
        let mut names: Vec<_> = files.by_ref().take(FILES_NAMED).collect();
        names.extend(Some(files.count()).filter(|&more| more > 0).map(|it| format!("{it} more")));
        if !names.is_empty() {
            let names = listed(names, "and");
            remark(&format!(
                "not read, as no name ends in .ldn, .json or .jsonl: {names}. To include one, give it \
                 after the folder"
            ));
        }
    }

    /// For a command that can take several games, but not as it was called. `remedy` says how.
    pub fn one_game(&self, remedy: &str) -> Result<Found> {
        only_game(&self.files, &self.pick, &format!("\n{remedy}"))
    }
}

/// One of the games that a command was given.
#[derive(Debug)]
pub(super) struct Found<I = Input> {
    pub input: I,
    /// Whether it is the one game that the whole command was given.
    pub is_only_game: bool,
    pub is_first: bool,
}

impl Found<UnparsedInput> {
    pub fn parse(self) -> Found {
        let Self { input, is_only_game, is_first } = self;
        Found { input: input.parse(), is_only_game, is_first }
    }
}

impl Found {
    const fn only(input: Input) -> Self {
        Self { input, is_only_game: true, is_first: true }
    }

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

/// The games that the flags choose, in order. After an error, the rest are still read.
pub(super) struct Games {
    all: AllGames,
    /// `None` if there is no filter, or once the last game has been read.
    search: Option<Search>,
    /// What the search has found, and is not yet handed over.
    ahead: VecDeque<Result<UnparsedInput>>,
    has_begun: bool,
}

impl Games {
    pub fn new(files: &[PathBuf], pick: &Pick) -> Result<Self> {
        let all = AllGames::new(files, pick.game)?;
        let search = pick.filter.get().map(Search::new);
        Ok(Self { all, search, ahead: VecDeque::new(), has_begun: false })
    }

    /// For results that are the same whether or not a game is alone in its file, and so need not
    /// wait for a second game on a pipe.
    pub const fn without_looking_ahead(mut self) -> Self {
        self.all.looks_ahead = false;
        self
    }

    pub fn progress(&self) -> Progress {
        self.all.progress.clone()
    }

    /// Whether the next game can be had without waiting for input that may be slow to come.
    pub fn has_game_at_hand(&mut self) -> bool {
        if self.search.is_some() { !self.all.is_in_stream() } else { self.all.has_game_at_hand() }
    }

    pub fn next_unparsed(&mut self) -> Option<Result<Found<UnparsedInput>>> {
        let is_first = !self.has_begun;
        let mut is_only_match = false;
        if self.search.is_some() && self.ahead.is_empty() && self.search_on() {
            is_only_match = is_first && self.all.looks_ahead && !self.search_on();
        }
        // An error that came before the game follows it, so that the game is the one just counted.
        let game = self.ahead.iter().position(Result::is_ok).unwrap_or(0);
        let next = self.ahead.remove(game).or_else(|| self.all.next())?;
        Some(next.map(|input| {
            self.has_begun = true;
            let is_only_game = is_only_match || self.all.is_only_game(&input);
            Found { input, is_only_game, is_first }
        }))
    }

    /// Reads on to the next game that matches, and says whether there is one.
    fn search_on(&mut self) -> bool {
        let Some(search) = &mut self.search else { return false };
        for next in &mut self.all {
            match next.map(UnparsedInput::parse) {
                Ok(input) if search.chooses(&input) => {
                    self.ahead.push_back(Ok(input.into()));
                    return true;
                }
                Ok(_) => {}
                Err(failure) => self.ahead.push_back(Err(failure)),
            }
        }
        let mut undecided = search.undecided();
        if let Some(note) = undecided.take_if(|_| search.has_found_all_ids()) {
            self.all.progress.around(|| remark(&note.to_string()));
        }
        let errors = [search.missing(), undecided].into_iter().flatten();
        self.ahead.extend(errors.map(|error| Err(Failure::usage(error))));
        self.search = None;
        false
    }
}

impl Iterator for Games {
    type Item = Result<Found>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_unparsed().map(|found| found.map(Found::parse))
    }
}

/// The one game that a command needs.
pub(super) fn one_game(file: Option<&Path>, pick: &Pick) -> Result<Found> {
    only_game(file.map(Path::to_owned).as_slice(), pick, "")
}

/// `remedy` ends the error about several games.
fn only_game(files: &[PathBuf], pick: &Pick, remedy: &str) -> Result<Found> {
    let mut games = AllGames::new(files, pick.game)?;
    if let Some(filter) = pick.filter.get() {
        return only_match(games, Search::new(filter), remedy).map(Found::only);
    }
    let problem = match &or_standard_input(files)[..] {
        [file] if is_standard_input(file) || !file.is_dir() => {
            return match games.open(file)?.inputs.one(pick.game) {
                Err(error @ api::Error::SeveralGames { .. }) => Err(Failure::usage(format!(
                    "{error}: pick it with --game N or --id ID{remedy}"
                ))),
                only => Ok(Found::only(only?)),
            };
        }
        [folder] => format!("{} is a directory", folder.display()),
        _ => "there are several files".to_owned(),
    };
    match (games.next().transpose()?, games.next()) {
        (Some(only), None) => Ok(Found::only(only.parse())),
        _ => Err(Failure::usage(format!(
            "{problem}, and this needs one game: name a file, or pick it with --id ID{remedy}"
        ))),
    }
}

fn only_match(games: AllGames, mut search: Search, remedy: &str) -> Result<Input> {
    let progress = games.progress.clone();
    let mut failure = None;
    let games = games.map_while(|next| next.map_err(|error| failure = Some(error)).ok());
    let only = search.one(games.map(UnparsedInput::parse));
    progress.finish();
    failure.map_or(Ok(()), Err)?;
    search.undecided().iter().for_each(|note| remark(&note.to_string()));
    only.map_err(|error| match error {
        SearchError::Several { .. } => {
            Failure::usage(format!("{error}; pick FILE#N with FILE --game N{remedy}"))
        }
        _ => Failure::usage(error),
    })
}
