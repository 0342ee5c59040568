//! `fixtures`: the test cases, as files.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::arguments::Json;
use crate::cli::exit::{Result, Status};
use crate::cli::output::{Output, cannot_write, print, print_json};
use crate::conformance::kit::{GUIDE, Kit};
use crate::game::Rules;
use crate::render::style::{WIDTH, wrapped};
use crate::text::{counted, printable};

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
    let Kit { files, worked, generated, records } =
        arguments.rules.map_or_else(Kit::whole, Kit::for_rules);
    for (path, bytes) in &files {
        write(&arguments.output.join(path), bytes)?;
    }
    let (folder, rules) = (arguments.output.to_string_lossy(), arguments.rules);
    if arguments.json.json {
        print_json(&json!({
            "folder": folder, "rules": rules.map(|rules| rules.to_string()), "files": files.len(),
            "worked": worked, "generated": generated, "records": records,
        }))?;
    } else {
        let rest = match rules {
            Some(rules) => format!("for {rules}"),
            None => format!("and {}", counted(records, "LDN game")),
        };
        let line =
            format!("{}: {} {rest}", printable(&folder), counted(worked + generated, "move case"));
        print(&(wrapped(&line, WIDTH, "", "  ") + "\n"))?;
        let guide = arguments.output.join(GUIDE);
        print(&format!("read {} first\n", printable(&guide.to_string_lossy())))?;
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
