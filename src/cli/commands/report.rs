//! `report`: a page that replays a game with its verdict, or a folder of them with the standings.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use crate::api::Input;
use crate::api::report::{Options, report};
use crate::api::report_folder::{Folder, INDEX, is_index, page_name};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::{AcceptRulings, Points, RulesFlag, TrustNonce};
use crate::cli::input::{Files, Found};
use crate::cli::output::{Output, cannot_write, print, remark, text_format};
use crate::cli::paths::is_standard_input;
use crate::text::printable;

/// Write a web page that replays a game, or a folder of them
#[derive(clap::Args, Debug)]
#[command(after_help = "\
A page is one file that needs no network. It is written whatever the verdict,
and the exit status is that of verify. Several games make a folder, with a page
for each and the standings in index.html.

Examples:
  ludo-replay report game.ldn -o game.html
  ludo-replay report evening/ -o pages/")]
pub(in crate::cli) struct Arguments {
    #[command(flatten)]
    files: Files,
    /// Write to this file instead of standard output, or for several games to this folder
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Open on this move instead of the fault or the end; 0 is the start
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    rulings: AcceptRulings,
    #[command(flatten)]
    nonce: TrustNonce,
    #[command(flatten)]
    scale: Points,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let output = arguments.output.as_deref();
    if output.is_none() && io::stdout().is_terminal() {
        return Err(Failure::usage("a web page is of no use in a terminal: add -o game.html"));
    }
    let Some(path) = output.filter(|path| arguments.at.is_none() && may_be_folder(path)) else {
        let out = Output::to(output)?;
        let found =
            arguments.files.one_game("For a page on each game, give -o a folder, and no --at.")?;
        return arguments.write_page(&found.input, out);
    };
    let mut games = arguments.files.games()?.peekable();
    let is_for_page = |next: &Result<Found>| next.as_ref().is_ok_and(|it| it.is_only_game);
    if !is_folder(path)
        && let Some(Ok(found)) = games.next_if(is_for_page)
    {
        let status = arguments.write_page(&found.input, Output::to(output)?)?;
        return Ok(games.filter_map(Result::err).map(Failure::report).fold(status, Status::max));
    }
    arguments.files.name_files_passed_over();
    arguments.write_folder(games, path)
}

fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn may_be_folder(path: &Path) -> bool {
    let is_page = |ending: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let is_file = is_standard_input(path) || path.exists() || is_page("html") || is_page("htm");
    !is_file || (is_folder(path) && !is_standard_input(path))
}

impl Arguments {
    fn options(&self) -> Options {
        Options {
            rules: self.rules.get().cloned(),
            accept_rulings: self.rulings.accept_rulings,
            trust_nonce: self.nonce.trust_nonce,
            at: self.at,
            ..Options::default()
        }
    }

    fn write_page(&self, input: &Input, out: Output) -> Result {
        let page = report(input, &Options { name: name_without_folders(input), ..self.options() });
        self.at.map_or(Ok(()), |at| page.check_has_event(at))?;
        let written = write(out, &page.html).and_then(|()| {
            let path = self.output.as_deref().filter(|path| !is_standard_input(path));
            let Some(path) = path else { return Ok(()) };
            let conclusion = page.conclusion(text_format());
            print(&format!("{conclusion}The page is in {}\n", printable(&path.to_string_lossy())))
        });
        Status::from(page.verdict.outcome()).after(written)
    }

    fn write_folder(&self, games: impl Iterator<Item = Result<Found>>, path: &Path) -> Result {
        let index_path = path.join(INDEX);
        if index_path.is_file() && !std::fs::read(&index_path).is_ok_and(|old| is_index(&old)) {
            let old = index_path.display();
            return Err(Failure::usage(format!(
                "{old} is not from an earlier report, and would be lost: name another folder"
            )));
        }
        let write_in_folder = |name: &str, html: &str| {
            std::fs::create_dir_all(path).map_err(|error| cannot_write(path, &error))?;
            write(Output::to(Some(&path.join(name)))?, html)
        };
        let mut folder = Folder::new(self.options(), self.scale.points);
        let mut status = Status::Passed;
        for next in games {
            match next {
                Ok(Found { input, .. }) => {
                    let page = folder.add(&input, name_without_folders(&input));
                    write_in_folder(&page.file_name, &page.html)?;
                }
                Err(failure) => {
                    folder.add_unread_input();
                    status.raise_to(failure.report());
                }
            }
        }
        let Some(index) = folder.finish() else { return Ok(status) };
        write_in_folder(INDEX, &index.html)?;
        let stale = path.join(page_name(index.games + 1));
        if stale.exists() {
            let stale = stale.display();
            remark(&format!(
                "{stale} and any later pages are from an earlier run, and are not listed"
            ));
        }
        status.raise_to(index.outcome.into());
        let place = printable(&index_path.to_string_lossy()).into_owned();
        status.after(print(&format!("{}\nThe standings are in {place}\n", index.conclusion)))
    }
}

fn write(mut out: Output, html: &str) -> Result<()> {
    out.write(html.as_bytes())?;
    out.commit()
}

/// The page is sent to someone else, who should not learn the sender's folders.
fn name_without_folders(input: &Input) -> Option<String> {
    if is_standard_input(Path::new(&*input.file)) {
        return None;
    }
    Some(Path::new(&input.name()).file_name()?.to_str()?.to_owned())
}
