//! `detect`: the rules that games were played by.

use serde::Serialize;

use crate::analysis::detect::{Answer, Detection, NoFit, detect};
use crate::cli::arguments::Json;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::input::{Files, Found};
use crate::cli::output::{complain, print, print_json};
use crate::render;

/// Any game may refute what the others allow, so all are held in memory at once.
const MOST_BYTES: usize = 1 << 30;

/// Find the simplest rules under which the games are legal
///
/// Each answer is a preset with as few overrides as possible, and holds for all the games
/// together. Their own Rules tags are ignored. If no rules fit, it names the event that none
/// explains, and exits with 1.
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay detect unknown-rules.ldn")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    json: Json,
}

#[derive(Serialize)]
struct AnswerLine<'a> {
    rules: String,
    preset: &'static str,
    overrides: Vec<String>,
    unmarked: usize,
    untested: Vec<&'static str>,
    also_fits: &'a [String],
    gave_up: bool,
}

#[derive(Serialize)]
struct NoFitLine<'a> {
    /// Always null, so that every line can be asked for its rules.
    rules: (),
    file: &'a str,
    game: usize,
    event: Option<usize>,
    code: Option<&'a str>,
    message: Option<&'a str>,
    best_try: String,
    alone: Option<String>,
    unclear: Option<String>,
    gave_up: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let Some(games) = read_all(&arguments.files)? else { return Ok(Status::Unreadable) };
    let sources: Vec<_> = games.iter().map(|found| &found.source).collect();
    match detect(&sources) {
        Detection::Fits { answers, is_complete } => {
            if arguments.json.json {
                let mut lines = answers.iter().map(|answer| answer_line(answer, is_complete));
                lines.try_for_each(|line| print_json(&line))?;
            } else {
                print(&render::detect::fits(&answers, games.len(), is_complete))?;
            }
            Ok(Status::Passed)
        }
        Detection::NoFit(no_fit) => {
            let found = &games[no_fit.game];
            Status::Failed.after(if arguments.json.json {
                print_json(&no_fit_line(&no_fit, found))
            } else {
                print(&render::detect::no_fit(&no_fit, &found.report(&no_fit.verdict)))
            })
        }
        Detection::Unreadable(verdicts) => {
            for (game, verdict) in verdicts {
                games[game].failure(&verdict).report();
            }
            Ok(Status::Unreadable)
        }
    }
}

/// `None` if a file could not be read: an answer for the rest might not hold for that one.
fn read_all(files: &Files) -> Result<Option<Vec<Found>>> {
    let (mut games, mut bytes, mut is_whole) = (Vec::new(), 0, true);
    for found in files.games() {
        match found {
            Ok(found) => {
                bytes += size_of::<Found>() + found.source.text().len();
                games.push(found);
            }
            Err(message) => {
                complain(&message);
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
    if is_whole && games.is_empty() {
        return Err(Failure::usage("there is no game to find the rules of"));
    }
    Ok(is_whole.then_some(games))
}

fn answer_line(answer: &Answer, is_complete: bool) -> AnswerLine<'_> {
    let rules = &answer.rules;
    AnswerLine {
        rules: rules.to_string(),
        preset: rules.preset().name(),
        overrides: rules.overrides().map(|rule| rule.setting(rules.options())).collect(),
        unmarked: answer.unmarked,
        untested: answer.untested.iter().map(|rule| rule.name).collect(),
        also_fits: &answer.also_fits,
        gave_up: !is_complete,
    }
}

fn no_fit_line<'a>(no_fit: &'a NoFit, found: &'a Found) -> NoFitLine<'a> {
    let fault = no_fit.verdict.faults().first();
    NoFitLine {
        rules: (),
        file: &found.file,
        game: found.number,
        event: fault.map(|fault| fault.event()),
        code: fault.map(|fault| fault.code()),
        message: fault.map(|fault| fault.message()),
        best_try: no_fit.best_try.to_string(),
        alone: no_fit.alone.map(|rules| rules.to_string()),
        unclear: no_fit.unclear.map(|rules| rules.to_string()),
        gave_up: !no_fit.is_proved,
    }
}
