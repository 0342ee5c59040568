//! `fixtures`: the test cases, as files.

use std::path::{Path, PathBuf};

use crate::api::fixtures::{Kit, Regression};
use crate::api::{RulesOverride, moment};
use crate::cli::exit::{Failure, Result, Status};
use crate::cli::flags::{Json, Pick};
use crate::cli::input::one_game;
use crate::cli::output::{Output, cannot_write, print, print_json, text_format};
use crate::game::Rules;

/// Write test cases for another Ludo engine or LDN reader
#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:\n  ludo-replay fixtures --rules british -o ludo-fixtures\n  \
    ludo-replay fixtures --from game.ldn --at 40 -o ludo-fixtures")]
pub(in crate::cli) struct Arguments {
    /// The folder to write to; it is made if need be. Without it, the case of --from is printed
    #[arg(long, short, value_name = "DIR", required_unless_present = "from")]
    output: Option<PathBuf>,
    /// Write only the move cases that apply to these rules; with --from, use them for the record's
    #[arg(long, value_name = "RULES")]
    rules: Option<RulesOverride>,
    /// Make one move case from a moment of this record
    #[arg(long, value_name = "GAME")]
    from: Option<PathBuf>,
    /// Ask about the roll that follows event N [default: the first fault, or else the end]
    #[arg(long, value_name = "N", requires = "from")]
    at: Option<usize>,
    #[command(flatten)]
    pick: Pick,
    #[command(flatten)]
    json: Json,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let picks = arguments.pick.game.is_some() || arguments.pick.filter.get().is_some();
    match (&arguments.from, &arguments.output) {
        (Some(record), _) => write_regression(record, arguments),
        (None, Some(folder)) if !picks => write_kit(folder, arguments),
        (None, _) => Err(Failure::usage("a game can be picked only in the record of --from")),
    }
}

fn write_regression(record: &Path, arguments: &Arguments) -> Result {
    let found = one_game(Some(record), &arguments.pick)?;
    let options = moment::Options { rules: arguments.rules.clone(), at: arguments.at };
    let case = Regression::of(&found.input, &options).map_err(|error| found.failure(error))?;
    let Some(folder) = &arguments.output else { return Status::Passed.after(print(&case.json())) };
    write(&folder.join(case.path()), case.json().as_bytes())?;
    let written = case.written_to(&folder.to_string_lossy());
    Status::Passed.after(if arguments.json.json {
        print_json(&written)
    } else {
        print(&(text_format().wrapped(&written.summary(), "", "  ") + "\n"))
    })
}

fn write_kit(folder: &Path, arguments: &Arguments) -> Result {
    let rules = arguments.rules.as_ref().map(|rules| rules.apply_to(&Rules::default()));
    let rules = rules.transpose().map_err(|error| Failure::usage(error.to_string()))?;
    let kit = Kit::new(rules);
    for (path, bytes) in kit.files() {
        write(&folder.join(path), bytes)?;
    }
    let written = kit.written_to(&folder.to_string_lossy());
    if arguments.json.json {
        print_json(&written)?;
    } else {
        let summary = text_format().wrapped(&written.summary(), "", "  ");
        print(&format!("{summary}\n{}\n", written.next_step()))?;
    }
    Ok(Status::Passed)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    }
    let mut file = Output::to(Some(path))?;
    file.write(bytes)?;
    file.commit()
}
