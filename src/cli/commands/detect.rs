//! `detect`: the rules that games were played by.

use crate::api::Input;
use crate::api::detect::{Detection, detect};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::Json;
use crate::cli::input::{Files, fault};
use crate::cli::output::{print, print_json, text_format};

/// Any game may refute what the others allow, so all are held in memory at once.
const MOST_BYTES: usize = 1 << 30;

/// Find the simplest rules under which the games are legal
///
/// Each answer is a preset with as few overrides as possible, and holds for all the games
/// together. Their own Rules tags are ignored. If no rules fit, it tries other orders of seats.
/// Failing that, it names the event that none explains and rules that fit some of the games, and
/// exits with 1.
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay detect unknown-rules.ldn")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    json: Json,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let Some(games) = read_all(&arguments.files)? else { return Ok(Status::Unreadable) };
    match (detect(&games)?, arguments.json.json) {
        (Detection::Fits(fits), true) => {
            Status::Passed.after(fits.rule_sets().try_for_each(|rules| print_json(&rules)))
        }
        (Detection::Fits(fits), false) => Status::Passed.after(print(&fits.text(text_format()))),
        (Detection::NoFit(misfit), true) => Status::Failed.after(print_json(&misfit)),
        (Detection::NoFit(misfit), false) => {
            Status::Failed.after(print(&misfit.text(text_format())))
        }
        (Detection::Unreadable(unreadable), _) => {
            for (input, verdict) in unreadable {
                fault(input, &verdict, games.len() == 1).report();
            }
            Ok(Status::Unreadable)
        }
    }
}

/// `None` if a file could not be read: an answer for the rest might not hold for that one.
fn read_all(files: &Files) -> Result<Option<Vec<Input>>> {
    let mut games = Vec::new();
    let mut bytes = 0;
    let mut is_whole = true;
    for found in files.games()? {
        match found {
            Ok(found) => {
                bytes += size_of::<Input>() + found.input.source.text().len();
                games.push(found.input);
            }
            Err(failure) => {
                failure.report();
                is_whole = false;
            }
        }
        if bytes > MOST_BYTES {
            return Err(Failure::usage(
                "detect takes at most 1 GiB of games: give it a part, and check the rest against \
                 its answer with verify --rules",
            ));
        }
    }
    Ok(is_whole.then_some(games))
}
