//! `record`: keeping score at the table.

mod dialogue;
mod file;
mod keyboard;
mod seating;
mod typed;

use std::path::{Path, PathBuf};

use self::file::{ScoreFile, refused};
use self::keyboard::Keyboard;
use self::seating::SeatingFlags;
use crate::api::score::{ScoreError, ScoreKeeper};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::messages::error_format;
use crate::cli::paths::is_standard_input;

/// Keep score at the table: type each roll, and pick the move
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Each event is saved at once. To go on with a game, name its file again.
It asks for a new game's rules, players and names, unless they are given.
If the input is not a terminal, the rules are nordic and four play.
Type help there for comments, unknown dice, rulings and endings.

Example:
  ludo-replay record game.ldn --rules british --red North --yellow South")]
pub(in crate::cli) struct Arguments {
    /// The record to begin, or to go on with
    file: PathBuf,
    #[command(flatten)]
    seating: SeatingFlags,
}

pub(super) fn run(Arguments { file: path, seating }: &Arguments) -> Result {
    if is_standard_input(path) {
        return Err(Failure::usage(
            "the rolls are typed on standard input, so name a file to keep the score in",
        ));
    }
    let mut keyboard = Keyboard::new();
    let (file, keeper) = match ScoreFile::open(path)? {
        Some(file) if !file.bytes().is_empty() => {
            let keeper =
                ScoreKeeper::resume(file.bytes(), &path.to_string_lossy(), &seating.given());
            (file, keeper.map_err(|error| cannot_resume(path, error))?)
        }
        empty => {
            let Some(keeper) = seating.new_game(&mut keyboard)? else { return Ok(Status::Passed) };
            let mut file = empty.map_or_else(|| ScoreFile::create(path), Ok)?;
            file.save(keeper.ldn())?;
            (file, keeper)
        }
    };
    dialogue::run(keeper, file, &mut keyboard)?;
    Ok(Status::Passed)
}

fn cannot_resume(path: &Path, error: ScoreError) -> Failure {
    match error {
        ScoreError::Fault { input, verdict, is_cut_off } => {
            let fault = input.explain_briefly(&verdict, error_format());
            let remedy = if is_cut_off { "Complete or delete its last word" } else { "Mend it" };
            let report = format!("{fault}The file is unchanged. {remedy}, and run this again.\n");
            Failure::Fault { report, status: verdict.outcome().into() }
        }
        ScoreError::NotPlainLdn(_) => {
            let remedy = "make a copy with `ludo-replay convert --to ldn`, and go on in that";
            refused(path, &format!("{error}: {remedy}"))
        }
        _ => refused(path, &seating::in_terms_of_flags(&error)),
    }
}
