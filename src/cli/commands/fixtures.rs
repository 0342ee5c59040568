//! `fixtures`: the test cases, as files.

use std::path::{Path, PathBuf};

use crate::api::fixtures::Kit;
use crate::cli::exit::{Result, Status};
use crate::cli::flags::Json;
use crate::cli::output::{Output, cannot_write, print, print_json, text_format};
use crate::game::Rules;

/// Write test cases for another Ludo engine or LDN reader
#[derive(clap::Args, Debug)]
#[command(after_help = "Example:\n  ludo-replay fixtures --rules british -o ludo-fixtures")]
pub(in crate::cli) struct Arguments {
    /// The folder to write to; it is made if need be
    #[arg(long, short, value_name = "DIR")]
    output: PathBuf,
    /// Write only the move cases that apply to these rules
    #[arg(long, value_name = "RULES")]
    rules: Option<Rules>,
    #[command(flatten)]
    json: Json,
}

pub(super) fn run(arguments: &Arguments) -> Result {
    let kit = Kit::new(arguments.rules);
    for (path, bytes) in kit.files() {
        write(&arguments.output.join(path), bytes)?;
    }
    let written = kit.written_to(&arguments.output.to_string_lossy());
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
