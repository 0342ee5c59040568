//! `record`: keeping score at the table.

mod dialogue;
mod file;
mod keyboard;
mod seating;

use std::path::{Path, PathBuf};

use self::dialogue::Dialogue;
use self::file::ScoreFile;
use self::keyboard::Keyboard;
use self::seating::Seating;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::paths::is_standard_input;
use crate::formats::{Reader, Source};
use crate::render::verdict::Report;
use crate::scoring::Sheet;
use crate::text::counted;

/// Keep score at the table: type each roll, and pick the move
#[derive(clap::Args, Debug)]
#[command(after_help = "\
Each event is saved at once. To go on with a game, name its file again.
It asks for the rules and the players of a new game, unless they are given.
If the input is not a terminal, the rules are nordic and four play.

Example:
  ludo-replay record game.ldn --rules british --red North --yellow South")]
pub(in crate::cli) struct Arguments {
    /// The record to begin, or to go on with
    file: PathBuf,
    #[command(flatten)]
    seating: Seating,
}

pub(super) fn run(Arguments { file: path, seating }: &Arguments) -> Result {
    if is_standard_input(path) {
        return Err(Failure::usage(
            "the rolls are typed on standard input, so name a file to keep the score in",
        ));
    }
    let mut keyboard = Keyboard::new();
    let (file, sheet) = match ScoreFile::open(path)? {
        Some(file) if !file.bytes().is_empty() => {
            let mut sheet = resumed(path, file.bytes())?;
            seating.check(&mut sheet).map_err(|reason| refused(path, &reason))?;
            (file, sheet)
        }
        empty => {
            let Some(sheet) = seating.new_sheet(&mut keyboard)? else { return Ok(Status::Passed) };
            let mut file = empty.map_or_else(|| ScoreFile::create(path), Ok)?;
            file.save(sheet.text())?;
            (file, sheet)
        }
    };
    Dialogue::new(file, sheet).run(&mut keyboard)?;
    Ok(Status::Passed)
}

fn resumed(path: &Path, bytes: &[u8]) -> Result<Sheet> {
    let other_format = |format: &str| {
        let remedy = "make a copy with `ludo-replay convert --to ldn`, and go on in that";
        refused(path, &format!("it is {format}, and only plain LDN can be added to: {remedy}"))
    };
    let text = match (bytes, str::from_utf8(bytes)) {
        ([0x1f, 0x8b, ..], _) => return Err(other_format("compressed")),
        (_, Ok(text)) if !text.contains('\0') => text,
        _ => return Err(other_format("not UTF-8")),
    };
    let reader = Reader::new(bytes)?;
    if reader.is_json() {
        return Err(other_format("JSON"));
    }
    let games: Vec<Source> = reader.collect();
    let [source] = &games[..] else {
        let games = counted(games.len(), "game");
        return Err(refused(
            path,
            &format!("it holds {games}, and score is kept one game to a file"),
        ));
    };
    let verdict = source.verify();
    if let Some(fault) = verdict.deciding_fault() {
        let name = path.to_string_lossy();
        let report = Report { verdict: &verdict, source, file: &name, name: name.to_string() };
        let remedy = match fault.code() {
            "cut-off" => "Complete or delete its last word",
            _ => "Mend it",
        };
        let report =
            format!("{}The file is unchanged. {remedy}, and run this again.\n", report.brief());
        return Err(Failure::Fault { report, status: verdict.outcome().into() });
    }
    Sheet::read(text.to_owned()).map_err(|reason| refused(path, &reason))
}

fn refused(path: &Path, reason: &str) -> Failure {
    Failure::usage(format!("cannot keep score in {}: {reason}", path.display()))
}
