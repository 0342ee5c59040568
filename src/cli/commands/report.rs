//! `report`: one page that replays a game, with its verdict.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use crate::cli::exit::{Failure, Result, Status};
use crate::cli::input::{Pick, RulesOverride, one_game};
use crate::cli::output::{print, save_picture};
use crate::cli::paths::is_standard_input;
use crate::diagnose::Timeline;
use crate::render::report::Page;
use crate::text::printable;

/// Write a web page that replays a game, with its verdict
#[derive(clap::Args, Debug)]
#[command(after_help = "\
The page is one file that needs no network. It is written whatever the verdict,
and the exit status is that of verify.

Example:
  ludo-replay report game.ldn -o game.html")]
pub(in crate::cli) struct Arguments {
    /// A record; - or none is standard input
    file: Option<PathBuf>,
    /// Write the page to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    pick: Pick,
    #[command(flatten)]
    rules: RulesOverride,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let (file, output) = (arguments.file.as_deref(), arguments.output.as_deref());
    if output.is_none() && io::stdout().is_terminal() {
        return Err(Failure::usage("a web page is of no use in a terminal: add -o game.html"));
    }
    let found = one_game(file, arguments.pick)?;
    let settings = arguments.rules.settings();
    let timeline = Timeline::of(&found.source, &settings);
    // The page is sent to someone else, who has no business with the sender's folders.
    let path = found.name();
    let name = Path::new(&path).file_name().filter(|_| !is_standard_input(Path::new(&*found.file)));
    let page = Page::new(&found.source, name.and_then(|name| name.to_str()), &timeline, &settings);
    let written = save_picture(&format!("{page}\n"), file, output).and_then(|()| {
        let Some(path) = output.filter(|path| !is_standard_input(path)) else { return Ok(()) };
        let conclusion = found.report(&timeline.verdict).conclusion();
        print(&format!("{conclusion}The page is in {}\n", printable(&path.to_string_lossy())))
    });
    Status::from(timeline.verdict.outcome()).after(written)
}
