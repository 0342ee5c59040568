//! `report`: one page that replays a game, with its verdict.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use crate::api::Input;
use crate::api::report::{Options, report};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::{AcceptRulings, Pick, RulesFlag, TrustNonce};
use crate::cli::input::one_game;
use crate::cli::output::{Output, print, text_format};
use crate::cli::paths::is_standard_input;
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
    /// Open on this move instead of the fault or the end; 0 is the start
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    #[command(flatten)]
    pick: Pick,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    rulings: AcceptRulings,
    #[command(flatten)]
    nonce: TrustNonce,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let (file, output) = (arguments.file.as_deref(), arguments.output.as_deref());
    if output.is_none() && io::stdout().is_terminal() {
        return Err(Failure::usage("a web page is of no use in a terminal: add -o game.html"));
    }
    let mut out = Output::to(output)?;
    let found = one_game(file, &arguments.pick)?;
    let options = Options {
        rules: arguments.rules.get().cloned(),
        name: name_without_folders(&found.input),
        accept_rulings: arguments.rulings.accept_rulings,
        trust_nonce: arguments.nonce.trust_nonce,
        at: arguments.at,
        index: None,
    };
    let page = report(&found.input, &options);
    arguments.at.map_or(Ok(()), |at| page.check_has_event(at))?;
    let written = out.write(page.html.as_bytes()).and_then(|()| out.commit()).and_then(|()| {
        let Some(path) = output.filter(|path| !is_standard_input(path)) else { return Ok(()) };
        let conclusion = page.conclusion(text_format());
        print(&format!("{conclusion}The page is in {}\n", printable(&path.to_string_lossy())))
    });
    Status::from(page.verdict.outcome()).after(written)
}

/// The page is sent to someone else, who should not learn the sender's folders.
fn name_without_folders(input: &Input) -> Option<String> {
    if is_standard_input(Path::new(&*input.file)) {
        return None;
    }
    Some(Path::new(&input.name()).file_name()?.to_str()?.to_owned())
}
