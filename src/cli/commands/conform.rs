//! `conform`: testing another engine.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::api::conform::run_results;
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::Json;
use crate::cli::interrupt::{self, IS_INTERRUPTED};
use crate::cli::output::{Output, print, print_json, remark, text_format};
use crate::conformance::runner::process::Process;
use crate::conformance::runner::report::Report;
use crate::conformance::runner::run::Plan;
use crate::game::{Colour, ColourSet, Rules, usual_players};
use crate::render::conform::{junit, text};

/// Test another Ludo engine, over its standard input and output
#[derive(clap::Args, Debug)]
#[command(after_help = "\
The engine reads a JSON request on each line, and prints a JSON answer. Both are
described in spec/conformance.md, which `ludo-replay fixtures` writes too.

Example:
  ludo-replay conform --rules british -- node adapter.mjs")]
pub(in crate::cli) struct Arguments {
    /// The rules it should play: a preset, with any options after it [default: nordic]
    #[arg(long, value_name = "RULES")]
    rules: Option<Rules>,
    /// Ask only about games of 2, 3 or 4 players (two are red and yellow), or of these colours,
    /// such as red,green
    #[arg(long, value_name = "N|COLOURS", value_parser = players)]
    players: Option<ColourSet>,
    /// How many random positions follow the fixtures
    #[arg(long, value_name = "N", default_value_t = 2_000, value_parser = clap::value_parser!(u32).range(..=100_000))]
    positions: u32,
    /// Which random positions; any whole number
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How long the engine may take over one answer, its start included
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    json: Json,
    /// The engine's program and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}

fn players(text: &str) -> std::result::Result<ColourSet, &'static str> {
    let named: Option<ColourSet> = match text.parse() {
        Ok(count @ 2..=4) => Some(usual_players(count).iter().copied().collect()),
        _ => text.split(',').map(|word| Colour::from_word(word.trim())).collect(),
    };
    named.filter(|players| players.len() >= 2).ok_or("give 2, 3 or 4, or colours such as red,green")
}

pub(super) fn run(arguments: &Arguments) -> Result {
    if let (Some(rules), Some(players)) = (arguments.rules, arguments.players) {
        rules.check_players(players.len()).map_err(|error| Failure::usage(error.to_string()))?;
    }
    // Opened first, so that a bad path costs no run.
    let xml = arguments.junit.as_deref().map(|path| Output::to(Some(path))).transpose()?;
    let began = Instant::now();
    // The engine has a process group of its own, so the terminal's Ctrl-C does not reach it, and
    // we must live long enough to end it.
    let report = interrupt::deferred(|| test_engine(arguments)).map_err(Failure::usage)??;
    if let Some(mut xml) = xml {
        xml.write(&junit(&report, began.elapsed()))?;
        xml.commit()?;
    }
    let printed = if arguments.json.json {
        run_results(&report).iter().try_for_each(print_json)
    } else {
        print(&text(text_format(), &report))
    };
    Status::passed_if(report.has_passed()).after(printed)
}

/// The engine has ended when this returns, which an interruption makes it do early.
fn test_engine(arguments: &Arguments) -> Result<Report> {
    let (program, rest) = arguments.command.split_first().expect("clap requires a command");
    let mut engine =
        Process::start(program, rest, arguments.timeout, &IS_INTERRUPTED).map_err(|error| {
            let is_one_word = error.kind() == std::io::ErrorKind::NotFound
                && program.to_string_lossy().contains(' ');
            let hint = if is_one_word {
                "\n  leave out the quotes: after -- each argument is a word of its own"
            } else {
                ""
            };
            Failure::usage(format!("cannot start the engine {}: {error}{hint}", program.display()))
        })?;
    let Arguments { rules, players, seed, positions, .. } = *arguments;
    let rules = rules.unwrap_or_else(|| {
        remark(&format!("testing under {}, as no --rules are given", Rules::default()));
        Rules::default()
    });
    Ok(Plan { rules, players, seed, positions: positions as usize }.run(&mut engine))
}
